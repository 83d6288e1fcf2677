// How each column of an entry list was read, for the organiser to correct and confirm.
import { useEffect, useId, useRef } from "preact/hooks";
import "../../../styles/entry-lists.css";
import { useAttempt, useFetched } from "../../../api/client";
import { Fault, Form } from "../../../components/forms";
import { counted } from "../../../utils/format";
import { Grid } from "../ReportTable";
import type { Table } from "../replies";
import type { Column, Kinds } from "./columnCorrections";

interface Kind {
  id: string;
  name: string;
  visibility: keyof typeof SEEN_BY;
}

export interface Reading {
  columns: Column[];
  kinds: Kind[];
  players: number;
  table: Table;
  faults: string[];
  notes: string[];
}

const SEEN_BY = {
  public: "Public: everybody sees it.",
  private: "Private: only you and the arbiters.",
  "left out": "Left out: it is not stored.",
};

export function ListReview(props: {
  text: string;
  first: Reading;
  corrected?: Kinds;
  onCorrect: (columns: Kinds) => void;
  verb: string;
  onConfirm: (columns: string[]) => Promise<unknown>;
  onBack: () => void;
}) {
  const { text, first, corrected } = props;
  const columns = corrected ?? first.columns.map((it) => it.kind);
  const again = useFetched<Reading>(corrected ? "/tournaments/entry-lists" : null, 0, {
    text,
    columns,
  });
  const current = corrected ? again.value : first;
  const reading = current ?? again.earlier ?? first;
  const { error, attempt } = useAttempt();
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    title.current?.focus();
    title.current?.scrollIntoView({ block: "start" });
  }, [first]);

  // What is confirmed must be what is shown, so it waits for the answer to a correction.
  const isReady = current !== undefined && current.faults.length === 0;
  const confirm = () =>
    isReady && attempt(() => props.onConfirm(columns.map((it) => it ?? "skip")));

  return (
    <Form class="stack list-review" onSubmit={confirm}>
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
          {reading.columns.map((column, at) => (
            <ColumnRow
              key={at}
              number={at + 1}
              column={column}
              kinds={reading.kinds}
              kind={columns[at] ?? null}
              onChange={(kind) => props.onCorrect(columns.with(at, kind))}
            />
          ))}
        </tbody>
      </table>
      {reading.players > 0 && <Grid table={reading.table} />}
      {reading.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      <Fault text={[...reading.faults, again.error, error].filter(Boolean).join("\n")} />
      <p role="status">{summary(reading, columns)}</p>
      <div class="row">
        <button type="submit" class="primary" aria-disabled={!isReady}>
          {props.verb}
        </button>
        <button type="button" onClick={props.onBack}>
          Change the list
        </button>
      </div>
    </Form>
  );
}

function summary(reading: Reading, columns: Kinds): string {
  const open = columns.indexOf(null);
  if (open >= 0) return `Say what column ${open + 1} holds.`;
  if (reading.faults.length) return "Correct the columns, or change the list.";
  return `${counted(reading.players, "player")} in the list. Nobody is entered until you confirm.`;
}

function ColumnRow(props: {
  number: number;
  column: Column;
  kinds: Kind[];
  kind: string | null;
  onChange: (kind: string) => void;
}) {
  const { number, column, kinds } = props;
  const id = useId();
  const visibility = kinds.find((it) => it.id === props.kind)?.visibility;
  if (!column.heading && column.examples.length === 0) return null;
  return (
    <tr>
      <th scope="row">
        <label for={id}>
          Column {number}
          {column.heading && `: ${column.heading}`}
        </label>
        <small>
          {column.examples.map((it, at) => (
            <bdi key={at}>{it}</bdi>
          ))}
        </small>
      </th>
      <td>
        <select
          id={id}
          required
          aria-describedby={`${id}-about`}
          value={props.kind ?? ""}
          onChange={(it) => props.onChange(it.currentTarget.value)}
        >
          {props.kind === null && <option value="">Choose…</option>}
          {kinds.map((it) => (
            <option key={it.id} value={it.id}>
              {it.name}
            </option>
          ))}
        </select>
        <div id={`${id}-about`}>
          {visibility && <small data-visibility={visibility}>{SEEN_BY[visibility]}</small>}
          {column.remark && <small class={visibility ? undefined : "doubt"}>{column.remark}</small>}
        </div>
      </td>
    </tr>
  );
}
