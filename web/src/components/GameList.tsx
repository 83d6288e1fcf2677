import type { Player, Summary } from "../api/types";
import { Miniature } from "../board/MiniBoard";
import { other, resultOf, terms } from "../utils/format";

const named = (player: Player) =>
  `${player.name ?? "An empty seat"}${player.rating ? ` (${player.rating})` : ""}`;

export const waitsForMe = (game: Summary): boolean =>
  game.status === "playing" &&
  !game.mover_on_leave &&
  (game.you === game.turn || game.you === "both");

function heading(game: Summary): string {
  const host = game.white.name === null ? game.black : game.white;
  if (game.you === "both") return "On this screen";
  if (game.status === "seeking" && !game.you) return named(host);
  if (!game.you) return `${named(game.white)} – ${named(game.black)}`;
  if (game[other(game.you)].name !== null) return named(game[other(game.you)]);
  return game.status === "seeking" ? "Your seek" : "Your invitation";
}

function standing(game: Summary): string {
  if (game.status === "over") {
    const winner = { "1-0": "white", "0-1": "black" }[game.result];
    const verdict = winner && game.you !== "both" && (winner === game.you ? "Won" : "Lost");
    const day = new Date(1000 * (game.updated ?? 0)).toLocaleDateString();
    return `${verdict ? `${verdict}, ` : ""}${resultOf(game)} · ${day}`;
  }
  if (game.status !== "playing") {
    return game.you
      ? "Waiting for an opponent"
      : game.other
        ? "Take a seat"
        : `Play with ${game.white.name ? "Black" : "White"}`;
  }
  if (!game.you) return `Move ${Math.floor(game.ply / 2) + 1}`;
  if (game.mover_on_leave)
    return game.you === other(game.turn) ? "They are on leave" : "You are on leave";
  return waitsForMe(game) ? "Your move" : "Their move";
}

export function GameList({ games, empty }: { games?: Summary[]; empty: string }) {
  if (!games?.length) return <p class="empty">{games ? empty : "Loading…"}</p>;
  return (
    <ul class="games">
      {games.map((game) => (
        <li key={game.id} class={game.variant}>
          <a href={`/game/${game.id}`}>
            <Miniature fen={game.fen} bottom={game.you === "black" ? "black" : "white"} />
            <span>
              <strong>{heading(game)}</strong>
              <small>{terms(game)}</small>
              <small class={waitsForMe(game) ? "urgent" : ""}>{standing(game)}</small>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
