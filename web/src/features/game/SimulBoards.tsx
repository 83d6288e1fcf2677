// The boards of a simultaneous exhibition. After each move, the player goes on to the next board.

import { useEffect } from "preact/hooks";
import { api } from "../../api/client";
import type { GameEvent, GameState, GameSummary } from "../../api/types";
import { useGet } from "../../api/useQuery";
import { navigate } from "../../app/navigation";
import { ignoreError } from "../../utils/errors";
import { formatGameResult } from "../../utils/format";
import { isMyTurn } from "../../utils/games";
import { classNames } from "../../utils/helpers";

const SWITCH_DELAY_MS = 700;

function BoardLink({ game, isCurrent }: { game: GameSummary; isCurrent: boolean }) {
  const isOver = game.status === "over";
  let status = "";
  if (isOver) status = formatGameResult(game);
  else if (isMyTurn(game)) status = "your move";
  return (
    <a
      href={`/game/${game.id}`}
      class={classNames(isOver && "over", isMyTurn(game) && "your-move")}
      aria-label={`Board ${game.board} ${status}`}
      aria-current={isCurrent ? "page" : undefined}
    >
      {game.board}
    </a>
  );
}

export function SimulBoards({ state, newEvents }: { state: GameState; newEvents: GameEvent[] }) {
  const path = { game: state.id };
  const boards = useGet("/games/{game}/boards", { path, pollSeconds: 2 }).data ?? [];
  const hasJustMoved = newEvents.some((event) => event.san && event.by === state.you);

  async function goToNextBoard() {
    const delay = new Promise((resolve) => setTimeout(resolve, SWITCH_DELAY_MS));
    const [all] = await Promise.all([api.get("/games/{game}/boards", { path }), delay]);
    const index = all.findIndex((game) => game.id === state.id);
    const next = [...all.slice(index + 1), ...all.slice(0, index)].find(isMyTurn);
    const isStillHere = location.pathname.endsWith(state.id);
    if (next && isStillHere) navigate(`/game/${next.id}`);
  }

  useEffect(() => {
    if (hasJustMoved && state.status !== "over") goToNextBoard().catch(ignoreError);
  }, [hasJustMoved ? state.ply : undefined]);

  return (
    <nav class="simul" aria-label="Boards">
      {boards.map((game) => (
        <BoardLink key={game.id} game={game} isCurrent={game.id === state.id} />
      ))}
    </nav>
  );
}
