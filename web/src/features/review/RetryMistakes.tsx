// "Try again": each mistake as a puzzle. Any move that the review would not mark is right.
import { useState } from "preact/hooks";
import { call, useAttempt, useFetched } from "../../api/client";
import type { Position } from "../../api/types";
import { notation } from "../../app/preferences";
import { Stage } from "../../board/FreeBoard";
import { arrowOf, turnIn } from "../../board/pieces";
import { MoveField } from "../../components/MoveInput";
import { capital } from "../../utils/format";
import { lineTo, numberAt, type Sheet, titleOf } from "../analysis/moveTree";
import type { Ply } from "../analysis/replies";
import { useAnswer } from "../engine/useEngine";
import type { Faulty } from "./useReview";

export function Practice(props: { sheet: Sheet; faults: Faulty[]; onEnd: (at: Faulty) => void }) {
  const [place, setPlace] = useState(0);
  const fault = props.faults[place] as Faulty;
  const isLast = place === props.faults.length - 1;
  return (
    <Puzzle
      key={place}
      sheet={props.sheet}
      fault={fault}
      count={props.faults.length > 1 ? `: ${place + 1} of ${props.faults.length}` : ""}
      onNext={isLast ? undefined : () => setPlace(place + 1)}
      onEnd={() => props.onEnd(fault)}
    />
  );
}

function Puzzle(props: {
  sheet: Sheet;
  fault: Faulty;
  count: string;
  onNext?: () => void;
  onEnd: () => void;
}) {
  const { sheet, fault } = props;
  const [best, side] = [fault.verdict.better[0] as Ply, turnIn(fault.parent.fen)];
  const line = lineTo(sheet, fault.parent);
  const position = useFetched<Position>("/positions", 0, line).value;
  const [tried, setTried] = useState<Ply>();
  const [gaveUp, setGaveUp] = useState(false);
  const [revision, setRevision] = useState(0);
  const { error, attempt } = useAttempt();
  const isNew = tried && ![best.uci, fault.uci].includes(tried.uci);
  const answer = useAnswer(
    isNew ? { ask: "verdict", ...line, moves: [...line.moves, tried.uci] } : null,
  );
  const verdict = tried?.uci === fault.uci ? fault.verdict : answer.verdict;
  const isSolved = tried?.uci === best.uci || verdict?.label === null;
  const isWrong = Boolean(verdict?.label || answer.detail);
  const shown = isWrong ? undefined : tried;
  const named = (ply: Ply) => numberAt(fault.parent.fen) + ply.san;

  async function play(move: string, more = {}): Promise<boolean> {
    let step: Ply | undefined;
    await attempt(async () => {
      const asked = { ...line, moves: [...line.moves, move], ...more };
      step = (await call<Position>("POST", "/positions", asked)).steps.at(-1) as Ply;
      setTried(step);
    });
    setRevision((count) => count + 1);
    return Boolean(step);
  }

  function words(): string {
    if (!tried) return `${capital(side)} played ${titleOf(fault)}. Find a better move.`;
    if (gaveUp) return `The engine’s move is ${named(best)}.`;
    if (tried.uci === best.uci) return `Yes, ${named(best)} is the best move.`;
    if (isSolved) return `Yes, ${named(tried)} is good. The engine chose ${named(best)}.`;
    if (!verdict?.label) return answer.detail ?? "Thinking…";
    // A sentence about what was missed would give the answer away.
    const why = verdict.sentence.includes(named(best).replace("…", "..."))
      ? ""
      : ` ${verdict.sentence}`;
    const what = tried.uci === fault.uci ? "is what was played" : "is not good enough";
    return `${named(tried)} ${what}.${why} Try another.`;
  }

  return (
    <div class="table analysis">
      <Stage
        variant={sheet.variant}
        ply={shown ?? fault.parent}
        bottom={side}
        legal={shown ? [] : (position?.legal ?? [])}
        revision={revision}
        shapes={shown ? [] : [arrowOf(fault.uci, "paleRed")]}
        onMove={play}
      />
      <div class="panel">
        <h1>Try again{props.count}</h1>
        <p class={`verdict${isSolved && !gaveUp ? " solved" : ""}`} role="status">
          {error || words()}
        </p>
        <div class="row">
          {!isSolved && (
            <button
              type="button"
              onClick={() => {
                setGaveUp(true);
                setTried(best);
              }}
            >
              Show the answer
            </button>
          )}
          {props.onNext && (
            <button type="button" class={isSolved ? "primary" : ""} onClick={props.onNext}>
              {isSolved ? "Next" : "Skip"}
            </button>
          )}
          <button
            type="button"
            class={isSolved && !props.onNext ? "primary" : ""}
            onClick={props.onEnd}
          >
            Back to the review
          </button>
        </div>
        {!isSolved && <MoveField onEnter={(text) => play(text, { notation: notation.value })} />}
      </div>
    </div>
  );
}
