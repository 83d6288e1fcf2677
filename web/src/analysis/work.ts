// The sheet that is being worked on. The browser keeps each change until it is saved, and after.
import { useRef, useState } from "preact/hooks";
import { call } from "../api";
import { kept } from "../cell";
import { go } from "../router";
import type { Ply, Tree } from "./replies";
import { grow, lineAfter, type Node, pathTo, type Sheet, sheetOf, treeOf } from "./tree";

const USUAL = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const DRAFTS_KEPT = 30;
const UNDOABLE = 50;

export interface Draft {
  /** Names what was opened, as it then was. */
  key: string;
  href: string;
  tree: Tree;
  moves: string[];
  /** By a person, and so not to be had again. */
  isEdited?: boolean;
}

/** The latest first. */
export const drafts = kept<Draft[]>("drafts", []);

export function forget(key: string): void {
  drafts.set(drafts.value.filter((draft) => draft.key !== key));
}

export function keep(draft: Draft): void {
  const others = drafts.value.filter(({ key }) => key !== draft.key);
  const spare = () => others.findLastIndex(({ isEdited }) => !isEdited);
  if (others.length >= DRAFTS_KEPT) others.splice(spare(), 1);
  drafts.set([draft, ...others]);
  while (!drafts.isStored && spare() >= 0) {
    others.splice(spare(), 1);
    drafts.set([draft, ...others]);
  }
}

/** The server reads the text, which is a game in any notation or a position. */
export const readTree = (text = USUAL, more = {}) =>
  call<Tree>("POST", "/trees", { text, ...more });

/** At an address of its own, so that Back returns to what was there. */
export function openAnew(tree: Tree): void {
  const href = `/analysis?draft=${Date.now().toString(36)}`;
  keep({ key: href, href, tree, moves: [] });
  go(href);
}

export interface Work {
  sheet: Sheet;
  node: Node;
  isChanged: boolean;
  go: (node: Node) => void;
  change: (edit: () => void, then?: Node, byHand?: boolean) => void;
  /** Adds a line after the present node, or another, and goes to its end. */
  play: (steps: Ply[], from?: Node) => void;
  undo?: () => void;
}

function restored({ tree, moves }: Draft): { sheet: Sheet; node: Node } {
  const sheet = sheetOf(tree);
  let node = sheet.root;
  for (const uci of moves) node = node.children.find((child) => child.uci === uci) ?? node;
  return { sheet, node };
}

export function useWork(opened: Draft): Work {
  const draft = drafts.value.find(({ key }) => key === opened.key);
  const [state, setState] = useState(() => restored(draft ?? opened));
  const past = useRef<Draft[]>([]);
  const latest = useRef(state);
  latest.current = state;

  const now = (node: Node): Draft => ({
    ...opened,
    tree: treeOf(latest.current.sheet),
    moves: pathTo(node).map(({ uci }) => uci),
  });

  function show(next: typeof state) {
    latest.current = next;
    setState(next);
  }

  function change(edit: () => unknown, then?: Node, byHand = true) {
    const { sheet, node } = latest.current;
    const before = now(node);
    edit();
    show({ sheet, node: then ?? latest.current.node });
    const after = now(latest.current.node);
    if (JSON.stringify(before.tree) === JSON.stringify(after.tree)) return;
    past.current = [...past.current.slice(-UNDOABLE), before];
    keep({
      ...after,
      isEdited: byHand || drafts.value.find(({ key }) => key === opened.key)?.isEdited,
    });
  }

  function undo() {
    const before = past.current.pop() as Draft;
    const next = restored(before);
    // A review's verdicts still hold for as far as the main line is the same.
    const reviewed = lineAfter(latest.current.sheet.root);
    for (const [ply, node] of lineAfter(next.sheet.root).entries()) {
      if (reviewed[ply]?.fen !== node.fen) break;
      node.verdict = reviewed[ply]?.verdict;
    }
    show(next);
    keep({ ...before, isEdited: true });
  }

  const visit = (node: Node) => show({ sheet: latest.current.sheet, node });
  return {
    ...state,
    isChanged: draft !== undefined,
    go: visit,
    change,
    play: (steps, from = latest.current.node) =>
      change(() => visit(grow(from, steps).at(-1) ?? from)),
    undo: past.current.length ? undo : undefined,
  };
}
