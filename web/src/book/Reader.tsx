// Takes the text of a game or a book, and keeps what its reader has settled.

import { useState } from "preact/hooks";
import { openAnew, readTree } from "../analysis/work";
import { call, useAttempt } from "../api";
import { download, textOf } from "../files";
import { Dialog } from "../parts/Dialog";
import { Check, Fault, Field, FileField, Form } from "../parts/fields";
import type { Book, Skipped } from "../replies";
import { useTitle } from "../router";
import { counted } from "../words";
import { OpenGame } from "./OpenGame";

interface Pages {
  text: string;
  strict: boolean;
  fens: Record<number, string>;
  corrections: Record<number, string>;
}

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

export function Reader() {
  useTitle("Read an old book");
  const [pages, setPages] = useState<Pages>({ text: "", strict: false, fens: {}, corrections: {} });
  const [book, setBook] = useState<Book>();
  const [place, setPlace] = useState(0);
  const [isEditing, setEditing] = useState(true);
  const [asking, setAsking] = useState<Skipped>();
  const { busy, error, attempt } = useAttempt();

  const read = (next: Pages, line?: number) =>
    attempt(async () => {
      const found = await call<Book>("POST", "/books", next);
      setPages(next);
      setBook(found);
      if (line !== undefined) setPlace(found.games.findIndex((game) => game.line >= line));
      setEditing(!found.games.length);
      setAsking(undefined);
      if (!found.games.length && !found.skipped.length) throw Error("No moves were found in it.");
    });
  // What was settled goes by line numbers, which another text does not share.
  const withText = (text: string) => ({ ...pages, text, fens: {}, corrections: {} });

  async function open(file: File) {
    if (!/\.(pdf|epub)$/i.test(file.name)) return read(withText(await textOf(file)), 0);
    attempt(() => Promise.reject(Error("For PDF and EPUB, run: regence convert FILE")));
  }

  const skipped = Boolean(book?.skipped.length) && (
    <details class="skipped" open={!book?.games.length}>
      <summary>{counted(book?.skipped.length ?? 0, "passage")} skipped</summary>
      <ul>
        {book?.skipped.map((passage, index) => (
          <li key={index}>
            Line {passage.line}, “{passage.text}”: {passage.reason}.{" "}
            <button type="button" onClick={() => setAsking(passage)}>
              Give the position
            </button>
          </li>
        ))}
      </ul>
      {asking && (
        <Position
          passage={asking}
          error={error}
          onClose={() => setAsking(undefined)}
          onFen={(fen) =>
            read({ ...pages, fens: { ...pages.fens, [asking.line]: fen } }, asking.line)
          }
        />
      )}
    </details>
  );

  const game = book?.games[place] ?? book?.games[0];
  if (!book || !game || isEditing) {
    return (
      <div class="sheet wide">
        <h1>Read an old book</h1>
        <Form onSubmit={() => read(pages, 0)}>
          <label class="field">
            <span>Paste a game or a chapter, in descriptive, German or any other notation</span>
            <textarea
              rows={14}
              required
              spellcheck={false}
              value={pages.text}
              onInput={(event) => setPages(withText(event.currentTarget.value))}
            />
          </label>
          <FileField label="Or open a file of text or HTML, up to 1 MB" onFile={open} />
          <Check
            label="Strict"
            hint="Repair no misprint"
            value={pages.strict}
            onChange={(strict) => setPages({ ...pages, strict })}
          />
          <div class="row">
            <button type="submit" class="primary">
              {busy ? "Reading…" : "Read"}
            </button>
            <button type="button" onClick={() => read(withText(SAMPLE), 0)}>
              Try an example
            </button>
          </div>
          <Fault text={asking ? "" : error} />
        </Form>
        {skipped}
      </div>
    );
  }

  function correct(id: number, uci?: string) {
    const { [id]: _, ...others } = pages.corrections;
    read({ ...pages, corrections: uci ? { ...others, [id]: uci } : others });
  }

  return (
    <OpenGame
      key={game.moves[0]?.id}
      game={game}
      lines={book.lines}
      settled={pages.corrections}
      onCorrect={correct}
    >
      {book.games.length > 1 && (
        <select
          aria-label={`Game, of ${book.games.length}`}
          value={book.games.indexOf(game)}
          onChange={(event) => setPlace(Number(event.currentTarget.value))}
        >
          {book.games.map(({ title, issues }, index) => (
            <option key={index} value={index}>
              {index + 1}. {title} {issues.length > 0 && `(${counted(issues.length, "doubt")})`}
            </option>
          ))}
        </select>
      )}
      <div class="row">
        <button
          type="button"
          onClick={() => download("book.pgn", book.games.map(({ pgn }) => `${pgn}\n\n`).join(""))}
        >
          Save as PGN
        </button>
        <button type="button" onClick={() => attempt(() => readTree(game.pgn).then(openAnew))}>
          Analyse
        </button>
        <button type="button" onClick={() => setEditing(true)}>
          Edit the text
        </button>
        {busy && <span role="status">Reading…</span>}
      </div>
      <Fault text={asking ? "" : error} />
      {skipped}
    </OpenGame>
  );
}

function Position(props: {
  passage: Skipped;
  error: string;
  onFen: (fen: string) => void;
  onClose: () => void;
}) {
  const [fen, setFen] = useState("");
  return (
    <Dialog title={`The position before line ${props.passage.line}`} onClose={props.onClose}>
      <Form onSubmit={() => props.onFen(fen)}>
        <Field label="FEN" required value={fen} onChange={setFen} />
        <button type="submit" class="primary">
          Read from there
        </button>
        <Fault text={props.error} />
      </Form>
    </Dialog>
  );
}
