// The dialog by which a game leaves the analysis board: as a study, PGN or a FEN.

import { useState } from "preact/hooks";
import { becomeKnown, call, Refusal, useAttempt } from "../../api/client";
import { go } from "../../app/navigation";
import { Dialog } from "../../components/Dialog";
import { Fault, Field, Form, Select } from "../../components/forms";
import { Share } from "../../components/ShareLink";
import { download } from "../../utils/files";
import type { Source } from "./loadAnalysis";
import { draftOf, hasResult, lineTo } from "./moveTree";
import type { Saved } from "./replies";
import type { Work } from "./useTreeEditor";

const TAGS = ["White", "Black", "Event", "Date"];
const RESULTS = ["*", "1-0", "1/2-1/2", "0-1"];

export function Save(props: {
  work: Work;
  study?: Source;
  latest?: number | null;
  onStale: () => void;
  onDiscard: () => void;
  onClose: () => void;
}) {
  const { work, study } = props;
  const [tags, setTags] = useState(work.sheet.headers);
  const [isStale, setStale] = useState(false);
  const { error, attempt } = useAttempt();
  const replaces = study?.yours && !isStale && props.latest === study.revision;
  const isShared = study && props.latest !== null;
  const body = () => {
    const { sheet } = work;
    work.change(() => {
      if (tags.Result !== sheet.headers.Result) {
        sheet.hasEnded = hasResult(tags) && sheet.root.children.length > 0;
      }
      sheet.headers = tags;
    });
    return draftOf(work.sheet);
  };

  async function save() {
    await becomeKnown();
    const saving = replaces
      ? call<Saved>("PUT", `/studies/${study.id}`, { ...body(), revision: study.revision })
      : call<Saved>("POST", "/studies", body());
    const { id, revision } = await saving.catch((fault) => {
      if (fault instanceof Refusal && [404, 409].includes(fault.status)) setStale(true);
      props.onStale();
      throw fault;
    });
    work.release();
    go(`/study/${id}?saved=${revision}`, { moves: lineTo(work.sheet, work.node).moves });
  }

  const pgn = async () => (await call<{ pgn: string }>("POST", "/trees/pgn", body())).pgn;
  const [text, setText] = useState("");
  return (
    <Dialog title="Save or export" onClose={() => [body(), props.onClose()]}>
      <Form onSubmit={() => attempt(save)}>
        <div class="pairs">
          {TAGS.map((tag) => (
            <Field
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
            {replaces ? "Save changes" : isShared ? "Save a copy" : "Save as a study"}
          </button>
          <button
            type="button"
            onClick={() => attempt(async () => download("analysis.pgn", await pgn()))}
          >
            Download PGN
          </button>
          <button type="button" onClick={() => attempt(async () => setText(await pgn()))}>
            Show PGN
          </button>
        </div>
      </Form>
      {work.discard && (
        <button type="button" onClick={props.onDiscard}>
          Discard my changes
        </button>
      )}
      <Fault text={error} />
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
        <input readOnly value={work.node.fen} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {isShared && <Share path={`/study/${study.id}`} label="Link to the study" />}
    </Dialog>
  );
}
