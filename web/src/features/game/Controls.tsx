import { useState } from "preact/hooks";
import { call, me, useAttempt } from "../../api/client";
import type { State } from "../../api/types";
import { go } from "../../app/navigation";
import { Dialog } from "../../components/Dialog";
import { Fault, Field, Form } from "../../components/forms";
import { Icon, type IconName } from "../../components/Icon";
import { NotationChoice } from "../../components/NotationSelect";
import { Share } from "../../components/ShareLink";
import { Rules } from "../../components/VariantRules";
import { useCell } from "../../storage/storedSignal";
import { capital, counted } from "../../utils/format";
import type { Act } from "./GameView";

const RARER = {
  pause: ["Pause", "Stop both clocks, if both sides agree."],
  give_time: ["Give 15 seconds", "To your opponent."],
  adjust: ["J’adoube", "Your next touch binds you to nothing."],
  appeal: ["Appeal", "With under two minutes, when your opponent is only playing for the flag."],
  ask_increment: ["Ask for an increment", "With under two minutes: five seconds a move for both."],
  call_check: ["Call check", "After a move that gives it."],
  demand_mate: ["Demand mate", "Within fifty moves, or it is a draw."],
};

type Open =
  | "more"
  | "resign"
  | "leave"
  | "link"
  | "watch"
  | "keys"
  | "rules"
  | "notation"
  | "call"
  | "delete"
  | null;

export function Controls(props: {
  state: State;
  act: Act;
  /** No other person could mind a hint. */
  casual: boolean;
  declaring: boolean;
  onDeclare: () => void;
  onPlan: () => void;
}) {
  const { state, act, casual } = props;
  const [open, setOpen] = useState<Open>(null);
  const person = useCell(me);
  const close = () => setOpen(null);
  const may = (action: string) => state.may.includes(action);
  const revocable = !state.other && !state.variant.startsWith("krieg");

  const tool = (icon: IconName, label: string, usable: boolean, use: () => void) => (
    <button type="button" class="plain" aria-disabled={!usable} onClick={() => usable && use()}>
      <Icon name={icon} />
      {label}
    </button>
  );
  const action = (icon: IconName, label: string, name: string) =>
    tool(icon, label, may(name), () => act(name));
  const item = ([label, hint]: string[], use: () => void) => (
    <button
      key={label}
      type="button"
      onClick={() => {
        close();
        use();
      }}
    >
      {label} <small>{hint}</small>
    </button>
  );

  return (
    <div class="controls">
      {state.you && (
        <>
          {casual && action("hint", "Hint", "hint")}
          {state.tournament && tool("hint", "Arbiter", may("call_arbiter"), () => setOpen("call"))}
          {revocable &&
            !state.tournament &&
            action("undo", casual ? "Undo" : "Take back", "ask_takeback")}
          {action("draw", "Offer draw", "offer_draw")}
          {may("abort")
            ? action("close", "Abort", "abort")
            : tool("flag", "Resign", may("resign"), () => setOpen("resign"))}
        </>
      )}
      {state.variant !== "standard" && tool("book", "Rules", true, () => setOpen("rules"))}
      {tool("more", "More", true, () => setOpen("more"))}

      {open === "more" && (
        <Dialog title="This game" onClose={close}>
          <div class="menu">
            {may("plan") && item(["Conditional moves", "Prepare your replies."], props.onPlan)}
            {may("take_leave") &&
              item(["Take leave", `${counted(state.leave, "day")} left.`], () => setOpen("leave"))}
            {Object.entries(RARER).map(
              ([name, words]) => may(name) && item(words, () => act(name)),
            )}
            {may("declare") &&
              item(
                props.declaring
                  ? ["Do not claim after all", "Your next move is a plain one."]
                  : ["Claim a draw with my move", "If it repeats a position or ends fifty moves."],
                props.onDeclare,
              )}
            {state.tournament && (
              <a class="button" href={`/tournament/${state.tournament}`}>
                The tournament <small>Its pairings and standings.</small>
              </a>
            )}
            {state.you &&
              !state.tournament &&
              item(["Play on another device", "A personal link to your seat."], () =>
                setOpen("link"),
              )}
            {item(["Invite spectators", `${state.spectators} watching.`], () => setOpen("watch"))}
            {!state.hidden && (
              <a class="button" href={`/api/v1/games/${state.id}/pgn`} download>
                Download {state.other ? "BPGN" : "PGN"} <small>For other chess programs.</small>
              </a>
            )}
            {!state.hidden && !state.other && (
              <a class="button" href={`/analysis?game=${state.id}&side=${state.you ?? "white"}`}>
                Analysis board <small>Try other moves.</small>
              </a>
            )}
            {!state.hidden &&
              item(["Notation", "Descriptive, German and others."], () => setOpen("notation"))}
            {((casual && state.you) || person?.owner) &&
              item(["Delete this game", "For good, from the server."], () => setOpen("delete"))}
            {item(["Keyboard and mouse", "Typed moves, arrows, premoves."], () => setOpen("keys"))}
          </div>
        </Dialog>
      )}
      {open === "notation" && (
        <Dialog title="How moves are written" onClose={close}>
          <NotationChoice />
          <p>You can type your moves in it too.</p>
        </Dialog>
      )}
      {open === "resign" && (
        <Dialog
          title={state.you === "both" ? `${capital(state.turn)} resigns?` : "Resign?"}
          onClose={close}
        >
          <div class="row">
            <button type="button" class="primary" onClick={() => act("resign").then(close)}>
              Yes, resign
            </button>
            <button type="button" onClick={close}>
              Play on
            </button>
          </div>
        </Dialog>
      )}
      {open === "call" && <Call state={state} act={act} onClose={close} />}
      {open === "leave" && <Leave left={state.leave} act={act} onClose={close} />}
      {open === "link" && <PersonalLink id={state.id} onClose={close} />}
      {open === "delete" && <Delete id={state.id} onClose={close} />}
      {open === "watch" && (
        <Dialog title="Invite spectators" onClose={close}>
          <Share path={`/game/${state.id}`} label="Link for spectators" />
        </Dialog>
      )}
      {open === "rules" && (
        <Dialog title="The rules" onClose={close}>
          <Rules variant={state.variant} />
        </Dialog>
      )}
      {open === "keys" && <Keys onClose={close} />}
    </div>
  );
}

