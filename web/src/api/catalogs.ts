import type { Tiebreak } from "../features/tournaments/replies";
import { Cell, useCell } from "../storage/storedSignal";
import { call } from "./client";
import type { Level, Variant } from "./types";

/** A hook for a list that never changes. It is empty until the server has answered. */
function fetchedOnce<T>(path: string): () => T[] {
  const known = new Cell<T[]>([]);
  let isAsking = false;
  return function useList() {
    if (!isAsking) {
      isAsking = true;
      call<T[]>("GET", path).then(
        (found) => known.set(found),
        () => {
          isAsking = false;
        },
      );
    }
    return useCell(known);
  };
}

export const useVariants = fetchedOnce<Variant>("/variants");
export const useTiebreaks = fetchedOnce<Tiebreak>("/tiebreaks");
const useLevels = fetchedOnce<Level>("/levels");

/** "about 1300". The levels are measured only in chess. */
export function useLevelRating(level: number | null, variant = "standard"): string | undefined {
  const found = useLevels().find((it) => it.level === level);
  return found && ["standard", "chess960"].includes(variant) ? `about ${found.rating}` : undefined;
}
