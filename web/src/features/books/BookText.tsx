// A game's lines as they were printed, with each move as a button.

import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PrintedMove } from "../../api/types";

const CONTEXT_LINES = 8;

/**
 * Where a printed move is in a line, outside the spans that other moves have taken.
 * If the move continues on the next line, only its first words are found.
 */
export function locateMove(printed: string, line: string, taken: [number, number, number][]) {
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

export function BookText(props: {
  lines: string[];
  moves: PrintedMove[];
  corrections: Record<number, string>;
  ply: number;
  onView: (at: number) => void;
}) {
  const { lines, moves, ply } = props;
  const box = useRef<HTMLDivElement>(null);
  const rows = new Map<number, [from: number, to: number, place: number][]>();
  for (const [moveIndex, { row, printed }] of moves.entries()) {
    const taken = rows.get(row) ?? [];
    rows.set(row, [...taken, [...locateMove(printed, lines[row] ?? "", taken), moveIndex]]);
  }
  const firstRow = Math.max(0, Math.min(...rows.keys()) - CONTEXT_LINES);

  useLayoutEffect(() => {
    const page = box.current as HTMLElement;
    const current = page.querySelector<HTMLElement>("[aria-current]");
    if (current) page.scrollTo(0, current.offsetTop - page.clientHeight / 2);
  }, [ply]);

  function renderMove(moveIndex: number, text: string) {
    const { id, doubt, step, printed } = moves[moveIndex] as PrintedMove;
    let appearance = "";
    if (doubt) appearance = "doubtful";
    else if (id in props.corrections) appearance = "corrected";
    else if (!step) appearance = "unread";
    return (
      <button
        type="button"
        class={appearance}
        aria-label={`${printed}${step ? `: ${step.san}` : ""}${appearance && `, ${appearance}`}`}
        aria-current={moveIndex + 1 === ply ? "step" : undefined}
        tabIndex={moveIndex + 1 === Math.max(1, ply) ? 0 : -1}
        onClick={() => props.onView(moveIndex + 1)}
      >
        {text || printed}
      </button>
    );
  }

  function renderLine(line: string, row: number) {
    const parts: ComponentChild[] = [];
    let renderedUpTo = 0;
    for (const [from, to, moveIndex] of (rows.get(row) ?? []).toSorted((a, b) => a[0] - b[0])) {
      parts.push(line.slice(renderedUpTo, from), renderMove(moveIndex, line.slice(from, to)));
      renderedUpTo = to;
    }
    return [...parts, `${line.slice(renderedUpTo)}\n`];
  }

  return (
    <div ref={box} class="book-text" role="group" aria-label="The text">
      {lines
        .slice(firstRow, Math.max(...rows.keys()) + CONTEXT_LINES)
        .map((line, offset) => renderLine(line, firstRow + offset))}
    </div>
  );
}
