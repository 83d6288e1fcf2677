// Lets code outside components use the router, and counts navigations.
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { useLocation } from "preact-iso/router";

/**
 * The router does not react when only the part after the # changes, or when a link leads to the
 * address that is already shown. Pages that care about those read this signal.
 */
export const navigationCount = signal(0);

let route: ((url: string, replace?: boolean) => void) | undefined;

export function navigate(url: string, options: { state?: object; replace?: boolean } = {}): void {
  route?.(url, options.replace);
  if (options.state) history.replaceState(options.state, "");
  navigationCount.value += 1;
  scrollTo(0, 0);
}

/** Connects `navigate` and `navigationCount` to the router. `App` calls it once. */
export function useRouterConnection(): void {
  route = useLocation().route;
  // This effect runs after the router's, so the router's listeners see each event first.
  useEffect(() => {
    function count() {
      navigationCount.value += 1;
    }
    function onClick(event: MouseEvent) {
      const isRouted =
        event.defaultPrevented &&
        event.composedPath().some((node) => node instanceof HTMLAnchorElement);
      if (!isRouted) return;
      count();
      scrollTo(0, 0);
    }
    addEventListener("popstate", count);
    addEventListener("click", onClick);
    return () => {
      removeEventListener("popstate", count);
      removeEventListener("click", onClick);
    };
  }, []);
}

/** The whole address. It is a new object after every navigation. */
export function useUrl(): URL {
  return useMemo(() => new URL(location.href), [useLocation().url, navigationCount.value]);
}
