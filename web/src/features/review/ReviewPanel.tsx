// Shows the review of the main line.

import type { Side } from "../../api/types";
import { turnIn } from "../../board/pieces";
import { download } from "../../utils/files";
import { capital } from "../../utils/format";
import { glyphsOf } from "../analysis/comments";
import { lineAfter, type Node, originalOf, pathTo, titleOf } from "../analysis/moveTree";
import type { Label, Scored } from "../analysis/replies";
import type { Work } from "../analysis/useTreeEditor";
import { Line } from "../engine/EngineLines";
import { type Faulty, isFaulty, type Reviewing } from "./useReview";

const PLURALS: Record<Label, string> = {
  inaccuracy: "inaccuracies",
  mistake: "mistakes",
  blunder: "blunders",
};

export function Review(props: {
  work: Work;
  reviewing: Reviewing;
  onTry: (faults: Faulty[]) => void;
}) {
  const { work, reviewing } = props;
  const { answer, findings } = reviewing;
  const whole = lineAfter(work.sheet.root);
  const line = whole.slice(0, findings?.verdicts.length);
  const trouble = (
    <p class="fault" role="alert">
      {answer.detail ?? answer.notice}
    </p>
  );
  const start = (label: string) => (
    <button type="button" class="primary" onClick={reviewing.start}>
      {label}
    </button>
  );
  if (reviewing.isRunning) {
    return (
      <div class="review">
        <p>Reviewing the game…</p>
        <progress aria-label="Progress of the review" value={answer.progress ?? 0} />
        <button type="button" onClick={reviewing.stop}>
          Stop
        </button>
        {trouble}
      </div>
    );
  }
  if (!findings) {
    return (
      <div class="review">
        <p>The engine goes through the main line, finds the mistakes, and says why each is one.</p>
        {line.length ? start("Review the game") : <p>There are no moves to review yet.</p>}
        {trouble}
      </div>
    );
  }
  const faults = line.filter(isFaulty);
  const shown = pathTo(work.node)
    .map(originalOf)
    .findLast((node) => line.includes(node));
  const isOnIt = shown === work.node || (!shown && !work.node.parent);
  // In the better line, the fault is that of the move which it stands beside.
  const beside = line[shown ? line.indexOf(shown) + 1 : 0];
  const isBetter =
    beside &&
    isFaulty(beside) &&
    pathTo(work.node)[line.indexOf(beside)]?.uci === beside.verdict.better[0]?.uci;
  const fault = !isOnIt && isBetter ? beside : shown;
  const next = faults.find((node) => line.indexOf(node) > line.indexOf(fault as Node)) ?? faults[0];

  return (
    <div class="review">
      <Graph
        start={findings.start}
        line={line}
        at={shown}
        onGo={(node) => work.go(node ?? work.sheet.root)}
      />
      {fault && isFaulty(fault) ? (
        <Explanation work={work} node={fault} onTry={() => props.onTry([fault])} />
      ) : (
        !faults.length && <p>The engine found no mistakes.</p>
      )}
      {next && (
        <button
          type="button"
          class={fault?.verdict?.label ? "" : "primary"}
          onClick={() => work.go(next)}
        >
          {next === faults[0] ? "First" : "Next"} mistake:{" "}
          {titleOf(next) + glyphsOf([next.verdict.nag])}
        </button>
      )}
      <div class="tallies">
        {(["white", "black"] as const).map((side) => (
          <Tally
            key={side}
            side={side}
            name={work.sheet.headers[capital(side)]}
            accuracy={findings.accuracy[side]}
            faults={faults.filter((node) => turnIn(node.parent.fen) === side)}
            work={work}
            onTry={props.onTry}
          />
        ))}
      </div>
      {whole.length > line.length && start("Review the new moves too")}
      <button type="button" onClick={() => download("review.html", findings.page, "text/html")}>
        Download as a web page
      </button>
    </div>
  );
}

function Graph(props: { start: Scored; line: Node[]; at?: Node; onGo: (node?: Node) => void }) {
  const { line } = props;
  const step = 400 / line.length;
  const points = [props.start, ...line.map((node) => node.verdict)].map((scored, ply) => ({
    x: ply * step,
    y: 86 - 0.8 * (scored?.chances ?? 50),
  }));
  function onClick(event: MouseEvent) {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    props.onGo(line[Math.round(((event.clientX - box.left) / box.width) * line.length) - 1]);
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
      <path class="now" d={`M${step * (line.indexOf(props.at as Node) + 1)} 0v92`} />
      {line.map(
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

function Explanation({ work, node, onTry }: { work: Work; node: Faulty; onTry: () => void }) {
  const { label, nag, sentence, better, refutation } = node.verdict;
  return (
    <section class="explanation" aria-live="polite">
      <h2 class={label}>
        {titleOf(node) + glyphsOf([nag])} is {label === "inaccuracy" ? "an" : "a"} {label}
      </h2>
      <p>{sentence}</p>
      {refutation.length > 1 && (
        <p>
          <small>What follows</small>
          <Line
            fen={node.fen}
            steps={refutation.slice(1)}
            onPlay={(steps) => work.play(steps, node, true)}
          />
        </p>
      )}
      <p>
        <small>Better</small>
        <Line
          fen={node.parent.fen}
          steps={better}
          onPlay={(steps) => work.play(steps, node.parent)}
        />
      </p>
      <button type="button" class="primary" onClick={onTry}>
        Try again
      </button>
    </section>
  );
}

function Tally(props: {
  side: Side;
  name?: string;
  accuracy: number | null;
  faults: Faulty[];
  work: Work;
  onTry: (faults: Faulty[]) => void;
}) {
  const { side, faults, work } = props;
  const grave = faults.filter((node) => node.verdict.label !== "inaccuracy");
  const name = props.name && props.name !== "?" ? props.name : "";
  return (
    <section aria-label={capital(side)}>
      <p>
        <b>{capital(side)}</b> {name}
      </p>
      <p class="accuracy">
        {props.accuracy === null ? "–" : `${Math.round(props.accuracy)}%`} <small>accuracy</small>
      </p>
      {Object.entries(PLURALS).map(([label, plural]) => {
        const some = faults.filter((node) => node.verdict.label === label);
        const next = some[(some.indexOf(work.node as Faulty) + 1) % some.length];
        return (
          <button
            key={label}
            type="button"
            class={next ? `plain ${label}` : "plain"}
            aria-disabled={!next}
            onClick={() => next && work.go(next)}
          >
            {some.length} {some.length === 1 ? label : plural}
          </button>
        );
      })}
      {grave.length > 0 && (
        <button type="button" onClick={() => props.onTry(grave)}>
          Try {grave.length} again
        </button>
      )}
    </section>
  );
}
