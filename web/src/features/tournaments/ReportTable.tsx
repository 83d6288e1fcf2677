// A table as the server lays it out.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../../api/client";
import { Fault } from "../../components/forms";
import { save } from "../../utils/files";
import type { Table } from "./replies";
import type { Followed } from "./useTournament";

/** A phone leaves these out, to have room for the names and the points. */
function minorColumns({ columns }: Table): string[] {
  if (columns[0]?.heading === "Round") return ["Board", "No."];
  if (columns[0]?.heading !== "Place") return [];
  const isCrosstable = columns.some((it) => it.kind === "result");
  return ["Title", "Rating", "Fed", "Team", ...(isCrosstable ? [] : ["No."])];
}

export function Grid(props: {
  table: Table;
  namesakes?: Set<string>;
  action?: (row: number) => ComponentChildren;
}) {
  const { title, columns, rows, note } = props.table;
  const minor = minorColumns(props.table);
  const classes = columns.map(({ heading, kind }) =>
    minor.includes(heading) ? `${kind} minor` : kind,
  );
  /** Where a phone leaves out the start numbers, a namesake's goes beside the name. */
  function numberOfNamesake(cells: string[], at: number): string | undefined {
    const isNamesake = columns[at]?.kind === "name" && props.namesakes?.has(cells[at] ?? "");
    if (!isNamesake || !minor.includes("No.")) return undefined;
    return cells[columns.slice(0, at).findLastIndex((it) => it.heading === "No.")];
  }
  const layouts = [
    rows.length < 25 && "short",
    props.action && "editable",
    columns[0]?.heading === "When" && "record",
    columns[0]?.heading === "Round" && "schedule",
  ];
  return (
    <section class={["grid", ...layouts].filter(Boolean).join(" ")}>
      <h2>{title}</h2>
      {rows.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        <section class="scroller" tabIndex={0} aria-label={title}>
          <table>
            <thead>
              <tr>
                {columns.map(({ heading, meaning }, at) => (
                  <th key={at} scope="col" class={classes[at]} title={meaning || undefined}>
                    {heading}
                  </th>
                ))}
                {props.action && <td />}
              </tr>
            </thead>
            <tbody>
              {rows.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell, at) => (
                    <td
                      key={at}
                      class={classes[at] + (cell[0] === "✗" ? " lacking" : "")}
                      data-heading={columns[at]?.heading}
                    >
                      <bdi>{cell}</bdi>
                      {numberOfNamesake(cells, at) && (
                        <small class="namesake"> (no.&nbsp;{numberOfNamesake(cells, at)})</small>
                      )}
                    </td>
                  ))}
                  {props.action && <td class="unprinted">{props.action(row)}</td>}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      {note && <p class="note">{note}</p>}
    </section>
  );
}

export function Sheet(props: { event: Followed; name: string; round?: number | null }) {
  const { event, name, round } = props;
  const path = `${event.path}/sheets/${name}?${round ? `round=${round}&` : ""}`;
  const { value, error } = useFetched<Table[]>(`${path}revision=${event.revision}`);
  const namesakes = new Set(
    event.bulletin.entries.filter((it) => it.has_namesake).map((it) => it.entrant.name),
  );
  return (
    <>
      {value?.map((table) => (
        <Grid key={table.title} table={table} namesakes={namesakes} />
      ))}
      {error && <Fault text={error} />}
    </>
  );
}

export function Download({ path, name, label }: { path: string; name: string; label: string }) {
  const { error, attempt } = useAttempt();
  return (
    <>
      <button type="button" onClick={() => attempt(() => save(path, name))}>
        {label}
      </button>
      {error && <Fault text={error} />}
    </>
  );
}

export function Copies(props: { event: Followed; name: string; round?: number | null }) {
  const { event, name, round } = props;
  return (
    <div class="row unprinted">
      <button type="button" onClick={() => print()}>
        Print
      </button>
      <Download
        path={`${event.path}/sheets/${name}?to=csv${round ? `&round=${round}` : ""}`}
        name={`${event.bulletin.name} - ${name}.csv`}
        label="CSV"
      />
    </div>
  );
}

/** With a choice of the round that it is after. */
export function Standings({ event, name }: { event: Followed; name: string }) {
  const [round, setRound] = useState<number | null>(null);
  const { paired } = event.bulletin;
  return (
    <div class="stack">
      <Sheet event={event} name={name} round={round} />
      <div class="row unprinted">
        <Copies event={event} name={name} round={round} />
        {paired > 1 && !["record", "schedule"].includes(name) && (
          <select
            class="snug"
            aria-label="As it stood"
            onChange={(it) => setRound(Number(it.currentTarget.value) || null)}
          >
            <option value="">Now</option>
            {Array.from({ length: paired }, (_, at) => (
              <option key={at} value={at + 1}>
                After round {at + 1}
              </option>
            ))}
          </select>
        )}
      </div>
    </div>
  );
}
