import { expect, test } from "vitest";
import type { TableMove } from "../../api/types";
import {
  describeDistance,
  describeWork,
  formatBytes,
  formatDuration,
  groupOf,
  headline,
} from "./wording";

const move = (fields: Partial<TableMove>): TableMove => ({
  ...{ san: "Kd6", uci: "d5d6", fen: "", ends: null },
  ...{ result: "draw", is_exact: true, wdl: 0, dtm: 0, dtz: 0 },
  ...fields,
});

test.each([
  [{ result: "win", wdl: 2, dtm: 23 }, "win", "mate in 12", "White mates in 12"],
  [{ result: "loss", wdl: -2, dtm: -24 }, "loss", "mated in 12", "Black mates in 12"],
  [{ result: "win", wdl: 2, dtm: null, dtz: 13 }, "win", "DTZ 13", "White wins"],
  [{ wdl: 1, dtm: 131, dtz: null }, "cursedWin", "mate in 66", "Draw by the fifty-move rule"],
  [{ wdl: -2, dtm: -30 }, "blessedLoss", "mated in 15", "Draw by the fifty-move rule"],
  [{ wdl: 2, dtm: 9, ends: "repetition" }, "draw", "repetition", "Draw"],
  [{ wdl: 2, dtm: null, dtz: null, is_exact: false }, "maybeWin", "", "White may win"],
  [{}, "draw", "", "Draw"],
] as const)("a move with %o is put into words", (fields, group, distance, summary) => {
  const found = move(fields);
  expect([groupOf(found), describeDistance(found), headline(found, "white")]).toEqual([
    group,
    distance,
    summary,
  ]);
});

test.each([
  [["KRPvKR"], undefined, "KRPvKR has no table yet. Building it"],
  [
    ["KQRvKR", "KRPvKR"],
    undefined,
    "KRPvKR has no table yet. Building it and 1 other that it leads to",
  ],
  [["KQRvKR"], undefined, "KRPvKR can lead to KQRvKR, which has no table yet. Building that"],
  [
    ["KQRvKR", "KRRvKR"],
    undefined,
    "KRPvKR can lead to 2 endings that have no table yet. Building them",
  ],
  [["KRPvKR"], 0.187, "The build of KRPvKR stopped at 18%. The rest"],
])("the offer names what is missing of %o", (missing, stoppedAt, text) => {
  expect(describeWork("KRPvKR", missing, stoppedAt)).toBe(text);
});

test("estimates are rounded", () => {
  expect([0.2, 44, 61, 7300].map(formatDuration)).toEqual([
    "5 seconds",
    "45 seconds",
    "1 minute",
    "2 hours",
  ]);
  expect([2e4, 453e6, 999e6, 1.26e9].map(formatBytes)).toEqual([
    "1 MB",
    "450 MB",
    "1 GB",
    "1.3 GB",
  ]);
});
