// The entry list, and all that the staff can do for one player.
import { useState } from "preact/hooks";
import { call, useFetched } from "../api";
import { Dialog } from "../parts/Dialog";
import { Check, Fault, Field, Form, Select } from "../parts/fields";
import { type Opened, useChange } from "./ByHand";
import { BYES, type Followed } from "./following";
import { ListField } from "./ListField";
import type { Notify } from "./NextStep";
import type { Entrant, Entry, Roster, Table } from "./replies";
import { Copies, Grid } from "./Sheet";

const FACTS: [keyof Entrant, string][] = [
  ["name", "Name"],
  ["rating", "Rating"],
  ["title", "Title"],
  ["federation", "Federation"],
  ["fide_id", "FIDE ID"],
  ["born", "Born"],
  ["team", "Team"],
  ["k", "K factor"],
];

export function Players({ event, notify }: { event: Followed; notify: Notify }) {
  const { entries, finished, paired, regulations, club } = event.bulletin;
  const table = useFetched<Table[]>(`${event.path}/sheets/players?revision=${event.revision}`);
  const [open, setOpen] = useState<number | null>(null);
  const [text, setText] = useState("");
  const [half, setHalf] = useState(false);
  const chosen = event.players.get(open);
  async function enter(columns: string[]) {
    const missed = half ? "half" : "zero";
    notify(Promise.resolve(await event.send({ change: "enter", text, columns, missed })));
  }
  const action = (row: number) => (
    <button
      type="button"
      aria-label={`Change ${entries[row]?.entrant.name}`}
      onClick={() => setOpen(entries[row]?.id ?? null)}
    >
      Change
    </button>
  );

  return (
    <div class="stack">
      {event.role && !finished && (
        <ListField
          label={paired ? "Late entries" : "Entry list"}
          verb="Enter them"
          hint={
            regulations.system === "teams"
              ? "Paste cells from a spreadsheet, in board order, with columns called Name and Team."
              : "A player on each line, with any title, rating and federation. Or paste cells from a spreadsheet. You will see how they are read before anybody is entered."
          }
          text={text}
          onChange={setText}
          onSubmit={enter}
        >
          {club && event.role === "organiser" && (
            <Members club={club} entries={entries} text={text} onChange={setText} />
          )}
          {paired > 0 && regulations.system === "swiss" && (
            <Check
              label="Half a point for each round missed"
              hint="Otherwise they start with nothing."
              value={half}
              onChange={setHalf}
            />
          )}
        </ListField>
      )}
      {table.value?.[0] && <Grid table={table.value[0]} action={event.role ? action : undefined} />}
      {entries.length > 0 && <Copies event={event} name="players" />}
      {chosen && (
        <PlayerDialog {...{ event, notify }} entry={chosen} onClose={() => setOpen(null)} />
      )}
    </div>
  );
}

/** A tap writes a member's name into the list. */
function Members(props: {
  club: string;
  entries: Entry[];
  text: string;
  onChange: (text: string) => void;
}) {
  const roster = useFetched<Roster>(`/clubs/${props.club}`).value;
  const lines = props.text.split("\n").filter(Boolean);
  const taken = new Set([...lines, ...props.entries.map((it) => it.entrant.name)]);
  const names = roster?.table.rows.map((row) => row[1] ?? "").filter((it) => !taken.has(it)) ?? [];
  if (!names.length) return null;
  const add = (more: string[]) => props.onChange([...lines, ...more, ""].join("\n"));
  return (
    <details>
      <summary>From the roster of {roster?.name}</summary>
      <div class="row">
        <button type="button" onClick={() => add(names)}>
          <b>Everybody</b>
        </button>
        {names.toSorted().map((name) => (
          <button key={name} type="button" onClick={() => add([name])}>
            {name}
          </button>
        ))}
      </div>
    </details>
  );
}

function PlayerDialog(props: Opened & { entry: Entry }) {
  const { id: player, entrant, left, byes } = props.entry;
  const { paired, planned, finished, regulations } = props.event.bulletin;
  const { error, change } = useChange(props);
  const [facts, setFacts] = useState<Record<string, string>>({});
  const rounds = Array.from({ length: planned ?? paired + 5 }, (_, at) => `${at + 1}`);
  const [round, setRound] = useState(`${Math.min(paired + 1, rounds.length)}`);
  const kinds = { swiss: ["half", "zero", "full"], teams: ["zero"] }[regulations.system as string];
  const button = (label: string, body: object) => (
    <button key={label} type="button" onClick={() => change({ ...body, player })}>
      {label}
    </button>
  );
  const bye = (kind: string | null) => ({ change: "bye", round: Number(round), bye: kind });

  async function deleteName(): Promise<string> {
    props.onClose();
    await call("DELETE", `${props.event.path}/entrants/${player}`);
    await props.event.refresh();
    return "The name is deleted.";
  }
  const question = `Delete the name of ${entrant.name} from this tournament and its games, for good? The player is withdrawn, and the results stay.`;

  return (
    <Dialog title={entrant.name} onClose={props.onClose}>
      {!finished && (
        <div class="row">
          {left
            ? button("Reinstate", { change: "reinstate" })
            : paired > 0 && button("Withdraw", { change: "withdraw" })}
          {button("Remove from the list", { change: "remove" })}
        </div>
      )}
      {kinds && rounds.length > 0 && (
        <>
          <Select
            label="Leave out of round"
            value={round}
            options={rounds.map((it) => [it, it])}
            onChange={setRound}
          />
          <div class="row">
            {byes[Number(round)]
              ? button("Take back the bye", bye(null))
              : kinds.map((kind) => button(`A ${BYES[kind as "half"]}`, bye(kind)))}
          </div>
        </>
      )}
      <Form class="counts facts" onSubmit={() => change({ change: "edit", player, facts })}>
        {FACTS.map(([fact, label]) => (
          <Field
            key={fact}
            label={label}
            value={facts[fact] ?? `${entrant[fact] ?? ""}`}
            onChange={(value) => setFacts({ ...facts, [fact]: value })}
          />
        ))}
        <button type="submit" class="primary">
          Save
        </button>
      </Form>
      <Fault text={error} />
      {props.event.role === "organiser" && (
        <button
          type="button"
          class="danger"
          onClick={() => confirm(question) && props.notify(deleteName())}
        >
          Delete this player’s name
        </button>
      )}
    </Dialog>
  );
}
