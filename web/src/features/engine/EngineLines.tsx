// The engine's lines: as text, as a bar beside the board, and as arrows on it.
import type { DrawShape } from "@lichess-org/chessground/draw";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Side } from "../../api/types";
import { arrowOf } from "../../board/pieces";
import { kept, useCell } from "../../storage/storedSignal";
import { numberAt } from "../analysis/moveTree";
import type { Answer, Ply, Scored } from "../analysis/replies";
import { useAnswer } from "./useEngine";

const isOn = kept("engine", true);
const width = kept("lines", 3);

export function useLines(line: object | null): Answer {
  const [on, lines] = [useCell(isOn), useCell(width)];
  const [isPausing, setPausing] = useState(false);
  const answer = useAnswer(on && line && !isPausing ? { ...line, lines } : null);
  // A refusal passes, as when the game that was its cause has ended.
  useEffect(() => {
    setPausing(false);
    const passes = [403, 429, 503].includes(answer.status ?? 0);
    const timer = passes ? setTimeout(() => setPausing(true), 5000) : 0;
    return () => clearTimeout(timer);
  }, [answer.status, isPausing]);
  return answer;
}

export const arrowsOf = ({ lines }: Answer): DrawShape[] =>
  (lines ?? []).flatMap(({ steps: [first], chances }, rank) => {
    const behind = Math.abs(chances - (lines?.[0]?.chances ?? 0));
    if (!first || behind > 10) return [];
    const modifiers = { lineWidth: rank ? 8 - behind / 2 : 12 };
    return [{ ...arrowOf(first.uci, rank ? "paleGrey" : "paleBlue"), modifiers }];
  });

/** It stays as it was while the engine begins on another position. */
export function ScoreBar({ scored, bottom }: { scored?: Scored; bottom: Side }) {
  const last = useRef(50);
  last.current = scored?.chances ?? last.current;
  const label = scored ? `Evaluation ${scored.score}` : "No evaluation";
  return (
    <div class={`score-bar ${bottom}${scored ? "" : " idle"}`} role="img" aria-label={label}>
      <div style={{ height: `${last.current}%` }} />
    </div>
  );
}

export function Line(props: {
  fen: string;
  steps: Ply[];
  at?: number;
  onPlay?: (steps: Ply[]) => void;
}) {
  const { fen, steps, onPlay } = props;
  return (
    <span class="line">
      {steps.map((step, place) => {
        const number = numberAt(steps[place - 1]?.fen ?? fen);
        const text = (place && number.endsWith("…") ? "" : number) + step.san;
        return onPlay ? (
          <button
            key={place}
            type="button"
            tabIndex={place ? -1 : 0}
            aria-current={place + 1 === props.at ? "step" : undefined}
            onClick={() => onPlay(steps.slice(0, place + 1))}
          >
            {text}
          </button>
        ) : (
          <span key={place}>{text}</span>
        );
      })}
    </span>
  );
}

export function Lines(props: {
  answer: Answer;
  fen: string;
  /** It stands in place of the lines: the game's ending, or why the engine rests. */
  instead?: string | null;
  onPlay?: (steps: Ply[]) => void;
}) {
  const { answer, instead } = props;
  const [on, count] = [useCell(isOn), useCell(width)];
  const depth = `depth ${answer.depth}${answer.status ? "" : "…"}`;
  const trouble = answer.detail ?? answer.notice;
  return (
    <section class="lines" aria-label="Engine">
      <header>
        <label>
          <input
            type="checkbox"
            role="switch"
            aria-checked={on}
            checked={on}
            onChange={() => isOn.set(!on)}
          />
          Engine
        </label>
        <small>{answer.lines && `${depth} · ${answer.engine}`}</small>
        <select
          aria-label="How many lines"
          value={count}
          onChange={(event) => width.set(Number(event.currentTarget.value))}
        >
          {[1, 2, 3, 4, 5].map((lines) => (
            <option key={lines} value={lines}>
              {lines} line{lines > 1 && "s"}
            </option>
          ))}
        </select>
      </header>
      {on && (
        <ol style={{ minHeight: `${26 * count}px` }}>
          {answer.lines?.map(({ score, steps }, rank) => (
            <li key={rank}>
              <b>{score}</b>
              <Line fen={props.fen} steps={steps} onPlay={props.onPlay} />
            </li>
          ))}
          {!answer.lines && !trouble && <li class="resting">{instead ?? "Thinking…"}</li>}
          {trouble && (
            <li class="fault">
              <span role="alert">{trouble}</span>
            </li>
          )}
        </ol>
      )}
    </section>
  );
}
