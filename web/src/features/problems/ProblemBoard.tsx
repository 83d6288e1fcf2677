// One problem to solve. The server judges each move, and defends.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, useAttempt } from "../../api/client";
import { notation } from "../../app/preferences";
import { Stage } from "../../board/FreeBoard";
import { arrowOf, turnIn } from "../../board/pieces";
import { MoveField } from "../../components/MoveInput";
import { sound } from "../../utils/sounds";
import { keyOf, type Posed, solved } from "./collections";
import { Solutions, useProof } from "./Solutions";

interface Standing {
  task: string;
  status: "open" | "failed" | "solved";
  text: string;
  moves: string[];
  fen: string;
  legal: string[];
  check: boolean;
  hint: string | null;
}

export function Solving(props: {
  problem: Posed;
  onNext?: () => void;
  children: ComponentChildren;
}) {
  const { fen: position, stipulation, title, intended, knight, notes } = props.problem;
  // After each of the solver's moves, so that any can be taken back.
  const [course, setCourse] = useState<Standing[]>([]);
  const [revision, setRevision] = useState(0);
  const { busy, error, attempt } = useAttempt();
  const proof = useProof();
  const now = course.at(-1);
  const isHelp = stipulation.startsWith("h");

  async function ask(move: string | null, more = {}): Promise<boolean> {
    let isTaken = false;
    await attempt(async () => {
      const moves = [...(now?.moves ?? []), ...(move ? [move] : [])];
      const next = await call<Standing>("POST", "/problems/attempts", {
        position,
        stipulation,
        moves,
        ...more,
      });
      setCourse([...(move ? course : course.slice(0, -1)), next]);
      if (move) sound(next.status === "solved" ? "notice" : "move");
      if (next.status === "solved")
        solved.update((keys) => [...new Set([...keys, keyOf(props.problem)])]);
      isTaken = true;
    });
    setRevision((count) => count + 1);
    return isTaken;
  }
  useEffect(() => {
    ask(null);
  }, []);

  const button = (label: string, use: () => void, primary = false) => (
    <button type="button" class={primary ? "primary" : ""} onClick={use}>
      {label}
    </button>
  );
  const status = now?.status ?? "open";
  const tried =
    status === "failed" && !isHelp ? now?.moves.findLast((_, ply) => ply % 2 === 0) : undefined;
  const shapes = [
    ...(now?.hint ? [arrowOf(now.hint.slice(0, 2).repeat(2), "blue")] : []),
    ...(tried ? [arrowOf(tried, "paleRed")] : []),
  ];
  return (
    <div class="table analysis problem">
      <Stage
        ply={{ fen: now?.fen ?? position, uci: now?.moves.at(-1) }}
        bottom={isHelp ? "white" : turnIn(position)}
        check={now?.check}
        legal={now?.legal ?? []}
        revision={revision}
        shapes={shapes}
        onMove={ask}
      />
      <div class="panel">
        <div>
          <h1>
            {stipulation} <span>{now?.task}</span>
          </h1>
          <p class="terms">{title}</p>
        </div>
        <p class={`verdict ${error ? "failed" : status}`} role="status">
          {error ||
            (busy && now
              ? "Thinking…"
              : (status === "solved" ? "Solved. " : "") +
                (now?.text || (isHelp ? "You move for both sides." : "")))}
          {now?.hint && !busy && ` Move the man on ${now.hint.slice(0, 2)}.`}
        </p>
        <div class="row">
          {status === "solved" && props.onNext && button("Next problem", props.onNext, true)}
          {course.length > 1 &&
            button("Take it back", () => setCourse(course.slice(0, -1)), status === "failed")}
          {status === "open" && button("Hint", () => ask(null, { hint: true }))}
          {!proof.found.length &&
            button("Show the solution", () =>
              proof.prove({ position, stipulation, intended }, knight),
            )}
        </div>
        {status === "open" && (
          <MoveField onEnter={(text) => ask(text, { notation: notation.value })} />
        )}
        <Solutions proof={proof} />
        {proof.found.length > 0 && notes?.map((note) => <small key={note}>{note}</small>)}
        {props.children}
      </div>
    </div>
  );
}
