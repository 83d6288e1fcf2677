// Every game in play. For the staff it is the arbiter's desk.
import { useEffect, useMemo, useState } from "preact/hooks";
import { useFetched } from "../../../api/client";
import type { Side } from "../../../api/types";
import { Miniature } from "../../../board/MiniBoard";
import { Dialog } from "../../../components/Dialog";
import { Choice, Fault, Field, SIDES } from "../../../components/forms";
import { sound } from "../../../utils/sounds";
import { Clock } from "../../game/Clock";
import type { LiveBoard } from "../replies";
import type { Followed } from "../useTournament";
import type { Notify } from "./RoundActions";
import { type Opened, useChange, Verdicts } from "./RoundDialogs";

const DECISIONS: Record<string, string> = {
  answer: "Answer, and play on",
  draw: "Declare a draw",
  postpone: "Postpone, and watch",
  reject: "Reject it",
  increment: "Grant the increment",
};

/** The staff hear of a call on whichever part of the page they are. */
export function useBoards(event: Followed | undefined, isShown: boolean) {
  const isWanted = event?.bulletin.regulations.online && (isShown || event.role);
  const path = isWanted ? `${event.path}/boards?revision=${event.revision}` : null;
  const list = useFetched<LiveBoard[]>(path, isShown ? 1 : 3).value;
  const matters = list?.flatMap((it) => (it.matter ? [it.game.id] : [])).join();
  useEffect(() => {
    if (matters) sound("notice");
  }, [matters]);
  return { list, at: useMemo(() => performance.now(), [list]) };
}

export function Desk(props: {
  event: Followed;
  boards: ReturnType<typeof useBoards>;
  notify: Notify;
}) {
  const { event, notify } = props;
  const { list, at } = props.boards;
  const [open, setOpen] = useState("");
  const chosen = list?.find((it) => it.game.id === open);
  if (!list?.length) return <p class="empty">{list ? "No game is being played." : "Loading…"}</p>;
  return (
    <>
      <ul class="desk">
        {list.map(({ board, game, matter, claims, rulings }) => {
          const player = (side: Side) => (
            <div class="row">
              <span>
                <bdi>{game[side].name}</bdi> {side in game.absent && <small>away</small>}
              </span>
              {game.clocks && <Clock state={game} side={side} at={at} />}
            </div>
          );
          return (
            <li key={game.id} class={matter ? `calling ${game.variant}` : game.variant}>
              {player("black")}
              <a href={`/game/${game.id}`} aria-label={`Watch board ${board}`}>
                <Miniature fen={game.fen} bottom="white" move={game.last_move ?? undefined} />
              </a>
              {player("white")}
              <p>
                {matter ??
                  game.reason ??
                  (game.paused
                    ? "Paused."
                    : rulings.length
                      ? "An appeal is postponed."
                      : claims.at(-1))}
              </p>
              {event.role ? (
                <button
                  type="button"
                  class={matter ? "primary" : ""}
                  onClick={() => setOpen(game.id)}
                >
                  Rule on board {board}
                </button>
              ) : (
                <small>Board {board}</small>
              )}
            </li>
          );
        })}
      </ul>
      {chosen && <Ruling {...{ event, notify }} live={chosen} onClose={() => setOpen("")} />}
    </>
  );
}

function Ruling(props: Opened & { live: LiveBoard }) {
  const { round, board, game, matter, rulings, claims } = props.live;
  // Another arbiter may rule, or a player may call, while this dialog is open.
  const [incidents, setIncidents] = useState(props.live.incidents);
  const { error, change } = useChange(props, () => setIncidents(props.live.incidents));
  const [text, setText] = useState("");
  const [side, setSide] = useState<Side>("white");
  const [seconds, setSeconds] = useState("120");
  const reason = text.trim() || null;
  const button = (label: string, ruling: string, more?: object, primary = false) => (
    <button
      key={label}
      type="button"
      class={primary ? "primary" : ""}
      onClick={() => change({ game: game.id, ruling, reason, incidents, ...more }, "rulings")}
    >
      {label}
    </button>
  );
  return (
    <Dialog title={`Board ${board}`} onClose={props.onClose}>
      <p>
        {game.white.name} – {game.black.name}
      </p>
      {matter && <p class="aside">{matter}</p>}
      {claims.length > 0 && <p class="note">{claims.join(" ")}</p>}
      <Field label="Your words to the players" maxLength={400} value={text} onChange={setText} />
      <div class="row">
        {rulings.map((it) => button(DECISIONS[it] ?? it, it, {}, true))}
        {!matter && button("Only say that", "answer")}
        {game.clocks && (game.paused ? button("Resume", "resume") : button("Pause", "pause"))}
      </div>
      <details>
        <summary>A clock, or a move</summary>
        <div class="stack">
          <Choice legend="For" value={side} options={SIDES} onChange={setSide} />
          {game.clocks && (
            <Field
              label="Seconds"
              type="number"
              hint="A negative number takes them away."
              value={seconds}
              onChange={setSeconds}
            />
          )}
          <div class="row">
            {game.clocks &&
              button("Adjust the clock", "add_time", {
                side,
                seconds: Math.round(Number(seconds)),
              })}
            {button("Penalise an illegal move", "penalise", { side })}
            {button("Take back the last move", "wind_back", { ply: game.ply })}
          </div>
        </div>
      </details>
      <details>
        <summary>End the game</summary>
        <div>
          <Verdicts
            isLive
            onResult={(result) =>
              change({ change: "result", round, board, result, reason, before: "*", game: game.id })
            }
          />
        </div>
      </details>
      <Fault text={error} />
    </Dialog>
  );
}
