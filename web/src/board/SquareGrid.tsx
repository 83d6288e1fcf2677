import type { Key, Piece, Pieces } from "@lichess-org/chessground/types";
import { useRef, useState } from "preact/hooks";
import type { Side } from "../api/types";
import { Man } from "./MiniBoard";
import { nameOf, ranksFor } from "./pieces";

const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-7, 0],
  PageDown: [7, 0],
  Home: [0, -7],
  End: [0, 7],
};
const onBoard = (index: number) => Math.max(0, Math.min(7, index));

/** Lies over the board, to name its files and ranks and to serve keyboards and screen readers. */
export function Squares(props: {
  bottom: Side;
  men: Pieces | null;
  variant: string;
  guesses?: Pieces;
  /** From a1 to h8. Each square then shows its own. */
  names?: string[];
  selected?: Key;
  targets: Key[];
  onChoose: (key: Key | null) => void;
}) {
  const [[row, column], setPlace] = useState<[number, number]>([6, 4]);
  const grid = useRef<HTMLDivElement>(null);

  const named = (key: Key) => props.names?.[8 * Number(key[1]) + key.charCodeAt(0) - 105];

  function label(key: Key): string {
    const man = props.men?.get(key);
    const guess = props.guesses?.get(key);
    const vacancy = guess
      ? `, perhaps a ${guess.role}`
      : props.men && !props.guesses
        ? ", empty"
        : "";
    const what = man ? `, ${man.color} ${nameOf(man.role, props.variant)}` : vacancy;
    const open = props.guesses ? ", may be tried" : ", legal move";
    return (named(key) ?? key) + what + (props.targets.includes(key) ? open : "");
  }

  function onKeyDown(event: KeyboardEvent, key: Key) {
    const step = STEPS[event.key];
    if (step) {
      const index = 8 * onBoard(row + step[0]) + onBoard(column + step[1]);
      grid.current?.querySelectorAll<HTMLElement>("[role=gridcell]")[index]?.focus();
    } else if (event.key === "Enter" || event.key === " ") props.onChoose(key);
    else if (event.key === "Escape") props.onChoose(null);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div
      ref={grid}
      class={props.names ? "squares named" : "squares"}
      role="grid"
      aria-label={`Board, from ${props.bottom}'s side`}
    >
      {ranksFor(props.bottom).map((rank, y) => (
        // biome-ignore lint/a11y/useFocusableInteractive: its cells take the focus.
        <div role="row" key={y}>
          {rank.map((key, x) => (
            <div
              key={x}
              role="gridcell"
              tabIndex={y === row && x === column ? 0 : -1}
              aria-label={label(key)}
              aria-selected={key === props.selected}
              data-square={key}
              data-rank={named(key) ?? (x === 0 ? key[1] : undefined)}
              data-file={y === 7 && !props.names ? key[0] : undefined}
              onFocus={() => setPlace([y, x])}
              onClick={() => props.onChoose(key)}
              onKeyDown={(event) => onKeyDown(event, key)}
            >
              {props.guesses?.has(key) && !props.men?.has(key) && (
                <span class="cg-wrap guess">
                  <Man {...(props.guesses.get(key) as Piece)} />
                </span>
              )}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
