// Where the server's owner finds and deletes what the server keeps.
import { useState } from "preact/hooks";
import { me, useDeletable } from "../../api/client";
import { useTitle } from "../../app/navigation";
import { Dialog } from "../../components/Dialog";
import { Fault, Field } from "../../components/forms";
import { Entry } from "../../components/ListItem";
import { Missing } from "../../components/NotFound";
import { Pager } from "../../components/Pager";
import { useCell } from "../../storage/storedSignal";
import { capital, dateOf } from "../../utils/format";
import { WhatGoes } from "../account/YourData";

interface Item {
  id: string;
  title: string;
  detail: string;
  updated: number | null;
}

interface Line {
  id: string;
  name: string;
  text: string;
  by_spectator: boolean;
}

const PAGE = 25;
const KINDS = {
  people: { route: "/owner/people", page: "", loss: "" },
  games: { route: "/games", page: "/game", loss: "Both players lose it, and its chat." },
  tournaments: { route: "/tournaments", page: "/tournament", loss: "Its games go too." },
  entrants: {
    route: "/tournaments",
    page: "",
    loss: "The name goes from the tournament and its games. The player is withdrawn, and the results stay.",
  },
  clubs: { route: "/clubs", page: "", loss: "Its roster and its ratings go too." },
  studies: { route: "/studies", page: "/study", loss: "Its author loses it." },
};
type Kind = keyof typeof KINDS;

export function OwnerPage({ tab = "people" }: { tab?: string }) {
  useTitle("The owner’s page");
  if (!useCell(me)?.owner) {
    const advice = "On the server, the command “regence owner link” prints a link to open first.";
    return <Missing reason={`This page is for the server’s owner. ${advice}`} />;
  }
  const kind = (tab in KINDS ? tab : "people") as Kind;
  return (
    <div class="sheet wide stack">
      <h1>The owner’s page</h1>
      <nav class="sections" aria-label="What the server keeps">
        {Object.keys(KINDS).map((name) => (
          <a key={name} href={`/owner/${name}`} aria-current={name === kind ? "page" : undefined}>
            {capital(name)}
          </a>
        ))}
      </nav>
      <List key={kind} kind={kind} />
    </div>
  );
}

function List({ kind }: { kind: Kind }) {
  const [{ search, offset }, setWanted] = useState({ search: "", offset: 0 });
  const [doomed, setDoomed] = useState<Item>();
  const [chat, setChat] = useState<Item>();
  const query = new URLSearchParams({ search, offset: `${offset}`, limit: `${PAGE + 1}` });
  const { items, error, remove } = useDeletable<Item>(`/owner/lists/${kind}?${query}`);
  const { route, page, loss } = KINDS[kind];
  // An entrant's id is TOURNAMENT/PLAYER.
  const pathOf = (item: Item) => `${route}/${item.id.replace("/", "/entrants/")}`;
  return (
    <>
      <Field
        label="Search by name"
        maxLength={200}
        value={search}
        onChange={(text) => setWanted({ search: text, offset: 0 })}
      />
      {error && <Fault text={error} />}
      {items?.length === 0 && <p class="empty">No {kind} are found.</p>}
      {kind === "people" && (
        <p class="aside">
          The players of tournaments are under <a href="/owner/entrants">Entrants</a>.
        </p>
      )}
      <ul class="entries">
        {items?.slice(0, PAGE).map((it) => (
          <Entry
            key={it.id}
            title={it.title}
            href={page && `${page}/${it.id}`}
            details={[it.detail, it.updated && dateOf(it.updated)]}
          >
            {kind === "games" && (
              <button type="button" onClick={() => setChat(it)}>
                Chat
              </button>
            )}
            <button type="button" aria-label={`Delete ${it.title}`} onClick={() => setDoomed(it)}>
              Delete
            </button>
          </Entry>
        ))}
      </ul>
      <Pager
        offset={offset}
        size={PAGE}
        hasMore={Boolean(items?.[PAGE])}
        onTurn={(next) => setWanted({ search, offset: next })}
      />
      {doomed && (
        <Dialog title={`Delete ${doomed.title}?`} onClose={() => setDoomed(undefined)}>
          <p class="aside">{doomed.detail}</p>
          {kind === "people" ? <WhatGoes whose="their" /> : <p>{loss} It cannot be undone.</p>}
          <button
            type="button"
            class="danger"
            onClick={() => remove(pathOf(doomed)).then(() => setDoomed(undefined))}
          >
            Delete for good
          </button>
        </Dialog>
      )}
      {chat && (
        <Dialog title={chat.title} onClose={() => setChat(undefined)}>
          <Chat game={chat.id} />
        </Dialog>
      )}
    </>
  );
}

function Chat({ game }: { game: string }) {
  const { items, error, remove } = useDeletable<Line>(`/owner/games/${game}/chat`);
  const erase = (line: Line) =>
    confirm(`Delete “${line.text}” for good?`) && remove(`/games/${game}/chat/${line.id}`);
  return (
    <>
      {items?.length === 0 && <p>Nothing has been said in this game.</p>}
      <ul class="entries">
        {items?.map((it) => (
          <Entry key={it.id} title={it.text} details={[it.name, it.by_spectator && "watching"]}>
            <button type="button" aria-label={`Delete ${it.text}`} onClick={() => erase(it)}>
              Delete
            </button>
          </Entry>
        ))}
      </ul>
      <Fault text={error} />
    </>
  );
}
