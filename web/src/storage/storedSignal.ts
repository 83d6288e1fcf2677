// A value that components can follow, and that the browser may keep.
import { useEffect, useState } from "preact/hooks";

export class Cell<T> {
  private followers = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const follower of this.followers) follower();
  }

  follow(follower: () => void): () => void {
    this.followers.add(follower);
    return () => this.followers.delete(follower);
  }
}

export function useCell<T>(cell: Cell<T>): T {
  const [, redraw] = useState({});
  const seen = cell.value;
  useEffect(() => {
    if (cell.value !== seen) redraw({});
    return cell.follow(() => redraw({}));
  }, [cell]);
  return seen;
}

/** Shared with other tabs. Where storage is refused, it lasts as long as the page. */
export class Kept<T> extends Cell<T> {
  /** Changes that the browser had no room for. They are tried again with the next. */
  private unstored: ((value: T) => T)[] = [];

  constructor(
    public key: string,
    private initial: T,
  ) {
    super(initial);
    this.value = this.read();
    addEventListener("storage", (event) => [this.key, null].includes(event.key) && this.refresh());
  }

  get isStored(): boolean {
    return this.unstored.length === 0;
  }

  override set(value: T): void {
    this.unstored = [];
    this.update(() => value);
  }

  /** The change is made to what is stored now, so it undoes nothing that another tab has done. */
  update(change: (value: T) => T): void {
    this.unstored.push(change);
    this.refresh();
  }

  clear(): void {
    this.set(this.initial);
  }

  moveTo(key: string): void {
    this.key = key;
    this.unstored = [];
    this.refresh();
  }

  private read(): T {
    try {
      return JSON.parse(localStorage.getItem(this.key) ?? "") as T;
    } catch {
      return this.initial;
    }
  }

  private refresh(): void {
    const stored = this.read();
    const value = this.unstored.reduce((before, change) => change(before), stored);
    if (!this.isStored && this.write(value, stored)) this.unstored = [];
    super.set(value);
  }

  private write(value: T, stored: T): boolean {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(this.key, text);
      return true;
    } catch {
      return text === JSON.stringify(stored);
    }
  }
}

export const keyOf = (name: string): string => `regence.1.${name}`;

export const kept = <T>(name: string, initial: T): Kept<T> => new Kept(keyOf(name), initial);

/** A value for this tab alone, which outlasts Back and a reload where storage allows it. */
export function tabMemory<T>(name: string) {
  return {
    get(): T | undefined {
      try {
        return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "") as T;
      } catch {
        return undefined;
      }
    },
    set(value: T): void {
      try {
        sessionStorage.setItem(keyOf(name), JSON.stringify(value));
      } catch {
        // It only says where the person was.
      }
    },
  };
}

/** Unlike `crypto.randomUUID`, it works on a page that is not served by HTTPS. */
export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
