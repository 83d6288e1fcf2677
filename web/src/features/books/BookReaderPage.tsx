// Takes the text of a game or a book, and keeps what its reader has settled.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useAttempt } from "../../api/client";
import type { BookGame, Skipped } from "../../api/types";
import { useTitle } from "../../app/navigation";
import { Check, Fault, FileField, Form } from "../../components/forms";
import { Notice } from "../../components/Notice";
import { newId, tabMemory, useCell } from "../../storage/storedSignal";
import { author } from "../../storage/userData";
import { download, textOf } from "../../utils/files";
import { counted } from "../../utils/format";
import { openAnew, readTree } from "../analysis/drafts";
import { OpenGame } from "./BookGameView";
import { allBooks, type KeptBook, lastBook, newBook, survives, useBook } from "./bookStore";
import {
  correctionOf,
  leftOver,
  positionFor,
  unplaced,
  wishesOf,
  withoutLeftOver,
} from "./corrections";
import { Books } from "./SavedBooks";
import { Skips } from "./SkippedPassages";
import { checkSize, type Reading, read, useReading } from "./useParsedBook";

// Légal's mate, with a misprint in White's fourth move.
const SAMPLE = `Played at Paris, about 1750.

     WHITE.                 BLACK.
  1. P to K 4            1. P to K 4
  2. Kt to K B 3         2. P to Q 3
  3. B to B 4            3. B to Kt 5
  4. Kt to Q R 3         4. P to K Kt 3

Black leaves his Bishop unguarded.

  5. Kt takes P          5. B takes Q
  6. B takes P (ch.)     6. K to K 2
  7. Kt to Q 5, mate.`;

/** Where in a book this tab is. */
interface View {
  game: number;
  move: number;
  isEditing: boolean;
}

function useView(book: KeptBook) {
  const memoryOf = ({ id }: KeptBook) => tabMemory<View>(`view ${id}`);
  const [latest, setLatest] = useState<{ id: string; view: View }>();
  function viewOf(of: KeptBook): View {
    if (latest?.id === of.id) return latest.view;
    return memoryOf(of).get() ?? { game: 0, move: 0, isEditing: of.edited !== undefined };
  }
  function setView(changes: Partial<View>, of = book) {
    const view = { ...viewOf(of), ...changes };
    memoryOf(of).set(view);
    setLatest({ id: of.id, view });
  }
  // Fixed at once, or typing in another tab would turn this one to the text.
  useLayoutEffect(() => setView({}), [book.id]);
  return [viewOf(book), setView] as const;
}

export function Reader() {
  useTitle("Read an old book");
  const who = useCell(author);
  const [loaded, setLoaded] = useState<{ who: string; book: KeptBook }>();
  useEffect(() => {
    lastBook().then((book) => setLoaded({ who, book }));
  }, [who]);
  return loaded?.who === who ? <OpenBook first={loaded.book} /> : null;
}

