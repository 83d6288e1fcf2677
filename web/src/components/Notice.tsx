import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Cell, useCell } from "../storage/storedSignal";

/** A line about the state of someone's work, with the buttons that act on it. */
export function Notice(props: { text: string; children?: ComponentChildren }) {
  return (
    <div class="work-notice">
      <p role="status">{props.text}</p>
      {props.children}
    </div>
  );
}

/** Something that was removed, and how to put it back. */
export interface Removal {
  text: string;
  undo: () => void;
}

export const useRemovals = (): Cell<Removal[]> => useMemo(() => new Cell<Removal[]>([]), []);

export function noteRemoval(removals: Cell<Removal[]>, text: string, undo: () => void): void {
  removals.set([...removals.value, { text, undo }]);
}

/** Offers the latest removal, and then the one before it. */
export function UndoNotice({ removals }: { removals: Cell<Removal[]> }) {
  const all = useCell(removals);
  const latest = all.at(-1);
  if (!latest) return null;
  const undo = () => {
    removals.set(all.slice(0, -1));
    latest.undo();
  };
  return (
    <Notice text={latest.text}>
      <button type="button" onClick={undo}>
        Undo
      </button>
    </Notice>
  );
}

/** For a button that appears where another was: the second half of a double tap does nothing. */
export const onSingleTap = (act: () => void) => (event: MouseEvent) => {
  if (event.detail < 2) act();
};
