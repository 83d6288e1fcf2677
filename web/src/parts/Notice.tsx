import type { ComponentChildren } from "preact";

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

export function UndoNotice(props: { removal?: Removal; onUndone: () => void }) {
  const { removal, onUndone } = props;
  if (!removal) return null;
  const undo = () => {
    removal.undo();
    onUndone();
  };
  return (
    <Notice text={removal.text}>
      <button type="button" onClick={undo}>
        Undo
      </button>
    </Notice>
  );
}
