// The buttons that take a tournament forward.
import { useState } from "preact/hooks";
import { Dialog } from "../../../components/Dialog";
import { counted } from "../../../utils/format";
import { type Followed, hasTable } from "../useTournament";

export type Notify = (work: Promise<string>) => Promise<void>;

export function NextStep(props: {
  event: Followed;
  notify: Notify;
  onDone: (tab: string) => void;
}) {
  const { bulletin, send } = props.event;
  const { paired, planned, unfinished, to_start: toStart, regulations } = bulletin;
  const [busy, setBusy] = useState(false);
  const [obstacle, setObstacle] = useState("");
  const round = paired + 1;
  const isTable = hasTable(regulations);
  const mayPair = round <= (planned ?? round);
  if (bulletin.finished || bulletin.players < 2) return null;

  function button(label: string, change: object, primary = true) {
    async function take() {
      if (busy) return;
      setBusy(true);
      setObstacle("");
      try {
        const said = await send(change);
        props.onDone("round" in change ? "pairings" : "standings");
        props.notify(Promise.resolve(said));
      } catch (error) {
        setObstacle((error as Error).message);
      }
      setBusy(false);
    }
    return (
      <button type="button" class={primary ? "primary" : ""} aria-disabled={busy} onClick={take}>
        {label}
      </button>
    );
  }

  const pair = { change: "pair", round };
  const finish = { change: "finish", revision: props.event.revision };
  return (
    <div class="row unprinted">
      {busy && <span role="status">Working…</span>}
      {mayPair &&
        !(regulations.online && unfinished) &&
        button(
          isTable ? "Make the table" : `Pair round ${round}`,
          pair,
          !unfinished && !regulations.online,
        )}
      {toStart && button(`Start round ${toStart}`, { change: "start", round: toStart })}
      {paired > 0 && !unfinished && !(mayPair && planned) && button("Finish", finish, !mayPair)}
      {obstacle && (
        <Dialog title="That cannot be done" onClose={() => setObstacle("")}>
          <p role="alert">{obstacle}</p>
          {mayPair && unfinished > 0 && !regulations.online && (
            <>
              <p>The pairing can count {counted(unfinished, "unfinished game")} as drawn.</p>
              {button("Pair all the same", { ...pair, postponed: true })}
            </>
          )}
          {mayPair && regulations.system === "swiss" && !unfinished && (
            <div class="row">
              {button("Pair it by hand", { ...pair, by_hand: true })}
              {paired > 0 && button("Finish the tournament", finish, false)}
            </div>
          )}
        </Dialog>
      )}
    </div>
  );
}
