// Which problem this tab has open. A new tab begins at the one that was last opened in any tab.
import { Cell, kept, tabMemory } from "../../storage/storedSignal";
import { CLASSICS, keyOf, type Posed, type Shelf, shelves } from "./collections";

interface Place {
  shelf: string;
  place: number;
  /** Finds the problem again when another tab has changed the numbering. */
  key?: string;
}

const last = kept<Place>("problem", { shelf: CLASSICS.name, place: 0 });
const here = tabMemory<Place>("problem");
export const opened = new Cell(here.get() ?? last.value);

/** The problem at a place. If it is gone, the nearest one stands in. */
export function locate(at: Place): { shelf: Shelf; place: number; problem: Posed } {
  const named = [CLASSICS, ...shelves.value].find(({ name }) => name === at.shelf);
  const shelf = named ?? CLASSICS;
  const keys = shelf.problems.map(keyOf);
  let place = named ? Math.min(at.place, keys.length - 1) : 0;
  if (at.key && keys[place] !== at.key && keys.includes(at.key)) place = keys.indexOf(at.key);
  return { shelf, place, problem: shelf.problems[place] as Posed };
}

export function openProblem(wanted: Place): void {
  const { shelf, place, problem } = locate(wanted);
  const at = { shelf: shelf.name, place, key: keyOf(problem) };
  last.set({ shelf: shelf.name, place });
  here.set(at);
  opened.set(at);
}

export function openFirstOf({ name, problems }: Shelf): void {
  openProblem({ shelf: name, place: 0, key: keyOf(problems[0] as Posed) });
}
