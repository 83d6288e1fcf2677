// The engine's lines: as text, as a bar beside the board, and as arrows on it.

import type { DrawShape } from "@lichess-org/chessground/draw";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Color, EngineRequest, EngineResult, Evaluation, LineMove } from "../../api/types";
import { moveArrow } from "../../board/pieces";
import { MoveLine } from "../../components/MoveLine";
import { storedSignal } from "../../storage/storedSignal";
import { pluralize } from "../../utils/format";
import { classNames } from "../../utils/helpers";
import { useEngine } from "./useEngine";

const isEngineOn = storedSignal("engine", true);
const lineCount = storedSignal("lines", 3);

export function useEngineLines(
  line: Pick<EngineRequest, "variant" | "fen" | "moves"> | null,
  refreshKey?: unknown,
): EngineResult {
  const lines = lineCount.value;
  const [isPausing, setPausing] = useState(false);
  const request = isEngineOn.value && line && !isPausing ? { ...line, lines } : null;
  const answer = useEngine(request, refreshKey);
  // Some refusals are temporary, for example while the game is still being played. Withdrawing
  // the request for a moment makes it be sent again.
  useEffect(() => {
    setPausing(false);
    const isTemporary = [403, 429, 503].includes(answer.status ?? 0);
    const timer = isTemporary ? setTimeout(() => setPausing(true), 5000) : 0;
    return () => clearTimeout(timer);
  }, [answer.status, isPausing]);
  return answer;
}

/** An arrow for the first move of each line. Worse moves get thinner arrows, or none. */
export function engineArrows({ lines = [] }: EngineResult): DrawShape[] {
  const bestChances = lines[0]?.chances ?? 0;
  return lines.flatMap(({ steps: [first], chances }, rank) => {
    const gapToBest = Math.abs(chances - bestChances);
    if (!first || gapToBest > 10) return [];
    if (rank === 0) return [{ ...moveArrow(first.uci, "paleBlue"), modifiers: { lineWidth: 12 } }];
    return [{ ...moveArrow(first.uci, "paleGrey"), modifiers: { lineWidth: 8 - gapToBest / 2 } }];
  });
}

/** The bar keeps its last height until the engine has a score for the new position. */
export function EvaluationBar({
  evaluation,
  orientation,
}: {
  evaluation?: Evaluation;
  orientation: Color;
}) {
  const lastChances = useRef(50);
  lastChances.current = evaluation?.chances ?? lastChances.current;
  const label = evaluation ? `Evaluation ${evaluation.score}` : "No evaluation";
  return (
    <div
      class={classNames("evaluation-bar", orientation, !evaluation && "idle")}
      role="img"
      aria-label={label}
    >
      <div style={{ height: `${lastChances.current}%` }} />
    </div>
  );
}

export function EngineLines(props: {
  result: EngineResult;
  fen: string;
  /** Shown instead of the lines: how the game has ended, or why the engine is not running. */
  placeholder?: string | null;
  onPlay?: (steps: LineMove[]) => void;
}) {
  const { result, placeholder } = props;
  const isOn = isEngineOn.value;
  const count = lineCount.value;
  const depth = result.is_exact ? "exact" : `depth ${result.depth}${result.status ? "" : "…"}`;
  const problem = result.detail ?? result.notice;
  return (
    <section class="lines" aria-label="Engine">
      <header>
        <label>
          <input
            type="checkbox"
            role="switch"
            aria-checked={isOn}
            checked={isOn}
            onChange={() => isEngineOn.set(!isOn)}
          />
          Engine
        </label>
        <small>{result.lines && `${depth} · ${result.engine}`}</small>
        <select
          aria-label="How many lines"
          value={count}
          onChange={(event) => lineCount.set(Number(event.currentTarget.value))}
        >
          {[1, 2, 3, 4, 5].map((lines) => (
            <option key={lines} value={lines}>
              {pluralize(lines, "line")}
            </option>
          ))}
        </select>
      </header>
      {isOn && (
        <ol style={{ minHeight: `${26 * count}px` }}>
          {result.lines?.map(({ score, steps }, rank) => (
            <li key={rank}>
              <b>{score}</b>
              <MoveLine fen={props.fen} steps={steps} onPlay={props.onPlay} />
            </li>
          ))}
          {!result.lines && !problem && <li class="placeholder">{placeholder ?? "Thinking…"}</li>}
          {problem && (
            <li class="error">
              <span role="alert">{problem}</span>
            </li>
          )}
        </ol>
      )}
    </section>
  );
}
