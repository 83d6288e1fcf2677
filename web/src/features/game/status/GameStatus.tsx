// The one place that says how the game stands, and asks for any answer that is due.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Happening, State } from "../../../api/types";
import { waitsForMe } from "../../../components/GameList";
import { capital, clockFace, counted, resultOf } from "../../../utils/format";
import { secondsSince } from "../Clock";
import type { Snapshot } from "../connection";
import type { Act } from "../GameView";
import { isSaid } from "../variants/Kriegspiel";
import { Answers, offersIn } from "./ActionButtons";

export interface Notice {
  text: string;
  isFault?: boolean;
  /** A screen reader has had it already. */
  told?: boolean;
}

// What is said stays under the headline until the next move.
const LASTING = /^(touch|illegal move|penalty|answer|remark)$/;

function ownOffer(state: State): string | undefined {
  const own = offersIn(state).find((offer) => offer.by === state.you);
  return own?.text;
}

/** What holds up the game, or is asked of this seat or shown to a spectator. */
function matterIn(state: State): string | undefined {
  const asked = offersIn(state).find((offer) => offer.by !== state.you);
  if (asked) return asked.text;
  return state.paused && state.status !== "over" ? "The clocks are stopped." : undefined;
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
  const matter = matterIn(state);
  if (matter) return matter;
  const away = state.on_leave[state.turn];
  if (away) {
    const back = new Date(Date.now() + 1000 * away).toLocaleDateString();
    const who = state.you === state.turn ? "You are" : `${capital(state.turn)} is`;
    return `${who} on leave until ${back}`;
  }
  const isStuck = waitsForMe(state) && state.other && !state.legal.length;
  if (isStuck) return "No move: wait for a man from the other board";
  if (state[state.turn].level !== null) return "Thinking…";
  const turn = state.you === state.turn ? "Your move" : `${capital(state.turn)} to move`;
  return turn + (state.check ? ": check" : "");
}

/** What stands under the headline while there is no notice. */
function detail(state: State, events: Happening[], beside?: State): string | undefined {
  const [offer] = offersIn(state);
  const theirs = beside && !offer && offersIn(beside)[0];
  if (theirs) return `On board ${beside.letter}, ${theirs.text}`;
  if (state.status === "over") return offer?.text ?? state.law ?? undefined;
  if (state.may.includes("decline_takeback") && state.may.includes("end_leave"))
    return "To allow it, end your leave first.";
  const own = ownOffer(state);
  if (own) return own;
  const latest = events.findLast((event) => event.san || event.plies || LASTING.test(event.kind));
  if (latest && LASTING.test(latest.kind)) return latest.text;
  if (state.plan.length) return `${counted(state.plan.length, "conditional line")} prepared.`;
  return state.hidden ? events.findLast(isSaid)?.text : undefined;
}

function FirstMove({ state, snapshot }: { state: State; snapshot: Snapshot }) {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((state.first_move_within ?? 0) - secondsSince(snapshot)));
  const left = seconds < 60 ? counted(seconds, "second") : clockFace(seconds);
  if (!waitsForMe(state)) return <>{`${capital(state.turn)} has ${left} to make a first move.`}</>;
  const cost = state.tournament ? "you can lose by forfeit" : "the game is aborted";
  return <>{`Make your first move within ${left}, or ${cost}.`}</>;
}

export function Status(props: {
  state: State;
  beside?: State;
  snapshot: Snapshot;
  notice?: Notice;
  elsewhere?: string;
  act: Act;
}) {
  const { state, snapshot, notice } = props;
  const section = useRef<HTMLElement>(null);
  const countsDown = state.first_move_within !== null && !state.mover_on_leave;
  const note =
    snapshot.lostAt && state.clocks?.deadline != null
      ? "The clocks are shown as they stood. The real ones may still be running."
      : detail(state, snapshot.events, props.beside);
  const act: Act = (action, more) => {
    // The button is about to go, and would take the keyboard's place with it.
    section.current?.focus({ preventScroll: true });
    return props.act(action, more);
  };
  return (
    <section
      ref={section}
      tabIndex={-1}
      class={`status${waitsForMe(state) ? " yours" : ""}`}
      aria-label="Status"
    >
      <p class="headline">
        {snapshot.lostAt ? "Connection lost. Trying again…" : (props.elsewhere ?? headline(state))}
      </p>
      <p class={notice?.isFault ? "notice fault" : "notice"}>
        <span role="alert">{!notice?.told && notice?.text}</span>
        {notice?.told ? notice.text : !notice?.text && note}
      </p>
      {countsDown && (
        <p class="countdown" role="timer">
          <FirstMove state={state} snapshot={snapshot} />
        </p>
      )}
      <Answers state={state} snapshot={snapshot} act={act} />
    </section>
  );
}
