// Has the server read a book. The text is sent once, and after that only the corrections.
import { useEffect, useState } from "preact/hooks";
import { call, type Refusal } from "../../api/client";
import type { Book, BookGame } from "../../api/types";
import type { KeptBook } from "./bookStore";
import { placed, wishesOf, withoutLeftOver } from "./corrections";

const PATIENCE = 300_000; // ms, for a whole book on a busy server
const MAX_BYTES = 1_040_000;

export interface Reading extends Book {
  id: string;
  /** One for each game. The server leaves out those that it is told are known. */
  digests: string[];
}

const post = (body: object) => call<Reading>("POST", "/books", body, AbortSignal.timeout(PATIENCE));

export function checkSize(text: string): void {
  if (new Blob([JSON.stringify(text)]).size > MAX_BYTES) {
    throw Error("That is more than 1 MB. Read a part of it, or run: regence convert FILE");
  }
}

/** An `earlier` reading of the same text supplies the games that have not changed. */
export async function read(book: KeptBook, earlier?: Reading): Promise<Reading> {
  const wishes = wishesOf(book);
  const known = earlier?.id === book.sent ? earlier : undefined;

  const sendText = () => post({ text: book.text, strict: book.strict, ...wishes });

  async function sendWishes(): Promise<Reading> {
    const reply = await post({ book: book.sent, known: known?.digests, ...wishes });
    if (!known) return reply;
    const unchanged = new Map(known.digests.map((digest, at) => [digest, known.games[at]]));
    const changed = [...reply.games];
    const games = reply.digests.map((digest) => unchanged.get(digest) ?? changed.shift());
    return { ...reply, lines: known.lines, games: games as BookGame[] };
  }

  if (!book.sent) return sendText();
  return sendWishes().catch((refusal: Refusal) => {
    if (refusal.status === 404) return sendText();
    throw refusal;
  });
}

/** Keeps a reading in step with the book. Until it has caught up, `isBusy` holds. */
export function useReading(book: KeptBook, change: (changes: Partial<KeptBook>) => void) {
  const [last, setLast] = useState<{ reading: Reading; of: KeptBook }>();
  const [failure, setFailure] = useState<Refusal>();
  const [tries, setTries] = useState(0);
  const wishes = JSON.stringify(wishesOf(book));
  const isOfText = last?.of.text === book.text && last.of.strict === book.strict;
  const reading = isOfText ? last.reading : undefined;
  const isCurrent = isOfText && JSON.stringify(wishesOf(last.of)) === wishes;
  const retry = () => setTries((count) => count + 1);

  useEffect(() => {
    setFailure(undefined);
    if (!book.text.trim() || isCurrent) return;
    let isWanted = true;
    let timer = 0;
    read(book, reading).then(
      (next) => isWanted && setLast({ reading: next, of: book }),
      (refusal: Refusal) => {
        if (!isWanted) return;
        setFailure(refusal);
        const seconds = Number(refusal.message.match(/(\d+) s\b/)?.[1] ?? 10);
        if (refusal.status === 429) timer = setTimeout(retry, 1000 * seconds);
      },
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [book.text, book.strict, wishes, tries]);

  // Corrections from before an edit are put back in their places, and the book is read with them.
  useEffect(() => {
    if (!reading || !isCurrent) return;
    const settled = placed(book, reading);
    const isMoved = JSON.stringify(wishesOf(settled)) !== wishes;
    if (isMoved || book.sent !== reading.id) change({ ...settled, sent: reading.id });
    else if (book.hasBorrowed) change({ ...withoutLeftOver(book), hasBorrowed: false });
  }, [reading, isCurrent, book.id, book.sent]);

  const isWaiting = failure?.status === 429;
  return {
    reading,
    isCurrent,
    isBusy: book.text.trim() !== "" && !isCurrent && (!failure || isWaiting),
    isWaiting,
    error: isWaiting ? undefined : failure?.message,
    retry,
  };
}
