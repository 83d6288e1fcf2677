// Conditional moves. The board shows the line that is being entered, and the server checks it.

import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { GameState, Position } from "../../api/types";
import { IconButton } from "../../components/Icon";
import type { Act } from "./connection";
import type { StatusNotice } from "./status/GameStatus";

export function useConditionalLine(state: GameState) {
  const [line, setLine] = useState<Position>();
  const moves = line?.steps.map((step) => step.uci) ?? [];
  const show = async (moves: string[]) =>
    setLine(
      await api.post("/positions", { body: { fen: state.fen, variant: state.variant, moves } }),
    );
  useEffect(() => setLine(undefined), [state.ply, state.status]);
  return {
    line,
    moves,
    begin: () => show([]),
    add: (move: string) => show([...moves, move]),
    back: () => show(moves.slice(0, -1)),
    end: () => setLine(undefined),
  };
}

/** Such as "If e5 then Nf3 · if Nc6 then Bb5". */
function describeLine(line: string[]): string {
  const parts = line.map((san, index) => {
    if (index === 0) return `If ${san}`;
    return index % 2 ? `then ${san}` : `· if ${san}`;
  });
  return parts.join(" ");
}

export function ConditionalMoves(props: {
  state: GameState;
  conditionalLine: ReturnType<typeof useConditionalLine>;
  act: Act;
  onNotice: (notice: StatusNotice) => void;
}) {
  const { state, conditionalLine, act } = props;
  const steps = conditionalLine.line?.steps.map((step) => step.san) ?? [];
  const unanswered = steps.length % 2 ? steps.at(-1) : undefined;
  const isComplete = steps.length > 0 && !unanswered;
  const saveLines = (lines: string[][]) => act("plan", { lines, ply: state.ply });

  async function saveAndStartAnother() {
    if (!isComplete) return;
    if (await saveLines([...state.plan, steps])) conditionalLine.begin();
  }

  async function finish() {
    const answered = unanswered ? steps.slice(0, -1) : steps;
    if (unanswered && !answered.length) {
      const text = `Play your reply to ${unanswered} first, or press Back to remove it.`;
      return props.onNotice({ text, isError: true });
    }
    if (answered.length && !(await saveLines([...state.plan, answered]))) return;
    if (unanswered)
      props.onNotice({
        text: `Saved up to ${answered.at(-1)}. You gave no reply to ${unanswered}.`,
      });
    conditionalLine.end();
  }

  return (
    <section class="conditional-moves stack">
      <h2>Conditional moves</h2>
      <ul>
        {state.plan.map((line) => (
          <li key={line.join()}>
            <span>{describeLine(line)}</span>
            <IconButton
              icon="close"
              label={`Remove: ${describeLine(line)}`}
              onClick={() => saveLines(state.plan.filter((saved) => saved !== line))}
            />
          </li>
        ))}
      </ul>
      <p role="status">
        {describeLine(steps) || "On the board, play a move for your opponent and then your reply."}
      </p>
      <div class="row">
        <button
          type="button"
          class="primary"
          aria-disabled={!isComplete}
          onClick={saveAndStartAnother}
        >
          Save line
        </button>
        <button type="button" aria-disabled={!steps.length} onClick={conditionalLine.back}>
          Back
        </button>
        <button type="button" onClick={finish}>
          Done
        </button>
      </div>
    </section>
  );
}
