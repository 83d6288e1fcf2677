// The dialogs in which the staff change a round.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAttempt } from "../../../api/client";
import { Dialog } from "../../../components/Dialog";
import { Fault, Field, Form, Select } from "../../../components/forms";
import type { Entry } from "../replies";
import { type Followed, RESULTS, titled } from "../useTournament";
import type { Notify } from "./RoundActions";

export interface Opened {
  event: Followed;
  notify: Notify;
  onClose: () => void;
}

/** A refusal is shown in the dialog, and success closes it. `onRefusal` sees the latest state. */
export function useChange({ event, notify, onClose }: Opened, onRefusal?: () => void) {
  const { error, attempt } = useAttempt();
  useEffect(() => {
    if (error) onRefusal?.();
  }, [error]);
  async function send(body: object, route?: string) {
    const said = await event.send(body, route);
    onClose();
    notify(Promise.resolve(said));
  }
  const change = (body: object, route?: string) => attempt(() => send(body, route));
  return { error, change, send };
}

function Asking(
  props: Opened & {
    title: string;
    body: object;
    onRefusal?: () => void;
    children: ComponentChildren;
  },
) {
  const { error, change } = useChange(props, props.onRefusal);
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <Form onSubmit={() => change(props.body)}>
        {props.children}
        <button type="submit" class="primary">
          Save
        </button>
        <Fault text={error} />
      </Form>
    </Dialog>
  );
}

const options = (entries: Entry[]) =>
  entries.map((it) => [`${it.id}`, `${it.number}. ${it.entrant.name}`] as const);

export function BoardDialog(props: Opened & { round: number; board: number }) {
  const { event, round, board } = props;
  const latest = event.bulletin.pairings[board - 1];
  // The server is told what was seen here, and refuses if another official has changed that.
  const [pairing, setPairing] = useState(latest);
  const [reason, setReason] = useState("");
  const { error, change } = useChange(props, () => setPairing(latest));
  if (!pairing) return null;
  const { white, black, result, game } = pairing;
  const players = [white, black].filter(Boolean);
  const seen = { players, before: result ?? "*", game: game ?? "" };
  const place = { round, board, ...seen, reason: reason.trim() || null };
  const isLive = Boolean(game) && !result;
  const replay = `Annul this game, and have it played again? ${isLive ? "It ends at once." : "Its result is taken out of the table."}`;
  const isMoved = latest?.white !== white || latest?.black !== black;
  const swap = { change: "meet", round, white: black, black: white, revision: event.revision };
  return (
    <Dialog title={`Board ${board}`} onClose={props.onClose}>
      <p>{[white, black].map((id) => titled(event.players.get(id))).join(" – ")}</p>
      <Field
        label="A reason, for the record"
        hint={isLive ? "The game’s page shows it too." : undefined}
        maxLength={400}
        value={reason}
        onChange={setReason}
      />
      <Verdicts
        isLive={isLive}
        result={result}
        onResult={(code) => change({ change: "result", result: code, ...place })}
      />
      <div class="row">
        {game ? (
          <button
            type="button"
            onClick={() => confirm(replay) && change({ change: "replay", ...place })}
          >
            Have it replayed
          </button>
        ) : (
          <>
            {result && (
              <button
                type="button"
                onClick={() => change({ change: "result", result: null, ...place })}
              >
                Clear the result
              </button>
            )}
            {!event.bulletin.matches.length && !isMoved && (
              <button type="button" onClick={() => change(swap)}>
                Swap the colours
              </button>
            )}
          </>
        )}
      </div>
      <Fault text={error} />
    </Dialog>
  );
}

export function Verdicts(props: {
  result?: string | null;
  isLive: boolean;
  onResult: (code: string) => void;
}) {
  const agrees = (label: string) =>
    !props.isLive || confirm(`End this game now with ${label}? It cannot be resumed.`);
  return (
    <div class="verdicts">
      {Object.entries(RESULTS).map(([code, [label, meaning]]) => (
        <button
          key={code}
          type="button"
          aria-pressed={code === props.result}
          onClick={() => agrees(label) && props.onResult(code)}
        >
          {label} <small>{meaning}</small>
        </button>
      ))}
    </div>
  );
}

export function Meeting(props: Opened) {
  const { entries, round, pairings } = props.event.bulletin;
  const seated = new Set(pairings.flatMap((it) => [it.white, it.black]));
  const idle = entries.filter((it) => !seated.has(it.id) && !it.left && !it.byes[round]);
  const [white, setWhite] = useState(`${(idle[0] ?? entries[0])?.id}`);
  const [black, setBlack] = useState(`${idle[1]?.id ?? ""}`);
  const couple = { white: Number(white), black: Number(black) || null };
  const body = { change: "meet", round, ...couple, revision: props.event.revision };
  return (
    <Asking {...props} title={`Round ${round}, by hand`} body={body}>
      <Select label="White" value={white} options={options(entries)} onChange={setWhite} />
      <Select
        label="Black"
        value={black}
        options={[["", "Nobody: White has the bye"], ...options(entries)]}
        onChange={setBlack}
      />
      <p class="note">Their opponents are paired with each other. One left over has the bye.</p>
    </Asking>
  );
}

export function Dates(props: Opened) {
  const { round: shown, paired, planned, finished, dates } = props.event.bulletin;
  const count = finished ? paired : (planned ?? paired + 5);
  const [round, setRound] = useState(shown || 1);
  const [typed, setTyped] = useState<string>();
  // The server is told what was seen here, and refuses if another official has changed that.
  const [seen, setSeen] = useState(dates);
  const before = seen[round] ?? "";
  const date = typed ?? before;
  const rounds = Array.from({ length: count }, (_, at) => {
    const known = seen[at + 1];
    return [`${at + 1}`, known ? `${at + 1} (${known})` : `${at + 1}`] as const;
  });
  return (
    <Asking
      {...props}
      title="A round’s date"
      body={{ change: "date", round, date, before }}
      onRefusal={() => setSeen(dates)}
    >
      <Select
        label="Round"
        value={`${round}`}
        options={rounds}
        onChange={(it) => setRound(Number(it))}
      />
      <Field
        label="Date"
        type="date"
        hint="It goes on the printed pairings, in the TRF report and in the PGN."
        value={date}
        onChange={setTyped}
      />
    </Asking>
  );
}

export function LineUp(props: Opened & { team: string }) {
  const { team, event } = props;
  const { entries, round, pairings, matches, regulations } = event.bulletin;
  const squad = entries.filter((it) => it.entrant.team === team);
  const first = regulations.boards * matches.findIndex((it) => it.teams.includes(team));
  const stored = pairings
    .slice(first, first + regulations.boards)
    .map(({ white, black }) => squad.find(({ id }) => id === white || id === black)?.id ?? null);
  // Until it is edited, it follows what others save.
  const [edit, setEdit] = useState<Record<"before" | "players", (number | null)[]>>();
  const { before, players } = edit ?? { before: stored, players: stored };
  return (
    <Asking
      {...props}
      title={team}
      body={{ change: "line_up", round, team, players, before }}
      onRefusal={() => `${before}` === `${stored}` || setEdit(undefined)}
    >
      {players.map((id, board) => (
        <Select
          key={board}
          label={`Board ${board + 1}`}
          value={`${id ?? ""}`}
          options={[["", "Nobody: a default"], ...options(squad)]}
          onChange={(chosen) =>
            setEdit({ before, players: players.with(board, Number(chosen) || null) })
          }
        />
      ))}
    </Asking>
  );
}
