// The passages that could not be read, each of which can be given the position that it starts from.
import { useState } from "preact/hooks";
import { useAttempt } from "../../api/client";
import type { Book, Skipped } from "../../api/types";
import { Dialog } from "../../components/Dialog";
import { Fault, Field, Form } from "../../components/forms";
import { counted } from "../../utils/format";

type Giving = (passage: Skipped, fen: string) => Promise<void>;

export function Skips({ book, onGive }: { book?: Book; onGive: Giving }) {
  const [asking, setAsking] = useState<Skipped>();
  if (!book?.skipped.length) return null;
  return (
    <details class="skipped" open={!book.games.length}>
      <summary>{counted(book.skipped.length, "passage")} skipped</summary>
      <ul>
        {book.skipped.map((passage, index) => (
          <li key={index}>
            Line {passage.line}, “{passage.text}”: {passage.reason}.{" "}
            <button type="button" onClick={() => setAsking(passage)}>
              Give the position
            </button>
          </li>
        ))}
      </ul>
      {asking && <Position passage={asking} onGive={onGive} onClose={() => setAsking(undefined)} />}
    </details>
  );
}

function Position(props: { passage: Skipped; onGive: Giving; onClose: () => void }) {
  const [fen, setFen] = useState("");
  const { error, attempt } = useAttempt();
  return (
    <Dialog title={`The position before line ${props.passage.line}`} onClose={props.onClose}>
      <Form onSubmit={() => attempt(() => props.onGive(props.passage, fen).then(props.onClose))}>
        <Field label="FEN" required value={fen} onChange={setFen} />
        <button type="submit" class="primary">
          Read from there
        </button>
        <Fault text={error} />
      </Form>
    </Dialog>
  );
}
