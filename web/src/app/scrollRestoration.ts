// Returns to the reader's place after Back. The browser cannot do it, because a page that loads
// its content from the server is still short at that moment.

const GIVE_UP_MS = 5000;
const USER_INPUT = ["wheel", "pointerdown", "keydown", "popstate"];

function scrollOnceTallEnough(top: number): void {
  const finished = new AbortController();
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

export function installScrollRestoration(): void {
  const topByAddress = new Map<string, number>();
  addEventListener("scroll", () => topByAddress.set(location.href, scrollY));
  addEventListener("popstate", () => {
    const top = topByAddress.get(location.href);
    // It waits for the router to take the last page away, which may have been tall enough too.
    if (top) requestAnimationFrame(() => scrollOnceTallEnough(top));
  });
}
