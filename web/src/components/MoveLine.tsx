// A line of moves with their numbers. With `onPlay`, each move is a button.
import type { LineMove } from "../api/types";
import { moveNumber } from "../board/pieces";

export function MoveLine(props: {
  fen: string;
  steps: LineMove[];
  currentPly?: number;
  onPlay?: (steps: LineMove[]) => void;
}) {
  const { fen, steps, onPlay } = props;
  return (
    <span class="line">
      {steps.map((step, index) => {
        const number = moveNumber(steps[index - 1]?.fen ?? fen);
        const showsNumber = index === 0 || !number.endsWith("…");
        const text = showsNumber ? number + step.san : step.san;
        return onPlay ? (
          <button
            key={index}
            type="button"
            tabIndex={index ? -1 : 0}
            aria-current={index + 1 === props.currentPly ? "step" : undefined}
            onClick={() => onPlay(steps.slice(0, index + 1))}
          >
            {text}
          </button>
        ) : (
          <span key={index}>{text}</span>
        );
      })}
    </span>
  );
}
