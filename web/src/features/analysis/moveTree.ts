// A game with its variations, as linked nodes. The server supplies every move and position.
import type { Annotations, GameTree, LineMove, PgnTags, Verdict } from "../../api/types";
import { moveNumber } from "../../board/pieces";

export interface MoveNode extends LineMove, Annotations {
  parent?: MoveNode;
  /** The first is the main line. */
  children: MoveNode[];
  verdict?: Verdict;
}

export interface MoveTree {
  variant: string;
  headers: PgnTags;
  root: MoveNode;
  /** Whether the main line is a whole game, so that a move after its last one is analysis. */
  hasEnded: boolean;
}

export const hasResult = (headers: PgnTags): boolean => (headers.Result ?? "*") !== "*";

const createNode = (ply: LineMove & Partial<Annotations>, parent?: MoveNode): MoveNode => ({
  comment: "",
  before: "",
  nags: [],
  ...ply,
  parent,
  children: [],
});

export function buildMoveTree(tree: GameTree): MoveTree {
  const { variant, headers, fen, comment, nodes } = tree;
  const all = [createNode({ san: "", uci: "", fen, comment })];
  for (const { parent, ...ply } of nodes) {
    const node = createNode(ply, all[parent + 1]);
    node.parent?.children.push(node);
    all.push(node);
  }
  const hasEnded = tree.hasEnded ?? (hasResult(headers) && nodes.length > 0);
  return { variant, headers, root: all[0] as MoveNode, hasEnded };
}

export function flattenMoveTree({ variant, headers, root, hasEnded }: MoveTree): GameTree {
  const all = [root];
  const nodes: GameTree["nodes"] = [];
  for (const [index, node] of all.entries()) {
    for (const child of node.children) {
      const { san, uci, fen, comment, before, nags } = child;
      nodes.push({ parent: index - 1, san, uci, fen, comment, before, nags });
      all.push(child);
    }
  }
  return { variant, headers, fen: root.fen, comment: root.comment, nodes, issues: [], hasEnded };
}

/** The body of a request that saves or exports the tree. */
export function toRequestBody(moveTree: MoveTree) {
  const { headers, comment, nodes } = flattenMoveTree(moveTree);
  return { headers, comment, nodes: nodes.map(({ san, fen, ...branch }) => branch) };
}

export function pathTo(node: MoveNode): MoveNode[] {
  const path = [];
  for (let current = node; current.parent; current = current.parent) path.push(current);
  return path.reverse();
}

export function mainLineAfter(node: MoveNode): MoveNode[] {
  const line = [];
  for (let current = node.children[0]; current; current = current.children[0]) line.push(current);
  return line;
}

export const lastMainLineNode = (moveTree: MoveTree): MoveNode =>
  mainLineAfter(moveTree.root).at(-1) ?? moveTree.root;

/** Follows the moves for as far as the tree has them. */
export function nodeAt(moveTree: MoveTree, moves: string[]): MoveNode {
  let reached = [moveTree.root];
  for (const uci of moves) {
    const next = reached.flatMap(({ children }) => children.filter((child) => child.uci === uci));
    if (!next.length) break;
    reached = next;
  }
  return reached[0] as MoveNode;
}

/** A node's position as the server takes it: the starting FEN and the moves since. */
export const positionRequest = (moveTree: MoveTree, node: MoveNode) => ({
  variant: moveTree.variant,
  fen: moveTree.root.fen,
  moves: pathTo(node).map(({ uci }) => uci),
});

/** Adds the moves after a node, reusing any that are already there. Returns the line's nodes. */
export function addLine(from: MoveNode, moves: LineMove[]): MoveNode[] {
  let node = from;
  return moves.map(({ san, uci, fen }) => {
    const existing = node.children.find((child) => child.uci === uci);
    if (!existing) node.children.push(createNode({ san, uci, fen }, node));
    node = existing ?? (node.children.at(-1) as MoveNode);
    return node;
  });
}

// PGN can go on after a game's last move only in a variation that repeats that move:
// 20. Qh5 (20. Qh5 g6 21. Qh6) 1-0.

/** The move that a node repeats, or else the node itself. */
export const originalMove = (node: MoveNode): MoveNode =>
  node.parent?.children.find(({ uci }) => uci === node.uci) ?? node;

const repetitionsOf = (node: MoveNode): MoveNode[] =>
  node.parent?.children.filter((other) => other !== node && originalMove(other) === node) ?? [];

function getOrAddRepetition(last: MoveNode): MoveNode {
  const { san, uci, fen, parent } = last;
  const [existing] = repetitionsOf(last);
  if (existing) return existing;
  const repetition = createNode({ san, uci, fen }, parent);
  parent?.children.push(repetition);
  return repetition;
}

function moveChildren(from: MoveNode, to: MoveNode): void {
  for (const child of from.children) child.parent = to;
  to.children.push(...from.children);
  from.children = [];
}

/** Whatever follows this move of the main line becomes a variation. */
export function endGameAt(last: MoveNode): void {
  if (last.children.length) moveChildren(last, getOrAddRepetition(last));
}

/** Adds a line and returns its last node. The main line of a finished game is never extended. */
export function playLine(
  moveTree: MoveTree,
  from: MoveNode,
  moves: LineMove[],
  asVariation = false,
): MoveNode {
  const last = moveTree.hasEnded || asVariation ? lastMainLineNode(moveTree) : undefined;
  let node = from;
  for (const ply of moves) {
    if (node === last && node.parent) node = getOrAddRepetition(node);
    node = addLine(node, [ply])[0] as MoveNode;
  }
  return node;
}

/** The first move of the innermost variation that contains a node. */
export const variationStart = (node: MoveNode): MoveNode | undefined =>
  pathTo(node).findLast((current) => current.parent?.children[0] !== current);

/** Makes the node's variation the first at its branch. Returns the node, or its replacement. */
export function promoteVariation(node: MoveNode): MoveNode {
  const branch = variationStart(node);
  if (!branch?.parent) return node;
  const original = originalMove(branch);
  if (original === branch || original.children.length) {
    branch.parent.children = [
      branch,
      ...branch.parent.children.filter((child) => child !== branch),
    ];
    return node;
  }
  // The moves after the end join the game, and its last move need not be repeated.
  moveChildren(branch, original);
  removeNode(branch);
  const comments = [original.comment, branch.before, branch.comment];
  original.comment = comments.filter(Boolean).join(" ");
  original.nags = [...new Set([...original.nags, ...branch.nags])];
  return node === branch ? original : node;
}

export function removeNode(node: MoveNode): void {
  const removed = [node, ...(node.children.length ? [] : repetitionsOf(node))];
  if (node.parent)
    node.parent.children = node.parent.children.filter((child) => !removed.includes(child));
}

export const nodeTitle = (node: MoveNode): string =>
  node.parent ? moveNumber(node.parent.fen) + node.san : "The start";

export function gameHeading({ White, Black, Event }: PgnTags): string {
  const existing = (text?: string) => (text?.match(/[^?\s]/) ? text : undefined);
  const players = `${existing(White) ?? "White"} – ${existing(Black) ?? "Black"}`;
  return existing(White) || existing(Black) ? players : (existing(Event) ?? "Analysis");
}
