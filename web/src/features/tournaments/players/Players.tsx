// The entry list, and all that the staff can do for one player.
import { useState } from "preact/hooks";
import { call, useFetched } from "../../../api/client";
import { Dialog } from "../../../components/Dialog";
import { Check, Fault, Select } from "../../../components/forms";
import { FromTheRoster } from "../../clubs/RosterPicker";
import { Copies, Grid } from "../ReportTable";
import type { Entry, Table } from "../replies";
import type { Notify } from "../rounds/RoundActions";
import { type Opened, useChange } from "../rounds/RoundDialogs";
import { BYES, type Followed, hasTable, named } from "../useTournament";
import { ListField } from "./EntryListField";
import { FactsForm, type Typed } from "./PlayerDetailsForm";
import { SubstituteDialog } from "./SubstituteDialog";

export function Players({ event, notify }: { event: Followed; notify: Notify }) {
  const { entries, finished, paired, regulations, club } = event.bulletin;
  const table = useFetched<Table[]>(`${event.path}/sheets/players?revision=${event.revision}`);
  const [open, setOpen] = useState<number | null>(null);
  const [text, setText] = useState("");
  const [half, setHalf] = useState(false);
  const chosen = event.players.get(open);
  const isFull =
    regulations.system === "match"
      ? entries.length >= 2
      : regulations.system === "round-robin" && paired > 0 && entries.length % 2 === 0;
  const takesEntries = event.role && !finished && !isFull;
  const missed = half ? "half" : "zero";
  async function enter(wish: object) {
    notify(Promise.resolve(await event.send({ ...wish, missed })));
  }
  const list = table.value?.[0];
  const byNumber = new Map<string | undefined, Entry>(entries.map((it) => [`${it.number}`, it]));
  const action = (row: number) => {
    // The table is fetched apart from the entries, so for a moment it may be in another order.
    const cells = list?.rows[row] ?? [];
    const entry = byNumber.get(cells[0]);
    return (
      entry &&
      cells.includes(entry.entrant.name) && (
        <button
          type="button"
          aria-label={`Change ${named(entry)}`}
          onClick={() => setOpen(entry.id)}
        >
          Change
        </button>
      )
    );
  };

  return (
    <div class="stack">
      {event.role && !finished && isFull && (
        <p class="note unprinted">
          There is no room for another player. To put in a substitute, choose Change beside a player
          who has not played.
        </p>
      )}
      {takesEntries && (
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
          onSubmit={(columns) => enter({ change: "enter", text, columns })}
        >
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
      {club && event.role === "organiser" && takesEntries && (
        <FromTheRoster
          event={event}
          club={club}
          onEnter={(members, team) => enter({ change: "enter_members", members, team })}
        />
      )}
      {list && <Grid table={list} action={event.role ? action : undefined} />}
      {entries.length > 0 && <Copies event={event} name="players" />}
      {chosen && (
        <PlayerDialog {...{ event, notify }} entry={chosen} onClose={() => setOpen(null)} />
      )}
    </div>
  );
}

function effectOfDeleting({ left, is_playing }: Entry, { bulletin }: Followed): string {
  if (!bulletin.paired) return "The entry is removed.";
  const said = [
    is_playing && "They lose the game that they are playing now.",
    !left &&
      !bulletin.finished &&
      (hasTable(bulletin.regulations)
        ? "They are withdrawn, and forfeit the games that are left."
        : "They are withdrawn."),
    "The results so far stay.",
  ];
  return said.filter(Boolean).join(" ");
}

function PlayerDialog(props: Opened & { entry: Entry }) {
  const { id: player, entrant, left, byes, is_paired, has_played } = props.entry;
  const name = named(props.entry);
  const { paired, planned, finished, regulations } = props.event.bulletin;
  const { error, change, send } = useChange(props);
  const [isSubstituting, setSubstituting] = useState(false);
  const rounds = Array.from({ length: planned ?? paired + 5 }, (_, at) => `${at + 1}`);
  const [round, setRound] = useState(`${Math.min(paired + 1, rounds.length)}`);
  const kinds = { swiss: ["half", "zero", "full"], teams: ["zero"] }[regulations.system as string];
  const button = (label: string, body: object) => (
    <button key={label} type="button" onClick={() => change({ ...body, player })}>
      {label}
    </button>
  );
  const bye = (kind: string | null) => ({
    change: "bye",
    round: Number(round),
    bye: kind,
    before: byes[Number(round)] ?? "none",
  });
  const maySubstitute = !finished && !has_played;
  const substitute = (by: Typed) =>
    send({ change: "substitute", player, by, before: entrant.name });

  async function deleteName(): Promise<string> {
    props.onClose();
    await call("DELETE", `${props.event.path}/entrants/${player}`);
    await props.event.refresh();
    return "The name is deleted.";
  }
  const question = `Delete the name of ${name} from this tournament and its games, for good? ${effectOfDeleting(props.entry, props.event)}`;

  if (isSubstituting) return <SubstituteDialog {...props} />;
  return (
    <Dialog title={name} onClose={props.onClose}>
      {!finished && (
        <div class="row">
          {left
            ? button("Reinstate", { change: "reinstate" })
            : paired > 0 && button("Withdraw", { change: "withdraw" })}
          {maySubstitute && (
            <button type="button" onClick={() => setSubstituting(true)}>
              Put in a substitute
            </button>
          )}
          {!is_paired && (
            <button
              type="button"
              onClick={() =>
                confirm(`Remove ${name} from the list, with their details and byes?`) &&
                change({ change: "remove", player })
              }
            >
              Remove from the list
            </button>
          )}
        </div>
      )}
      {kinds && !finished && !left && rounds.length > 0 && (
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
      <FactsForm
        known={entrant}
        onSave={(correction) => send({ change: "edit", player, ...correction })}
        otherPerson={
          maySubstitute
            ? substitute
            : "Somebody else can take the place only of a player who has not played."
        }
      />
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
