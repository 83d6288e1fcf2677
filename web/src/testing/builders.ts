// Games and move trees for the unit tests. The client knows no rules, so the moves are only labels.
import type { GameEvent, GameState, GameTree, LineMove, PgnTags } from "../api/types";
import type { MoveNode } from "../features/analysis/moveTree";

export const makeState = (fields: Partial<GameState> = {}) =>
  ({
    id: "g1",
    status: "playing",
    variant: "standard",
    you: "white",
    turn: "white",
    ply: 0,
    fen: "fen",
    result: "*",
    edition: 0,
    white: { level: null },
    black: { level: null },
    legal: [],
    may: [],
    plan: [],
    offers: {},
    on_leave: {},
    clocks: null,
    ...fields,
  }) as GameState;

export const makeEvent = (fields: Partial<GameEvent>) =>
  ({ n: 0, kind: "move", by: "white", text: "", ...fields }) as GameEvent;

export const makeMoves = (sans: string): LineMove[] =>
  sans
    .split(" ")
    .filter(Boolean)
    .map((san) => ({ san, uci: san, fen: `after ${san}` }));

export function makeTree(sans: string, headers: PgnTags = {}): GameTree {
  const nodes = makeMoves(sans).map((move, ply) => ({
    ...move,
    parent: ply - 1,
    comment: "",
    before: "",
    nags: [],
  }));
  return { variant: "standard", fen: "start", headers, comment: "", nodes, issues: [] };
}

/** The moves after a node, with variations in brackets as in PGN. */
export function movetext(node: MoveNode): string {
  const [main, ...others] = node.children;
  if (!main) return "";
  const variations = others.map((other) => `(${`${other.san} ${movetext(other)}`.trim()})`);
  return [main.san, ...variations, movetext(main)].join(" ").trim();
}
