// The one place that says how the game stands, and asks for any answer that is due.
import { useEffect, useRef, useState } from "preact/hooks";
import { waitsForMe } from "../parts/GameList";
import type { Happening, State } from "../replies";
import { BackToTournament } from "../tournaments/Summons";
import { capital, counted, other, resultOf } from "../words";
import type { Snapshot } from "./connection";
import { isSaid } from "./Referee";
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
  ask_any: "Any?",
  rematch: "Rematch",
  decline_rematch: "No rematch",
  retry: "Undo and play on",
};

const DUTIES = /^(touch|illegal move|penalty)$/;
const OFFERS = {
  takeback: "asks to take a move back",
  draw: "offers a draw",
  pause: "asks for a pause",
  rematch: "offers a rematch",
} as const;

function offerIn({ offers, paused, status }: State): string | undefined {
  if (paused && status !== "over") return "The clocks are stopped.";
  const [name, side] = Object.entries(offers)[0] ?? [];
  return side && `${capital(side)} ${OFFERS[name as keyof typeof OFFERS]}.`;
}

/** A score would differ from one board to the other. */
function teamResult({ result, you }: State): string {
  const winner = { "1-0": "white", "0-1": "black" }[result];
  if (!winner || !you || you === "both") return "";
  return `Your team ${winner === you ? "wins" : "loses"} · `;
}

function headline(state: State): string {
  if (state.status === "over" && state.other) return `${teamResult(state)}${state.reason}`;
  if (state.status === "over") {
    return state.result === "*" ? (state.reason ?? "") : `${resultOf(state)} · ${state.reason}`;
  }
  if (state.awaits_arbiter) return "Waiting for the arbiter";
  const asked = Object.values(state.offers).some((side) => side !== state.you);
  if (state.paused || asked) return offerIn(state) ?? "";
  const away = state.on_leave[state.turn];
  if (away) {
    const back = new Date(Date.now() + 1000 * away).toLocaleDateString();
    return `${capital(state.turn)} is on leave until ${back}`;
  }
  const isStuck = waitsForMe(state) && state.other && !state.legal.length;
  if (isStuck) return "No move: wait for a man from the other board";
  if (state[state.turn].level !== null) return "Thinking…";
  const turn = state.you === state.turn ? "Your move" : `${capital(state.turn)} to move`;
  return turn + (state.check ? ": check" : "");
}

/** What stands under the headline while there is no notice. */
function detail(state: State, events: Happening[], beside?: State): string | undefined {
  const theirs = beside && !beside.paused && !offerIn(state) && offerIn(beside);
  if (theirs) return `On board ${beside.letter}, ${theirs}`;
  if (state.status === "over") return offerIn(state) ?? state.law ?? undefined;
  if (offerIn(state) && offerIn(state) !== headline(state)) return offerIn(state);
  if (state.tournament && state.ply < 2 && waitsForMe(state))
    return "Make your first move soon, or you forfeit the game.";
  if (state.plan.length) return `${counted(state.plan.length, "conditional line")} prepared.`;
  if (state.hidden) return events.findLast(isSaid)?.text;
  const latest = events.findLast((event) => event.san || event.plies || DUTIES.test(event.kind));
  return latest && DUTIES.test(latest.kind) ? latest.text : undefined;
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

export function Status(props: {
  state: State;
  beside?: State;
  snapshot: Snapshot;
  notice?: Notice;
  elsewhere?: string;
  act: Act;
}) {
  const { state, snapshot, notice, act } = props;
  const deserted = useDesertion(state, snapshot.at);
  const answers = Object.entries(ANSWERS).filter(([action]) => state.may.includes(action));
  const section = useRef<HTMLElement>(null);
  const button = (label: string, action: string, more?: object, primary = true) => (
    <button
      key={label}
      type="button"
      class={primary ? "primary" : ""}
      onClick={() => {
        // The button is about to go, and would take the keyboard's place with it.
        section.current?.focus({ preventScroll: true });
        act(action, more);
      }}
    >
      {label}
    </button>
  );
  return (
    <section
      ref={section}
      tabIndex={-1}
      class={`status${waitsForMe(state) ? " yours" : ""}`}
      aria-label="Status"
    >
      <p class="headline">
        {snapshot.online ? (props.elsewhere ?? headline(state)) : "Connection lost. Trying again…"}
      </p>
      <p class={notice?.isFault ? "notice fault" : "notice"}>
        <span role="alert">{!notice?.told && notice?.text}</span>
        {notice?.told ? notice.text : !notice?.text && detail(state, snapshot.events, props.beside)}
      </p>
      <div class="row answers">
        {answers.map(([action, label], index) => button(label, action, {}, index === 0))}
        {state.choices.map((choice) =>
          button(`Make them move: ${choice}`, "choose_penalty", { choice }),
        )}
        {state.offers.pause && state.may.includes("pause") && button("Agree to pause", "pause")}
        {deserted && button("Opponent left: claim the game", "claim_absence")}
        {state.next && (
          <a class="button" href={`/game/${state.next}`}>
            The next game
          </a>
        )}
        {state.status === "over" &&
          state.ply > 0 &&
          (state.other || state.variant.startsWith("krieg")) && (
            <a class="button" href={`/replay/${state.id}`}>
              Replay
            </a>
          )}
        {state.status === "over" && state.ply > 0 && !state.other && (
          <a class="button" href={`/analysis?game=${state.id}&side=${state.you ?? "white"}&review`}>
            Review
          </a>
        )}
        {state.tournament && (state.status === "over" || !state.you || state.ply < 2) && (
          <BackToTournament state={state} id={state.tournament} />
        )}
        {state.status === "over" && answers.length < 2 && !state.tournament && (
          <a class="button" href="/new">
            New game
          </a>
        )}
      </div>
    </section>
  );
}
