import { openAnew, readTree } from "../analysis/drafts";
import type { Ply, Tags } from "../analysis/replies";

/** On the analysis board. */
export async function openLine(fen: string, steps: Ply[], tags: Tags, notes: string[] = []) {
  const start = await readTree(fen);
  const nodes = steps.map((step, ply) => ({
    ...step,
    parent: ply - 1,
    comment: notes[ply] ?? "",
    before: "",
    nags: [],
  }));
  openAnew({ ...start, headers: { ...start.headers, ...tags }, nodes });
}
