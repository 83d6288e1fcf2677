import { useLayoutEffect, useRef } from "preact/hooks";

/** Returns a ref for a list of moves, which keeps the current move in the middle of the list. */
export function useScrollToCurrentMove(dependencies: unknown[]) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const current = box.querySelector<HTMLElement>("[aria-current]");
    // `scrollIntoView` would scroll the page as well.
    box.scrollTo(
      (current?.offsetLeft ?? 0) - box.clientWidth / 2,
      (current?.offsetTop ?? 0) - box.clientHeight / 2,
    );
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, dependencies);
  return list;
}
