// Stepping through a game: the buttons, and a list that keeps the current move in sight.
import { useLayoutEffect, useRef } from "preact/hooks";
import { useShortcuts } from "../hooks/useShortcuts";
import { IconButton } from "./Icon";

export function Steps(props: {
  ply: number;
  last: number;
  onView: (ply: number) => void;
  onFlip: () => void;
}) {
  const { ply, onView } = props;
  const atEnd = ply === props.last;
  useShortcuts({ ArrowLeft: () => onView(ply - 1), ArrowRight: () => onView(ply + 1) });
  return (
    <div class={`steps${atEnd ? "" : " behind"}`}>
      <IconButton icon="flip" label="Turn the board" onClick={props.onFlip} />
      <IconButton icon="first" label="To the start" idle={!ply} onClick={() => onView(0)} />
      <IconButton icon="back" label="One move back" idle={!ply} onClick={() => onView(ply - 1)} />
      <IconButton icon="forward" label="One move on" idle={atEnd} onClick={() => onView(ply + 1)} />
      <IconButton
        icon="last"
        label="To the latest move"
        idle={atEnd}
        onClick={() => onView(Infinity)}
      />
    </div>
  );
}

/** For a box of moves. Whenever `changes` do, it scrolls its current move to the middle. */
export function useCentred(changes: unknown[]) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const current = box.querySelector<HTMLElement>("[aria-current]");
    // Not `scrollIntoView`, which would move the page as well.
    box.scrollTo(
      (current?.offsetLeft ?? 0) - box.clientWidth / 2,
      (current?.offsetTop ?? 0) - box.clientHeight / 2,
    );
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, changes);
  return list;
}
