// White's winning chances after each move. A click goes to that move.
import type { Evaluation } from "../../api/types";
import type { MoveNode } from "../analysis/moveTree";

export function EvaluationGraph(props: {
  start: Evaluation;
  line: MoveNode[];
  current?: MoveNode;
  onSelect: (node?: MoveNode) => void;
}) {
  const { line: reviewedLine } = props;
  const step = 400 / reviewedLine.length;
  const points = [props.start, ...reviewedLine.map((node) => node.verdict)].map(
    (evaluation, ply) => ({
      x: ply * step,
      y: 86 - 0.8 * (evaluation?.chances ?? 50),
    }),
  );
  function onClick(event: MouseEvent) {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    props.onSelect(
      reviewedLine[Math.round(((event.clientX - box.left) / box.width) * reviewedLine.length) - 1],
    );
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys step through the game.
    <svg
      class="graph"
      viewBox="0 0 400 92"
      role="img"
      aria-label="White’s chances, move by move"
      onClick={onClick}
    >
      <path class="white" d={`M0 92${points.map(({ x, y }) => `L${x} ${y}`).join("")}V92z`} />
      <path d="M0 46h400" />
      <path
        class="now"
        d={`M${step * (reviewedLine.indexOf(props.current as MoveNode) + 1)} 0v92`}
      />
      {reviewedLine.map(
        ({ verdict }, ply) =>
          verdict?.label && (
            <circle
              key={ply}
              class={verdict.label}
              cx={points[ply + 1]?.x}
              cy={points[ply + 1]?.y}
              r="4"
            />
          ),
      )}
    </svg>
  );
}
