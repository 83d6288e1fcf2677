// Asks the server for the full solution of a problem, and shows it.

import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { SolvedProblem, SolveRequest } from "../../api/types";
import { preferredNotation } from "../../app/preferences";
import { ErrorMessage } from "../../components/forms";
import { useAsyncAction } from "../../hooks/useAsyncAction";
import { downloadFile } from "../../utils/files";
import { capitalize } from "../../utils/format";
import { openInAnalysis, parseGame } from "../analysis/drafts";

/** Problemists write S for the knight. That is used unless the user has chosen a notation. */
function solutionNotation(knightLetter: string): string | null {
  if (preferredNotation.value !== "algebraic") return preferredNotation.value;
  return knightLetter === "S" ? "problem" : null;
}

export function useSolver() {
  const [solutions, setSolutions] = useState<SolvedProblem[]>([]);
  const { busy, error, attempt } = useAsyncAction();
  const request = useRef<AbortController>(undefined);
  const stop = () => request.current?.abort();
  useEffect(() => stop, []);

  function solve(problem: SolveRequest, knightLetter = "N") {
    attempt(async () => {
      request.current = new AbortController();
      const { signal } = request.current;
      const body = { ...problem, notation: solutionNotation(knightLetter) };
      setSolutions([]);
      try {
        setSolutions(await api.post("/problems/solutions", { body, signal }));
      } catch (failure) {
        if (!signal.aborted) throw failure;
      }
    });
  }

  function clear() {
    request.current = undefined;
    setSolutions([]);
  }

  const isCancelled = !busy && !solutions.length && request.current?.signal.aborted;
  return { solutions, busy, error, isCancelled, solve, stop, clear };
}

/** A title is not capitalised, since twins are lettered a), b), c). */
function describeVerdict({ title, verdict, complete, abridged }: SolvedProblem): string {
  let text = verdict === "several" ? "several solutions" : verdict;
  if (!complete && verdict !== "incomplete") text += ", and incomplete";
  if (complete && abridged) text += ", but not all the play is shown";
  return title ? `${title}: ${text}` : capitalize(text);
}

export function Solutions({ solver }: { solver: ReturnType<typeof useSolver> }) {
  const { error, attempt } = useAsyncAction();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (solver.solutions.length) box.current?.scrollIntoView({ block: "nearest" });
  }, [solver.solutions]);
  return (
    <div ref={box} class="solutions">
      <p role="status">
        {solver.busy && "Solving…"}
        {solver.isCancelled && "Cancelled before a solution was found."}
        {solver.solutions.map((solution, index) => (
          <b key={index} class={solution.verdict === "sound" ? "sound" : undefined}>
            {describeVerdict(solution)}.{" "}
          </b>
        ))}
      </p>
      {(solver.error || error) && <ErrorMessage text={solver.error || error} />}
      {solver.solutions.map(({ text, pgn }, index) => (
        <section key={index}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
          <pre tabIndex={0}>{text}</pre>
          <div class="row">
            <button
              type="button"
              onClick={() => attempt(() => parseGame(pgn).then(openInAnalysis))}
            >
              Play through it
            </button>
            <button type="button" onClick={() => downloadFile("solution.pgn", pgn)}>
              Download PGN
            </button>
          </div>
        </section>
      ))}
    </div>
  );
}
