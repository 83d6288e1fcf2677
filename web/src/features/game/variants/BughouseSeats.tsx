// The four seats of bughouse, while some are empty.

import { useState } from "preact/hooks";
import { call } from "../../../api/client";
import type { Side, State } from "../../../api/types";
import { Dialog } from "../../../components/Dialog";
import { Fault } from "../../../components/forms";
import { Share } from "../../../components/ShareLink";
import { capital, other } from "../../../utils/format";
import type { Connection } from "../connection";
import { Cancel } from "../Invitation";

export function Seats(props: { state: State; other: State; connection: Connection }) {
  const { state, connection } = props;
  const [link, setLink] = useState<{ title: string; path: string }>();
  const [error, setError] = useState("");
  // Not one at a time, since three seats may be filled in quick succession.
  const attempt = (work: () => Promise<unknown>) =>
    work().then(
      () => setError(""),
      (failure: Error) => setError(failure.message),
    );
  const you = state.you as Side;
  const seats = [
    ["partner", "Your partner", props.other, other(you)],
    ["opponent", "Your opponent", state, other(you)],
    ["other", "Your partner’s opponent", props.other, you],
  ] as const;

  async function invite(seat: string, title: string, side: Side) {
    const made = await call<{ token: string; game: string }>(
      "POST",
      `/games/${state.id}/invitations?seat=${seat}`,
    );
    setLink({ title, path: `/game/${made.game}#side=${side}&invite=${made.token}` });
  }

  return (
    <section class="invitation stack">
      <h2>Fill the seats</h2>
      <p>
        Play begins when all four are taken.
        {state.status === "seeking" && " Your seek is in the lobby while this page is open."}
      </p>
      <ul class="seats">
        {seats.map(([seat, title, board, side]) => (
          <li key={seat} aria-label={title}>
            <p>
              <strong>{title}</strong>{" "}
              <small>
                {capital(side)} on board {board.letter}
              </small>
            </p>
            {board[side].name ?? (
              <div class="row">
                <button type="button" onClick={() => attempt(() => invite(seat, title, side))}>
                  Invite
                </button>
                <button
                  type="button"
                  onClick={() => attempt(() => connection.act("seat_computer", { seat }))}
                >
                  Seat the computer
                </button>
              </div>
            )}
          </li>
        ))}
      </ul>
      <Cancel connection={connection} attempt={attempt} />
      <Fault text={error} />
      {link && (
        <Dialog title={link.title} onClose={() => setLink(undefined)}>
          <Share path={link.path} label="Invitation link" />
        </Dialog>
      )}
    </section>
  );
}
