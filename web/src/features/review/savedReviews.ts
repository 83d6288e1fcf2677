// Reviews that the browser has saved, so that a reload does not run the engine again.
import type { GameReview } from "../../api/types";
import { records } from "../../storage/indexedDb";
import { recordPrefix } from "../../storage/userData";
import { withScore } from "../analysis/comments";
import { type MoveTree, mainLineAfter, positionRequest } from "../analysis/moveTree";

const MAX_SAVED_REVIEWS = 200;

/** A review depends only on the moves, so it also serves a study that was made from the game. */
export interface SavedReview {
  variant: string;
  fen: string;
  moves: string[];
  findings: GameReview;
}

const reviewKey = ({ variant, fen, moves }: Omit<SavedReview, "findings">) =>
  `${variant} ${fen} ${moves.join(" ")} `;

export async function saveReview(saved: SavedReview): Promise<void> {
  const prefix = recordPrefix("review");
  const stored = await records.keys(prefix);
  await records.put(prefix + reviewKey(saved), { ...saved, made: Date.now() });
  if (stored.length < MAX_SAVED_REVIEWS) return;
  const all = await records.all<SavedReview & { made: number }>(prefix);
  const oldest = all.sort((a, b) => a.made - b.made).slice(0, MAX_SAVED_REVIEWS / 4);
  for (const old of oldest) await records.remove(prefix + reviewKey(old));
}

/** The longest saved review of this main line, or of its start, whose scores are in the comments. */
export async function loadSavedReview(moveTree: MoveTree): Promise<SavedReview | undefined> {
  const line = mainLineAfter(moveTree.root);
  const mainLineKey =
    recordPrefix("review") + reviewKey(positionRequest(moveTree, line.at(-1) ?? moveTree.root));
  const keys = (await records.keys(recordPrefix("review"))).filter((key) =>
    mainLineKey.startsWith(key),
  );
  for (const key of keys.reverse()) {
    const saved = await records.get<SavedReview>(key);
    const isWritten = saved?.findings.verdicts.every(({ score }, ply) =>
      line[ply]?.comment.includes(withScore("", score)),
    );
    if (isWritten) return saved;
  }
  return undefined;
}
