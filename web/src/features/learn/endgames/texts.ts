// Sentences about how an attempt stands.

import type { Drill, DrillAttempt } from "../../../api/types";
import { moveNumber } from "../../../board/pieces";

const count = (moves: number): string => (moves === 1 ? "1 move" : `${moves} moves`);

/** The pupil's last move, and the reply to it. */
export function lastMovesText({ fen, steps }: DrillAttempt): string {
  if (!steps.length) return "";
  const own = steps.length - (steps.length % 2 || 2);
  const moves = steps.slice(own).map(({ san }) => san);
  return moveNumber(steps[own - 1]?.fen ?? fen) + moves.join(" ");
}

/** The progress towards the goal, and the comparison with the shortest mate. */
export function standingText(drill: Drill, attempt: DrillAttempt): string {
  const { shortest, mate_in: mateIn, status } = attempt;
  const played = Math.ceil(attempt.steps.length / 2);
  if (drill.goal === "draw") {
    return status === "open" ? `Moves held: ${played} of ${drill.hold}.` : "";
  }
  if (mateIn === null) return "";
  if (mateIn && status === "solved") return `You reached the goal in ${count(played)}.`;
  if (mateIn && drill.goal === "promote") return `Moves played: ${played}.`;
  const fromHere = `With best play, you mate in ${count(mateIn)} from here.`;
  if (shortest === null || !played) return mateIn ? fromHere : "";
  const extra = played + mateIn - shortest;
  if (!mateIn) {
    const comparison = extra > 0 ? `The shortest mate takes ${shortest}.` : "No mate is shorter.";
    return `You mated in ${count(played)}. ${comparison}`;
  }
  const pace = extra > 0 ? `${count(extra)} behind` : "level with";
  return `${fromHere} You are ${pace} the shortest mate, which takes ${shortest}.`;
}
