// Signals whose values are saved in localStorage and shared by all tabs.
import { batch, type Signal, signal } from "@preact/signals";

export const storageKey = (name: string): string => `regence.1.${name}`;

/** If the browser refuses to store the value, it lasts as long as the page. */
export class StoredSignal<T> {
  private readonly current: Signal<T>;
  private readonly saved = signal(true);
  /** Changes that the browser had no room for. They are tried again with the next change. */
  private unsavedChanges: ((value: T) => T)[] = [];

  constructor(
    public key: string,
    private initial: T,
  ) {
    this.current = signal(this.read());
    addEventListener("storage", (event) => {
      const isCleared = event.key === null;
      if (isCleared || event.key === this.key) this.sync();
    });
  }

  get value(): T {
    return this.current.value;
  }

  get isSaved(): boolean {
    return this.saved.value;
  }

  subscribe(listener: (value: T) => void): () => void {
    return this.current.subscribe(listener);
  }

  set(value: T): void {
    this.unsavedChanges = [];
    this.update(() => value);
  }

  /** Applies the change to what is stored now, so that nothing from another tab is lost. */
  update(change: (value: T) => T): void {
    this.unsavedChanges.push(change);
    this.sync();
  }

  clear(): void {
    this.set(this.initial);
  }

  /** From now on the signal holds what is stored under another key. */
  moveTo(key: string): void {
    this.key = key;
    this.unsavedChanges = [];
    this.sync();
  }

  private read(): T {
    try {
      return JSON.parse(localStorage.getItem(this.key) ?? "") as T;
    } catch {
      return this.initial;
    }
  }

  private sync(): void {
    const stored = this.read();
    const value = this.unsavedChanges.reduce((before, change) => change(before), stored);
    if (this.unsavedChanges.length && this.write(value, stored)) this.unsavedChanges = [];
    batch(() => {
      this.saved.value = this.unsavedChanges.length === 0;
      this.current.value = value;
    });
  }

  /** Returns whether the storage now holds the value. */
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

export const storedSignal = <T>(name: string, initial: T): StoredSignal<T> =>
  new StoredSignal(storageKey(name), initial);
