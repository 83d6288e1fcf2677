// The dialog by which a game comes to the analysis board.

import { useState } from "preact/hooks";
import { call, token, useAttempt, useFetched } from "../../api/client";
import { Dialog } from "../../components/Dialog";
import { Fault, FileField, Form } from "../../components/forms";
import { IconButton } from "../../components/Icon";
import { noteRemoval, onSingleTap, UndoNotice, useRemovals } from "../../components/Notice";
import { useOpenElsewhere } from "../../storage/openTabs";
import { useCell } from "../../storage/storedSignal";
import { textOf } from "../../utils/files";
import { type Draft, drafts, forget, idOf, keep, linkTo, openAnew, readTree } from "./drafts";
import { headingOf } from "./moveTree";
import type { Saved, Tree } from "./replies";

export function Open({ onClose, onDeleted }: { onClose: () => void; onDeleted: () => void }) {
  const [text, setText] = useState("");
  const [titles, setTitles] = useState<string[]>([]);
  const { busy, error, attempt } = useAttempt();

  async function open(given: string, game?: number) {
    if (new Blob([JSON.stringify(given)]).size > 1_040_000) {
      throw Error("That is more than 1 MB. Import it under Explorer, and open its games there.");
    }
    const found = await call<Tree | { titles: string[] }>("POST", "/trees", { text: given, game });
    if ("titles" in found) setTitles(found.titles);
    else openAnew(found);
  }

  const take = (file: File) =>
    attempt(async () => {
      const given = await textOf(file);
      if (given.length < 1 << 20) setText(given);
      await open(given);
    });

  if (titles.length) {
    return (
      <Dialog title="Which game?" onClose={onClose}>
        <Fault text={error} />
        <div class="menu">
          {titles.map((title, place) => (
            <button key={place} type="button" onClick={() => attempt(() => open(text, place + 1))}>
              {place + 1}. {title}
            </button>
          ))}
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title="Open" onClose={onClose}>
      <Form class="menu" onSubmit={() => attempt(() => open(text))}>
        <textarea
          aria-label="A game or a position"
          placeholder="Paste PGN, a FEN, or old notation such as 1. P to K 4"
          rows={4}
          required
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary" aria-disabled={busy}>
          Put it on the board
        </button>
        <FileField label="Or a file" onFile={take} />
        <Fault text={error} />
      </Form>
      <div class="row">
        <button type="button" onClick={() => attempt(async () => openAnew(await readTree()))}>
          New board
        </button>
        <a class="button" href="/games">
          Your games
        </a>
      </div>
      <Studies onDeleted={onDeleted} />
      <Recent />
    </Dialog>
  );
}

function Recent() {
  const all = useCell(drafts);
  const removals = useRemovals();
  const isOpenElsewhere = useOpenElsewhere();
  if (!all.length && !removals.value.length) return null;

  function remove(draft: Draft) {
    forget(idOf(draft));
    noteRemoval(removals, `${headingOf(draft.tree.headers)} is removed.`, () => keep(draft));
  }
  const beginning = ({ nodes, fen }: Tree) =>
    nodes
      .slice(0, 6)
      .map(({ san }) => san)
      .join(" ") || fen;
  return (
    <>
      <h3>Recent, in this browser</h3>
      <UndoNotice removals={removals} />
      <ul class="found">
        {all.map((draft) => (
          <li key={idOf(draft)}>
            <a href={linkTo(draft)}>{headingOf(draft.tree.headers)}</a>
            <small>{beginning(draft.tree)}</small>
            {isOpenElsewhere(idOf(draft)) ? (
              <small class="elsewhere">Open in another tab</small>
            ) : (
              <IconButton
                icon="close"
                label={`Remove ${headingOf(draft.tree.headers)} from this browser`}
                onClick={() => remove(draft)}
              />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function Studies({ onDeleted }: { onDeleted: () => void }) {
  const [gone, setGone] = useState<string[]>([]);
  const [doomed, setDoomed] = useState<string>();
  const { error, attempt } = useAttempt();
  const all = useFetched<Saved[]>(token.value && "/me/studies").value ?? [];
  const studies = all.filter(({ id }) => !gone.includes(id));
  const remove = (id: string) =>
    attempt(async () => {
      await call("DELETE", `/studies/${id}`);
      setGone([...gone, id]);
      onDeleted();
    });
  if (!studies.length) return null;
  return (
    <>
      <h3>Your studies</h3>
      <ul class="found">
        {studies.map(({ id, title, updated }) => (
          <li key={id}>
            <a href={`/study/${id}`}>{title}</a>
            <small>{new Date(1000 * updated).toLocaleString()}</small>
            {doomed === id ? (
              <button type="button" onClick={onSingleTap(() => remove(id))}>
                Delete for good
              </button>
            ) : (
              <IconButton icon="close" label={`Delete ${title}`} onClick={() => setDoomed(id)} />
            )}
          </li>
        ))}
      </ul>
      {error && <Fault text={error} />}
    </>
  );
}
