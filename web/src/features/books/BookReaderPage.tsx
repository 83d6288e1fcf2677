// The page that reads a game or a book in old notation, and saves the user's corrections.

import { useEffect, useState } from "preact/hooks";
import type { BookGame, ParsedBook, SkippedPassage } from "../../api/types";
import { readTextFile } from "../../components/EncodingDialog";
import { FileField } from "../../components/FileInputs";
import { Checkbox, ErrorMessage, Form } from "../../components/forms";
import { Notice } from "../../components/Notice";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import { useTitle } from "../../hooks/useTitle";
import { dataOwner } from "../../storage/userData";
import { downloadFile } from "../../utils/files";
import { pluralize } from "../../utils/format";
import { newId } from "../../utils/helpers";
import { openInAnalysis, parseGame } from "../analysis/drafts";
import { BookGameView } from "./BookGameView";
import { isSameBook, listBooks, loadLastBook, newBook, type SavedBook, useBook } from "./bookStore";
import {
  createCorrection,
  createStartPosition,
  describeOrphans,
  detachFixes,
  fixesRequest,
  withoutOrphans,
} from "./corrections";
import { SavedBooks } from "./SavedBooks";
import { SkippedPassages } from "./SkippedPassages";
import { useBookView } from "./useBookView";
import { checkSize, parseBook, useParsedBook } from "./useParsedBook";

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

export function BookReaderPage() {
  useTitle("Read an old book");
  const owner = dataOwner.value;
  const [loaded, setLoaded] = useState<{ owner: string; book: SavedBook }>();
  useEffect(() => {
    loadLastBook().then((book) => setLoaded({ owner, book }));
  }, [owner]);
  return loaded?.owner === owner ? <BookEditor initialBook={loaded.book} /> : null;
}

function orphanNotice(orphans: string[]): string {
  const listed = orphans.slice(0, 3);
  if (orphans.length > 3) listed.push(`${orphans.length - 3} more`);
  return `The edited text no longer has a place for ${listed.join(", or ")}. Each will apply again if its moves come back.`;
}

function BookEditor({ initialBook }: { initialBook: SavedBook }) {
  const { book, isStored, change, open } = useBook(initialBook);
  const {
    reading,
    isCurrent,
    isBusy,
    isWaiting,
    error: failure,
    retry,
  } = useParsedBook(book, change);
  const [view, setView] = useBookView(book);
  const { error, attempt } = useAsyncAction();
  const progress = isWaiting ? "Waiting for the server…" : "Reading…";

  /** If the same text is already saved, it is opened with its corrections. */
  async function openText(text: string, name?: string) {
    const known = (await listBooks()).find((saved) => saved.text === text);
    const found = known ?? newBook(text, name);
    open(found.strict === book.strict ? found : { ...found, strict: book.strict, sent: undefined });
    setView({ isEditing: false }, found);
  }

  async function openFile(file: File) {
    if (/\.(pdf|epub)$/i.test(file.name))
      throw Error("For PDF and EPUB, run: regence convert FILE");
    const text = await readTextFile(file);
    if (!text.trim()) throw Error("That file is empty.");
    checkSize(text);
    await openText(text, file.name);
  }

  async function readEdited() {
    const text = book.edited ?? book.text;
    if (!text.trim()) throw Error("No moves were found in it.");
    checkSize(text);
    setView({ isEditing: false });
    const edited = { ...detachFixes(book), text, edited: undefined, sent: undefined };
    if (text === book.text) {
      change({ edited: undefined });
      retry();
    } else if (!book.text || isSameBook(book.text, text)) change(edited);
    else {
      // The text was replaced by a different book, so the old one stays in the list unchanged.
      change({ edited: undefined });
      open({ ...book, ...edited, id: newId(), name: undefined, hasBorrowed: true });
    }
  }

  async function setStartPosition(passage: SkippedPassage, fen: string) {
    const others = book.positions.filter(({ line }) => line !== passage.line);
    const positions = [...others, createStartPosition(reading as ParsedBook, book, passage, fen)];
    // A position is saved only once the server has accepted it.
    const { games } = await parseBook({ ...book, positions }, reading);
    change({ positions });
    setView({
      game: games.findIndex(({ line }) => line >= passage.line),
      move: 0,
      isEditing: false,
    });
  }

  const orphans = isCurrent && !book.hasBorrowed ? describeOrphans(book) : [];
  const notices = (
    <>
      {!isStored && (
        <Notice text="This browser has no room for the book. Save it as PGN before you close the page, or remove another book." />
      )}
      {orphans.length > 0 && (
        <Notice text={orphanNotice(orphans)}>
          <button type="button" onClick={() => change(withoutOrphans(book))}>
            Forget {orphans.length > 1 ? "them" : "it"}
          </button>
        </Notice>
      )}
    </>
  );

  if (!reading && isBusy && !view.isEditing) {
    return (
      <div class="page wide stack">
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
      <div class="page wide">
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
            label="Or open a text or HTML file, up to 1 MB"
            onFile={(file) => attempt(() => openFile(file))}
          />
          <Checkbox
            label="Strict"
            hint="Do not repair misprints."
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
          <ErrorMessage text={error || failure || (isEmpty ? "No moves were found in it." : "")} />
        </Form>
        <SkippedPassages book={reading} onSetPosition={setStartPosition} />
        <SavedBooks currentId={book.id} onOpen={open} />
      </div>
    );
  }

  function correctMove(id: number, uci?: string) {
    const others = book.corrections.filter((correction) => correction.id !== id);
    const added = uci ? [createCorrection(reading as ParsedBook, game as BookGame, id, uci)] : [];
    change({ corrections: [...others, ...added] });
  }

  const otherPositions = book.positions.filter(({ line }) => line !== game.line);
  const pgn = () => reading.games.map((parsedGame) => `${parsedGame.pgn}\n\n`).join("");
  return (
    <BookGameView
      key={game.moves[0]?.id}
      game={game}
      lines={reading.lines}
      corrections={fixesRequest(book).corrections}
      ply={view.move}
      onView={(move) => setView({ move })}
      onCorrect={correctMove}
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
              {index + 1}. {title}{" "}
              {issues.length > 0 && `(${pluralize(issues.length, "doubtful spot")})`}
            </option>
          ))}
        </select>
      )}
      <div class="row">
        <button type="button" disabled={isBusy} onClick={() => downloadFile("book.pgn", pgn())}>
          Save as PGN
        </button>
        <button
          type="button"
          disabled={isBusy}
          onClick={() => attempt(() => parseGame(game.pgn).then(openInAnalysis))}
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
      <ErrorMessage text={error} />
      <SkippedPassages book={reading} onSetPosition={setStartPosition} />
    </BookGameView>
  );
}
