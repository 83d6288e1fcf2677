// Puts a member or a newcomer in the place of a player who has played no game.
import { useState } from "preact/hooks";
import { useFetched } from "../../../api/client";
import { Dialog } from "../../../components/Dialog";
import { Fault, Field, Form, Select } from "../../../components/forms";
import { notEntered } from "../../clubs/RosterPicker";
import type { Entry, Roster } from "../replies";
import { type Opened, useChange } from "../rounds/RoundDialogs";
import { named } from "../useTournament";
import { FACTS, type Typed } from "./PlayerDetailsForm";

const ASKED = FACTS.filter(([fact]) => ["name", "rating", "born"].includes(fact));

export function SubstituteDialog(props: Opened & { entry: Entry }) {
  const { bulletin, role } = props.event;
  const club = role === "organiser" ? bulletin.club : null;
  const roster = useFetched<Roster>(club && `/clubs/${club}`).value;
  const [absent] = useState(props.entry);
  const [member, setMember] = useState("");
  const [facts, setFacts] = useState<Typed>({ name: "" });
  const { error, change } = useChange(props);
  const members = roster ? notEntered(roster, bulletin.entries) : [];
  const by = member ? Number(member) : facts;
  const wish = { change: "substitute", player: absent.id, by, before: absent.entrant.name };
  return (
    <Dialog title={`A substitute for ${named(absent)}`} onClose={props.onClose}>
      <Form onSubmit={() => change(wish)}>
        {members.length > 0 && (
          <Select
            label="Who plays instead"
            value={member}
            options={[["", "A newcomer"], ...members.map((it) => [`${it.id}`, it.label] as const)]}
            onChange={setMember}
          />
        )}
        {!member &&
          ASKED.map(([fact, label]) => (
            <Field
              key={fact}
              label={label}
              value={facts[fact] ?? ""}
              onChange={(value) => setFacts({ ...facts, [fact]: value })}
            />
          ))}
        <p class="note">
          The substitute takes over the pairings, with any byes and forfeits so far.{" "}
          {bulletin.club && "The absent player stays on the roster, unchanged. "}
          {bulletin.regulations.online && "The old link stops working, and Links has a new one."}
        </p>
        <button type="submit" class="primary">
          Put them in
        </button>
        <Fault text={error} />
      </Form>
    </Dialog>
  );
}
