import { describe, expect, test } from "vitest";
import type { BookGame, ParsedBook, SkippedPassage } from "../../api/types";
import { errorResponse, fakeServer } from "../../testing/fakes";
import { locateMove } from "./BookText";
import { isSameBook, newBook } from "./bookStore";
import {
  createCorrection,
  createStartPosition,
  describeOrphans,
  detachFixes,
  fixesRequest,
  relocateFixes,
  withoutOrphans,
} from "./corrections";
import { parseBook } from "./useParsedBook";

const KINGS_PAWN = "P-K4 P-K4 Kt-B3 P-Q3 P-QR3 P-QR3 B-B4 B-K2";
const QUEENS_PAWN = "P-Q4 P-Q4 P-QB4 P-K3";

/** Numbers the printed moves through the whole book, as the server does. */
function makeBook(
  games: Record<string, string>,
  skipped: [line: number, text: string][] = [],
): ParsedBook {
  let nextId = 0;
  const makeGame = ([title, score]: [string, string]) => ({
    title,
    moves: score.split(" ").map((printed) => ({ id: nextId++, printed })),
  });
  return {
    games: Object.entries(games).map(makeGame),
    skipped: skipped.map(([line, text]) => ({ line, text })),
  } as ParsedBook;
}

describe("a correction, after the text is edited", () => {
  const original = makeBook({ One: KINGS_PAWN });
  const correction = createCorrection(original, original.games[0] as BookGame, 2, "b1c3");
  const detached = detachFixes({ corrections: [correction], positions: [] });
  const relocated = (games: Record<string, string>) =>
    fixesRequest(relocateFixes(detached, makeBook(games))).corrections;

  test("follows its game when another is inserted before it", () => {
    expect(relocated({ Zero: QUEENS_PAWN, One: KINGS_PAWN })).toEqual({ 6: "b1c3" });
  });

  test("follows its move when moves are inserted before it", () => {
    expect(relocated({ One: `P-KR3 P-KR3 ${KINGS_PAWN}` })).toEqual({ 4: "b1c3" });
  });

  test("goes to the game with the same title, if two have the same moves", () => {
    expect(relocated({ Copy: KINGS_PAWN, One: KINGS_PAWN })).toEqual({ 10: "b1c3" });
  });

  test("is kept without a place while its move is gone, and applies again when it returns", () => {
    const orphaned = relocateFixes(
      detached,
      makeBook({ One: KINGS_PAWN.replace("Kt-B3", "Q-R5") }),
    );
    expect(fixesRequest(orphaned).corrections).toEqual({});
    expect(describeOrphans(orphaned)).toEqual(["the correction of “Kt-B3” in “One”"]);
    expect(withoutOrphans(orphaned).corrections).toEqual([]);
    expect(fixesRequest(relocateFixes(orphaned, original)).corrections).toEqual({ 2: "b1c3" });
  });
});

test("a starting position stays with the second of two passages that begin alike", () => {
  const book = makeBook({}, [
    [3, "1. R-R7"],
    [9, "1. R-R7"],
  ]);
  const position = createStartPosition(
    book,
    { corrections: [], positions: [] },
    book.skipped[1] as SkippedPassage,
    "fen",
  );
  const edited = makeBook({}, [
    [5, "1. R-R7"],
    [11, "1. R-R7"],
  ]);
  const fixes = relocateFixes(detachFixes({ corrections: [], positions: [position] }), edited);
  expect(fixesRequest(fixes).fens).toEqual({ 11: "fen" });
});

test("a small edit leaves it the same book, and a new text does not", () => {
  expect(isSameBook(KINGS_PAWN, `Preface. ${KINGS_PAWN}`)).toBe(true);
  expect(isSameBook(KINGS_PAWN, QUEENS_PAWN)).toBe(false);
});

test("a printed move is found in its line, even if it is repeated or continues on the next", () => {
  const line = "1. P to K 4   1. P to K 4; 2. Kt to";
  expect(locateMove("P to K 4", line, [])).toEqual([3, 11]);
  expect(locateMove("P to K 4", line, [[3, 11, 0]])).toEqual([17, 25]);
  expect(locateMove("Kt to B 3", line, [])).toEqual([30, 35]);
});

describe("parsing a book that the server has seen", () => {
  const book = { ...newBook("text"), sent: "b1" };
  const reply = (titles: string[], digests: string[], lines: string[] = []) =>
    ({ id: "b1", lines, digests, games: titles.map((title) => ({ title })) }) as ParsedBook;

  test("the text is not sent again, and unchanged games are reused", async () => {
    const requests = fakeServer(reply(["Two, corrected"], ["a", "c"]));
    const parsed = await parseBook(book, reply(["One", "Two"], ["a", "b"], ["text"]));
    expect(parsed).toEqual(reply(["One", "Two, corrected"], ["a", "c"], ["text"]));
    expect(requests[0]?.body).toEqual({ book: "b1", known: ["a", "b"], corrections: {}, fens: {} });
  });

  test("the text is sent again if the server has forgotten it", async () => {
    const requests = fakeServer(errorResponse(404), reply([], []));
    await parseBook(book);
    expect(requests[1]?.body).toMatchObject({ text: "text" });
  });
});
