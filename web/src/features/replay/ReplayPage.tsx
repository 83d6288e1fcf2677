// The two pages that replay a game: one from this server, and one from a file.

import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Replay } from "../../api/types";
import { useGet } from "../../api/useQuery";
import { readTextFile } from "../../components/EncodingDialog";
import { FileField } from "../../components/FileInputs";
import { ErrorMessage, Form, TextField } from "../../components/forms";
import { PageError } from "../../components/PageError";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import { useTitle } from "../../hooks/useTitle";
import { ReplayViewer } from "./ReplayViewer";

export function GameReplayPage({ id }: { id: string }) {
  const { data, error } = useGet("/games/{game}/replay", { path: { game: id } });
  if (error) return <PageError reason={error} />;
  return data ? <ReplayViewer replay={data} /> : <p class="empty loading">Setting up the board…</p>;
}

export function FileReplayPage() {
  useTitle("Replay");
  const [text, setText] = useState("");
  const [number, setNumber] = useState("1");
  const [replay, setReplay] = useState<Replay>();
  const { error, attempt } = useAsyncAction();

  async function show(text: string, game: number) {
    setReplay(await api.post("/replays", { body: { text, game } }));
    setNumber(`${game}`);
  }
  const open = (text: string, game: number) => attempt(() => show(text, game));
  const openFile = (file: File) =>
    attempt(async () => {
      const contents = await readTextFile(file);
      setText(contents);
      await show(contents, 1);
    });

  if (replay) {
    return (
      <ReplayViewer key={replay} replay={replay}>
        {replay.games > 1 && (
          <Form class="row game-picker" onSubmit={() => open(text, Number(number))}>
            <TextField
              label={`Game, of ${replay.games}`}
              type="number"
              value={number}
              onChange={setNumber}
            />
            <button type="submit">Open</button>
          </Form>
        )}
        <ErrorMessage text={error || replay.issues.join(" ")} />
      </ReplayViewer>
    );
  }
  return (
    <div class="page">
      <h1>Replay a game</h1>
      <Form onSubmit={() => open(text, 1)}>
        <FileField label="A PGN or BPGN file" onFile={openFile} />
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
        <ErrorMessage text={error} />
      </Form>
    </div>
  );
}
