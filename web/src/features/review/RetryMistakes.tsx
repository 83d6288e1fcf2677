// "Try again" turns each mistake into a puzzle. Any move that the review would not mark solves it.

import { useState } from "preact/hooks";
import type { LineMove } from "../../api/types";
import { usePost } from "../../api/useQuery";
import { preferredNotation } from "../../app/preferences";
import { FreeBoard } from "../../board/FreeBoard";
import { moveArrow, moveNumber, sideToMove } from "../../board/pieces";
import { MoveInput } from "../../components/MoveInput";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import { useCounter } from "../../hooks/useCounter";
import { capitalize } from "../../utils/format";
import { classNames } from "../../utils/helpers";
import { type MoveTree, nodeTitle, positionRequest } from "../analysis/moveTree";
import { resolveMove } from "../analysis/resolveMove";
import { useEngine } from "../engine/useEngine";
import type { MistakeNode } from "./annotate";

export function RetryMistakes(props: {
  moveTree: MoveTree;
  mistakes: MistakeNode[];
  onEnd: (mistake: MistakeNode) => void;
}) {
  const [index, setIndex] = useState(0);
  const mistake = props.mistakes[index] as MistakeNode;
  const isLast = index === props.mistakes.length - 1;
  return (
    <MistakePuzzle
      key={index}
      moveTree={props.moveTree}
      mistake={mistake}
      counter={props.mistakes.length > 1 ? `: ${index + 1} of ${props.mistakes.length}` : ""}
      onNext={isLast ? undefined : () => setIndex(index + 1)}
      onEnd={() => props.onEnd(mistake)}
    />
  );
}

function MistakePuzzle(props: {
  moveTree: MoveTree;
  mistake: MistakeNode;
  counter: string;
  onNext?: () => void;
  onEnd: () => void;
}) {
  const { moveTree, mistake } = props;
  const best = mistake.verdict.better[0] as LineMove;
  const side = sideToMove(mistake.parent.fen);
  const line = positionRequest(moveTree, mistake.parent);
  const position = usePost("/positions", { body: line }).data;
  const [tried, setTried] = useState<LineMove>();
  const [gaveUp, setGaveUp] = useState(false);
  const [resetKey, resetBoard] = useCounter();
  const { error, attempt } = useAsyncAction();
  const isNew = tried && ![best.uci, mistake.uci].includes(tried.uci);
  const engineResult = useEngine(
    isNew ? { ask: "verdict", ...line, moves: [...line.moves, tried.uci] } : null,
  );
  const verdict = tried?.uci === mistake.uci ? mistake.verdict : engineResult.verdict;
  const isSolved = tried?.uci === best.uci || verdict?.label === null;
  const isWrong = Boolean(verdict?.label || engineResult.detail);
  const shownMove = isWrong ? undefined : tried;
  const withNumber = (ply: LineMove) => moveNumber(mistake.parent.fen) + ply.san;

  async function playMove(text: string, notation?: string): Promise<boolean> {
    let isLegal = false;
    await attempt(async () => {
      setTried(await resolveMove(line, text, notation));
      isLegal = true;
    });
    resetBoard();
    return isLegal;
  }

  function feedback(): string {
    if (!tried) return `${capitalize(side)} played ${nodeTitle(mistake)}. Find a better move.`;
    if (gaveUp) return `The engine’s move is ${withNumber(best)}.`;
    if (tried.uci === best.uci) return `Yes, ${withNumber(best)} is the best move.`;
    if (isSolved) return `Yes, ${withNumber(tried)} is good. The engine chose ${withNumber(best)}.`;
    if (!verdict?.label) return engineResult.detail ?? "Thinking…";
    // The explanation must not give the answer away. In a review that an earlier release saved,
    // the flag is missing, and so the explanation is left out.
    const why = verdict.names_better_move === false ? ` ${verdict.sentence}` : "";
    const what = tried.uci === mistake.uci ? "is what was played" : "is not good enough";
    return `${withNumber(tried)} ${what}.${why} Try another.`;
  }

  return (
    <div class="board-page analysis">
      <FreeBoard
        variant={moveTree.variant}
        position={shownMove ?? mistake.parent}
        orientation={side}
        legal={shownMove ? [] : (position?.legal ?? [])}
        resetKey={resetKey}
        shapes={shownMove ? [] : [moveArrow(mistake.uci, "paleRed")]}
        onMove={playMove}
      />
      <div class="panel">
        <h1>Try again{props.counter}</h1>
        <p class={classNames("feedback", isSolved && !gaveUp && "solved")} role="status">
          {error || feedback()}
        </p>
        <div class="row retry-actions">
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
        {!isSolved && <MoveInput onSubmit={(text) => playMove(text, preferredNotation.value)} />}
      </div>
    </div>
  );
}
