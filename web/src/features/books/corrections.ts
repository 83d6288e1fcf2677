// The corrections and starting positions that a user adds to a book. Each one records what it was
// about, so that it can be found again after the text has been edited.
import type { BookGame, ParsedBook, SkippedPassage } from "../../api/types";

/** The share of a game's printed moves that must remain for it to count as the same game. */
const MIN_SIMILARITY = 0.7;
/** How far later moves may have shifted, because half-moves were added or removed. */
const SHIFTS = [0, 1, -1, 2, -2, 3, -3, 4, -4];

export interface Correction {
  uci: string;
  /** The printed move's id. It is missing while the move is not found in the current text. */
  id?: number;
  /** The game's printed moves, and the place of this one among them. */
  score: string[];
  place: number;
  /** The game's title, and its place in the book. */
  title: string;
  number: number;
}

export interface StartPosition {
  fen: string;
  /** It is missing while the passage is not found in the current text. */
  line?: number;
  /** The passage's first moves, and how many earlier passages begin with the same. */
  text: string;
  repeats: number;
}

export interface BookFixes {
  corrections: Correction[];
  positions: StartPosition[];
}

/** The fixes that have a place in the text, as fields of a request. */
export function fixesRequest({ corrections, positions }: BookFixes) {
  const moves = corrections.flatMap(({ id, uci }) => (id === undefined ? [] : [[id, uci]]));
  const fens = positions.flatMap(({ line, fen }) => (line === undefined ? [] : [[line, fen]]));
  return {
    corrections: Object.fromEntries(moves) as Record<number, string>,
    fens: Object.fromEntries(fens) as Record<number, string>,
  };
}

const printedMoves = (game: BookGame): string[] => game.moves.map(({ printed }) => printed);

export function createCorrection(
  book: ParsedBook,
  game: BookGame,
  id: number,
  uci: string,
): Correction {
  const place = game.moves.findIndex((move) => move.id === id);
  const number = book.games.indexOf(game);
  return { uci, id, score: printedMoves(game), place, title: game.title, number };
}

/** The line numbers of the passages that start with this text, whether skipped or positioned. */
function linesStartingWith(text: string, book: ParsedBook, positions: StartPosition[]): number[] {
  const lines = [...book.skipped, ...positions].flatMap((passage) =>
    passage.text === text && passage.line !== undefined ? [passage.line] : [],
  );
  return [...new Set(lines)].sort((a, b) => a - b);
}

export function createStartPosition(
  book: ParsedBook,
  fixes: BookFixes,
  passage: SkippedPassage,
  fen: string,
) {
  const { line, text } = passage;
  return { fen, line, text, repeats: linesStartingWith(text, book, fixes.positions).indexOf(line) };
}

/** Forgets where the fixes belong, because an edited text has new ids and line numbers. */
export const detachFixes = ({ corrections, positions }: BookFixes): BookFixes => ({
  corrections: corrections.map((correction) => ({ ...correction, id: undefined })),
  positions: positions.map((position) => ({ ...position, line: undefined })),
});

/** The share of a game's moves that another game has too, allowing for a shift of the later ones. */
function similarity(score: string[], other: string[]): { share: number; shift: number } {
  let best = { share: 0, shift: 0 };
  for (const shift of SHIFTS) {
    const same = score.filter(
      (move, index) => move === other[index] || move === other[index + shift],
    );
    const share = same.length / score.length;
    if (share > best.share) best = { share, shift };
  }
  return best;
}

function relocateCorrection(correction: Correction, book: ParsedBook): Correction | undefined {
  const { score, place, title, number, uci } = correction;
  const candidates = book.games.map((game, index) => {
    const { share, shift } = similarity(score, printedMoves(game));
    const rank = share + (game.title === title ? 0.2 : 0) - Math.abs(index - number) / 10_000;
    return { game, share, shift, rank };
  });
  const [best] = candidates
    .filter(({ share }) => share >= MIN_SIMILARITY)
    .sort((a, b) => b.rank - a.rank);
  if (!best) return undefined;
  const printed = printedMoves(best.game);
  const fitting = [place, place + best.shift].filter((index) => printed[index] === score[place]);
  const index = fitting.find((index) => printed[index - 1] === score[place - 1]) ?? fitting[0];
  const move = best.game.moves[index ?? -1];
  return move && createCorrection(book, best.game, move.id, uci);
}

/** Gives each fix its place in this version of the book, if it can be found there. */
export function relocateFixes(fixes: BookFixes, book: ParsedBook): BookFixes {
  const printed = new Map(
    book.games.flatMap(({ moves }) => moves.map((move) => [move.id, move.printed])),
  );
  const corrections = fixes.corrections.map((correction) => {
    const printedThere = printed.get(correction.id ?? -1);
    if (printedThere === correction.score[correction.place]) return correction;
    // Another version of the server may give the same text other ids.
    const id = printedThere === undefined ? correction.id : undefined;
    const found = relocateCorrection(correction, book);
    const isTaken = fixes.corrections.some((other) => other.id === found?.id);
    return found && !isTaken ? found : { ...correction, id };
  });
  const positions = fixes.positions.map((position) => {
    if (position.line !== undefined) return position;
    const line = linesStartingWith(position.text, book, fixes.positions)[position.repeats];
    const isTaken = fixes.positions.some((other) => other.line === line);
    return isTaken ? position : { ...position, line };
  });
  return { corrections, positions };
}

/** Describes each fix that has no place in the text. */
export function describeOrphans({ corrections, positions }: BookFixes): string[] {
  return [
    ...corrections
      .filter(({ id }) => id === undefined)
      .map(({ score, place, title }) => `the correction of “${score[place]}” in “${title}”`),
    ...positions
      .filter(({ line }) => line === undefined)
      .map(({ text }) => `the position before “${text}”`),
  ];
}

export const withoutOrphans = ({ corrections, positions }: BookFixes): BookFixes => ({
  corrections: corrections.filter(({ id }) => id !== undefined),
  positions: positions.filter(({ line }) => line !== undefined),
});
