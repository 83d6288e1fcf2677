import { useEffect } from "preact/hooks";
import { Cell } from "../storage/storedSignal";

export const place = new Cell(new URL(location.href));

export function go(path: string, state: object | null = null): void {
  history.pushState(state, "", path);
  place.set(new URL(location.href));
  scrollTo(0, 0);
}

export function followLinks(): void {
  addEventListener("popstate", () => place.set(new URL(location.href)));
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (plain && link?.origin === location.origin && !link.matches("[download], [target]")) {
      event.preventDefault();
      go(link.href);
    }
  });
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Regence` : "Regence";
  }, [title]);
}
