// The books that the browser saves, each with its corrections, until the user removes them.

import { useEffect, useRef, useState } from "preact/hooks";
import { records } from "../../storage/indexedDb";
import { useMarkOpen } from "../../storage/openTabs";
import { tabStorage } from "../../storage/tabStorage";
import { onErase, recordPrefix } from "../../storage/userData";
import { ignoreError } from "../../utils/errors";
import { newId } from "../../utils/helpers";
import type { BookFixes } from "./corrections";

export interface SavedBook extends BookFixes {
  id: string;
  /** The text as it was last parsed. The corrections belong to this version. */
  text: string;
  strict: boolean;
  /** The text as it has been edited since then, if it has. */
  edited?: string;
  /** The name of its file. */
  name?: string;
  /** The server's id for the text, which saves sending it again. */
  sent?: string;
  /** Whether the corrections were copied from another book. Those that do not fit are then dropped. */
  hasBorrowed?: boolean;
  changed: number;
}

export const newBook = (text = "", name?: string): SavedBook => ({
  id: newId(),
  text,
  name,
  strict: false,
  corrections: [],
  positions: [],
  changed: Date.now(),
});

export const bookTitle = ({ name, text, edited }: SavedBook): string =>
  name ?? (edited || text).trimStart().slice(0, 80).replace(/\s+/g, " ");

const bookKey = (id: string) => recordPrefix("book") + id;

/** What a tab tells the others when it has stored or removed a book. */
interface BookMessage {
  key: string;
  isRemoved?: boolean;
}
const otherTabs = new BroadcastChannel("regence.books");

/** Books that the browser had no room for, by key. They last as long as the page. */
const unsavedBooks = new Map<string, SavedBook>();
addEventListener("beforeunload", (event) => {
  if (unsavedBooks.size) event.preventDefault();
});
onErase(() => unsavedBooks.clear());

/** The latest first. */
export async function listBooks(): Promise<SavedBook[]> {
  const stored = await records.all<SavedBook>(bookKey("")).catch(() => []);
  const unsaved = [...unsavedBooks]
    .filter(([key]) => key.startsWith(bookKey("")))
    .map(([, book]) => book);
  const others = stored.filter(({ id }) => !unsavedBooks.has(bookKey(id)));
  return [...unsaved, ...others].sort((a, b) => b.changed - a.changed);
}

/** Resolves to whether the browser stored it. An empty book is removed instead. */
export async function saveBook(book: SavedBook): Promise<boolean> {
  const key = bookKey(book.id);
  try {
    if (book.text || book.edited) await records.put(key, book);
    else await records.remove(key);
  } catch {
    unsavedBooks.set(key, book);
    return false;
  }
  unsavedBooks.delete(key);
  otherTabs.postMessage({ key } satisfies BookMessage);
  return true;
}

export async function removeBook({ id }: SavedBook): Promise<void> {
  unsavedBooks.delete(bookKey(id));
  await records.remove(bookKey(id)).catch(ignoreError);
  otherTabs.postMessage({ key: bookKey(id), isRemoved: true } satisfies BookMessage);
}

const openBookId = tabStorage<string>("book");

/** The book that this tab had open, or else the latest. */
export async function loadLastBook(): Promise<SavedBook> {
  const books = await listBooks();
  const id = openBookId.get();
  return (id ? books.find((book) => book.id === id) : books[0]) ?? newBook();
}

/** Tabs with the same book follow each other's changes, so none writes over another's. */
export function useBook(initialBook: SavedBook) {
  const [book, setBook] = useState(initialBook);
  const [isStored, setStored] = useState(!unsavedBooks.has(bookKey(initialBook.id)));
  const latest = useRef(book);
  useMarkOpen(book.id);

  function show(next: SavedBook) {
    latest.current = next;
    openBookId.set(next.id);
    setBook(next);
  }

  function change(changes: Partial<SavedBook>) {
    show({ ...latest.current, ...changes, changed: Date.now() });
    saveBook(latest.current).then(setStored);
  }

  useEffect(() => {
    if (initialBook.text || initialBook.edited) openBookId.set(initialBook.id);
    async function onMessage({ data }: MessageEvent<BookMessage>) {
      if (data.key !== bookKey(latest.current.id)) return;
      // A book that is open here must survive a reload, even if another tab removes it.
      if (data.isRemoved) return saveBook(latest.current).then(setStored);
      const fromOtherTab = await records.get<SavedBook>(data.key);
      const current = latest.current;
      if (fromOtherTab && fromOtherTab.id === current.id && fromOtherTab.changed >= current.changed)
        show(fromOtherTab);
    }
    otherTabs.addEventListener("message", onMessage);
    return () => otherTabs.removeEventListener("message", onMessage);
  }, []);

  function open(other: SavedBook) {
    show(other);
    change({});
  }
  return { book, isStored, change, open };
}

/** Whether at least half of a text is still in its edited version. If not, it is another book. */
export function isSameBook(text: string, edited: string): boolean {
  const fourWordPhrases = (whole: string) => {
    const words = whole.split(/\s+/);
    return words.map((_, index) => words.slice(index, index + 4).join(" "));
  };
  const before = fourWordPhrases(text);
  const after = new Set(fourWordPhrases(edited));
  return 2 * before.filter((phrase) => after.has(phrase)).length >= before.length;
}
