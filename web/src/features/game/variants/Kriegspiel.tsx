// What Kriegspiel adds to a table: the referee's words, and the curtain of a shared screen.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Happening, Side, Step } from "../../../api/types";
import { capital, other } from "../../../utils/format";

export const isSaid = (event: Happening) => /^(move|try|any)$/.test(event.kind);

export function Referee({ events }: { events: Happening[] }) {
  const box = useRef<HTMLDivElement>(null);
  const said = events.filter(isSaid);
  const latest = said.findLast((event) => event.kind === "move");
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [said.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div ref={box} class="referee" tabIndex={0} role="group" aria-label="The referee">
      {said.length === 0 && (
        <p>Try a move. To mark a guess, choose a man beside the board and then a square.</p>
      )}
      {said.slice(-200).map((event) => (
        <p key={event.n} class={event === latest ? "latest" : ""}>
          {event.text}
        </p>
      ))}
    </div>
  );
}

export function Curtain(props: { side: Side; events: Happening[]; onLift: () => void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <div class="curtain">
      <p>{props.events.findLast(isSaid)?.text}</p>
      <h2>Hand the screen to {capital(props.side)}</h2>
      <p>{capital(other(props.side))} must look away.</p>
      <button ref={button} type="button" class="primary" onClick={props.onLift}>
        Show {capital(props.side)}’s men
      </button>
    </div>
  );
}

/** A shared screen is sent only the referee's words. These are the mover's own moves among them. */
export function withOwn(moves: Step[], own: string[]): Step[] {
  return moves.map((move, index) => {
    const back = moves.length - index;
    return { ...move, san: (back % 2 === 0 && own.at(-back / 2)) || move.san };
  });
}
