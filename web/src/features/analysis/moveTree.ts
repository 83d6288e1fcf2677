// A game with its variations. The server supplies every move and position.
import { turnIn } from "../../board/pieces";
import type { Notes, Ply, Tags, Tree, Verdict } from "./replies";

export interface Node extends Ply, Notes {
  parent?: Node;
  /** The first is the main line. */
  children: Node[];
  verdict?: Verdict;
}

export interface Sheet {
  variant: string;
  headers: Tags;
  root: Node;
  /** Whether the main line is a whole game, so that a move after its last one is analysis. */
  hasEnded: boolean;
}

export const hasResult = (headers: Tags): boolean => (headers.Result ?? "*") !== "*";

const nodeOf = (ply: Ply & Partial<Notes>, parent?: Node): Node => ({
  comment: "",
  before: "",
  nags: [],
  ...ply,
  parent,
  children: [],
});

export function sheetOf(tree: Tree): Sheet {
  const { variant, headers, fen, comment, nodes } = tree;
  const all = [nodeOf({ san: "", uci: "", fen, comment })];
  for (const { parent, ...ply } of nodes) {
    const node = nodeOf(ply, all[parent + 1]);
    node.parent?.children.push(node);
    all.push(node);
  }
  const hasEnded = tree.hasEnded ?? (hasResult(headers) && nodes.length > 0);
  return { variant, headers, root: all[0] as Node, hasEnded };
}

export function treeOf({ variant, headers, root, hasEnded }: Sheet): Tree {
  const all = [root];
  const nodes: Tree["nodes"] = [];
  for (const [place, node] of all.entries()) {
    for (const child of node.children) {
      const { san, uci, fen, comment, before, nags } = child;
      nodes.push({ parent: place - 1, san, uci, fen, comment, before, nags });
      all.push(child);
    }
  }
  return { variant, headers, fen: root.fen, comment: root.comment, nodes, issues: [], hasEnded };
}

/** As the server takes it. */
export function draftOf(sheet: Sheet) {
  const { headers, comment, nodes } = treeOf(sheet);
  return { headers, comment, nodes: nodes.map(({ san, fen, ...branch }) => branch) };
}

export function pathTo(node: Node): Node[] {
  const path = [];
  for (let at = node; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

export function lineAfter(node: Node): Node[] {
  const line = [];
  for (let at = node.children[0]; at; at = at.children[0]) line.push(at);
  return line;
}

export const lastOf = (sheet: Sheet): Node => lineAfter(sheet.root).at(-1) ?? sheet.root;

/** As far along the moves as the sheet goes. */
export function nodeAt(sheet: Sheet, moves: string[]): Node {
  let reached = [sheet.root];
  for (const uci of moves) {
    const next = reached.flatMap(({ children }) => children.filter((child) => child.uci === uci));
    if (!next.length) break;
    reached = next;
  }
  return reached[0] as Node;
}

/** How the server is told of a position. */
export const lineTo = (sheet: Sheet, node: Node) => ({
  variant: sheet.variant,
  fen: sheet.root.fen,
  moves: pathTo(node).map(({ uci }) => uci),
});

/** A move that is there already is followed. Returns the nodes of the line. */
export function grow(from: Node, plies: Ply[]): Node[] {
  let node = from;
  return plies.map(({ san, uci, fen }) => {
    const known = node.children.find((child) => child.uci === uci);
    if (!known) node.children.push(nodeOf({ san, uci, fen }, node));
    node = known ?? (node.children.at(-1) as Node);
    return node;
  });
}

// PGN can go on after a game's last move only in a variation that repeats that move:
// 20. Qh5 (20. Qh5 g6 21. Qh6) 1-0.

/** The move that a node repeats, or else the node itself. */
export const originalOf = (node: Node): Node =>
  node.parent?.children.find(({ uci }) => uci === node.uci) ?? node;

const repetitionsOf = (node: Node): Node[] =>
  node.parent?.children.filter((other) => other !== node && originalOf(other) === node) ?? [];

function repeated(last: Node): Node {
  const { san, uci, fen, parent } = last;
  const [known] = repetitionsOf(last);
  if (known) return known;
  const repetition = nodeOf({ san, uci, fen }, parent);
  parent?.children.push(repetition);
  return repetition;
}

function handOver(from: Node, to: Node): void {
  for (const child of from.children) child.parent = to;
  to.children.push(...from.children);
  from.children = [];
}

/** Whatever follows this move of the main line becomes a variation. */
export function endGameAt(last: Node): void {
  if (last.children.length) handOver(last, repeated(last));
}

/** Adds a line, and returns its end. It lengthens the main line only of a game that is not over. */
export function extend(sheet: Sheet, from: Node, plies: Ply[], asVariation = false): Node {
  const last = sheet.hasEnded || asVariation ? lastOf(sheet) : undefined;
  let node = from;
  for (const ply of plies) {
    if (node === last && node.parent) node = repeated(node);
    node = grow(node, [ply])[0] as Node;
  }
  return node;
}

/** Where the innermost variation that holds a node begins. */
export const branchOf = (node: Node): Node | undefined =>
  pathTo(node).findLast((at) => at.parent?.children[0] !== at);

/** Returns the node that now stands for this one. */
export function promote(node: Node): Node {
  const branch = branchOf(node);
  if (!branch?.parent) return node;
  const original = originalOf(branch);
  if (original === branch || original.children.length) {
    branch.parent.children = [branch, ...branch.parent.children.filter((it) => it !== branch)];
    return node;
  }
  // The moves after the end join the game, and its last move need not be repeated.
  handOver(branch, original);
  remove(branch);
  const comments = [original.comment, branch.before, branch.comment];
  original.comment = comments.filter(Boolean).join(" ");
  original.nags = [...new Set([...original.nags, ...branch.nags])];
  return node === branch ? original : node;
}

export function remove(node: Node): void {
  const gone = [node, ...(node.children.length ? [] : repetitionsOf(node))];
  if (node.parent) node.parent.children = node.parent.children.filter((it) => !gone.includes(it));
}

/** "12." before White's move and "12…" before Black's, from the FEN before it. */
export const numberAt = (fen: string): string =>
  `${fen.split(" ").at(-1)}${turnIn(fen) === "white" ? "." : "…"}`;

export const titleOf = (node: Node): string =>
  node.parent ? numberAt(node.parent.fen) + node.san : "The start";

export function headingOf({ White, Black, Event }: Tags): string {
  const known = (text?: string) => (text?.match(/[^?\s]/) ? text : undefined);
  const players = `${known(White) ?? "White"} – ${known(Black) ?? "Black"}`;
  return known(White) || known(Black) ? players : (known(Event) ?? "Analysis");
}
