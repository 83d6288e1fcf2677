// Following a player's personal link, and giving it up again.
import { useEffect, useState } from "preact/hooks";
import { becomeKnown, call, useAttempt } from "../../../api/client";
import { place, useTitle } from "../../../app/navigation";
import { Missing } from "../../../components/NotFound";
import { entriesChanged } from "../GameAlert";
import type { Overview } from "../replies";
import type { Notify } from "../rounds/RoundActions";
import { type Followed, named } from "../useTournament";

/** A player is asked before becoming another. So are the staff, who mostly just try a link. */
export function PersonalLink({ id, secret }: { id: string; secret: string }) {
  const [names, setNames] = useState<{ holder: string; own?: string }>();
  const { error, attempt } = useAttempt();
  const path = `/tournaments/${id}`;
  useTitle("A player’s link");

  function goOn() {
    history.replaceState(null, "", location.pathname);
    place.set(new URL(location.href));
  }

  async function follow() {
    await call("POST", `${path}/entrants`, { token: secret });
    entriesChanged.set(Date.now());
    goOn();
  }

  async function open() {
    await becomeKnown();
    const { role, player, bulletin } = await call<Overview>("GET", path);
    const own = bulletin.entries.find((it) => it.id === player);
    if (!role && !own) return follow();
    const holder = await call<{ player: number; name: string }>("POST", `${path}/link-checks`, {
      token: secret,
    });
    if (holder.player === player) return goOn();
    const entry = bulletin.entries.find((it) => it.id === holder.player);
    setNames({ holder: entry ? named(entry) : holder.name, own: own && named(own) });
  }

  useEffect(() => void attempt(open), []);
  if (error) return <Missing reason={error} />;
  if (!names) return <p class="empty loading">Finding your place…</p>;
  const { holder: name, own } = names;
  if (own) {
    return (
      <div class="event narrow stack">
        <h1>
          You are <bdi>{own}</bdi>. Switch to <bdi>{name}</bdi>?
        </h1>
        <p>
          This is another player’s link, and nothing has changed yet. If you switch, you give up
          your seat in your own games until you open your own link again.
        </p>
        <div class="row">
          <button type="button" class="primary" onClick={goOn}>
            Stay as <bdi>{own}</bdi>
          </button>
          <button type="button" onClick={() => attempt(follow)}>
            Switch to <bdi>{name}</bdi>
          </button>
        </div>
      </div>
    );
  }
  return (
    <div class="event narrow stack">
      <h1>
        This is the link of <bdi>{name}</bdi>
      </h1>
      <p>
        The link works. You help to run this tournament, so it has not made you that player. Play
        under this name only if it is yours.
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={goOn}>
          Back to the tournament
        </button>
        <button type="button" onClick={() => attempt(follow)}>
          Play as <bdi>{name}</bdi>
        </button>
      </div>
    </div>
  );
}

export function NotMe(props: { event: Followed; name: string; notify: Notify }) {
  const { event, name } = props;
  async function giveUp() {
    await call("DELETE", `/me/entries/${event.bulletin.id}`);
    entriesChanged.set(Date.now());
    await event.refresh();
    return `You no longer play as ${name}.`;
  }
  const question = `Stop playing as ${name}? The player stays in the tournament, and their link still works.`;
  return (
    <button type="button" onClick={() => confirm(question) && props.notify(giveUp())}>
      That is not me
    </button>
  );
}
