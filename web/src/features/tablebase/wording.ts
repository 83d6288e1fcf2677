// What the endgame tables say, in words.

import type { Color, TableMove, TableOutcome } from "../../api/types";
import { opposite } from "../../board/pieces";
import { capitalize, pluralize } from "../../utils/format";

/** In the order in which they are shown. */
export const GROUPS = {
  win: "Winning",
  maybeWin: "Winning, unless the fifty-move rule comes first",
  cursedWin: "Drawn by the fifty-move rule, and otherwise winning",
  draw: "Drawing",
  blessedLoss: "Saved by the fifty-move rule, and otherwise losing",
  maybeLoss: "Losing, unless the fifty-move rule comes first",
  loss: "Losing",
};
export type Group = keyof typeof GROUPS;

const ENDINGS = {
  checkmate: "checkmate",
  stalemate: "stalemate",
  insufficient_material: "too few pieces",
  repetition: "repetition",
};

export function groupOf(outcome: TableOutcome & Partial<Pick<TableMove, "ends">>): Group {
  if (!outcome.wdl || outcome.ends === "repetition") return "draw";
  if (!outcome.is_exact) return outcome.wdl > 0 ? "maybeWin" : "maybeLoss";
  if (outcome.result !== "draw") return outcome.result;
  return outcome.wdl > 0 ? "cursedWin" : "blessedLoss";
}

const movesToMate = (plies: number): number => Math.ceil(Math.abs(plies) / 2);

export function describeDistance({ ends, wdl, dtm, dtz }: TableMove): string {
  if (ends) return ENDINGS[ends];
  if (!wdl) return "";
  if (dtm) return `${dtm > 0 ? "mate" : "mated"} in ${movesToMate(dtm)}`;
  return dtz ? `DTZ ${Math.abs(dtz)}` : "";
}

/** Such as "White mates in 12". `best` is the outcome of the best move. */
export function headline(best: TableOutcome & Pick<TableMove, "ends">, turn: Color): string {
  const group = groupOf(best);
  if (group === "draw") return "Draw";
  if (group === "cursedWin" || group === "blessedLoss") return "Draw by the fifty-move rule";
  const winner = capitalize(best.wdl > 0 ? turn : opposite(turn));
  if (!best.is_exact) return `${winner} may win`;
  return best.dtm ? `${winner} mates in ${movesToMate(best.dtm)}` : `${winner} wins`;
}

/** What is missing, and then the subject of a sentence about what it costs. */
export function describeWork(ending: string, missing: string[], stoppedAt?: number): string {
  if (stoppedAt !== undefined) {
    return `The build of ${ending} stopped at ${Math.floor(100 * stoppedAt)}%. The rest`;
  }
  const others = missing.filter((name) => name !== ending);
  if (missing.includes(ending) || !others.length) {
    const more = others.length ? ` and ${pluralize(others.length, "other")} that it leads to` : "";
    return `${ending} has no table yet. Building it${more}`;
  }
  return others.length === 1
    ? `${ending} can lead to ${others[0]}, which has no table yet. Building that`
    : `${ending} can lead to ${others.length} endings that have no table yet. Building them`;
}

export function formatDuration(seconds: number): string {
  if (seconds < 55) return pluralize(Math.max(5, 5 * Math.round(seconds / 5)), "second");
  if (seconds < 5400) return pluralize(Math.round(seconds / 60), "minute");
  return pluralize(Math.round(seconds / 3600), "hour");
}

export function formatBytes(bytes: number): string {
  const megabytes = Math.max(1, Number((bytes / 1e6).toPrecision(2)));
  return megabytes < 1000 ? `${Math.round(megabytes)} MB` : `${megabytes / 1000} GB`;
}
