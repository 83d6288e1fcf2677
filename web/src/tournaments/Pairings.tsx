// A round's boards, where the staff enter the results.
import { useState } from "preact/hooks";
import { FileButton } from "../parts/fields";
import { points } from "../words";
import { BoardDialog, LineUp, Meeting } from "./ByHand";
import { BYES, type Followed, hasTable, RESULTS, titled } from "./following";
import type { Notify } from "./NextStep";
import type { Entry, Pairing } from "./replies";
import { Copies, Sheet } from "./Sheet";

export function Pairings(props: {
  event: Followed;
  notify: Notify;
  onRound: (round: number) => void;
}) {
  const { event, notify } = props;
  const { round, paired, pairings, matches, entries, regulations, finished } = event.bulletin;
  const [open, setOpen] = useState<{ board?: number; team?: string } | null>(null);
  if (!paired) return <p class="empty">No round has been paired yet.</p>;

  const dialog = { event, notify, onClose: () => setOpen(null) };
  const seated = new Set(pairings.flatMap((it) => [it.white, it.black]));
  const idle = entries.filter((it) => !seated.has(it.id) && round < (it.left ?? round + 1));
  const mayChange = event.role && !finished;
  const isTable = hasTable(regulations);
  const boards = (first: number, count: number) => (
    <ol class="pairings">
      {pairings.slice(first, first + count).map((pairing, at) => (
        <Board
          key={`${round} ${first + at}`}
          {...{ event, notify, pairing }}
          board={first + at + 1}
          onMore={() => setOpen({ board: first + at + 1 })}
        />
      ))}
    </ol>
  );

  return (
    <>
      <div class="stack unprinted">
        <nav class="rounds" aria-label="Rounds">
          <h2>Round {round}</h2>
          {Array.from({ length: paired > 1 ? paired : 0 }, (_, at) => (
            <button
              key={at}
              type="button"
              aria-label={`Round ${at + 1}`}
              aria-pressed={at + 1 === round}
              onClick={() => props.onRound(at + 1)}
            >
              {at + 1}
            </button>
          ))}
        </nav>
        {matches.map(({ teams, score }, at) => (
          <section key={teams[0]}>
            <div class="row fixture">
              <h3>
                {teams[0]} {score.map(points).join("–")} {teams[1]}
              </h3>
              {mayChange &&
                teams.map((team) => (
                  <button key={team} type="button" onClick={() => setOpen({ team })}>
                    Line-up of {team}
                  </button>
                ))}
            </div>
            {boards(at * regulations.boards, regulations.boards)}
          </section>
        ))}
        {!matches.length && boards(0, pairings.length)}
        {!matches.length && idle.length > 0 && (
          <ul class="note">
            {idle.map(({ id, entrant, byes: { [round]: bye } }) => (
              <li key={id}>
                {entrant.name}: {bye ? BYES[bye] : "not paired"}
              </li>
            ))}
          </ul>
        )}
        <div class="row">
          <Copies event={event} name="pairings" round={round} />
          {mayChange && regulations.system === "swiss" && (
            <button type="button" onClick={() => setOpen({})}>
              Pair two by hand
            </button>
          )}
          {mayChange && (isTable || round === paired) && (
            <button type="button" onClick={() => notify(event.send({ change: "unpair" }))}>
              Take back {isTable ? "the table" : "these pairings"}
            </button>
          )}
          {event.role && !regulations.online && (
            <FileButton
              label="Add games from PGN"
              onText={(text) => notify(event.send({ change: "games", text }))}
            />
          )}
        </div>
      </div>
      <div class="printed">
        <Sheet event={event} name="pairings" round={round} />
      </div>
      {open?.board ? (
        <BoardDialog {...dialog} round={round} board={open.board} />
      ) : open?.team ? (
        <LineUp {...dialog} team={open.team} />
      ) : (
        open && <Meeting {...dialog} />
      )}
    </>
  );
}

function Seat({ entry, color }: { entry?: Entry; color: string }) {
  const facts = entry && [entry.entrant.rating, entry.entrant.team, `${points(entry.points)} pt`];
  return (
    <span class={`seat ${color}`}>
      <span class="unseen-text">{color}: </span>
      <bdi>{titled(entry)}</bdi> <small>{facts?.filter(Boolean).join(" · ")}</small>
    </span>
  );
}

function Board(props: {
  event: Followed;
  notify: Notify;
  pairing: Pairing;
  board: number;
  onMore: () => void;
}) {
  const { event, pairing, board } = props;
  const { white, black, result, game } = pairing;
  const { round, regulations } = event.bulletin;
  const shown = RESULTS[result ?? ""]?.[0];
  const usual = Object.entries(RESULTS).slice(0, 3);
  const isUsual = !result || usual.some(([code]) => code === result);
  const enter = (code: string) =>
    event.send({ change: "result", round, board, result: code, players: [white, black] });
  return (
    <li class={event.player && [white, black].includes(event.player) ? "yours" : undefined}>
      <b>{board}</b>
      <Seat entry={event.players.get(white)} color="white" />
      <Seat entry={event.players.get(black)} color="black" />
      <span class="outcome">
        {event.role && !regulations.online && isUsual ? (
          usual.map(([code, [label, meaning]]) => (
            <button
              key={code}
              type="button"
              aria-label={`Board ${board}: ${label}, ${meaning}`}
              aria-pressed={code === result}
              onClick={() => code !== result && props.notify(enter(code))}
            >
              {label}
            </button>
          ))
        ) : game ? (
          <a href={`/game/${game}`}>{shown ?? "Watch"}</a>
        ) : (
          <strong>{shown ?? "–"}</strong>
        )}
        {event.role && (
          <button type="button" aria-label={`Board ${board}: more`} onClick={props.onMore}>
            …
          </button>
        )}
      </span>
    </li>
  );
}
