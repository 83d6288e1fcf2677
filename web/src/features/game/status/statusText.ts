// The sentences that say how a game stands.
import type { GameEvent, GameState } from "../../../api/types";
import { capitalize, formatDate, formatGameResult, pluralize } from "../../../utils/format";
import { isMyTurn, ownColorOf, winnerOf } from "../../../utils/games";
import { isAnnouncement } from "../variants/Kriegspiel";
import { pendingOffers } from "./offers";

/** The text of these events stays under the headline until the next move. */
const LASTING_EVENTS: GameEvent["kind"][] = [
  "touch",
  "illegal move",
  "penalty",
  "answer",
  "remark",
];

function ownOffer(state: GameState): string | undefined {
  const own = pendingOffers(state).find((offer) => offer.by === state.you);
  return own?.text;
}

/** An offer that awaits an answer from this user, or that a spectator sees, or else a pause. */
function pendingMatter(state: GameState): string | undefined {
  const asked = pendingOffers(state).find((offer) => offer.by !== state.you);
  if (asked) return asked.text;
  return state.paused && state.status !== "over" ? "The clocks are stopped." : undefined;
}

/** In bughouse the two boards have opposite scores, so the result is given for the team. */
function teamResult(state: GameState): string {
  const winner = winnerOf(state);
  const ownColor = ownColorOf(state);
  if (!winner || !ownColor) return "";
  return `Your team ${winner === ownColor ? "wins" : "loses"} · `;
}

export function statusHeadline(state: GameState): string {
  if (state.status === "over" && state.other) return `${teamResult(state)}${state.reason}`;
  if (state.status === "over") {
    return state.result === "*"
      ? (state.reason ?? "")
      : `${formatGameResult(state)} · ${state.reason}`;
  }
  if (state.awaits_arbiter) return "Waiting for the arbiter";
  const matter = pendingMatter(state);
  if (matter) return matter;
  const away = state.on_leave[state.turn];
  if (away) {
    const back = formatDate(Date.now() / 1000 + away);
    const who = state.you === state.turn ? "You are" : `${capitalize(state.turn)} is`;
    return `${who} on leave until ${back}`;
  }
  const isStuck = isMyTurn(state) && state.other && !state.legal.length;
  if (isStuck) return "You have no move. Wait for a piece from the other board.";
  if (state[state.turn].level !== null) return "Thinking…";
  const turn = state.you === state.turn ? "Your move" : `${capitalize(state.turn)} to move`;
  return turn + (state.check ? ": check" : "");
}

/** The line under the headline, when there is no notice to show. */
export function statusDetail(
  state: GameState,
  events: GameEvent[],
  otherBoard?: GameState,
): string | undefined {
  const [offer] = pendingOffers(state);
  const otherOffer = otherBoard && !offer && pendingOffers({ ...otherBoard, you: null })[0];
  if (otherOffer) return `On board ${otherBoard.letter}, ${otherOffer.text}`;
  if (state.status === "over") return offer?.text ?? state.law ?? undefined;
  if (state.may.includes("decline_takeback") && state.may.includes("end_leave"))
    return "To allow it, end your leave first.";
  const own = ownOffer(state);
  if (own) return own;
  const latest = events.findLast(
    (event) => event.san || event.plies || LASTING_EVENTS.includes(event.kind),
  );
  if (latest && LASTING_EVENTS.includes(latest.kind)) return latest.text;
  if (state.plan.length) return `${pluralize(state.plan.length, "conditional line")} prepared.`;
  return state.hidden ? events.findLast(isAnnouncement)?.text : undefined;
}
