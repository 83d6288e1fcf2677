import { useEffect, useRef, useState } from "preact/hooks";
import type { Side, State } from "../replies";
import { sound } from "../sounds";
import { clockFace } from "../words";

const LOW = 20;

/** `at` is when the state came. */
function secondsLeft({ clocks, turn }: State, side: Side, at: number): number {
  if (!clocks) return 0;
  if (clocks.deadline === null) return clocks[side];
  const passed = Math.max(0, (performance.now() - at) / 1000 - clocks.held);
  const movers = Math.max(0, Math.min(clocks[turn], clocks.deadline - passed));
  if (side === turn) return movers;
  return clocks[side] + (clocks.sandglass ? clocks[turn] - movers : 0);
}

export function clockInWords(state: State, at: number): string {
  const face = (side: Side) => clockFace(secondsLeft(state, side, at));
  return state.clocks
    ? `White has ${face("white")}, Black ${face("black")}.`
    : "There is no clock.";
}

export function Clock({ state, side, at }: { state: State; side: Side; at: number }) {
  const [, tick] = useState({});
  const runs = state.clocks?.deadline != null;
  const seconds = secondsLeft(state, side, at);
  const low = seconds < LOW && state.speed !== "correspondence";
  const wasLow = useRef(low);

  useEffect(() => {
    if (low && !wasLow.current && state.you === side) sound("low");
    wasLow.current = low;
    const timer = runs ? setTimeout(() => tick({}), low ? 50 : 200) : 0;
    return () => clearTimeout(timer);
  });

  const classes = [
    "clock",
    runs && side === state.turn && !state.on_leave[side] && "running",
    low && "low",
  ];
  return (
    <>
      <div class={classes.filter(Boolean).join(" ")} role="timer" aria-label={`${side}'s clock`}>
        {clockFace(seconds)}
      </div>
      <span class="unseen-text" aria-live="assertive">
        {low && runs && state.you === side && `You have under ${LOW} seconds.`}
      </span>
    </>
  );
}
