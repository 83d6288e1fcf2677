import type { State, Step } from "../../api/types";
import { moveInWords } from "../../board/pieces";
import { Steps, useCentred } from "../../components/MoveNavigation";
import { useSpelling } from "../../components/NotationSelect";

export function MoveList(props: {
  state: State;
  moves: Step[];
  ply: number;
  onView: (ply: number) => void;
  onFlip: () => void;
}) {
  const { state, moves, ply, onView } = props;
  const texts = useSpelling(state, moves);
  const sheet = useCentred([ply, moves.length, texts.at(-1)]);
  const blackBegan = (state.turn === "black") !== (state.ply % 2 === 1);
  const first = Number(state.start?.split(" ")[5] ?? 1);
  const rows = Math.ceil((moves.length + (blackBegan && moves.length ? 1 : 0)) / 2);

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
