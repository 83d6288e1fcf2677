// Following a player's personal link, and giving it up again.
import { useEffect, useState } from "preact/hooks";
import { becomeKnown, call, useAttempt } from "../api";
import { Missing } from "../parts/Missing";
import { place, useTitle } from "../router";
import type { Followed } from "./following";
import type { Notify } from "./NextStep";
import type { Overview } from "./replies";
import { entriesChanged } from "./Summons";

/** The staff are asked first, since they mostly open a link only to see that it works. */
export function PersonalLink({ id, secret }: { id: string; secret: string }) {
  const [name, setName] = useState("");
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
    const { role, player } = await call<Overview>("GET", path);
    if (!role) return follow();
    const holder = await call<{ player: number; name: string }>("POST", `${path}/link-checks`, {
      token: secret,
    });
    if (holder.player === player) goOn();
    else setName(holder.name);
  }

  useEffect(() => void attempt(open), []);
  if (error) return <Missing reason={error} />;
  if (!name) return <p class="empty loading">Finding your place…</p>;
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
