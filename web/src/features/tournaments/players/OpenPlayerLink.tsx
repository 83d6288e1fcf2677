// Opening a player's personal link, and giving that player's place up again.
import { useEffect, useState } from "preact/hooks";
import { api } from "../../../api/client";
import { ensureSession } from "../../../api/user";
import { navigate } from "../../../app/navigation";
import { PageError } from "../../../components/PageError";
import { useAsyncAction } from "../../../hooks/useAsyncAction";
import { useTitle } from "../../../hooks/useTitle";
import { entriesChanged } from "../GameAlert";
import { entryName } from "../labels";
import type { LiveTournament, Notify } from "../useTournament";

/** A player is asked before they switch to another name. So are officials, who often test links. */
export function OpenPlayerLink({ id, secret }: { id: string; secret: string }) {
  const [names, setNames] = useState<{ holder: string; own?: string }>();
  const { error, attempt } = useAsyncAction();
  const path = { id };
  useTitle("A player’s link");

  function showTournament() {
    navigate(location.pathname, { replace: true });
  }

  async function becomePlayer() {
    await api.post("/tournaments/{id}/entrants", { path, body: { token: secret } });
    entriesChanged.set(Date.now());
    showTournament();
  }

  async function open() {
    await ensureSession();
    const { role, player, bulletin } = await api.get("/tournaments/{id}", { path });
    const own = bulletin?.entries.find((entry) => entry.id === player);
    if (!role && !own) return becomePlayer();
    const holder = await api.post("/tournaments/{id}/link-checks", {
      path,
      body: { token: secret },
    });
    if (holder.player === player) return showTournament();
    const entry = bulletin?.entries.find((candidate) => candidate.id === holder.player);
    setNames({ holder: entry ? entryName(entry) : holder.name, own: own && entryName(own) });
  }

  useEffect(() => void attempt(open), []);
  if (error) return <PageError reason={error} />;
  if (!names) return <p class="empty loading">Finding your place…</p>;
  const { holder: name, own } = names;
  if (own) {
    return (
      <div class="tournament-page narrow stack">
        <h1>
          You are <bdi>{own}</bdi>. Switch to <bdi>{name}</bdi>?
        </h1>
        <p>
          This is another player’s link, and nothing has changed yet. If you switch, you give up
          your seat in your own games until you open your own link again.
        </p>
        <div class="row">
          <button type="button" class="primary" onClick={showTournament}>
            Stay as <bdi>{own}</bdi>
          </button>
          <button type="button" onClick={() => attempt(becomePlayer)}>
            Switch to <bdi>{name}</bdi>
          </button>
        </div>
      </div>
    );
  }
  return (
    <div class="tournament-page narrow stack">
      <h1>
        This is the link of <bdi>{name}</bdi>
      </h1>
      <p>
        The link works. Because you help to run this tournament, opening it has not signed you in as
        that player. Play under this name only if it is yours.
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={showTournament}>
          Back to the tournament
        </button>
        <button type="button" onClick={() => attempt(becomePlayer)}>
          Play as <bdi>{name}</bdi>
        </button>
      </div>
    </div>
  );
}

export function NotMeButton(props: { tournament: LiveTournament; name: string; notify: Notify }) {
  const { tournament, name } = props;
  async function stopPlaying() {
    await api.delete("/me/entries/{id}", { path: { id: tournament.bulletin.id } });
    entriesChanged.set(Date.now());
    await tournament.refresh();
    return `You no longer play as ${name}.`;
  }
  const question = `Stop playing as ${name}? The player stays in the tournament, and their link still works.`;
  return (
    <button type="button" onClick={() => confirm(question) && props.notify(stopPlaying())}>
      That is not me
    </button>
  );
}
