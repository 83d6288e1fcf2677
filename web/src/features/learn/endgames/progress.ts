// What this browser remembers of the drills.

import { storedSignal } from "../../../storage/storedSignal";
import { tabStorage } from "../../../storage/tabStorage";

/** By the drill's id, how many positions were solved, and how many of them with no help. */
export const drillProgress = storedSignal<Record<string, { solved: number; unaided: number }>>(
  "endgames",
  {},
);

export function recordSolved(id: string, hadHelp: boolean): void {
  drillProgress.update((all) => {
    const { solved = 0, unaided = 0 } = all[id] ?? {};
    return { ...all, [id]: { solved: solved + 1, unaided: unaided + (hadHelp ? 0 : 1) } };
  });
}

export function progressText(id: string): string {
  const progress = drillProgress.value[id];
  return progress ? `Solved: ${progress.solved}. Without help: ${progress.unaided}.` : "";
}

export interface SavedAttempt {
  fen: string;
  moves: string[];
  /** The pupil has had a hint, made a mistake or taken a move back. */
  hadHelp: boolean;
  /** A position counts once, however often it is solved. */
  isCounted: boolean;
}

/** The position that this tab is playing. */
export const savedAttempt = (id: string, seed: string | null = null) =>
  tabStorage<SavedAttempt | null>(`drill ${id} ${seed ?? ""}`);
