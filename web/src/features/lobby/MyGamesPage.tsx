import { useState } from "preact/hooks";
import { token, useFetched } from "../../api/client";
import type { Summary } from "../../api/types";
import { useTitle } from "../../app/navigation";
import { Fault } from "../../components/forms";
import { GameList } from "../../components/GameList";
import { Pager } from "../../components/Pager";
import { useCell } from "../../storage/storedSignal";

const PAGE = 24;

export function Games() {
  useTitle("Your games");
  return (
    <div class="archive">
      <h1>Your games</h1>
      <Pages heading="Under way" status="current" empty="None is under way." />
      <Pages heading="Finished" status="over" empty="Your finished games will be kept here." />
      <a class="button primary" href="/new">
        New game
      </a>
    </div>
  );
}

function Pages({ heading, status, empty }: { heading: string; status: string; empty: string }) {
  const [offset, setOffset] = useState(0);
  const known = useCell(token) !== null;
  const path = `/me/games?status=${status}&offset=${offset}&limit=${PAGE + 1}`;
  const { value, error } = useFetched<Summary[]>(known ? path : null, 5);
  return (
    <section>
      <h2>{heading}</h2>
      {error ? (
        <Fault text={error} />
      ) : (
        <GameList games={known ? value?.slice(0, PAGE) : []} empty={empty} />
      )}
      <Pager offset={offset} size={PAGE} hasMore={Boolean(value?.[PAGE])} onTurn={setOffset} />
    </section>
  );
}
