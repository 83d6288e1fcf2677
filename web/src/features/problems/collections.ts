// The problems that this browser has to solve, and those that it has solved.
import { keptForAuthor } from "../../storage/userData";

export interface Posed {
  title: string;
  fen: string;
  stipulation: string;
  intended?: string;
  knight?: string;
  notes?: string[];
}

export interface Shelf {
  name: string;
  problems: Posed[];
}

const classic = (stipulation: string, placement: string, title: string): Posed => ({
  title,
  fen: `${placement} ${stipulation.startsWith("h") ? "b" : "w"} - - 0 1`,
  stipulation,
});

export const CLASSICS: Shelf = {
  name: "A few classics",
  problems: [
    classic("#2", "kbK5/pp6/1P6/8/8/8/8/R7", "Attributed to Paul Morphy, 1856"),
    classic("#2", "Q7/1p4p1/8/1Rp5/K7/8/8/k7", "Sam Loyd, Evening Telegram 1890"),
    classic("h#2", "8/8/6R1/8/6K1/8/6k1/8", "T. R. Dawson, Teplitz-Schönauer Anzeiger 1932"),
    classic("#3", "kb6/2pN4/2P5/1N6/3K4/8/8/n7", "Emanuel Lasker, Neue Freie Presse 1935"),
    classic("s#3", "7k/8/6Q1/8/8/3ppp2/4p3/4K3", "T. R. Dawson, Fata Morgana 1922"),
    classic("#4", "8/8/8/3p4/3r4/2K4Q/8/k7", "Sam Loyd, Detroit Free Press 1877"),
  ],
};

export const keyOf = ({ fen, stipulation }: Posed): string => `${stipulation} ${fen}`;

/** The old problems stay. One that comes again gets its new title and notes. */
function joined(old: Posed[], added: Posed[]): Posed[] {
  const newer = new Map(added.map((problem) => [keyOf(problem), problem]));
  const known = new Set(old.map(keyOf));
  const updated = old.map((problem) => newer.get(keyOf(problem)) ?? problem);
  return [...updated, ...added.filter((problem) => !known.has(keyOf(problem)))];
}

function withShelf(all: Shelf[], { name, problems }: Shelf): Shelf[] {
  if (!all.some((shelf) => shelf.name === name)) return [...all, { name, problems }];
  return all.map((shelf) =>
    shelf.name === name ? { name, problems: joined(shelf.problems, problems) } : shelf,
  );
}

export const shelves = keptForAuthor<Shelf[]>("shelves", [], (guests, own) =>
  guests.reduce(withShelf, own),
);
export const solved = keptForAuthor<string[]>("solved", [], (guests, own) => [
  ...new Set([...own, ...guests]),
]);

/** The problems join any collection of the same name. */
export function shelve(shelf: Shelf): void {
  shelves.update((all) => withShelf(all, shelf));
}

/** Changes the problems of a collection. An empty one goes, and a new one is put at `index`. */
function changeShelf(name: string, index: number, change: (problems: Posed[]) => Posed[]): void {
  shelves.update((all) => {
    const present = all.find((shelf) => shelf.name === name);
    const problems = change(present?.problems ?? []);
    const others = all.filter((shelf) => shelf !== present);
    if (!problems.length) return others;
    return others.toSpliced(present ? all.indexOf(present) : index, 0, { name, problems });
  });
}

/** Returns what puts the collection back where it was. */
export function removeShelf(shelf: Shelf): () => void {
  const index = shelves.value.indexOf(shelf);
  changeShelf(shelf.name, index, () => []);
  return () => changeShelf(shelf.name, index, (added) => joined(shelf.problems, added));
}

/** Returns what puts the problem back where it was, unless it has been added again. */
export function removeProblem(shelf: Shelf, place: number): () => void {
  const index = shelves.value.indexOf(shelf);
  const problem = shelf.problems[place] as Posed;
  // A file may have the same problem twice.
  const copiesIn = (problems: Posed[]) => problems.filter((it) => keyOf(it) === keyOf(problem));
  const copies = copiesIn(shelf.problems);
  changeShelf(shelf.name, index, (problems) => {
    const removed = copiesIn(problems)[copies.indexOf(problem)];
    return problems.filter((it) => it !== removed);
  });
  return () =>
    changeShelf(shelf.name, index, (problems) =>
      copiesIn(problems).length < copies.length ? problems.toSpliced(place, 0, problem) : problems,
    );
}
