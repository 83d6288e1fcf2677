// The one place that says how the game stands, and asks for any answer that is due.
import { useEffect, useState } from "preact/hooks";
import { waitsForMe } from "../parts/GameList";
import type { State } from "../replies";
import { capital, other, resultOf } from "../words";
import type { Snapshot } from "./connection";
import type { Act } from "./Table";

export interface Notice {
  text: string;
  isFault?: boolean;
  /** A screen reader has had it already. */
  told?: boolean;
}

const ANSWERS = {
  accept_takeback: "Allow",
  decline_takeback: "Refuse",
  accept_draw: "Accept the draw",
  decline_draw: "Decline",
  claim_draw: "Claim a draw",
  resume: "Resume",
  peek: "Peek",
  rematch: "Rematch",
  decline_rematch: "No rematch",
  retry: "Undo and play on",
};

function headline(state: State): string {
  if (state.status === "over") {
    return state.result === "*" ? (state.reason ?? "") : `${resultOf(state)} · ${state.reason}`;
  }
  const turn = state.you === state.turn ? "Your move" : `${capital(state.turn)} to move`;
  const thinks = state[state.turn].level !== null;
  return state.offer ?? (thinks ? "Thinking…" : turn + (state.check ? ": check" : ""));
}

/** Whether the opponent has been away for long enough that the game can be claimed. */
function useDesertion(state: State, at: number): boolean {
  const away = state.you && state.you !== "both" ? state.absent[other(state.you)] : undefined;
  const counts = away !== undefined && state.may.includes("claim_absence");
  const [deserted, setDeserted] = useState(false);
  useEffect(() => {
    const wait = 1000 * (state.patience + 0.5 - (away ?? 0)) - (performance.now() - at);
    setDeserted(counts && wait <= 0);
    const timer = counts ? setTimeout(() => setDeserted(true), wait) : 0;
    return () => clearTimeout(timer);
  }, [state]);
  return deserted;
}

export function Status(props: { state: State; snapshot: Snapshot; notice?: Notice; act: Act }) {
  const { state, snapshot, notice, act } = props;
  const deserted = useDesertion(state, snapshot.at);
  const answers = Object.entries(ANSWERS).filter(([action]) => state.may.includes(action));
  const detail = state.status === "over" ? (state.offer ?? state.law) : null;
  const button = (label: string, action: string, more?: object, primary = true) => (
    <button
      key={label}
      type="button"
      class={primary ? "primary" : ""}
      onClick={() => act(action, more)}
    >
      {label}
    </button>
  );
  return (
    <section class={`status${waitsForMe(state) ? " yours" : ""}`} aria-label="Status">
      <p class="headline">{snapshot.online ? headline(state) : "Connection lost. Trying again…"}</p>
      <p class={notice?.isFault ? "notice fault" : "notice"}>
        <span role="alert">{!notice?.told && notice?.text}</span>
        {notice?.told ? notice.text : !notice?.text && detail}
      </p>
      <div class="row">
        {answers.map(([action, label], index) => button(label, action, {}, index === 0))}
        {state.choices.map((choice) => button(`Enforce: ${choice}`, "choose_penalty", { choice }))}
        {deserted && button("Opponent left: claim the game", "claim_absence")}
        {state.next && (
          <a class="button" href={`/game/${state.next}`}>
            The next game
          </a>
        )}
        {state.status === "over" && answers.length < 2 && (
          <a class="button" href="/new">
            New game
          </a>
        )}
      </div>
    </section>
  );
}
