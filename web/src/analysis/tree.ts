// A game with its variations. The server supplies every move and position.
import { turnIn } from "../board/men";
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
}

const nodeOf = (ply: Ply & Partial<Notes>, parent?: Node): Node => ({
  comment: "",
  before: "",
  nags: [],
  ...ply,
  parent,
  children: [],
});

export function sheetOf({ variant, headers, fen, comment, nodes }: Tree): Sheet {
  const all = [nodeOf({ san: "", uci: "", fen, comment })];
  for (const { parent, ...ply } of nodes) {
    const node = nodeOf(ply, all[parent + 1]);
    node.parent?.children.push(node);
    all.push(node);
  }
  return { variant, headers, root: all[0] as Node };
}

export function treeOf({ variant, headers, root }: Sheet): Tree {
  const all = [root];
  const nodes: Tree["nodes"] = [];
  for (const [place, node] of all.entries()) {
    for (const child of node.children) {
      const { san, uci, fen, comment, before, nags } = child;
      nodes.push({ parent: place - 1, san, uci, fen, comment, before, nags });
      all.push(child);
    }
  }
  return { variant, headers, fen: root.fen, comment: root.comment, nodes, issues: [] };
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

/** Where the innermost variation that holds a node begins. */
export const branchOf = (node: Node): Node | undefined =>
  pathTo(node).findLast((at) => at.parent?.children[0] !== at);

export function promote(node: Node): void {
  const branch = branchOf(node);
  if (!branch?.parent) return;
  remove(branch);
  branch.parent.children.unshift(branch);
}

export function remove(node: Node): void {
  if (node.parent) node.parent.children = node.parent.children.filter((child) => child !== node);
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
