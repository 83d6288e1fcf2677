import { describe, expect, test } from "vitest";
import type { GameReview, GameTree } from "../../api/types";
import { makeMoves, makeTree, movetext } from "../../testing/builders";
import { annotateLine } from "../review/annotate";
import {
  commentText,
  formatNags,
  shapesInComment,
  withCommentText,
  withScore,
  withShapes,
} from "./comments";
import { containsTree, onlyLacksShapes } from "./compareTrees";
import {
  buildMoveTree,
  flattenMoveTree,
  gameHeading,
  type MoveNode,
  type MoveTree,
  mainLineAfter,
  nodeAt,
  playLine,
  positionRequest,
  promoteVariation,
  removeNode,
  variationStart,
} from "./moveTree";

const build = (sans: string, Result = "*") => buildMoveTree(makeTree(sans, { Result }));
const at = (tree: MoveTree, sans: string) => nodeAt(tree, sans.split(" "));
const play = (tree: MoveTree, from: string, sans: string) =>
  playLine(tree, at(tree, from), makeMoves(sans));

describe("playing moves", () => {
  test("a new move continues the line or starts a variation, and a known one is followed", () => {
    const tree = build("e4 e5");
    play(tree, "e4", "e5 Nf3");
    const end = play(tree, "e4", "c5 Nf3");
    expect(movetext(tree.root)).toBe("e4 e5 (c5 Nf3) Nf3");
    expect(positionRequest(tree, end)).toEqual({
      variant: "standard",
      fen: "start",
      moves: ["e4", "c5", "Nf3"],
    });
  });

  test("after the end of a finished game, analysis repeats the last move in a variation", () => {
    const tree = build("e4 e5", "0-1");
    const end = play(tree, "e4 e5", "Nf3");
    play(tree, "e4 e5", "f4");
    expect(movetext(tree.root)).toBe("e4 e5 (e5 Nf3 (f4))");
    expect(at(tree, "e4 e5 Nf3")).toBe(end);
  });

  test("a path is followed only as far as it exists", () => {
    expect(at(build("e4 e5"), "e4 c5 Nf3").san).toBe("e4");
  });
});

describe("editing", () => {
  test("promoting raises only the innermost variation", () => {
    const tree = build("e4 e5");
    play(tree, "e4", "c5 Nf3");
    const inner = play(tree, "e4 c5", "c3");
    promoteVariation(inner);
    expect(movetext(tree.root)).toBe("e4 e5 (c5 c3 (Nf3))");
    promoteVariation(inner);
    expect([movetext(tree.root), variationStart(inner)]).toEqual([
      "e4 c5 (e5) c3 (Nf3)",
      undefined,
    ]);
  });

  test("promoting the moves after the end joins them to the game, with their comments", () => {
    const tree = build("e4 e5", "0-1");
    const end = play(tree, "e4 e5", "Nf3");
    Object.assign(end.parent as MoveNode, { before: "Suppose", nags: [1] });
    promoteVariation(end);
    expect(movetext(tree.root)).toBe("e4 e5 Nf3");
    expect(at(tree, "e4 e5")).toMatchObject({ comment: "Suppose", nags: [1] });
  });

  test("deleting a game's last move deletes the analysis that repeats it", () => {
    const tree = build("e4 e5", "0-1");
    play(tree, "e4 e5", "Nf3");
    removeNode(at(tree, "e4 e5"));
    expect(movetext(tree.root)).toBe("e4");
  });

  test("a tree survives being flattened and rebuilt", () => {
    const tree = build("e4 e5 Nf3", "1-0");
    play(tree, "e4", "c5 Nf3 d6").comment = "Open";
    const again = buildMoveTree(flattenMoveTree(tree));
    expect([movetext(again.root), again.hasEnded]).toEqual([movetext(tree.root), true]);
    expect(at(again, "e4 c5 Nf3 d6").comment).toBe("Open");
  });

  test.each([
    [{ White: "Morphy", Black: "?" }, "Morphy – Black"],
    [{ White: "?", Event: "Open games" }, "Open games"],
    [{ Event: "?" }, "Analysis"],
  ])("the heading of %o", (tags, heading) => {
    expect(gameHeading(tags)).toBe(heading);
  });
});

describe("comments", () => {
  const comment = "[%clk 0:05:00] [%cal Ge2e4] [%csl Rd4] Best by test.";

  test("changing the text, the score or the shapes keeps the rest", () => {
    expect(commentText(comment)).toBe("Best by test.");
    expect(withCommentText(comment, "Dubious.")).toBe(
      "[%clk 0:05:00] [%cal Ge2e4] [%csl Rd4] Dubious.",
    );
    expect(withScore(withScore("Good.", "+0.30"), "-1.00")).toBe("[%eval -1.00] Good.");
    expect(withShapes(comment, [])).toBe("[%clk 0:05:00] Best by test.");
  });

  test("shapes are read and written", () => {
    const shapes = shapesInComment(comment);
    expect(shapes).toEqual([
      { brush: "green", orig: "e2", dest: "e4" },
      { brush: "red", orig: "d4" },
    ]);
    expect(withShapes("", shapes)).toBe("[%csl Rd4] [%cal Ge2e4]");
  });

  test("a move's symbol follows it directly, and the others follow a space", () => {
    expect(formatNags([2, 16, 140])).toBe("? ± $140");
  });
});

describe("comparing trees", () => {
  function commented(comment: string): GameTree {
    const tree = build("e4");
    at(tree, "e4").comment = comment;
    return flattenMoveTree(tree);
  }

  test("a longer game contains a shorter one", () => {
    expect(containsTree(makeTree("e4 e5"), makeTree("e4"))).toBe(true);
    expect(containsTree(makeTree("e4"), makeTree("e4 e5"))).toBe(false);
  });

  test("losing an arrow is told apart from losing text or gaining an arrow", () => {
    const original = commented("[%cal Gg1f3] Text");
    expect(onlyLacksShapes(commented("Text"), original)).toBe(true);
    expect(onlyLacksShapes(commented("[%cal Gg1f3]"), original)).toBe(false);
    expect(onlyLacksShapes(commented("[%cal Gb1c3] Text"), original)).toBe(false);
  });
});

describe("writing a review into the tree", () => {
  const good = { label: null, score: "+0.30" };
  const blunder = {
    label: "blunder",
    nag: 4,
    score: "+9.00",
    note: "Blunder: This loses. Better was 1...e5.",
    better: makeMoves("e5"),
  };
  const review = (...verdicts: object[]) => ({ verdicts }) as GameReview;

  test("a second review replaces the first, and keeps the user's own comment", () => {
    const tree = build("e4 f6");
    const line = mainLineAfter(tree.root);
    at(tree, "e4 f6").comment = "Mine.";
    annotateLine(line, review(good, blunder));
    expect(movetext(tree.root)).toBe("e4 f6 (e5)");
    expect(line[1]).toMatchObject({ comment: `[%eval 9.00] Mine. ${blunder.note}`, nags: [4] });
    annotateLine(line, review(good, good));
    expect(line[1]).toMatchObject({ comment: "[%eval 0.30] Mine.", nags: [] });
  });
});
