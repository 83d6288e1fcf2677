// The problems that this browser has to solve, and those that it has solved.
import { kept } from "../cell";

export interface Posed {
  title: string;
  fen: string;
  stipulation: string;
  intended?: string;
  knight?: string;
  notes?: string[];
}

interface Shelf {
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

export const shelves = kept<Shelf[]>("shelves", []);
export const solved = kept<string[]>("solved", []);
export const opened = kept("problem", { shelf: CLASSICS.name, place: 0 });

export const keyOf = ({ fen, stipulation }: Posed): string => `${stipulation} ${fen}`;

/** It takes the place of one with the same name, and is opened. */
export function shelve(shelf: Shelf): void {
  shelves.set([...shelves.value.filter(({ name }) => name !== shelf.name), shelf]);
  opened.set({ shelf: shelf.name, place: 0 });
}
