import { useEffect, useRef, useState } from "preact/hooks";
import type { Side, State } from "../../api/types";
import { clockFace } from "../../utils/format";
import { sound } from "../../utils/sounds";
import type { Snapshot } from "./connection";

const LOW = 20;

type Received = Pick<Snapshot, "at" | "lostAt">;

/** The page's time stands while it is cut off, since the server's may be standing too. */
export function secondsSince({ at, lostAt }: Received): number {
  return ((lostAt ?? performance.now()) - at) / 1000;
}

function secondsLeft({ clocks, turn }: State, side: Side, received: Received): number {
  if (!clocks) return 0;
  if (clocks.deadline === null) return clocks[side];
  const passed = Math.max(0, secondsSince(received) - clocks.held);
  const movers = Math.max(0, Math.min(clocks[turn], clocks.deadline - passed));
  if (side === turn) return movers;
  return clocks[side] + (clocks.sandglass ? clocks[turn] - movers : 0);
}

export function clockInWords(state: State, snapshot: Snapshot): string {
  const face = (side: Side) => clockFace(secondsLeft(state, side, snapshot));
  return state.clocks
    ? `White has ${face("white")}, Black ${face("black")}.`
    : "There is no clock.";
}

export function Clock(props: Received & { state: State; side: Side }) {
  const { state, side } = props;
  const [, tick] = useState({});
  const runs = state.clocks?.deadline != null && !props.lostAt;
  const seconds = secondsLeft(state, side, props);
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
