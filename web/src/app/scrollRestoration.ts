// Returns to the reader's place after Back. The browser cannot do it, because a page that loads
// its content from the server is still short at that moment.

const GIVE_UP_MS = 5000;
const USER_INPUT = ["wheel", "pointerdown", "keydown", "popstate"];

const topByAddress = new Map<string, number>();
let restoring: AbortController | undefined;

function scrollOnceTallEnough(top: number): void {
  const finished = new AbortController();
  restoring = finished;
  const finish = () => finished.abort();
  const observer = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY >= top - 1) finish();
  });
  observer.observe(document.querySelector("main") ?? document.body);
  finished.signal.addEventListener("abort", () => observer.disconnect());
  for (const name of USER_INPUT) addEventListener(name, finish, { signal: finished.signal });
  setTimeout(finish, GIVE_UP_MS);
}

/** For a page that is opened anew, whatever its place was on an earlier visit. */
export function startAtTop(): void {
  restoring?.abort();
  topByAddress.delete(location.href);
  scrollTo(0, 0);
}

export function installScrollRestoration(): void {
  addEventListener("scroll", () => topByAddress.set(location.href, scrollY));
  addEventListener("popstate", () => {
    const top = topByAddress.get(location.href);
    // It waits for the router to take the last page away, which may have been tall enough too.
    if (top) requestAnimationFrame(() => scrollOnceTallEnough(top));
  });
}
