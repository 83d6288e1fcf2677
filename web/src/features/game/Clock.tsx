// One player's clock, which counts down between messages from the server.

import { useEffect, useRef } from "preact/hooks";
import type { Color, GameState } from "../../api/types";
import { useCounter } from "../../hooks/useCounter";
import { formatClock } from "../../utils/format";
import { classNames } from "../../utils/helpers";
import { playSound } from "../../utils/sounds";
import { secondsLeft, type Timing } from "./clockTime";

const LOW_TIME_SECONDS = 20;

export function Clock(props: Timing & { state: GameState; color: Color }) {
  const { state, color } = props;
  const [, tick] = useCounter();
  const isRunning = state.clocks?.deadline != null && !props.lostAt;
  const seconds = secondsLeft(state, color, props);
  const isLow = seconds < LOW_TIME_SECONDS && state.speed !== "correspondence";
  const wasLow = useRef(isLow);

  useEffect(() => {
    if (isLow && !wasLow.current && state.you === color) playSound("low");
    wasLow.current = isLow;
    const timer = isRunning ? setTimeout(tick, isLow ? 50 : 200) : 0;
    return () => clearTimeout(timer);
  });

  const isTicking = isRunning && color === state.turn && !state.on_leave[color];
  return (
    <>
      <div
        class={classNames("clock", isTicking && "running", isLow && "low")}
        role="timer"
        aria-label={`${color}'s clock`}
      >
        {formatClock(seconds)}
      </div>
      <span class="visually-hidden" aria-live="assertive">
        {isLow && isRunning && state.you === color && `You have under ${LOW_TIME_SECONDS} seconds.`}
      </span>
    </>
  );
}
