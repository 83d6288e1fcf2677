// The regulations of a tournament that other officials may be changing too.
import { useState } from "preact/hooks";
import { Refusal } from "../../../api/client";
import { Form } from "../../../components/forms";
import type { Regulations } from "../replies";
import type { Notify } from "../rounds/RoundActions";
import type { Followed } from "../useTournament";
import { RegulationFields } from "./RegulationFields";

function differences<T extends object>(from: T, to: T): Partial<T> {
  const isNew = ([name, value]: [string, unknown]) =>
    JSON.stringify(from[name as keyof T]) !== JSON.stringify(value);
  return Object.fromEntries(Object.entries(to).filter(isNew)) as Partial<T>;
}

/** `rules`, with the changes that lead from `from` to `to`. */
function withChanges(rules: Regulations, from: Regulations, to: Regulations): Regulations {
  const scoring = { ...rules.scoring, ...differences(from.scoring, to.scoring) };
  return { ...rules, ...differences(from, to), scoring };
}

export function RegulationsForm({ event, notify }: { event: Followed; notify: Notify }) {
  const { regulations: stored, players, paired } = event.bulletin;
  // What has been typed, and what stood there before. All other fields follow the server.
  const [edit, setEdit] = useState({ before: stored, after: stored });
  const rules = withChanges(stored, edit.before, edit.after);
  const before = withChanges(stored, edit.after, edit.before);

  async function save() {
    try {
      const said = await event.send({ change: "regulate", regulations: rules, before });
      setEdit((now) => ({ before: rules, after: withChanges(rules, edit.after, now.after) }));
      return said;
    } catch (error) {
      // The official has now been told of the other change, and may replace it.
      if (error instanceof Refusal && error.status === 409) {
        const latest = (await event.refresh())?.bulletin.regulations ?? stored;
        setEdit({ before: latest, after: withChanges(latest, before, rules) });
      }
      throw error;
    }
  }

  return (
    <Form onSubmit={() => notify(save())}>
      <h2>Regulations</h2>
      <RegulationFields
        rules={rules}
        onChange={(after) => setEdit({ before, after })}
        hasPlayers={players > 0}
        hasBegun={paired > 0}
      />
      <button type="submit" class="primary">
        Save the regulations
      </button>
    </Form>
  );
}