function Call({ state, act, onClose }: { state: State; act: Act; onClose: () => void }) {
  const waiting = state.patience ? "The clocks stop until the arbiter answers. " : "";
  const [text, setText] = useState("");
  return (
    <Dialog title="Call the arbiter" onClose={onClose}>
      <Form onSubmit={() => act("call_arbiter", { text: text.trim() || null }).then(onClose)}>
        <Field
          label="What is the matter?"
          hint={`${waiting}Your opponent sees this too.`}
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

function Leave({ left, act, onClose }: { left: number; act: Act; onClose: () => void }) {
  const [days, setDays] = useState("1");
  return (
    <Dialog title="Take leave" onClose={onClose}>
      <Form onSubmit={() => act("take_leave", { days: Number(days) }).then(onClose)}>
        <Field
          label="Days"
          type="number"
          hint={`Up to ${left}. Your clock stops, and your conditional moves are still played. You can come back early.`}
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

function PersonalLink({ id, onClose }: { id: string; onClose: () => void }) {
  const [token, setToken] = useState("");
  const { error, attempt } = useAttempt();
  const make = async () =>
    setToken((await call<{ token: string }>("POST", `/games/${id}/tokens`)).token);
  return (
    <Dialog title="Play on another device" onClose={onClose}>
      <p>
        Whoever has this link can move for you. It works until you change your password, or end it
        on <a href="/account">your page</a>.
      </p>
      {token ? (
        <Share path={`/game/${id}#seat=${token}`} label="Personal link" />
      ) : (
        <button type="button" class="primary" onClick={() => attempt(make)}>
          Show my link
        </button>
      )}
      <Fault text={error} />
    </Dialog>
  );
}

function Delete({ id, onClose }: { id: string; onClose: () => void }) {
  const { error, attempt } = useAttempt();
  const remove = () => call("DELETE", `/games/${id}`).then(() => go("/games"));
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
      <Fault text={error} />
    </Dialog>
  );
}

const KEYS = [
  ["Type a move", "e4, Nf3, O-O, e8=Q, g1f3, or the drop N@f3. Press M to get to the field."],
  ["Or a question", "pieces, clock or last; any in Kriegspiel, and other in bughouse."],
  [
    "On the board",
    "The arrow keys go from square to square. Enter picks a man up and puts him down.",
  ],
  ["Elsewhere", "← and → step through the game."],
  ["Premove", "Move while it is your opponent’s turn. Click an empty square to cancel."],
  ["Arrows", "Drag with the right button."],
];

function Keys({ onClose }: { onClose: () => void }) {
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
