// What a reader has settled in a book. Each thing remembers what it was about, so that it can be
// found again after the text has been edited.
import type { Book, BookGame, Skipped } from "../../api/types";

const ALIKE = 0.7; // the share of a game's printed moves that must remain for it to be the same game
const SHIFTS = [0, 1, -1, 2, -2, 3, -3, 4, -4]; // by half-moves that were put in or taken out

export interface Correction {
  uci: string;
  /** Of the printed move. There is none while it is not found in the present text. */
  id?: number;
  /** The game's printed moves, and the place of this one among them. */
  score: string[];
  place: number;
  /** The game's title, and its place in the book. */
  title: string;
  number: number;
}

export interface GivenPosition {
  fen: string;
  /** There is none while the passage is not found in the present text. */
  line?: number;
  /** The passage's first moves, and how many earlier passages begin with the same. */
  text: string;
  repeats: number;
}

export interface Settled {
  corrections: Correction[];
  positions: GivenPosition[];
}

/** As the server takes it. */
export function wishesOf({ corrections, positions }: Settled) {
  const moves = corrections.flatMap(({ id, uci }) => (id === undefined ? [] : [[id, uci]]));
  const fens = positions.flatMap(({ line, fen }) => (line === undefined ? [] : [[line, fen]]));
  return {
    corrections: Object.fromEntries(moves) as Record<number, string>,
    fens: Object.fromEntries(fens) as Record<number, string>,
  };
}

const scoreOf = (game: BookGame): string[] => game.moves.map(({ printed }) => printed);

export function correctionOf(book: Book, game: BookGame, id: number, uci: string): Correction {
  const place = game.moves.findIndex((move) => move.id === id);
  const number = book.games.indexOf(game);
  return { uci, id, score: scoreOf(game), place, title: game.title, number };
}

/** The lines of the passages that begin so, whether they are skipped or have been given a position. */
function linesBeginning(text: string, book: Book, positions: GivenPosition[]): number[] {
  const lines = [...book.skipped, ...positions].flatMap((passage) =>
    passage.text === text && passage.line !== undefined ? [passage.line] : [],
  );
  return [...new Set(lines)].sort((a, b) => a - b);
}

export function positionFor(book: Book, settled: Settled, passage: Skipped, fen: string) {
  const { line, text } = passage;
  return { fen, line, text, repeats: linesBeginning(text, book, settled.positions).indexOf(line) };
}

/** For a new text, whose ids and lines are not those of the old. */
export const unplaced = ({ corrections, positions }: Settled): Settled => ({
  corrections: corrections.map((correction) => ({ ...correction, id: undefined })),
  positions: positions.map((position) => ({ ...position, line: undefined })),
});

/** How much of a score another has, if its later moves may have been shifted. */
function likeness(score: string[], other: string[]): { share: number; shift: number } {
  let best = { share: 0, shift: 0 };
  for (const shift of SHIFTS) {
    const same = score.filter((move, at) => move === other[at] || move === other[at + shift]);
    const share = same.length / score.length;
    if (share > best.share) best = { share, shift };
  }
  return best;
}

function foundAgain(correction: Correction, book: Book): Correction | undefined {
  const { score, place, title, number, uci } = correction;
  const candidates = book.games.map((game, at) => {
    const { share, shift } = likeness(score, scoreOf(game));
    const merit = share + (game.title === title ? 0.2 : 0) - Math.abs(at - number) / 10_000;
    return { game, share, shift, merit };
  });
  const [best] = candidates.filter(({ share }) => share >= ALIKE).sort((a, b) => b.merit - a.merit);
  if (!best) return undefined;
  const printed = scoreOf(best.game);
  const fitting = [place, place + best.shift].filter((at) => printed[at] === score[place]);
  const at = fitting.find((at) => printed[at - 1] === score[place - 1]) ?? fitting[0];
  const move = best.game.moves[at ?? -1];
  return move && correctionOf(book, best.game, move.id, uci);
}

/** With each thing that can be found in this reading of the book put in its place. */
export function placed(settled: Settled, book: Book): Settled {
  const printed = new Map(
    book.games.flatMap(({ moves }) => moves.map((move) => [move.id, move.printed])),
  );
  const corrections = settled.corrections.map((correction) => {
    const there = printed.get(correction.id ?? -1);
    if (there === correction.score[correction.place]) return correction;
    // Another version of the server may give the same text other ids.
    const id = there === undefined ? correction.id : undefined;
    const found = foundAgain(correction, book);
    const isTaken = settled.corrections.some((other) => other.id === found?.id);
    return found && !isTaken ? found : { ...correction, id };
  });
  const positions = settled.positions.map((position) => {
    if (position.line !== undefined) return position;
    const line = linesBeginning(position.text, book, settled.positions)[position.repeats];
    const isTaken = settled.positions.some((other) => other.line === line);
    return isTaken ? position : { ...position, line };
  });
  return { corrections, positions };
}

/** In words, the things that have no place in the text. */
export function leftOver({ corrections, positions }: Settled): string[] {
  return [
    ...corrections
      .filter(({ id }) => id === undefined)
      .map(({ score, place, title }) => `the correction of “${score[place]}” in “${title}”`),
    ...positions
      .filter(({ line }) => line === undefined)
      .map(({ text }) => `the position before “${text}”`),
  ];
}

export const withoutLeftOver = ({ corrections, positions }: Settled): Settled => ({
  corrections: corrections.filter(({ id }) => id !== undefined),
  positions: positions.filter(({ line }) => line !== undefined),
});
