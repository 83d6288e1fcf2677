// Fetches a game to replay, from this server or from a file.

import { useState } from "preact/hooks";
import { call, useAttempt, useFetched } from "../../api/client";
import type { Replay } from "../../api/types";
import { useTitle } from "../../app/navigation";
import { Fault, Field, FileField, Form } from "../../components/forms";
import { Missing } from "../../components/NotFound";
import { textOf } from "../../utils/files";
import { Replayer } from "./ReplayViewer";

export function GameReplay({ id }: { id: string }) {
  const { value, error } = useFetched<Replay>(`/games/${id}/replay`);
  if (error) return <Missing reason={error} />;
  return value ? <Replayer replay={value} /> : <p class="empty loading">Setting up the board…</p>;
}

export function OpenReplay() {
  useTitle("Replay");
  const [text, setText] = useState("");
  const [number, setNumber] = useState("1");
  const [replay, setReplay] = useState<Replay>();
  const { error, attempt } = useAttempt();

  async function show(text: string, game: number) {
    setReplay(await call<Replay>("POST", "/replays", { text, game }));
    setNumber(`${game}`);
  }
  const open = (text: string, game: number) => attempt(() => show(text, game));
  const read = (file: File) =>
    attempt(async () => {
      const contents = await textOf(file);
      setText(contents);
      await show(contents, 1);
    });

  if (replay) {
    return (
      <Replayer key={replay} replay={replay}>
        {replay.games > 1 && (
          <Form class="row which" onSubmit={() => open(text, Number(number))}>
            <Field
              label={`Game, of ${replay.games}`}
              type="number"
              value={number}
              onChange={setNumber}
            />
            <button type="submit">Open</button>
          </Form>
        )}
        <Fault text={error || replay.issues.join(" ")} />
      </Replayer>
    );
  }
  return (
    <div class="sheet">
      <h1>Replay a game</h1>
      <Form onSubmit={() => open(text, 1)}>
        <FileField label="A file of PGN or BPGN" onFile={read} />
        <label class="field">
          <span>Or paste it</span>
          <textarea
            rows={8}
            required
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          Replay
        </button>
        <Fault text={error} />
      </Form>
    </div>
  );
}
