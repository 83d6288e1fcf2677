// The buttons that move a tournament on: pair a round, start it, or finish.

import { useState } from "preact/hooks";
import type { TournamentChange } from "../../../api/types";
import { Dialog } from "../../../components/Dialog";
import { errorText } from "../../../utils/errors";
import { pluralize } from "../../../utils/format";
import { hasFixedSchedule } from "../labels";
import type { LiveTournament, Notify } from "../useTournament";

export function RoundActions(props: {
  tournament: LiveTournament;
  notify: Notify;
  onDone: (tab: string) => void;
}) {
  const { bulletin, send } = props.tournament;
  const { paired, planned, unfinished, to_start: toStart, regulations } = bulletin;
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState("");
  const round = paired + 1;
  const isScheduled = hasFixedSchedule(regulations);
  const mayPair = round <= (planned ?? round);
  if (bulletin.finished || bulletin.players < 2) return null;

  function renderButton(label: string, change: TournamentChange, primary = true) {
    async function submit() {
      if (busy) return;
      setBusy(true);
      setRefusal("");
      try {
        const message = await send(change);
        props.onDone("round" in change ? "pairings" : "standings");
        props.notify(Promise.resolve(message));
      } catch (error) {
        setRefusal(errorText(error));
      }
      setBusy(false);
    }
    return (
      <button type="button" class={primary ? "primary" : ""} aria-disabled={busy} onClick={submit}>
        {label}
      </button>
    );
  }

  const pair = { change: "pair", round } as const;
  const finish = { change: "finish", revision: props.tournament.revision } as const;
  const canPairNow = mayPair && !(regulations.online && unfinished);
  const hasRoundsLeft = mayPair && planned;
  const canFinish = paired > 0 && !unfinished && !hasRoundsLeft;
  return (
    <div class="row no-print">
      {busy && <span role="status">Working…</span>}
      {canPairNow &&
        renderButton(
          isScheduled ? "Pair all rounds" : `Pair round ${round}`,
          pair,
          !unfinished && !regulations.online,
        )}
      {toStart && renderButton(`Start round ${toStart}`, { change: "start", round: toStart })}
      {canFinish && renderButton("Finish", finish, !mayPair)}
      {refusal && (
        <Dialog
          title={unfinished ? "Some games have no result" : "That cannot be done"}
          onClose={() => setRefusal("")}
        >
          <p role="alert">{refusal}</p>
          {mayPair && unfinished > 0 && !regulations.online && (
            <>
              <p>The pairing can count {pluralize(unfinished, "unfinished game")} as drawn.</p>
              {renderButton("Pair anyway", { ...pair, postponed: true })}
            </>
          )}
          {mayPair && regulations.system === "swiss" && !unfinished && (
            <div class="row">
              {renderButton("Pair it by hand", { ...pair, by_hand: true })}
              {paired > 0 && renderButton("Finish the tournament", finish, false)}
            </div>
          )}
        </Dialog>
      )}
    </div>
  );
}
