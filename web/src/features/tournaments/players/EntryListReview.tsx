// How each column of an entry list was read, for the organiser to correct and confirm.

import { useEffect, useId, useRef } from "preact/hooks";
import type { ColumnKind, ColumnKindInfo, EntryListReading, ListColumn } from "../../../api/types";
import { usePost } from "../../../api/useQuery";
import { ErrorMessage, Form } from "../../../components/forms";
import { useAsyncAction } from "../../../hooks/useAsyncAction";
import { pluralize } from "../../../utils/format";
import { ReportTable } from "../ReportTable";
import type { ColumnKinds } from "./columnCorrections";

const VISIBILITY_TEXTS = {
  public: "Public: everybody sees it.",
  private: "Private: only you and the arbiters.",
  "left out": "Left out: it is not stored.",
};

export function EntryListReview(props: {
  text: string;
  initialReading: EntryListReading;
  corrected?: ColumnKinds;
  onCorrect: (columns: ColumnKinds) => void;
  submitLabel: string;
  onConfirm: (columns: ColumnKind[]) => Promise<unknown>;
  onBack: () => void;
}) {
  const { text, initialReading, corrected } = props;
  const columns = corrected ?? initialReading.columns.map((column) => column.kind);
  const reread = usePost("/tournaments/entry-lists", {
    body: { text, columns },
    enabled: corrected !== undefined,
  });
  const current = corrected ? reread.data : initialReading;
  const reading = current ?? reread.previousData ?? initialReading;
  const { error, attempt } = useAsyncAction();
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    title.current?.focus();
    title.current?.scrollIntoView({ block: "start" });
  }, [initialReading]);

  // The organiser must confirm what is shown, so this waits for the reply to a correction.
  const isReady = current !== undefined && current.faults.length === 0;
  const submit = () =>
    isReady && attempt(() => props.onConfirm(columns.map((kind) => kind ?? "skip")));

  return (
    <Form class="stack list-review" onSubmit={submit}>
      <h2 ref={title} tabIndex={-1}>
        Check the columns
      </h2>
      <table class="columns">
        <thead>
          <tr>
            <th scope="col">In your list</th>
            <th scope="col">Read as</th>
          </tr>
        </thead>
        <tbody>
          {reading.columns.map((column, index) => (
            <ColumnRow
              key={index}
              number={index + 1}
              column={column}
              kinds={reading.kinds}
              kind={columns[index] ?? null}
              onChange={(kind) => props.onCorrect(columns.with(index, kind))}
            />
          ))}
        </tbody>
      </table>
      {reading.players > 0 && <ReportTable table={reading.table} />}
      {reading.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      <ErrorMessage text={[...reading.faults, reread.error, error].filter(Boolean).join("\n")} />
      <p role="status">{summary(reading, columns)}</p>
      <div class="row">
        <button type="submit" class="primary" aria-disabled={!isReady}>
          {props.submitLabel}
        </button>
        <button type="button" onClick={props.onBack}>
          Change the list
        </button>
      </div>
    </Form>
  );
}

function summary(reading: EntryListReading, columns: ColumnKinds): string {
  const undecided = columns.indexOf(null);
  if (undecided >= 0) return `Say what column ${undecided + 1} holds.`;
  if (reading.faults.length) return "Correct the columns, or change the list.";
  return `${pluralize(reading.players, "player")} in the list. Nobody is entered until you confirm.`;
}

function ColumnRow(props: {
  number: number;
  column: ListColumn;
  kinds: ColumnKindInfo[];
  kind: ColumnKind | null;
  onChange: (kind: ColumnKind) => void;
}) {
  const { number, column, kinds } = props;
  const id = useId();
  const visibility = kinds.find((kind) => kind.id === props.kind)?.visibility;
  if (!column.heading && column.examples.length === 0) return null;
  return (
    <tr>
      <th scope="row">
        <label for={id}>
          Column {number}
          {column.heading && `: ${column.heading}`}
        </label>
        <small>
          {column.examples.map((example, index) => (
            <bdi key={index}>{example}</bdi>
          ))}
        </small>
      </th>
      <td>
        <select
          id={id}
          required
          aria-describedby={`${id}-about`}
          value={props.kind ?? ""}
          onChange={(event) => props.onChange(event.currentTarget.value as ColumnKind)}
        >
          {props.kind === null && <option value="">Choose…</option>}
          {kinds.map((kind) => (
            <option key={kind.id} value={kind.id}>
              {kind.name}
            </option>
          ))}
        </select>
        <div id={`${id}-about`}>
          {visibility && <small data-visibility={visibility}>{VISIBILITY_TEXTS[visibility]}</small>}
          {column.remark && <small class={visibility ? undefined : "doubt"}>{column.remark}</small>}
        </div>
      </td>
    </tr>
  );
}
