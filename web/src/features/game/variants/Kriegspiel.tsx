// What Kriegspiel adds to the game page: the referee's announcements, and handing over a screen.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Color, GameEvent, Move } from "../../../api/types";
import { opposite } from "../../../board/pieces";
import { capitalize } from "../../../utils/format";

export const isAnnouncement = (event: GameEvent) => /^(move|try|any)$/.test(event.kind);

export function RefereeLog({ events }: { events: GameEvent[] }) {
  const box = useRef<HTMLDivElement>(null);
  const announcements = events.filter(isAnnouncement);
  const latest = announcements.findLast((event) => event.kind === "move");
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [announcements.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div ref={box} class="referee" tabIndex={0} role="group" aria-label="The referee">
      {announcements.length === 0 && (
        <p>Try a move. To mark a guess, choose a piece beside the board and then a square.</p>
      )}
      {announcements.slice(-200).map((event) => (
        <p key={event.n} class={event === latest ? "latest" : ""}>
          {event.text}
        </p>
      ))}
    </div>
  );
}

export function HandoverScreen(props: { color: Color; events: GameEvent[]; onReveal: () => void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <div class="handover">
      <p>{props.events.findLast(isAnnouncement)?.text}</p>
      <h2>Hand the screen to {capitalize(props.color)}</h2>
      <p>{capitalize(opposite(props.color))} must look away.</p>
      <button ref={button} type="button" class="primary" onClick={props.onReveal}>
        Show {capitalize(props.color)}’s pieces
      </button>
    </div>
  );
}

/** On a shared screen the move list has only announcements. This fills in the mover's own moves. */
export function withOwnMoves(moves: Move[], ownMoves: string[]): Move[] {
  return moves.map((move, index) => {
    const pliesAgo = moves.length - index;
    const ownMove = pliesAgo % 2 === 0 ? ownMoves.at(-pliesAgo / 2) : undefined;
    return { ...move, san: ownMove ?? move.san };
  });
}
