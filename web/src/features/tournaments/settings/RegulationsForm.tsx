// Edits a tournament's regulations, which other officials may be changing at the same time.

import { useState } from "preact/hooks";
import { hasStatus } from "../../../api/client";
import { Form } from "../../../components/forms";
import type { LiveTournament, Notify } from "../useTournament";
import { withChanges } from "./mergeRegulations";
import { RegulationFields } from "./RegulationFields";

export function RegulationsForm({
  tournament,
  notify,
}: {
  tournament: LiveTournament;
  notify: Notify;
}) {
  const { regulations: stored, players, paired } = tournament.bulletin;
  // Only the fields that differ between these two are the user's. The others follow the server.
  const [edit, setEdit] = useState({ before: stored, after: stored });
  const regulations = withChanges(stored, edit.before, edit.after);
  const before = withChanges(stored, edit.after, edit.before);

  async function save() {
    try {
      const message = await tournament.send({ change: "regulate", regulations, before });
      setEdit((current) => ({
        before: regulations,
        after: withChanges(regulations, edit.after, current.after),
      }));
      return message;
    } catch (error) {
      // The error has shown the user the other change, so saving again may overwrite it.
      if (hasStatus(error, 409)) {
        const latest = (await tournament.refresh())?.bulletin.regulations ?? stored;
        setEdit({ before: latest, after: withChanges(latest, before, regulations) });
      }
      throw error;
    }
  }

  return (
    <Form onSubmit={() => notify(save())}>
      <h2>Regulations</h2>
      <RegulationFields
        regulations={regulations}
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
