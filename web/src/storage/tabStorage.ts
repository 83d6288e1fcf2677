import { storageKey } from "./storedSignal";

/** A value in sessionStorage: it belongs to this tab, and survives Back and a reload. */
export function tabStorage<T>(name: string) {
  return {
    get(): T | undefined {
      try {
        return JSON.parse(sessionStorage.getItem(storageKey(name)) ?? "") as T;
      } catch {
        return undefined;
      }
    },
    set(value: T): void {
      try {
        sessionStorage.setItem(storageKey(name), JSON.stringify(value));
      } catch {
        // The page still has the value. It is only a reload or Back that will not find it.
      }
    },
  };
}
