// A tap often changes the page, so the second half of a double tap would land on something else.
const MAX_INTERVAL_MS = 500;
const MAX_DISTANCE_PX = 16;

/** Ignores the second tap on tournament and club pages, where no button needs a double tap. */
export function installDoubleTapGuard(): void {
  let first: MouseEvent | undefined;
  function onClick(tap: MouseEvent) {
    if (tap.detail === 0) return; // It came from the keyboard.
    const isSecond =
      first &&
      tap.timeStamp - first.timeStamp < MAX_INTERVAL_MS &&
      Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < MAX_DISTANCE_PX;
    if (isSecond) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else {
      first = (tap.target as Element).closest(".tournament-page button") ? tap : undefined;
    }
  }
  addEventListener("click", onClick, { capture: true });
}
