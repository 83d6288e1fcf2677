// Which problem this tab has open. A new tab begins at the one that was last opened in any tab.

import { signal } from "@preact/signals";
import type { Problem } from "../../api/types";
import { storedSignal } from "../../storage/storedSignal";
import { tabStorage } from "../../storage/tabStorage";
import { CLASSICS, type ProblemCollection, problemCollections, problemKey } from "./collections";

interface ProblemLocation {
  shelf: string;
  place: number;
  /** Finds the problem again when another tab has changed the numbering. */
  key?: string;
}

const lastLocation = storedSignal<ProblemLocation>("problem", { shelf: CLASSICS.name, place: 0 });
const tabLocation = tabStorage<ProblemLocation>("problem");
export const currentLocation = signal(tabLocation.get() ?? lastLocation.value);

/** The problem at a location. If it has been removed, the nearest one is returned instead. */
export function locateProblem(at: ProblemLocation): {
  shelf: ProblemCollection;
  place: number;
  problem: Problem;
} {
  const found = [CLASSICS, ...problemCollections.value].find(({ name }) => name === at.shelf);
  const collection = found ?? CLASSICS;
  const keys = collection.problems.map(problemKey);
  let index = found ? Math.min(at.place, keys.length - 1) : 0;
  if (at.key && keys[index] !== at.key && keys.includes(at.key)) index = keys.indexOf(at.key);
  return { shelf: collection, place: index, problem: collection.problems[index] as Problem };
}

export function openProblem(wanted: ProblemLocation): void {
  const { shelf: collection, place: index, problem } = locateProblem(wanted);
  const at = { shelf: collection.name, place: index, key: problemKey(problem) };
  lastLocation.set({ shelf: collection.name, place: index });
  tabLocation.set(at);
  currentLocation.value = at;
}

export function openFirstProblem({ name, problems }: ProblemCollection): void {
  openProblem({ shelf: name, place: 0, key: problemKey(problems[0] as Problem) });
}
