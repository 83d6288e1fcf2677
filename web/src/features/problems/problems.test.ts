import { beforeEach, expect, test } from "vitest";
import {
  addCollection,
  type ProblemCollection,
  problemCollections,
  removeCollection,
  removeProblem,
} from "./collections";
import { currentLocation, locateProblem, openProblem } from "./currentProblem";

const collection = (name: string, fens: string): ProblemCollection => ({
  name,
  problems: [...fens].map((fen) => ({ fen, title: fen, stipulation: "#2" })),
});
const stored = (name: string) =>
  problemCollections.value.find((found) => found.name === name) as ProblemCollection;
const contents = () =>
  problemCollections.value.map(
    ({ name, problems }) => `${name}: ${problems.map(({ fen }) => fen).join("")}`,
  );

beforeEach(() => problemCollections.set([collection("Mine", "abc"), collection("Other", "x")]));

test("adding to a collection keeps its problems and adds no second copy", () => {
  addCollection(collection("Mine", "cd"));
  expect(contents()).toEqual(["Mine: abcd", "Other: x"]);
});

test.each([
  [0, "c"],
  [1, "a"],
])("undoing two removals at %i restores the order", (index, left) => {
  const undoFirst = removeProblem(stored("Mine"), index);
  const undoSecond = removeProblem(stored("Mine"), index);
  expect(contents()[0]).toBe(`Mine: ${left}`);
  undoSecond();
  undoFirst();
  expect(contents()[0]).toBe("Mine: abc");
});

test("undoing does not duplicate a problem that was added again", () => {
  const undo = removeProblem(stored("Mine"), 0);
  addCollection(collection("Mine", "a"));
  undo();
  expect(contents()[0]).toBe("Mine: bca");
});

test("a removed collection returns to its place", () => {
  const undo = removeCollection(stored("Mine"));
  expect(contents()).toEqual(["Other: x"]);
  undo();
  expect(contents()).toEqual(["Mine: abc", "Other: x"]);
});

test("the open problem is found again after a renumbering, or else its neighbour is", () => {
  openProblem({ shelf: "Mine", place: 2 });
  const shown = () => locateProblem(currentLocation.value).problem.fen;
  removeProblem(stored("Mine"), 0);
  expect(shown()).toBe("c");
  removeProblem(stored("Mine"), 1);
  expect(shown()).toBe("b");
  expect(localStorage.getItem("regence.1.problem")).toBe('{"shelf":"Mine","place":2}');
});
