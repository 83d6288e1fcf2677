// A club's members, who are known by their ids.
import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../../api/client";
import { Check, Fault, Field, Form } from "../../components/forms";
import { FACTS, type Facts } from "../tournaments/players/PlayerDetailsForm";
import type { Entry, Roster } from "../tournaments/replies";
import type { Followed } from "../tournaments/useTournament";
import "../../styles/clubs.css";

export interface Member {
  id: number;
  /** The name, with what tells namesakes apart. */
  label: string;
  facts: Facts;
}

export function membersOf({ members, table }: Roster): Member[] {
  const headings = table.columns.map((it) => it.heading);
  return members.map((id, row) => {
    const cell = (heading: string) => table.rows[row]?.[headings.indexOf(heading)] ?? "";
    const facts: Facts = {};
    for (const [fact, , heading] of FACTS) if (heading) facts[fact] = cell(heading);
    const marks = [cell("Code"), facts.born && `born ${facts.born}`, facts.team].filter(Boolean);
    const label = cell("Code") ? `${facts.name} (${marks.join(", ")})` : `${facts.name}`;
    return { id, label, facts };
  });
}

/** In alphabetical order. */
export function notEntered(roster: Roster, entries: Entry[]): Member[] {
  const entered = new Set(entries.map((it) => it.member));
  return membersOf(roster)
    .filter((it) => !entered.has(it.id))
    .toSorted((one, other) => one.label.localeCompare(other.label));
}

/** Enters members by their ids, so that namesakes can be told apart. */
export function FromTheRoster(props: {
  event: Followed;
  club: string;
  onEnter: (members: number[], team: string) => Promise<unknown>;
}) {
  const { bulletin, revision } = props.event;
  const roster = useFetched<Roster>(`/clubs/${props.club}?revision=${revision}`).value;
  const [ticked, setTicked] = useState<number[]>([]);
  const [team, setTeam] = useState("");
  const { error, attempt } = useAttempt();
  const entered = new Set(bulletin.entries.map((it) => it.member));
  const free = roster ? notEntered(roster, bulletin.entries) : [];
  if (!roster || !free.length) return null;

  // In the order of ticking, which is a team's board order.
  const everybody = new Set(roster.members.filter((id) => !entered.has(id)));
  const chosen = ticked.filter((id) => everybody.has(id));
  const isChosen = new Set(chosen);
  const tick = (id: number, is: boolean) =>
    setTicked(is ? [...chosen, id] : chosen.filter((it) => it !== id));
  async function enter() {
    await props.onEnter(chosen, team);
    setTicked([]);
  }
  return (
    <details class="unprinted">
      <summary>From the roster of {roster.name}</summary>
      <Form onSubmit={() => attempt(enter)}>
        <Check
          label="Everybody"
          hint=""
          value={chosen.length === free.length}
          onChange={(is) => setTicked(is ? [...everybody] : [])}
        />
        <div class="members">
          {free.map(({ id, label, facts }) => (
            <Check
              key={id}
              label={label}
              hint={`${facts.rating}`}
              value={isChosen.has(id)}
              onChange={(is) => tick(id, is)}
            />
          ))}
        </div>
        {bulletin.regulations.system === "teams" && (
          <Field label="Their team, if not that on the roster" value={team} onChange={setTeam} />
        )}
        <div class="row">
          <button type="submit" class="primary" disabled={!chosen.length}>
            Enter these members
          </button>
        </div>
        <Fault text={error} />
      </Form>
    </details>
  );
}
