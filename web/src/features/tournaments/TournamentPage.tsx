// The public page of a tournament, which is also where its staff run it.
import { useEffect, useState } from "preact/hooks";
import { useVariants } from "../../api/catalogs";
import { go, place, useTitle } from "../../app/navigation";
import { Missing } from "../../components/NotFound";
import { counted, timeControl } from "../../utils/format";
import { NotMe, PersonalLink } from "./players/OpenPlayerLink";
import { Links } from "./players/PlayerLinks";
import { Players } from "./players/Players";
import { Standings } from "./ReportTable";
import { Desk, useBoards } from "./rounds/LiveBoards";
import { Pairings } from "./rounds/Pairings";
import { NextStep, type Notify } from "./rounds/RoundActions";
import { Settings } from "./settings/Settings";
import { type Followed, named, useTournament } from "./useTournament";

export function TournamentPage({ id, tab }: { id: string; tab?: string }) {
  const [secret] = useState(() => new URLSearchParams(location.hash.slice(1)).get("pass"));
  return secret ? <PersonalLink id={id} secret={secret} /> : <Page id={id} tab={tab} />;
}

function Page(props: { id: string; tab?: string }) {
  const [round, setRound] = useState<number | null>(null);
  const { event, error } = useTournament(props.id, round);
  const [notice, setNotice] = useState({ text: history.state?.said ?? "", isFault: false });
  const variants = useVariants();
  const boards = useBoards(event, props.tab === "boards");
  useTitle(event?.bulletin.name ?? "Tournament");
  useEffect(() => {
    // For those who enter results, the round must not change under their fingers.
    const entersResults = event?.role && !event.bulletin.regulations.online;
    if (!entersResults || (round ?? 0) > event.bulletin.paired) setRound(null);
  }, [event?.bulletin.paired]);
  useEffect(() => place.follow(() => setNotice({ text: "", isFault: false })), []);
  if (!event) return error ? <Missing reason={error} /> : <p class="empty loading">Loading…</p>;

  const { bulletin, role } = event;
  const { online, variant, time, ratings } = bulletin.regulations;
  const notify: Notify = (work) =>
    work.then(
      (text) => setNotice({ text, isFault: false }),
      ({ message }: Error) => setNotice({ text: message, isFault: true }),
    );
  const matters = boards.list?.filter((it) => it.matter).length;
  const tabs = {
    pairings: "Pairings",
    schedule: bulletin.regulations.system !== "swiss" && "Schedule",
    boards: online && (role ? `Desk${matters ? ` (${matters})` : ""}` : "Boards"),
    standings: "Standings",
    crosstable: "Crosstable",
    players: "Players",
    links: online && role === "organiser" && "Links",
    ratings: "Ratings",
    norms: ratings === "fide" && variant === "standard" && "Norms",
    record: role && "Record",
    settings: role ? "Settings" : "Files",
  };
  const usual = bulletin.finished ? "standings" : bulletin.paired ? "pairings" : "players";
  const tab = tabs[props.tab as keyof typeof tabs] ? (props.tab as string) : usual;
  const facts = [
    bulletin.system,
    variant !== "standard" && variants.find((it) => it.name === variant)?.title,
    time && timeControl(time),
    counted(bulletin.players, "player"),
    bulletin.regulations.place,
    bulletin.standing,
  ];

  return (
    <div class="event stack">
      <header>
        <div>
          <h1>{bulletin.name}</h1>
          <p class="lead">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        {role && (
          <NextStep
            event={event}
            notify={notify}
            onDone={(next) => {
              setRound(null);
              go(`/tournament/${props.id}/${next}`);
            }}
          />
        )}
      </header>
      <Banner event={event} error={error} notify={notify} />
      <nav class="sections unprinted" aria-label="Tournament">
        {Object.entries(tabs).map(
          ([name, label]) =>
            label && (
              <a
                key={name}
                class={name === "boards" && matters ? "urgent" : undefined}
                href={`/tournament/${props.id}/${name}`}
                aria-current={name === tab ? "page" : undefined}
              >
                {label}
              </a>
            ),
        )}
      </nav>
      {tab === "pairings" ? (
        <Pairings event={event} notify={notify} onRound={setRound} />
      ) : tab === "players" ? (
        <Players event={event} notify={notify} />
      ) : tab === "boards" ? (
        <Desk event={event} boards={boards} notify={notify} />
      ) : tab === "links" ? (
        <Links event={event} notify={notify} />
      ) : tab === "settings" ? (
        <Settings event={event} notify={notify} />
      ) : (
        <Standings key={tab} event={event} name={tab} />
      )}
      <div class={`toast unprinted${notice.isFault ? " refused" : ""}`} role="status">
        {notice.text && (
          <button type="button" onClick={() => setNotice({ text: "", isFault: false })}>
            {notice.text}
          </button>
        )}
      </div>
    </div>
  );
}

function Banner(props: { event: Followed; error?: string; notify: Notify }) {
  const { event, error, notify } = props;
  const { bulletin, starts_in: wait, game } = event;
  const you = event.players.get(event.player);
  const next =
    bulletin.to_start && wait !== null && `Round ${bulletin.to_start} starts ${soon(wait)}.`;
  const waits = you && !game && !bulletin.finished && !you.left;
  const said = [
    error,
    you && `You are ${named(you)}.`,
    you?.left && "You have been withdrawn.",
    bulletin.obstacle,
    event.role &&
      bulletin.held &&
      bulletin.to_start &&
      `Round ${bulletin.to_start} waits for you to start it.`,
    next,
    waits && "Keep this site open, and your game will open by itself.",
  ].filter(Boolean);
  if (!said.length) return null;
  return (
    <p class="aside banner unprinted">
      {said.join(" ")}
      {you && (
        <span class="row">
          {game && (
            <a class="button primary" href={`/game/${game}`}>
              Go to your game
            </a>
          )}
          <NotMe event={event} name={named(you)} notify={notify} />
        </span>
      )}
    </p>
  );
}

function soon(seconds: number): string {
  if (seconds < 2) return "now";
  if (seconds < 120) return `in ${Math.round(seconds)} seconds`;
  return `at ${new Date(Date.now() + 1000 * seconds).toLocaleString([], { weekday: "short", hour: "2-digit", minute: "2-digit" })}`;
}
