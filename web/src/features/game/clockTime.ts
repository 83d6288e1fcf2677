// Works out the time on the clocks from the server's last message.

import type { Color, GameState } from "../../api/types";
import { formatClock } from "../../utils/format";
import { clamp } from "../../utils/helpers";
import type { GameSnapshot } from "./connection";

export type Timing = Pick<GameSnapshot, "receivedAt" | "lostAt">;

/** Time stops here while the connection is lost, since the server may have stopped the clocks too. */
export function secondsSince({ receivedAt, lostAt }: Timing): number {
  return ((lostAt ?? performance.now()) - receivedAt) / 1000;
}

export function secondsLeft({ clocks, turn }: GameState, color: Color, timing: Timing): number {
  if (!clocks) return 0;
  if (clocks.deadline === null) return clocks[color];
  const elapsed = Math.max(0, secondsSince(timing) - clocks.held);
  const moverSeconds = clamp(clocks.deadline - elapsed, 0, clocks[turn]);
  if (color === turn) return moverSeconds;
  // In a sandglass, the time that one player uses is added to the other's.
  return clocks.sandglass ? clocks[color] + clocks[turn] - moverSeconds : clocks[color];
}

export function describeClocks(state: GameState, snapshot: GameSnapshot): string {
  const format = (color: Color) => formatClock(secondsLeft(state, color, snapshot));
  return state.clocks
    ? `White has ${format("white")}, Black ${format("black")}.`
    : "There is no clock.";
}
