import { useState } from "preact/hooks";
import { call, useAttempt, useFetched } from "../../api/client";
import { go, useTitle } from "../../app/navigation";
import { Dialog } from "../../components/Dialog";
import { Fault } from "../../components/forms";
import { Missing } from "../../components/NotFound";
import { ListField } from "../tournaments/players/EntryListField";
import { FactsForm } from "../tournaments/players/PlayerDetailsForm";
import { Download, Grid } from "../tournaments/ReportTable";
import type { Roster } from "../tournaments/replies";
import { type Member, membersOf } from "./RosterPicker";

export function ClubPage({ id }: { id: string }) {
  const path = `/clubs/${id}`;
  const first = useFetched<Roster>(path);
  const [changed, setChanged] = useState<Roster>();
  const [text, setText] = useState("");
  const [open, setOpen] = useState<number>();
  const { error, attempt } = useAttempt();
  const roster = changed ?? first.value;
  useTitle(roster?.name ?? "Club");
  if (!roster) return first.error ? <Missing reason={first.error} /> : null;

  const members = membersOf(roster);
  const chosen = members.find((it) => it.id === open);
  const action = (row: number) => (
    <button
      type="button"
      aria-label={`Change ${members[row]?.label}`}
      onClick={() => setOpen(members[row]?.id)}
    >
      Change
    </button>
  );
  const dissolve = () => call("DELETE", path).then(() => go("/tournaments"));

  return (
    <div class="event stack">
      <h1>{roster.name}</h1>
      <Grid table={roster.table} action={action} />
      <ListField
        label="More members"
        verb="Add them"
        hint="A player on each line, with any rating to start from; else it is 1000. Whoever enters one of the club’s tournaments is added too. Only you see the roster, but its public columns are shown in the tournaments that a member enters."
        text={text}
        onChange={setText}
        onSubmit={async (columns) =>
          setChanged(await call<Roster>("POST", `${path}/members`, { text, columns }))
        }
      />
      <p role="status">{roster.said}</p>
      <div class="row unprinted">
        <button type="button" onClick={() => print()}>
          Print
        </button>
        <Download path={`${path}/files/csv`} name={`${roster.name}.csv`} label="CSV" />
        <Download
          path={`${path}/files/json`}
          name={`${roster.name}.json`}
          label="For the command line"
        />
        <button
          type="button"
          onClick={() => confirm("Delete this club and its ratings?") && attempt(dissolve)}
        >
          Delete the club
        </button>
      </div>
      <Fault text={error} />
      {chosen && (
        <MemberDialog
          path={`${path}/members/${chosen.id}`}
          member={chosen}
          onChanged={setChanged}
          refresh={() => call<Roster>("GET", path).then(setChanged)}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}

function MemberDialog(props: {
  path: string;
  member: Member;
  onChanged: (roster: Roster) => void;
  refresh: () => Promise<void>;
  onClose: () => void;
}) {
  const { label, facts } = props.member;
  const { error, attempt } = useAttempt();
  async function send(method: string, body?: object) {
    try {
      props.onChanged(await call<Roster>(method, props.path, body));
    } catch (refusal) {
      await props.refresh(); // a refusal often means that the page is out of date
      throw refusal;
    }
    props.onClose();
  }
  return (
    <Dialog title={label} onClose={props.onClose}>
      <FactsForm
        known={facts}
        onSave={(correction) => send("PATCH", correction)}
        otherPerson="If it is somebody else, close this and add them under More members."
      />
      <p class="note">Tournaments that are not yet paired take the new name and rating.</p>
      <Fault text={error} />
      <button
        type="button"
        class="danger"
        onClick={() =>
          confirm(`Remove ${label}, and forget the rating?`) && attempt(() => send("DELETE"))
        }
      >
        Remove from the roster
      </button>
    </Dialog>
  );
}
