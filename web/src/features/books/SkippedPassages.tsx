// The passages that could not be read. The user can give each one its starting position.

import { useState } from "preact/hooks";
import type { ParsedBook, SkippedPassage } from "../../api/types";
import { Dialog } from "../../components/Dialog";
import { ErrorMessage, Form, TextField } from "../../components/forms";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import { pluralize } from "../../utils/format";

type SetPosition = (passage: SkippedPassage, fen: string) => Promise<void>;

export function SkippedPassages({
  book,
  onSetPosition,
}: {
  book?: ParsedBook;
  onSetPosition: SetPosition;
}) {
  const [selected, setSelected] = useState<SkippedPassage>();
  if (!book?.skipped.length) return null;
  return (
    <details class="skipped" open={!book.games.length}>
      <summary>{pluralize(book.skipped.length, "passage")} skipped</summary>
      <ul>
        {book.skipped.map((passage, index) => (
          <li key={index}>
            Line {passage.line}, “{passage.text}”: {passage.reason}.{" "}
            <button type="button" onClick={() => setSelected(passage)}>
              Enter the position
            </button>
          </li>
        ))}
      </ul>
      {selected && (
        <PositionDialog
          passage={selected}
          onSetPosition={onSetPosition}
          onClose={() => setSelected(undefined)}
        />
      )}
    </details>
  );
}

function PositionDialog(props: {
  passage: SkippedPassage;
  onSetPosition: SetPosition;
  onClose: () => void;
}) {
  const [fen, setFen] = useState("");
  const { error, attempt } = useAsyncAction();
  return (
    <Dialog title={`The position before line ${props.passage.line}`} onClose={props.onClose}>
      <Form
        onSubmit={() => attempt(() => props.onSetPosition(props.passage, fen).then(props.onClose))}
      >
        <TextField label="FEN" required value={fen} onChange={setFen} />
        <button type="submit" class="primary">
          Read from this position
        </button>
        <ErrorMessage text={error} />
      </Form>
    </Dialog>
  );
}
