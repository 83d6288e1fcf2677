// The engine's lines beside the board, in advanced chess.
import type { EngineResult, GameState, Move } from "../../api/types";
import { EngineLines, useEngineLines } from "../engine/EngineLines";

const mayUseEngine = (state: GameState) =>
  state.advanced && state.status === "playing" && state.you;

export function useEngineAssist(state: GameState, moves: Move[]): EngineResult {
  const line = { variant: state.variant, fen: state.start, moves: moves.map(({ uci }) => uci) };
  return useEngineLines(mayUseEngine(state) ? line : null);
}

export function EngineAssist({
  state,
  fen,
  result,
}: {
  state: GameState;
  fen: string | null;
  result: EngineResult;
}) {
  if (!mayUseEngine(state) || !fen) return null;
  return (
    <div class="engine-assist">
      <EngineLines result={result} fen={fen} />
      <a href={`/analysis?game=${state.id}&side=${state.you}`} target="_blank" rel="noopener">
        Try moves on a second board
      </a>
    </div>
  );
}
