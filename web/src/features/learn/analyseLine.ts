import type { LineMove, PgnTags } from "../../api/types";
import { openInAnalysis, parseGame } from "../analysis/drafts";

/** Opens a line of moves on the analysis board, with a note on each move. */
export async function analyseLine(
  fen: string,
  steps: LineMove[],
  tags: PgnTags,
  notes: string[] = [],
) {
  const start = await parseGame(fen);
  const nodes = steps.map((step, ply) => ({
    ...step,
    parent: ply - 1,
    comment: notes[ply] ?? "",
    before: "",
    nags: [],
  }));
  openInAnalysis({ ...start, headers: { ...start.headers, ...tags }, nodes });
}
