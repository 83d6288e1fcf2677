// The dialogs that the buttons beside a game open.

import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { GameState } from "../../api/types";
import { navigate } from "../../app/navigation";
import { Dialog } from "../../components/Dialog";
import { ErrorMessage, Form, TextField } from "../../components/forms";
import { ShareLink } from "../../components/ShareLink";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import type { Act } from "./connection";

export function CallArbiterDialog({
  state,
  act,
  onClose,
}: {
  state: GameState;
  act: Act;
  onClose: () => void;
}) {
  const clockNote = state.patience ? "The clocks stop until the arbiter answers. " : "";
  const [text, setText] = useState("");
  return (
    <Dialog title="Call the arbiter" onClose={onClose}>
      <Form onSubmit={() => act("call_arbiter", { text: text.trim() || null }).then(onClose)}>
        <TextField
          label="What is the matter?"
          hint={`${clockNote}Your opponent sees this too.`}
          maxLength={400}
          value={text}
          onChange={setText}
        />
        <button type="submit" class="primary">
          Call
        </button>
      </Form>
    </Dialog>
  );
}

export function LeaveDialog({
  daysLeft,
  act,
  onClose,
}: {
  daysLeft: number;
  act: Act;
  onClose: () => void;
}) {
  const [days, setDays] = useState("1");
  return (
    <Dialog title="Take leave" onClose={onClose}>
      <Form onSubmit={() => act("take_leave", { days: Number(days) }).then(onClose)}>
        <TextField
          label="Days"
          type="number"
          hint={`Up to ${daysLeft}. Your clock stops, and your conditional moves are still played. You can come back early.`}
          value={days}
          onChange={setDays}
        />
        <button type="submit" class="primary">
          Go on leave
        </button>
      </Form>
    </Dialog>
  );
}

export function PersonalLinkDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [token, setToken] = useState("");
  const { error, attempt } = useAsyncAction();
  const createLink = async () =>
    setToken((await api.post("/games/{game}/tokens", { path: { game: id } })).token);
  return (
    <Dialog title="Play on another device" onClose={onClose}>
      <p>
        Anyone with this link can move for you. It works until you change your password, or cancel
        it on <a href="/account">your account page</a>.
      </p>
      {token ? (
        <ShareLink href={`/game/${id}#seat=${token}`} label="Personal link" />
      ) : (
        <button type="button" class="primary" onClick={() => attempt(createLink)}>
          Show my link
        </button>
      )}
      <ErrorMessage text={error} />
    </Dialog>
  );
}

export function DeleteOwnGameDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const { error, attempt } = useAsyncAction();
  const remove = () =>
    api.delete("/games/{game}", { path: { game: id } }).then(() => navigate("/games"));
  return (
    <Dialog title="Delete this game?" onClose={onClose}>
      <p>Its moves and its chat are deleted for everyone, and cannot be brought back.</p>
      <div class="row">
        <button type="button" class="danger" onClick={() => attempt(remove)}>
          Yes, delete it
        </button>
        <button type="button" onClick={onClose}>
          Keep it
        </button>
      </div>
      <ErrorMessage text={error} />
    </Dialog>
  );
}

const KEYS = [
  ["Type a move", "e4, Nf3, O-O, e8=Q, g1f3, or the drop N@f3. Press M to get to the field."],
  [
    "Type a question",
    "“pieces”, “clock” or “last”. Also “any” in Kriegspiel, and “other” in bughouse.",
  ],
  [
    "On the board",
    "The arrow keys go from square to square. Enter picks up a piece and puts it down.",
  ],
  ["Elsewhere", "← and → step through the game."],
  ["Premove", "Move while it is your opponent’s turn. Click an empty square to cancel."],
  ["Arrows", "Drag with the right mouse button."],
];

export function KeyboardHelpDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keyboard and mouse" onClose={onClose}>
      <dl>
        {KEYS.map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
