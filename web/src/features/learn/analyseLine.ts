import type { Color, LineMove, PgnTags } from "../../api/types";
import { openInAnalysis, parseGame } from "../analysis/drafts";

/** Opens a line of moves on the analysis board, with a note on each move, as seen in `view`. */
export async function analyseLine(
  fen: string,
  steps: LineMove[],
  tags: PgnTags,
  notes: string[] = [],
  view?: { ply: number; side: Color },
) {
  const start = await parseGame(fen);
  const nodes = steps.map((step, ply) => ({
    ...step,
    parent: ply - 1,
    comment: notes[ply] ?? "",
    before: "",
    nags: [],
  }));
  const moves = steps.slice(0, view?.ply ?? 0).map(({ uci }) => uci);
  const tree = { ...start, headers: { ...start.headers, ...tags }, nodes };
  openInAnalysis(tree, false, { moves, side: view?.side });
}
