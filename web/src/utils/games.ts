// Questions about a game, as the server describes it to this user.
import type { Color, GameSummary } from "../api/types";

export const isMyTurn = (game: GameSummary): boolean =>
  game.status === "playing" &&
  !game.mover_on_leave &&
  (game.you === game.turn || game.you === "both");

export function winnerOf({ result }: GameSummary): Color | undefined {
  if (result === "1-0") return "white";
  return result === "0-1" ? "black" : undefined;
}

/** The user's colour. It is undefined for a spectator, and on a screen that both players share. */
export const ownColorOf = ({ you }: GameSummary): Color | undefined =>
  you && you !== "both" ? you : undefined;
