// A round's boards, where the staff enter the results.
import { useEffect, useRef, useState } from "preact/hooks";
import { FileButton } from "../../../components/forms";
import { points } from "../../../utils/format";
import { Copies, Sheet } from "../ReportTable";
import type { Entry, Pairing } from "../replies";
import { BYES, type Followed, hasTable, named, RESULTS, titled } from "../useTournament";
import type { Notify } from "./RoundActions";
import { BoardDialog, Dates, LineUp, Meeting } from "./RoundDialogs";

interface Subject {
  board?: number;
  team?: string;
  dates?: boolean;
}

const dayOf = (date: string): string =>
  new Date(`${date}T12:00`).toLocaleDateString([], { dateStyle: "medium" });

export function Pairings(props: {
  event: Followed;
  notify: Notify;
  onRound: (round: number) => void;
}) {
  const { event, notify } = props;
  const { round, paired, pairings, matches, entries, regulations, finished } = event.bulletin;
  const { current, dates } = event.bulletin;
  const [opened, setOpened] = useState<(Subject & { round: number }) | null>(null);
  const dialog = { event, notify, onClose: () => setOpened(null) };
  // Otherwise the page goes on to the next round with the last result of this one.
  const stay = () => regulations.online || props.onRound(round);
  function setOpen(subject: Subject) {
    if (paired) stay();
    setOpened({ ...subject, round });
  }
  // A dialog about one round must never be saved in another.
  useEffect(() => setOpened(null), [round]);
  const open = opened?.round === round ? opened : null;
  const dating = event.role && (
    <button type="button" onClick={() => setOpen({ dates: true })}>
      Set a round’s date
    </button>
  );
  if (!paired) {
    return (
      <>
        <p class="empty">No round has been paired yet.</p>
        <div class="row unprinted">{dating}</div>
        {open && <Dates {...dialog} />}
      </>
    );
  }

  const seated = new Set(pairings.flatMap((it) => [it.white, it.black]));
  const idle = entries.filter((it) => !seated.has(it.id) && round < (it.left ?? round + 1));
  const mayChange = event.role && !finished;
  const isTable = hasTable(regulations);
  const question = isTable
    ? "Take back the table? The pairings of every round are deleted, with any forfeits and changes of colour."
    : `Take back the pairings of round ${round}? Any forfeits, line-ups and changes by hand in that round are deleted too.`;
  const takeBack = () =>
    confirm(question) && notify(event.send({ change: "unpair", revision: event.revision }));
  const boards = (first: number, count: number) => (
    <ol class="pairings">
      {pairings.slice(first, first + count).map((pairing, at) => (
        <Board
          key={`${round} ${first + at}`}
          {...{ event, notify, pairing }}
          board={first + at + 1}
          onEnter={stay}
          onMore={() => setOpen({ board: first + at + 1 })}
        />
      ))}
    </ol>
  );

  return (
    <>
      <div class="stack unprinted">
        <nav class="rounds" aria-label="Rounds">
          <h2>
            Round {round} {dates[round] && <small>{dayOf(dates[round])}</small>}
          </h2>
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
            {idle.map((entry) => {
              const bye = entry.byes[round];
              return (
                <li key={entry.id}>
                  {named(entry)}: {bye ? BYES[bye] : "not paired"}
                </li>
              );
            })}
          </ul>
        )}
        <div class="row">
          <Copies event={event} name="pairings" round={round} />
          {isTable && (
            <a class="button" href={`/tournament/${event.bulletin.id}/schedule`}>
              The whole table
            </a>
          )}
          {dating}
          {mayChange && regulations.system === "swiss" && (
            <button type="button" onClick={() => setOpen({})}>
              Pair two by hand
            </button>
          )}
          {mayChange && (isTable || round === paired) && (
            <button type="button" onClick={takeBack}>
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
        {event.role && round < current && (
          <p class="aside banner">
            The tournament has reached round {current}.
            <button type="button" onClick={() => props.onRound(current)}>
              Go to round {current}
            </button>
          </p>
        )}
      </div>
      <div class="printed">
        <Sheet event={event} name="pairings" round={round} />
      </div>
      {open?.board ? (
        <BoardDialog {...dialog} round={round} board={open.board} />
      ) : open?.dates ? (
        <Dates {...dialog} />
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
  onEnter: () => void;
  onMore: () => void;
}) {
  const { event, pairing, board } = props;
  const { white, black, result, game } = pairing;
  const { round, regulations } = event.bulletin;
  const shown = RESULTS[result ?? ""]?.[0];
  const usual = Object.entries(RESULTS).slice(0, 3);
  const isUsual = !result || usual.some(([code]) => code === result);
  // A slip may be corrected before the page shows it. That is no conflict with another official.
  const sending = useRef<Promise<string | null> | undefined>(undefined);
  function enter(code: string) {
    props.onEnter();
    const players = [white, black];
    const sent = (sending.current ?? Promise.resolve(result)).then((before) =>
      event.send({ change: "result", round, board, result: code, players, before: before ?? "*" }),
    );
    const outcome = sent.then(
      () => code,
      () => result,
    );
    sending.current = outcome;
    outcome.then(() => {
      if (sending.current === outcome) sending.current = undefined;
    });
    props.notify(sent);
  }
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
              onClick={() => (code !== result || sending.current) && enter(code)}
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
