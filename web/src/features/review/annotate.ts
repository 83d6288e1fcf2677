// Writes a review into the move tree.

import type { GameReview, MistakeVerdict } from "../../api/types";
import { isMoveNag, withScore } from "../analysis/comments";
import { addLine, type MoveNode } from "../analysis/moveTree";

/**
 * The comment that a review writes (see study/review/reports.py). A game from a PGN file has only
 * this text to show that it was reviewed before, and a new review must replace it.
 */
const REVIEW_COMMENT = /(Inaccuracy|Mistake|Blunder): .{1,600}? Better was \d+\.+ ?\S+\./g;

export type MistakeNode = MoveNode & { parent: MoveNode; verdict: MistakeVerdict };
export const isMistake = (node: MoveNode): node is MistakeNode => Boolean(node.verdict?.label);

/** Adds the scores, the comments and the better lines, in place of those of any earlier review. */
export function annotateLine(line: MoveNode[], { verdicts }: GameReview): void {
  for (const [ply, verdict] of verdicts.entries()) {
    const node = line[ply] as MoveNode;
    node.verdict = verdict;
    if (node.comment.match(REVIEW_COMMENT)) node.nags = node.nags.filter((nag) => !isMoveNag(nag));
    node.comment = withScore(node.comment.replace(REVIEW_COMMENT, ""), verdict.score);
    if (!isMistake(node)) continue;
    const { note, nag, better } = node.verdict;
    node.comment = `${node.comment} ${note}`.trim();
    if (!node.nags.some(isMoveNag)) node.nags = [nag, ...node.nags];
    addLine(node.parent, better);
  }
}
