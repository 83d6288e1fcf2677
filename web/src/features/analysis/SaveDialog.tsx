// The dialog that saves the analysis as a study, or exports it as PGN or a FEN.

import { useState } from "preact/hooks";
import { api, hasStatus } from "../../api/client";
import { ensureSession } from "../../api/user";
import { navigate } from "../../app/navigation";
import { Dialog } from "../../components/Dialog";
import { ErrorMessage, Form, Select, TextField } from "../../components/forms";
import { ShareLink } from "../../components/ShareLink";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import { downloadFile } from "../../utils/files";
import type { StudyRef } from "./loadAnalysis";
import { hasResult, positionRequest, toRequestBody } from "./moveTree";
import type { TreeEditor } from "./useTreeEditor";

const TAGS = ["White", "Black", "Event", "Date"];
const RESULTS = ["*", "1-0", "1/2-1/2", "0-1"];

export function SaveDialog(props: {
  editor: TreeEditor;
  study?: StudyRef;
  latestRevision?: number | null;
  onStale: () => void;
  onDiscard: () => void;
  onClose: () => void;
}) {
  const { editor, study } = props;
  const [tags, setTags] = useState(editor.moveTree.headers);
  const [isStale, setStale] = useState(false);
  const { error, attempt } = useAsyncAction();
  const canOverwrite = study?.yours && !isStale && props.latestRevision === study.revision;
  const isShared = study && props.latestRevision !== null;
  const applyTags = () => {
    const { moveTree } = editor;
    editor.change(() => {
      if (tags.Result !== moveTree.headers.Result) {
        moveTree.hasEnded = hasResult(tags) && moveTree.root.children.length > 0;
      }
      moveTree.headers = tags;
    });
    return toRequestBody(editor.moveTree);
  };

  async function save() {
    await ensureSession();
    const body = applyTags();
    const saving = canOverwrite
      ? api.put("/studies/{id}", {
          path: { id: study.id },
          body: { ...body, revision: study.revision },
        })
      : api.post("/studies", { body });
    const { id, revision } = await saving.catch((failure) => {
      if (hasStatus(failure, 404, 409)) setStale(true);
      props.onStale();
      throw failure;
    });
    editor.release();
    navigate(`/study/${id}?saved=${revision}`, {
      state: { moves: positionRequest(editor.moveTree, editor.node).moves },
    });
  }

  const fetchPgn = async () => (await api.post("/trees/pgn", { body: applyTags() })).pgn;
  const [text, setText] = useState("");
  function close() {
    applyTags();
    props.onClose();
  }

  function saveLabel(): string {
    if (canOverwrite) return "Save changes";
    return isShared ? "Save a copy" : "Save as a study";
  }

  return (
    <Dialog title="Save or export" onClose={close}>
      <Form onSubmit={() => attempt(save)}>
        <div class="two-columns">
          {TAGS.map((tag) => (
            <TextField
              key={tag}
              label={tag === "Event" ? "Event or title" : tag}
              placeholder={tag === "Date" ? "1858.11.02" : undefined}
              maxLength={200}
              value={tags[tag]?.match(/[^?.]/) ? (tags[tag] as string) : ""}
              onChange={(value) =>
                setTags({ ...tags, [tag]: value || (tag === "Date" ? "????.??.??" : "?") })
              }
            />
          ))}
          <Select
            label="Result"
            value={tags.Result ?? "*"}
            options={RESULTS.map((result) => [result, result === "*" ? "None" : result])}
            onChange={(Result) => setTags({ ...tags, Result })}
          />
        </div>
        <div class="row">
          <button type="submit" class="primary">
            {saveLabel()}
          </button>
          <button
            type="button"
            onClick={() => attempt(async () => downloadFile("analysis.pgn", await fetchPgn()))}
          >
            Download PGN
          </button>
          <button type="button" onClick={() => attempt(async () => setText(await fetchPgn()))}>
            Show PGN
          </button>
        </div>
      </Form>
      {editor.discard && (
        <button type="button" onClick={props.onDiscard}>
          Discard my changes
        </button>
      )}
      <ErrorMessage text={error} />
      {text && (
        <textarea
          aria-label="PGN"
          readOnly
          rows={6}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <label class="field">
        <span>FEN of this position</span>
        <input readOnly value={editor.node.fen} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {isShared && <ShareLink href={`/study/${study.id}`} label="Link to the study" />}
    </Dialog>
  );
}
