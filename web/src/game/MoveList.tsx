import { useLayoutEffect, useRef } from "preact/hooks";
import { moveInWords } from "../board/men";
import { IconButton } from "../parts/Icon";
import { useSpelling } from "../parts/Notation";
import type { State, Step } from "../replies";
import { useShortcuts } from "./shortcuts";

export function MoveList(props: {
  state: State;
  moves: Step[];
  ply: number;
  onView: (ply: number) => void;
  onFlip: () => void;
}) {
  const { state, moves, ply, onView } = props;
  const sheet = useRef<HTMLDivElement>(null);
  const texts = useSpelling(state, moves);
  const blackBegan = (state.turn === "black") !== (state.ply % 2 === 1);
  const first = Number(state.start?.split(" ")[5] ?? 1);
  const rows = Math.ceil((moves.length + (blackBegan && moves.length ? 1 : 0)) / 2);

  useLayoutEffect(() => {
    const box = sheet.current as HTMLElement;
    const current = box.querySelector<HTMLElement>("[aria-current]");
    // Not `scrollIntoView`, which would move the page as well.
    box.scrollTo(
      (current?.offsetLeft ?? 0) - box.clientWidth / 2,
      (current?.offsetTop ?? 0) - box.clientHeight / 2,
    );
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [ply, moves.length, texts.at(-1)]);

  function cell(index: number) {
    const move = moves[index];
    if (!move) return <span>{index < 0 && "…"}</span>;
    return (
      <button
        type="button"
        aria-label={`${texts[index]}: ${moveInWords(move.san, state.variant)}`}
        aria-current={index + 1 === ply ? "step" : undefined}
        tabIndex={index + 1 === Math.max(1, ply) ? 0 : -1}
        onClick={() => onView(index + 1)}
      >
        {texts[index]}
      </button>
    );
  }

  return (
    <section class="moves" aria-label="Moves">
      <div
        ref={sheet}
        class={`sheet-of-moves${texts.some((text) => text.length > 12) ? " wordy" : ""}`}
      >
        {rows === 0 && <p>No moves yet.</p>}
        <ol>
          {Array.from({ length: rows }, (_, row) => (
            <li key={row}>
              <small>{first + row}.</small>
              {cell(2 * row - Number(blackBegan))}
              {cell(2 * row + 1 - Number(blackBegan))}
            </li>
          ))}
        </ol>
      </div>
      <Steps ply={ply} last={moves.length} onView={onView} onFlip={props.onFlip} />
    </section>
  );
}

export function Steps(props: {
  ply: number;
  last: number;
  onView: (ply: number) => void;
  onFlip: () => void;
}) {
  const { ply, onView } = props;
  const atEnd = ply === props.last;
  useShortcuts({ ArrowLeft: () => onView(ply - 1), ArrowRight: () => onView(ply + 1) });
  return (
    <div class={`steps${atEnd ? "" : " behind"}`}>
      <IconButton icon="flip" label="Turn the board" onClick={props.onFlip} />
      <IconButton icon="first" label="To the start" idle={!ply} onClick={() => onView(0)} />
      <IconButton icon="back" label="One move back" idle={!ply} onClick={() => onView(ply - 1)} />
      <IconButton icon="forward" label="One move on" idle={atEnd} onClick={() => onView(ply + 1)} />
      <IconButton
        icon="last"
        label="To the latest move"
        idle={atEnd}
        onClick={() => onView(Infinity)}
      />
    </div>
  );
}
