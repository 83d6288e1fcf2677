// A person's tournaments and clubs, and the beginning of a new one.
import { useState } from "preact/hooks";
import { becomeKnown, call, me, token, useAttempt, useFetched } from "../../api/client";
import { go, useTitle } from "../../app/navigation";
import { Check, Fault, Field, FileButton, Form, Select } from "../../components/forms";
import { useCell } from "../../storage/storedSignal";
import { counted } from "../../utils/format";
import type { Listing, Named } from "./replies";
import { RegulationFields, USUAL } from "./settings/RegulationFields";

async function post<T>(path: string, body: object): Promise<T> {
  await becomeKnown();
  return call<T>("POST", path, body);
}

export function Tournaments() {
  useTitle("Tournaments");
  const known = useCell(token) !== null;
  const events = useFetched<Listing[]>(known ? "/me/tournaments" : null);
  const clubs = useFetched<Named[]>(known ? "/me/clubs" : null).value;
  const { error, attempt } = useAttempt();
  const [club, setClub] = useState("");
  const list = known ? events.value : [];

  async function takeIn(text: string) {
    const { id, said } = await post<{ id: string; said: string }>("/tournaments/imports", { text });
    go(`/tournament/${id}/standings`, { said });
  }

  return (
    <div class="event narrow stack">
      <h1>Tournaments</h1>
      <p class="lead">A Swiss, a round robin or a match: over the board, or played here.</p>
      <div class="row">
        <a class="button primary" href="/tournaments/new">
          New tournament
        </a>
        <FileButton label="Import a TRF file" onText={(text) => attempt(() => takeIn(text))} />
      </div>
      {(error || events.error) && <Fault text={error || events.error} />}
      {list?.length === 0 && <p class="empty">You have none yet.</p>}
      <ul class="menu">
        {list?.map((it) => (
          <li key={it.id}>
            <a class="button" href={`/tournament/${it.id}`}>
              {it.name}
              <small>{[it.system, counted(it.players, "player"), it.standing].join(" · ")}</small>
            </a>
          </li>
        ))}
      </ul>
      <h2>Clubs</h2>
      <p>A club keeps its players, and ratings of its own, from one tournament to the next.</p>
      <ul class="menu">
        {clubs?.map((it) => (
          <li key={it.id}>
            <a class="button" href={`/club/${it.id}`}>
              {it.name} <small>Its roster</small>
            </a>
          </li>
        ))}
      </ul>
      <Form
        class="row"
        onSubmit={() =>
          attempt(async () => go(`/club/${(await post<Named>("/clubs", { name: club })).id}`))
        }
      >
        <input
          aria-label="A new club’s name"
          placeholder="A new club’s name"
          required
          maxLength={40}
          value={club}
          onInput={(it) => setClub(it.currentTarget.value)}
        />
        <button type="submit">Add the club</button>
      </Form>
    </div>
  );
}

export function NewTournament() {
  useTitle("New tournament");
  const person = useCell(me);
  const clubs = useFetched<Named[]>(useCell(token) ? "/me/clubs" : null).value ?? [];
  const [rules, setRules] = useState(USUAL);
  const [club, setClub] = useState("");
  const [name, setName] = useState("");
  const { error, attempt } = useAttempt();

  async function create() {
    const chosen = club === "new" ? (await post<Named>("/clubs", { name })).id : club;
    // If the rest is refused, a second try must not found the club again.
    if (club === "new") clubs.push({ id: chosen, name });
    setClub(chosen);
    const { id } = await post<Named>("/tournaments", { regulations: rules, club: chosen || null });
    go(`/tournament/${id}/players`);
  }

  return (
    <div class="sheet">
      <h1>New tournament</h1>
      <Form onSubmit={() => attempt(create)}>
        <RegulationFields rules={rules} onChange={setRules}>
          <Select
            label="Club"
            value={club}
            options={[
              ["", "None"],
              ...clubs.map((it) => [it.id, it.name] as const),
              ["new", "A new club…"],
            ]}
            onChange={(id) => {
              setClub(id);
              setRules({ ...rules, ratings: id ? "club" : "fide" });
            }}
          />
          {club === "new" && (
            <Field
              label="The club’s name"
              required
              maxLength={40}
              value={name}
              onChange={setName}
            />
          )}
          {club && (
            <Check
              label="Use the club’s own ratings"
              hint="They change when the tournament is finished. Else it uses FIDE’s, as listed."
              value={rules.ratings === "club"}
              onChange={(own) => setRules({ ...rules, ratings: own ? "club" : "fide" })}
            />
          )}
        </RegulationFields>
        {!person?.account && (
          <p class="aside">
            As a guest, you can run it only from this browser. <a href="/account">An account</a>,
            now or later, lets you do so from anywhere.
          </p>
        )}
        <button type="submit" class="primary large">
          Create, and enter the players
        </button>
        <Fault text={error} />
      </Form>
    </div>
  );
}
