import { useEffect } from "preact/hooks";
import { call, useFetched } from "../../api/client";
import type { Happening, State, Summary } from "../../api/types";
import { go } from "../../app/navigation";
import { waitsForMe } from "../../components/GameList";
import { resultOf } from "../../utils/format";

const LINGER = 700;

/** The boards of a simultaneous display. After each of his moves, its giver goes to the next. */
export function Simul({ state, news }: { state: State; news: Happening[] }) {
  const path = `/games/${state.id}/boards`;
  const boards = useFetched<Summary[]>(path, 2).value ?? [];
  const moved = news.some((event) => event.san && event.by === state.you) && state.ply;

  useEffect(() => {
    if (!moved || state.status === "over") return;
    const linger = new Promise((resolve) => setTimeout(resolve, LINGER));
    Promise.all([call<Summary[]>("GET", path), linger]).then(([all]) => {
      const at = all.findIndex((game) => game.id === state.id);
      const next = [...all.slice(at + 1), ...all.slice(0, at)].find(waitsForMe);
      if (next && location.pathname.endsWith(state.id)) go(`/game/${next.id}`);
    }, Boolean);
  }, [moved]);

  return (
    <nav class="simul" aria-label="Boards">
      {boards.map((game) => {
        const standing =
          game.status === "over" ? resultOf(game) : waitsForMe(game) ? "your move" : "";
        return (
          <a
            key={game.id}
            href={`/game/${game.id}`}
            class={game.status === "over" ? "over" : waitsForMe(game) ? "waits" : ""}
            aria-label={`Board ${game.board} ${standing}`}
            aria-current={game.id === state.id ? "page" : undefined}
          >
            {game.board}
          </a>
        );
      })}
    </nav>
  );
}
