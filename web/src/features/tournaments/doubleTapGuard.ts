// A tap often changes the page, so the second half of a double tap would land on something else.
const [MILLISECONDS, PIXELS] = [500, 16];

/** On the pages of tournaments and clubs, where no button is meant to be pressed twice. */
export function ignoreSecondTaps(): void {
  let first: MouseEvent | undefined;
  function filter(tap: MouseEvent) {
    if (tap.detail === 0) return; // from the keyboard
    const isSecond =
      first &&
      tap.timeStamp - first.timeStamp < MILLISECONDS &&
      Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < PIXELS;
    if (isSecond) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else {
      first = (tap.target as Element).closest(".event button") ? tap : undefined;
    }
  }
  addEventListener("click", filter, { capture: true });
}
