// The sheet that is being worked on. The browser keeps each change as a draft until it is saved.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useOpenHere } from "../../storage/openTabs";
import { newId } from "../../storage/storedSignal";
import { author } from "../../storage/userData";
import { contains, spelt } from "./compareTrees";
import {
  chosenHere,
  type Draft,
  drafts,
  draftWithId,
  forget,
  idOf,
  isReleased,
  keep,
  release,
  restore,
  wasRemovedElsewhere,
} from "./drafts";
import { extend, type Node, nodeAt, pathTo, type Sheet, sheetOf, treeOf } from "./moveTree";
import type { Ply, Tree } from "./replies";

const UNDOABLE = 50;

export interface Work {
  sheet: Sheet;
  node: Node;
  /** Whether it differs from what its address names on the server. */
  isChanged: boolean;
  go: (node: Node) => void;
  change: (edit: () => void, then?: Node, byHand?: boolean) => void;
  /** Adds a line after the present node, or another, and goes to its end. */
  play: (steps: Ply[], from?: Node, asVariation?: boolean) => void;
  undo?: () => void;
  /** Goes back to the original, and returns what undoes that. */
  discard?: () => () => void;
  /** Drops the draft, once the work is safe on the server. */
  release: () => void;
}

type Snapshot = Pick<Draft, "tree" | "moves">;

function restored({ tree, moves }: Snapshot): { sheet: Sheet; node: Node } {
  const sheet = sheetOf(tree);
  return { sheet, node: nodeAt(sheet, moves) };
}

/** This tab's draft. If another tab writes to the same one, this tab goes on in a new draft. */
class OwnDraft {
  id: string;
  /** Whether what this tab shows has been stored as a draft. */
  private isKept: boolean;
  /** The stored tree as this tab last read or wrote it. */
  private seen: string;
  isEdited: boolean;
  private author = author.value;

  constructor(private opened: Draft) {
    this.id = idOf(opened);
    this.isKept = draftWithId(this.id) !== undefined;
    this.seen = spelt(opened.tree);
    this.isEdited = Boolean(opened.isEdited);
  }

  private changedElsewhere(): Draft | undefined {
    const stored = draftWithId(this.id);
    return stored && spelt(stored.tree) !== this.seen ? stored : undefined;
  }

  write(snapshot: Snapshot, put = keep): void {
    if (this.author !== author.value) return; // the page is closing after a sign-out
    if (this.changedElsewhere() || isReleased(this.id)) this.id = newId();
    this.isKept = true;
    this.seen = spelt(snapshot.tree);
    chosenHere(this.opened.key).set(this.id);
    put({ ...this.opened, ...snapshot, id: this.id, isEdited: this.isEdited });
  }

  remove(drop = forget): void {
    if (!this.changedElsewhere()) drop(this.id);
    this.isKept = false;
    this.isEdited = false;
  }

  /** Whether another tab has removed the draft, or taken out of it an edit that is shown here. */
  isLost(): boolean {
    if (!this.isKept) return false;
    if (wasRemovedElsewhere(this.id)) return true;
    if (!this.isEdited) return false;
    const stored = this.changedElsewhere();
    return stored !== undefined && !contains(stored.tree, JSON.parse(this.seen));
  }
}

/** `original` is the game as the server has it, if it does. */
export function useWork(opened: Draft, original?: Tree): Work {
  const draft = useMemo(() => new OwnDraft(opened), []);
  const unchanged = useMemo(() => original && spelt(original), []);
  const [state, setState] = useState(() => restored(opened));
  const [isChanged, setChanged] = useState(() => spelt(opened.tree) !== unchanged);
  const past = useRef<Snapshot[]>([]);
  const latest = useRef(state);
  latest.current = state;

  const snapshot = (): Snapshot => ({
    tree: treeOf(latest.current.sheet),
    moves: pathTo(latest.current.node).map(({ uci }) => uci),
  });

  useEffect(() => drafts.follow(() => draft.isLost() && draft.write(snapshot(), restore)), []);
  useOpenHere(draft.id);

  function show(next: typeof state) {
    latest.current = next;
    setState(next);
  }

  function store(byHand: boolean) {
    const now = snapshot();
    const differs = spelt(now.tree) !== unchanged;
    setChanged(differs);
    draft.isEdited ||= byHand;
    if (differs) draft.write(now);
    else draft.remove();
  }

  function change(edit: () => unknown, then?: Node, byHand = true) {
    const before = snapshot();
    edit();
    show({ sheet: latest.current.sheet, node: then ?? latest.current.node });
    if (JSON.stringify(before.tree) === JSON.stringify(snapshot().tree)) return;
    past.current = [...past.current.slice(-UNDOABLE), before];
    store(byHand);
  }

  function undo() {
    const before = past.current.pop();
    if (!before) return;
    show(restored(before));
    store(true);
  }

  const visit = (node: Node) => show({ sheet: latest.current.sheet, node });

  function revert(tree: Tree) {
    change(() => show(restored({ ...snapshot(), tree })));
    return undo;
  }

  return {
    ...state,
    isChanged,
    go: visit,
    change,
    play: (steps, from = latest.current.node, asVariation = false) =>
      change(() => visit(extend(latest.current.sheet, from, steps, asVariation))),
    undo: past.current.length ? undo : undefined,
    discard: original && isChanged ? () => revert(original) : undefined,
    release: () => draft.remove(release),
  };
}
