// The line that refutes a mistake, and the moves that would have kept the result.

import type { DrillAttempt } from "../../../api/types";
import { MoveLine } from "../../../components/MoveLine";

export function MistakeDetails(props: {
  attempt: DrillAttempt;
  mistake: NonNullable<DrillAttempt["mistake"]>;
  result: "win" | "draw";
  ply: number;
  onView: (ply: number) => void;
  onPlay: (uci: string) => void;
}) {
  const { steps, fen } = props.attempt;
  const { refutation, better } = props.mistake;
  return (
    <div class="mistake-details">
      {refutation.length > 0 && (
        <p class="refutation">
          What follows:{" "}
          <MoveLine
            fen={steps.at(-1)?.fen ?? fen}
            steps={refutation}
            currentPly={props.ply - steps.length}
            onPlay={(line) => props.onView(steps.length + line.length)}
          />
        </p>
      )}
      {better.length > 0 ? (
        <p class="better">
          {better.length > 1 ? "These moves" : "Only this move"} kept the {props.result}:{" "}
          <span class="line">
            {better.map(({ uci, san }) => (
              <button
                key={uci}
                type="button"
                aria-label={`Play ${san} instead`}
                onClick={() => props.onPlay(uci)}
              >
                {san}
              </button>
            ))}
          </span>
        </p>
      ) : (
        <p>No other move kept the {props.result} either, so take back more than one.</p>
      )}
    </div>
  );
}
