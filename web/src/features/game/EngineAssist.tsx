// The engine beside the board, in advanced chess.
import type { State, Step } from "../../api/types";
import type { Answer } from "../analysis/replies";
import { Lines, useLines } from "../engine/EngineLines";

const isAdvised = (state: State) => state.advanced && state.status === "playing" && state.you;

export function useAdvice(state: State, moves: Step[]): Answer {
  const line = { variant: state.variant, fen: state.start, moves: moves.map(({ uci }) => uci) };
  return useLines(isAdvised(state) ? line : null);
}

export function Adviser({
  state,
  fen,
  answer,
}: {
  state: State;
  fen: string | null;
  answer: Answer;
}) {
  if (!isAdvised(state) || !fen) return null;
  return (
    <div class="adviser">
      <Lines answer={answer} fen={fen} />
      <a href={`/analysis?game=${state.id}&side=${state.you}`} target="_blank" rel="noopener">
        Try moves on a second board
      </a>
    </div>
  );
}
