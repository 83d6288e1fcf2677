// Edits a move tree. Every change can be undone, and is stored as a draft until it is saved.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameTree, LineMove } from "../../api/types";
import { useMarkOpen } from "../../storage/openTabs";
import { onSignalChange } from "../../utils/signals";
import { serializeTree } from "./compareTrees";
import { type Draft, drafts, releaseDraft, restoreDraft } from "./drafts";
import {
  buildMoveTree,
  flattenMoveTree,
  type MoveNode,
  type MoveTree,
  nodeAt,
  pathTo,
  playLine,
} from "./moveTree";
import { TabDraft, type TreeSnapshot } from "./TabDraft";

const MAX_UNDO_STEPS = 50;

export interface TreeEditor {
  moveTree: MoveTree;
  node: MoveNode;
  /** Whether the tree differs from the server's version of the game or study. */
  isChanged: boolean;
  goTo: (node: MoveNode) => void;
  /** Runs an edit that mutates the tree, and then goes to `nextNode`. */
  change: (edit: () => void, nextNode?: MoveNode, isUserEdit?: boolean) => void;
  /** Adds a line after the current node, or after `from`, and goes to its end. */
  play: (moves: LineMove[], from?: MoveNode, asVariation?: boolean) => void;
  undo?: () => void;
  /** Goes back to the original. Returns a function that undoes that. */
  discard?: () => () => void;
  /** Drops the draft, once the work is safe on the server. */
  release: () => void;
}

function fromSnapshot({ tree, moves }: TreeSnapshot): { moveTree: MoveTree; node: MoveNode } {
  const moveTree = buildMoveTree(tree);
  return { moveTree, node: nodeAt(moveTree, moves) };
}

/** `original` is the game as the server has it, if it does. */
export function useTreeEditor(opened: Draft, original?: GameTree): TreeEditor {
  const draft = useMemo(() => new TabDraft(opened), []);
  const originalText = useMemo(() => original && serializeTree(original), []);
  const [state, setState] = useState(() => fromSnapshot(opened));
  const [isChanged, setChanged] = useState(() => serializeTree(opened.tree) !== originalText);
  const undoStack = useRef<TreeSnapshot[]>([]);
  const latest = useRef(state);
  latest.current = state;

  const takeSnapshot = (): TreeSnapshot => ({
    tree: flattenMoveTree(latest.current.moveTree),
    moves: pathTo(latest.current.node).map(({ uci }) => uci),
  });

  useEffect(
    () =>
      onSignalChange(drafts, () => {
        if (draft.isLost()) draft.write(takeSnapshot(), restoreDraft);
      }),
    [],
  );
  useMarkOpen(draft.id);

  function show(next: typeof state) {
    latest.current = next;
    setState(next);
  }

  function persist(isUserEdit: boolean) {
    const current = takeSnapshot();
    const differs = serializeTree(current.tree) !== originalText;
    setChanged(differs);
    draft.isEdited ||= isUserEdit;
    if (differs) draft.write(current);
    else draft.remove();
  }

  function change(edit: () => unknown, nextNode?: MoveNode, isUserEdit = true) {
    const before = takeSnapshot();
    edit();
    show({ moveTree: latest.current.moveTree, node: nextNode ?? latest.current.node });
    if (JSON.stringify(before.tree) === JSON.stringify(takeSnapshot().tree)) return;
    undoStack.current = [...undoStack.current.slice(-MAX_UNDO_STEPS), before];
    persist(isUserEdit);
  }

  function undo() {
    const before = undoStack.current.pop();
    if (!before) return;
    show(fromSnapshot(before));
    persist(true);
  }

  const goTo = (node: MoveNode) => show({ moveTree: latest.current.moveTree, node });

  function revert(tree: GameTree) {
    change(() => show(fromSnapshot({ ...takeSnapshot(), tree })));
    return undo;
  }

  return {
    ...state,
    isChanged,
    goTo,
    change,
    play: (moves, from = latest.current.node, asVariation = false) =>
      change(() => goTo(playLine(latest.current.moveTree, from, moves, asVariation))),
    undo: undoStack.current.length ? undo : undefined,
    discard: original && isChanged ? () => revert(original) : undefined,
    release: () => draft.remove(releaseDraft),
  };
}
