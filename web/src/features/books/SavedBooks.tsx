// The other books that this browser has saved.

import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../../components/Icon";
import { recordRemoval, UndoNotice, useRemovals } from "../../components/Notice";
import { useIsOpenInOtherTab } from "../../storage/openTabs";
import { formatDateTime, pluralize } from "../../utils/format";
import { bookTitle, listBooks, removeBook, type SavedBook, saveBook } from "./bookStore";

export function SavedBooks(props: { currentId: string; onOpen: (book: SavedBook) => void }) {
  const [books, setBooks] = useState<SavedBook[]>([]);
  const removals = useRemovals();
  const isOpenElsewhere = useIsOpenInOtherTab();
  const reload = () => listBooks().then(setBooks);
  useEffect(() => {
    reload();
  }, [props.currentId]);

  // Another tab may have corrected the book since the list was loaded.
  const freshCopy = async (book: SavedBook) =>
    (await listBooks()).find(({ id }) => id === book.id) ?? book;

  async function remove(listed: SavedBook) {
    const book = await freshCopy(listed);
    await removeBook(book);
    recordRemoval(removals, `“${bookTitle(book)}” is removed.`, () => saveBook(book).then(reload));
    reload();
  }

  const others = books.filter(({ id }) => id !== props.currentId);
  if (!others.length && !removals.value.length) return null;
  return (
    <section class="books">
      <h2>Your books, in this browser</h2>
      <UndoNotice removals={removals} />
      <ul class="item-list">
        {others.map((book) => (
          <li key={book.id}>
            <button
              type="button"
              class="plain title"
              onClick={() => freshCopy(book).then(props.onOpen)}
            >
              {bookTitle(book)}
            </button>
            <small>
              {pluralize(book.corrections.length + book.positions.length, "correction")} ·{" "}
              {formatDateTime(book.changed / 1000)}
            </small>
            {isOpenElsewhere(book.id) ? (
              <small class="other-tab">Open in another tab</small>
            ) : (
              <IconButton
                icon="close"
                label={`Remove ${bookTitle(book)}`}
                onClick={() => remove(book)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
