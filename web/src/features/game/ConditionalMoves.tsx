// Conditional moves. The board shows the line that is being entered, and the server checks it.
import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client";
import type { Position, State } from "../../api/types";
import { IconButton } from "../../components/Icon";
import type { Act } from "./GameView";
import type { Notice } from "./status/GameStatus";

export function usePlanning(state: State) {
  const [line, setLine] = useState<Position>();
  const moves = line?.steps.map((step) => step.uci) ?? [];
  const show = async (moves: string[]) =>
    setLine(await call("POST", "/positions", { fen: state.fen, variant: state.variant, moves }));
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

export function Plans(props: {
  state: State;
  planning: ReturnType<typeof usePlanning>;
  act: Act;
  onNotice: (notice: Notice) => void;
}) {
  const { state, planning, act } = props;
  const steps = planning.line?.steps.map((step) => step.san) ?? [];
  const unanswered = steps.length % 2 ? steps.at(-1) : undefined;
  const whole = steps.length > 0 && !unanswered;
  const store = (lines: string[][]) => act("plan", { lines, ply: state.ply });
  const spelt = (line: string[]) =>
    line.map((san, index) => `${index % 2 ? "then" : index ? "· if" : "If"} ${san}`).join(" ");

  async function finish() {
    const answered = unanswered ? steps.slice(0, -1) : steps;
    if (unanswered && !answered.length) {
      const text = `Play your reply to ${unanswered} first, or press Back to remove it.`;
      return props.onNotice({ text, isFault: true });
    }
    if (answered.length && !(await store([...state.plan, answered]))) return;
    if (unanswered)
      props.onNotice({
        text: `Saved up to ${answered.at(-1)}. You gave no reply to ${unanswered}.`,
      });
    planning.end();
  }

  return (
    <section class="plans stack">
      <h2>Conditional moves</h2>
      <ul>
        {state.plan.map((line) => (
          <li key={line.join()}>
            <span>{spelt(line)}</span>
            <IconButton
              icon="close"
              label={`Remove: ${spelt(line)}`}
              onClick={() => store(state.plan.filter((kept) => kept !== line))}
            />
          </li>
        ))}
      </ul>
      <p role="status">
        {spelt(steps) || "On the board, play a move for your opponent and then your reply."}
      </p>
      <div class="row">
        <button
          type="button"
          class="primary"
          aria-disabled={!whole}
          onClick={async () => whole && (await store([...state.plan, steps])) && planning.begin()}
        >
          Save line
        </button>
        <button type="button" aria-disabled={!steps.length} onClick={planning.back}>
          Back
        </button>
        <button type="button" onClick={finish}>
          Done
        </button>
      </div>
    </section>
  );
}
