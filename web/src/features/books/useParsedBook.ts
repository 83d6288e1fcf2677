// Has the server parse a book. The text is sent once, and after that only the corrections.

import { useEffect, useState } from "preact/hooks";
import { type ApiError, api, isTooLargeToSend, type RequestOptions } from "../../api/client";
import type { BookGame, ParsedBook } from "../../api/types";
import { useCounter } from "../../hooks/useCounter";
import type { Timer } from "../../utils/helpers";
import type { SavedBook } from "./bookStore";
import { fixesRequest, relocateFixes, withoutOrphans } from "./corrections";

/** Long enough for a whole book on a busy server. */
const TIMEOUT_MS = 300_000;

const post = (body: RequestOptions<"post", "/books">["body"]) =>
  api.post("/books", { body, signal: AbortSignal.timeout(TIMEOUT_MS) });

export function checkSize(text: string): void {
  if (isTooLargeToSend(text)) {
    throw Error("That is more than 1 MB. Read a part of it, or run: regence convert FILE");
  }
}

/** The server leaves out the games that have not changed since `earlier`, and they are reused. */
export async function parseBook(book: SavedBook, earlier?: ParsedBook): Promise<ParsedBook> {
  const fixes = fixesRequest(book);
  const known = earlier?.id === book.sent ? earlier : undefined;

  const sendText = () => post({ text: book.text, strict: book.strict, ...fixes });

  async function sendFixesOnly(): Promise<ParsedBook> {
    const reply = await post({ book: book.sent, known: known?.digests, ...fixes });
    if (!known) return reply;
    const unchanged = new Map(known.digests.map((digest, index) => [digest, known.games[index]]));
    const changed = [...reply.games];
    const games = reply.digests.map((digest) => unchanged.get(digest) ?? changed.shift());
    return { ...reply, lines: known.lines, games: games as BookGame[] };
  }

  if (!book.sent) return sendText();
  return sendFixesOnly().catch((apiError: ApiError) => {
    // The server has forgotten the text, as it does when it restarts.
    if (apiError.status === 404) return sendText();
    throw apiError;
  });
}

/** Parses the book again whenever it changes. `isBusy` is true until the result has caught up. */
export function useParsedBook(book: SavedBook, change: (changes: Partial<SavedBook>) => void) {
  const [last, setLast] = useState<{ parsed: ParsedBook; source: SavedBook }>();
  const [failure, setFailure] = useState<ApiError>();
  const [tries, retry] = useCounter();
  const fixes = JSON.stringify(fixesRequest(book));
  const isSameText = last?.source.text === book.text && last.source.strict === book.strict;
  const parsed = isSameText ? last.parsed : undefined;
  const isCurrent = isSameText && JSON.stringify(fixesRequest(last.source)) === fixes;

  useEffect(() => {
    setFailure(undefined);
    if (!book.text.trim() || isCurrent) return;
    let isActive = true;
    let timer: Timer;
    parseBook(book, parsed).then(
      (next) => isActive && setLast({ parsed: next, source: book }),
      (apiError: ApiError) => {
        if (!isActive) return;
        setFailure(apiError);
        const seconds = apiError.retryAfterSeconds ?? 10;
        if (apiError.status === 429) timer = setTimeout(retry, 1000 * seconds);
      },
    );
    return () => {
      isActive = false;
      clearTimeout(timer);
    };
  }, [book.text, book.strict, fixes, tries]);

  // Corrections from before an edit are moved to their new places, and the book is parsed again.
  useEffect(() => {
    if (!parsed || !isCurrent) return;
    const relocated = relocateFixes(book, parsed);
    const isMoved = JSON.stringify(fixesRequest(relocated)) !== fixes;
    if (isMoved || book.sent !== parsed.id) change({ ...relocated, sent: parsed.id });
    else if (book.hasBorrowed) change({ ...withoutOrphans(book), hasBorrowed: false });
  }, [parsed, isCurrent, book.id, book.sent]);

  const isWaiting = failure?.status === 429;
  return {
    reading: parsed,
    isCurrent,
    isBusy: book.text.trim() !== "" && !isCurrent && (!failure || isWaiting),
    isWaiting,
    error: isWaiting ? undefined : failure?.message,
    retry,
  };
}