function OpenBook({ first }: { first: KeptBook }) {
  const { book, isStored, change, open } = useBook(first);
  const { reading, isCurrent, isBusy, isWaiting, error: failure, retry } = useReading(book, change);
  const [view, setView] = useView(book);
  const { error, attempt } = useAttempt();
  const progress = isWaiting ? "Waiting for the server…" : "Reading…";

  /** A text that is kept already is opened with its corrections. */
  async function openText(text: string, name?: string) {
    const known = (await allBooks()).find((kept) => kept.text === text);
    const found = known ?? newBook(text, name);
    open(found.strict === book.strict ? found : { ...found, strict: book.strict, sent: undefined });
    setView({ isEditing: false }, found);
  }

  async function openFile(file: File) {
    if (/\.(pdf|epub)$/i.test(file.name))
      throw Error("For PDF and EPUB, run: regence convert FILE");
    const text = await textOf(file);
    if (!text.trim()) throw Error("That file is empty.");
    checkSize(text);
    await openText(text, file.name);
  }

  async function readEdited() {
    const text = book.edited ?? book.text;
    if (!text.trim()) throw Error("No moves were found in it.");
    checkSize(text);
    setView({ isEditing: false });
    const edited = { ...unplaced(book), text, edited: undefined, sent: undefined };
    if (text === book.text) {
      change({ edited: undefined });
      retry();
    } else if (!book.text || survives(book.text, text)) change(edited);
    else {
      // The book that was written over stays among the others, as it was.
      change({ edited: undefined });
      open({ ...book, ...edited, id: newId(), name: undefined, hasBorrowed: true });
    }
  }

  async function give(passage: Skipped, fen: string) {
    const others = book.positions.filter(({ line }) => line !== passage.line);
    const positions = [...others, positionFor(reading as Reading, book, passage, fen)];
    // A position is kept only once the server has accepted it.
    const { games } = await read({ ...book, positions }, reading);
    change({ positions });
    setView({
      game: games.findIndex(({ line }) => line >= passage.line),
      move: 0,
      isEditing: false,
    });
  }

  const left = isCurrent && !book.hasBorrowed ? leftOver(book) : [];
  const notices = (
    <>
      {!isStored && (
        <Notice text="This browser cannot keep the book. Save it as PGN before you close the page, or remove another book." />
      )}
      {left.length > 0 && (
        <Notice
          text={`The text no longer has a place for ${left.slice(0, 3).join(", or ")}${left.length > 3 ? `, or ${left.length - 3} more` : ""}. Each applies again if its moves come back.`}
        >
          <button type="button" onClick={() => change(withoutLeftOver(book))}>
            Forget {left.length > 1 ? "them" : "it"}
          </button>
        </Notice>
      )}
    </>
  );

  if (!reading && isBusy && !view.isEditing) {
    return (
      <div class="sheet wide stack">
        <h1>Read an old book</h1>
        <p role="status">{progress}</p>
        <button type="button" onClick={() => setView({ isEditing: true })}>
          Back to the text
        </button>
      </div>
    );
  }
  const game = reading?.games[view.game] ?? reading?.games[0];
  if (!reading || !game || view.isEditing) {
    const isEmpty = isCurrent && !reading?.games.length && !reading?.skipped.length;
    return (
      <div class="sheet wide">
        <h1>Read an old book</h1>
        <Form onSubmit={() => attempt(readEdited)}>
          <label class="field">
            <span>Paste a game or a chapter, in descriptive, German or any other notation</span>
            <textarea
              rows={14}
              required
              spellcheck={false}
              value={book.edited ?? book.text}
              onInput={(event) => {
                change({ edited: event.currentTarget.value });
                setView({ isEditing: true });
              }}
            />
          </label>
          <FileField
            label="Or open a file of text or HTML, up to 1 MB"
            onFile={(file) => attempt(() => openFile(file))}
          />
          <Check
            label="Strict"
            hint="Repair no misprint"
            value={book.strict}
            onChange={(strict) => change({ strict, sent: undefined })}
          />
          <div class="row">
            <button type="submit" class="primary">
              Read
            </button>
            <button type="button" onClick={() => attempt(() => openText(SAMPLE))}>
              Try an example
            </button>
            {book.text && (
              <button type="button" onClick={() => open(newBook())}>
                Another book
              </button>
            )}
          </div>
          {notices}
          <Fault text={error || failure || (isEmpty ? "No moves were found in it." : "")} />
        </Form>
        <Skips book={reading} onGive={give} />
        <Books except={book.id} onOpen={open} />
      </div>
    );
  }

  function correct(id: number, uci?: string) {
    const others = book.corrections.filter((correction) => correction.id !== id);
    const made = uci ? [correctionOf(reading as Reading, game as BookGame, id, uci)] : [];
    change({ corrections: [...others, ...made] });
  }

  const otherPositions = book.positions.filter(({ line }) => line !== game.line);
  const pgn = () => reading.games.map((one) => `${one.pgn}\n\n`).join("");
  return (
    <OpenGame
      key={game.moves[0]?.id}
      game={game}
      lines={reading.lines}
      settled={wishesOf(book).corrections}
      at={view.move}
      onView={(move) => setView({ move })}
      onCorrect={correct}
    >
      {notices}
      {reading.games.length > 1 && (
        <select
          aria-label={`Game, of ${reading.games.length}`}
          value={reading.games.indexOf(game)}
          onChange={(event) => setView({ game: Number(event.currentTarget.value), move: 0 })}
        >
          {reading.games.map(({ title, issues }, index) => (
            <option key={index} value={index}>
              {index + 1}. {title} {issues.length > 0 && `(${counted(issues.length, "doubt")})`}
            </option>
          ))}
        </select>
      )}
      <div class="row">
        <button type="button" disabled={isBusy} onClick={() => download("book.pgn", pgn())}>
          Save as PGN
        </button>
        <button
          type="button"
          disabled={isBusy}
          onClick={() => attempt(() => readTree(game.pgn).then(openAnew))}
        >
          Analyse
        </button>
        <button type="button" onClick={() => setView({ isEditing: true })}>
          Edit the text
        </button>
        <button type="button" onClick={() => open(newBook())}>
          Another book
        </button>
        {otherPositions.length < book.positions.length && (
          <button type="button" onClick={() => change({ positions: otherPositions })}>
            Undo my position
          </button>
        )}
        {isBusy && <span role="status">{progress}</span>}
      </div>
      {failure && (
        <Notice text={`${failure} Your last correction is kept, but is not in the PGN yet.`}>
          <button type="button" onClick={retry}>
            Try again
          </button>
        </Notice>
      )}
      <Fault text={error} />
      <Skips book={reading} onGive={give} />
    </OpenGame>
  );
}
