// A game's lines as they were printed, with each move as a button.

import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PrintedMove } from "../../api/types";

const AROUND = 8; // lines

/** Where it stands in a line, or as much of it as does. A move's number is not part of it. */
function placeOf(printed: string, line: string, taken: [number, number, number][]) {
  const words = printed.split(" ").map((word) => word.replace(/[^\w]/g, "."));
  for (let count = words.length; count > 0; count--) {
    const pattern = new RegExp(
      words.slice(0, count).join("\\s+") + (count < words.length ? "\\s*$" : ""),
      "g",
    );
    for (const { index, 0: found } of line.matchAll(pattern)) {
      const end = index + found.trimEnd().length;
      if (!taken.some(([from, to]) => index < to && from < end)) return [index, end] as const;
    }
  }
  return [line.length, line.length] as const;
}

export function Print(props: {
  lines: string[];
  moves: PrintedMove[];
  settled: Record<number, string>;
  at: number;
  onView: (at: number) => void;
}) {
  const { lines, moves, at } = props;
  const box = useRef<HTMLDivElement>(null);
  const rows = new Map<number, [from: number, to: number, place: number][]>();
  for (const [place, { row, printed }] of moves.entries()) {
    const taken = rows.get(row) ?? [];
    rows.set(row, [...taken, [...placeOf(printed, lines[row] ?? "", taken), place]]);
  }
  const first = Math.max(0, Math.min(...rows.keys()) - AROUND);

  useLayoutEffect(() => {
    const page = box.current as HTMLElement;
    const current = page.querySelector<HTMLElement>("[aria-current]");
    if (!current) return;
    const left = current.offsetLeft + current.offsetWidth + 16 - page.clientWidth;
    page.scrollTo(left, current.offsetTop - page.clientHeight / 2);
  }, [at]);

  function button(place: number, text: string) {
    const { id, doubt, step, printed } = moves[place] as PrintedMove;
    const look = doubt ? "doubtful" : id in props.settled ? "settled" : step ? "" : "unread";
    return (
      <button
        type="button"
        class={look}
        aria-label={`${printed}${step ? `: ${step.san}` : ""}${look && `, ${look}`}`}
        aria-current={place + 1 === at ? "step" : undefined}
        tabIndex={place + 1 === Math.max(1, at) ? 0 : -1}
        onClick={() => props.onView(place + 1)}
      >
        {text || printed}
      </button>
    );
  }

  function set(line: string, row: number) {
    const parts: ComponentChild[] = [];
    let done = 0;
    for (const [from, to, place] of (rows.get(row) ?? []).toSorted((a, b) => a[0] - b[0])) {
      parts.push(line.slice(done, from), button(place, line.slice(from, to)));
      done = to;
    }
    return [...parts, `${line.slice(done)}\n`];
  }

  return (
    <div ref={box} class="print" role="group" aria-label="The text">
      {lines.slice(first, Math.max(...rows.keys()) + AROUND).map((line, n) => set(line, first + n))}
    </div>
  );
}
