// The buttons under a game's status. Those that answer an offer stand beside its own words.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Side, State } from "../../../api/types";
import { capital, other } from "../../../utils/format";
import { BackToTournament } from "../../tournaments/GameAlert";
import { secondsSince } from "../Clock";
import type { Snapshot } from "../connection";
import type { Act } from "../GameView";

interface Choice {
  label: string;
  action: string;
  more?: object;
}

const OFFERS = {
  takeback: "asks to take a move back",
  draw: "offers a draw",
  pause: "asks for a pause",
  rematch: "offers a rematch",
};

const ANSWERS = {
  takeback: { accept_takeback: "Allow", decline_takeback: "Refuse" },
  draw: { accept_draw: "Accept the draw", decline_draw: "Decline" },
  pause: { pause: "Agree to pause", decline_pause: "No pause" },
  rematch: {},
};

const OTHERS = {
  claim_draw: "Claim a draw",
  resume: "Resume",
  peek: "Peek",
  ask_any: "Any?",
  rematch: "Rematch",
  decline_rematch: "No rematch",
  retry: "Undo and play on",
};

// They are refused if the position is no longer the one that the player saw.
const BOUND_TO_POSITION = ["accept_takeback", "accept_draw", "claim_draw"];
const SETTLING = 600;

export function offersIn({ offers }: State) {
  const standing = Object.entries(offers) as [keyof typeof OFFERS, Side][];
  return standing.map(([kind, by]) => ({ kind, by, text: `${capital(by)} ${OFFERS[kind]}.` }));
}

function choicesOf(state: State, labels: Record<string, string>): Choice[] {
  return Object.entries(labels)
    .filter(([action]) => state.may.includes(action))
    .map(([action, label]) => {
      return { label, action, more: BOUND_TO_POSITION.includes(action) ? { ply: state.ply } : {} };
    });
}

/** Whether the opponent has been away for long enough that the game can be claimed. */
function useDesertion(state: State, snapshot: Snapshot): boolean {
  const away = state.you && state.you !== "both" ? state.absent[other(state.you)] : undefined;
  const counts = away !== undefined && state.may.includes("claim_absence") && !snapshot.lostAt;
  const [deserted, setDeserted] = useState(false);
  useEffect(() => {
    const wait = 1000 * (state.patience + 0.5 - (away ?? 0) - secondsSince(snapshot));
    setDeserted(counts && wait <= 0);
    const timer = counts ? setTimeout(() => setDeserted(true), wait) : 0;
    return () => clearTimeout(timer);
  }, [snapshot]);
  return deserted;
}

/** For a moment after buttons move or a question appears, a tap was meant for something else. */
function useIsSettling(layout: string, hasQuestion: boolean): boolean {
  const shown = useRef({ layout, until: 0 });
  const [, refresh] = useState({});
  if (shown.current.layout !== layout) {
    const isSudden = hasQuestion || shown.current.layout !== "";
    shown.current = { layout, until: isSudden ? performance.now() + SETTLING : 0 };
  }
  const wait = shown.current.until - performance.now();
  useEffect(() => {
    const timer = wait > 0 ? setTimeout(() => refresh({}), wait) : 0;
    return () => clearTimeout(timer);
  });
  return wait > 0;
}

/** The rows in the order in which they appeared, so that a new one moves none of the others. */
function useArrivalOrder(rows: string[]): string[] {
  const order = useRef<string[]>([]);
  order.current = [...new Set([...order.current.filter((row) => rows.includes(row)), ...rows])];
  return order.current;
}

function otherChoices(state: State, isDeserted: boolean): Choice[] {
  const choices = choicesOf(state, OTHERS);
  for (const choice of state.choices)
    choices.push({
      label: `Make them move: ${choice}`,
      action: "choose_penalty",
      more: { choice },
    });
  if (state.offers.pause === state.you)
    choices.push(...choicesOf(state, { decline_pause: "Withdraw the pause request" }));
  choices.push(...choicesOf(state, { end_leave: "End my leave" }));
  if (isDeserted) choices.push({ label: "Opponent left: claim the game", action: "claim_absence" });
  return choices;
}

export function Answers({ state, snapshot, act }: { state: State; snapshot: Snapshot; act: Act }) {
  const questions = offersIn(state)
    .filter((offer) => offer.by !== state.you)
    .map((offer) => ({ ...offer, choices: choicesOf(state, ANSWERS[offer.kind]) }))
    .filter((question) => question.choices.length);
  const others = otherChoices(state, useDesertion(state, snapshot));
  const all = [...questions.flatMap((question) => question.choices), ...others];
  const isSettling = useIsSettling(all.map((choice) => choice.label).join(), questions.length > 0);
  const order = useArrivalOrder([
    ...(others.length ? ["others"] : []),
    ...questions.map((question) => question.kind),
  ]);
  const place = (row: string) => ({
    order: order.includes(row) ? order.indexOf(row) : order.length,
  });
  const isOver = state.status === "over";
  const button = ({ label, action, more }: Choice, index: number) => (
    <button
      key={label}
      type="button"
      class={index === 0 ? "primary" : ""}
      disabled={isSettling}
      onClick={() => act(action, more)}
    >
      {label}
    </button>
  );
  return (
    <div class="answers in-rows">
      {questions.map(({ kind, text, choices }) => (
        <div
          key={kind}
          class={all.length > choices.length ? "question" : "question alone"}
          role="group"
          aria-label={text}
          style={place(kind)}
        >
          {choices.map(button)}
          <span aria-hidden="true">{text}</span>
        </div>
      ))}
      <div class="row others" style={place("others")}>
        {others.map(button)}
        {state.next && (
          <a class="button" href={`/game/${state.next}`}>
            The next game
          </a>
        )}
        {isOver && state.ply > 0 && (state.other || state.variant.startsWith("krieg")) && (
          <a class="button" href={`/replay/${state.id}`}>
            Replay
          </a>
        )}
        {isOver && state.ply > 0 && !state.other && (
          <a class="button" href={`/analysis?game=${state.id}&side=${state.you ?? "white"}&review`}>
            Review
          </a>
        )}
        {state.tournament && (isOver || !state.you || state.ply < 2) && (
          <BackToTournament state={state} id={state.tournament} />
        )}
        {isOver && others.length < 2 && !state.tournament && (
          <a class="button" href="/new">
            New game
          </a>
        )}
      </div>
    </div>
  );
}
