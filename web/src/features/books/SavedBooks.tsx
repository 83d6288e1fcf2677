// The other books that the browser keeps.
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../../components/Icon";
import { noteRemoval, UndoNotice, useRemovals } from "../../components/Notice";
import { useOpenElsewhere } from "../../storage/openTabs";
import { counted, dateOf } from "../../utils/format";
import { allBooks, type KeptBook, removeBook, store, titleOf } from "./bookStore";

export function Books(props: { except: string; onOpen: (book: KeptBook) => void }) {
  const [books, setBooks] = useState<KeptBook[]>([]);
  const removals = useRemovals();
  const isOpenElsewhere = useOpenElsewhere();
  const list = () => allBooks().then(setBooks);
  useEffect(() => {
    list();
  }, [props.except]);

  // As it is now, since another tab may have corrected it after the list was made.
  const latest = async (book: KeptBook) =>
    (await allBooks()).find(({ id }) => id === book.id) ?? book;

  async function remove(listed: KeptBook) {
    const book = await latest(listed);
    await removeBook(book);
    noteRemoval(removals, `“${titleOf(book)}” is removed.`, () => store(book).then(list));
    list();
  }

  const others = books.filter(({ id }) => id !== props.except);
  if (!others.length && !removals.value.length) return null;
  return (
    <section class="books">
      <h2>Your books, in this browser</h2>
      <UndoNotice removals={removals} />
      <ul class="found">
        {others.map((book) => (
          <li key={book.id}>
            <button
              type="button"
              class="plain title"
              onClick={() => latest(book).then(props.onOpen)}
            >
              {titleOf(book)}
            </button>
            <small>
              {counted(book.corrections.length + book.positions.length, "correction")} ·{" "}
              {dateOf(book.changed / 1000)}
            </small>
            {isOpenElsewhere(book.id) ? (
              <small class="elsewhere">Open in another tab</small>
            ) : (
              <IconButton
                icon="close"
                label={`Remove ${titleOf(book)}`}
                onClick={() => remove(book)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
