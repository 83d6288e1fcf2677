// The books that the browser keeps, each with its corrections, until their reader removes them.
import { useEffect, useRef, useState } from "preact/hooks";
import { records } from "../../storage/indexedDb";
import { useOpenHere } from "../../storage/openTabs";
import { newId, tabMemory } from "../../storage/storedSignal";
import { onErase, prefixOf } from "../../storage/userData";
import type { Settled } from "./corrections";

export interface KeptBook extends Settled {
  id: string;
  /** As it was last read, which is what the corrections belong to. */
  text: string;
  strict: boolean;
  /** What has been typed since. */
  edited?: string;
  /** The name of its file. */
  name?: string;
  /** The server's id for the text, which saves sending it again. */
  sent?: string;
  /** Whether the corrections came from another book, which still has those that do not fit. */
  hasBorrowed?: boolean;
  changed: number;
}

export const newBook = (text = "", name?: string): KeptBook => ({
  id: newId(),
  text,
  name,
  strict: false,
  corrections: [],
  positions: [],
  changed: Date.now(),
});

export const titleOf = ({ name, text, edited }: KeptBook): string =>
  name ?? (edited || text).trimStart().slice(0, 80).replace(/\s+/g, " ");

const keyOf = (id: string) => prefixOf("book") + id;

/** What a tab tells the others when it has stored or removed a book. */
interface Change {
  key: string;
  isRemoved?: boolean;
}
const otherTabs = new BroadcastChannel("regence.books");

/** By their keys: books that the browser refused. They last as long as the page. */
const unstored = new Map<string, KeptBook>();
addEventListener("beforeunload", (event) => {
  if (unstored.size) event.preventDefault();
});
onErase(() => unstored.clear());

/** The latest first. */
export async function allBooks(): Promise<KeptBook[]> {
  const stored = await records.all<KeptBook>(keyOf("")).catch(() => []);
  const refused = [...unstored].filter(([key]) => key.startsWith(keyOf(""))).map(([, it]) => it);
  const others = stored.filter(({ id }) => !unstored.has(keyOf(id)));
  return [...refused, ...others].sort((a, b) => b.changed - a.changed);
}

/** Returns whether the browser took it. */
export async function store(book: KeptBook): Promise<boolean> {
  const key = keyOf(book.id);
  try {
    await (book.text || book.edited ? records.put(key, book) : records.remove(key));
  } catch {
    unstored.set(key, book);
    return false;
  }
  unstored.delete(key);
  otherTabs.postMessage({ key } satisfies Change);
  return true;
}

export async function removeBook({ id }: KeptBook): Promise<void> {
  unstored.delete(keyOf(id));
  await records.remove(keyOf(id)).catch(Boolean);
  otherTabs.postMessage({ key: keyOf(id), isRemoved: true } satisfies Change);
}

const openHere = tabMemory<string>("book");

/** The book that this tab had open, or else the latest. */
export async function lastBook(): Promise<KeptBook> {
  const [books, id] = [await allBooks(), openHere.get()];
  return (id ? books.find((book) => book.id === id) : books[0]) ?? newBook();
}

/** Tabs with the same book follow each other's changes, so none writes over another's. */
export function useBook(first: KeptBook) {
  const [book, setBook] = useState(first);
  const [isStored, setStored] = useState(!unstored.has(keyOf(first.id)));
  const latest = useRef(book);
  useOpenHere(book.id);

  function show(next: KeptBook) {
    latest.current = next;
    openHere.set(next.id);
    setBook(next);
  }

  function change(changes: Partial<KeptBook>) {
    show({ ...latest.current, ...changes, changed: Date.now() });
    store(latest.current).then(setStored);
  }

  useEffect(() => {
    if (first.text || first.edited) openHere.set(first.id);
    async function onMessage({ data }: MessageEvent<Change>) {
      if (data.key !== keyOf(latest.current.id)) return;
      // A book that is open here must outlast a reload.
      if (data.isRemoved) return store(latest.current).then(setStored);
      const theirs = await records.get<KeptBook>(data.key);
      const mine = latest.current;
      if (theirs && theirs.id === mine.id && theirs.changed >= mine.changed) show(theirs);
    }
    otherTabs.addEventListener("message", onMessage);
    return () => otherTabs.removeEventListener("message", onMessage);
  }, []);

  function open(other: KeptBook) {
    show(other);
    change({});
  }
  return { book, isStored, change, open };
}

/** Whether most of a text is still there in an edited one. If not, that is another book. */
export function survives(text: string, edited: string): boolean {
  const phrasesOf = (whole: string) => {
    const words = whole.split(/\s+/);
    return words.map((_, at) => words.slice(at, at + 4).join(" "));
  };
  const [before, after] = [phrasesOf(text), new Set(phrasesOf(edited))];
  return 2 * before.filter((phrase) => after.has(phrase)).length >= before.length;
}
