// The review of the main line: asking for it, writing it into the game, and keeping it.
import { useEffect, useState } from "preact/hooks";
import { records } from "../../storage/indexedDb";
import { prefixOf } from "../../storage/userData";
import { judgesTheMove, withScore } from "../analysis/comments";
import { grow, lineAfter, lineTo, type Node, type Sheet } from "../analysis/moveTree";
import type { Answer, Fault, Review as Findings } from "../analysis/replies";
import type { Work } from "../analysis/useTreeEditor";
import { useAnswer } from "../engine/useEngine";

// What an earlier review wrote, as study/review/reports.py knows it.
const OLD_NOTE = /(Inaccuracy|Mistake|Blunder): .{1,600}? Better was \d+\.+ ?\S+\./g;
const ROSTER = ["Event", "Date", "White", "Black", "Result"];
const REVIEWS_KEPT = 200;

export type Faulty = Node & { parent: Node; verdict: Fault };
export const isFaulty = (node: Node): node is Faulty => Boolean(node.verdict?.label);

export interface Reviewing {
  answer: Answer;
  isRunning: boolean;
  /** Only while the main line is the one that was reviewed. */
  findings?: Findings;
  start: () => void;
  stop: () => void;
}

/** A game is reviewed by its moves alone, so a review also serves a study that is made of it. */
interface Done {
  variant: string;
  fen: string;
  moves: string[];
  findings: Findings;
}

const keyOf = ({ variant, fen, moves }: Omit<Done, "findings">) =>
  `${variant} ${fen} ${moves.join(" ")} `;

async function keepReview(done: Done): Promise<void> {
  const prefix = prefixOf("review");
  const stored = await records.keys(prefix);
  await records.put(prefix + keyOf(done), { ...done, made: Date.now() });
  if (stored.length < REVIEWS_KEPT) return;
  const all = await records.all<Done & { made: number }>(prefix);
  const oldest = all.sort((a, b) => a.made - b.made).slice(0, REVIEWS_KEPT / 4);
  for (const old of oldest) await records.remove(prefix + keyOf(old));
}

/** The longest review of this main line, or of its beginning, that has been written into it. */
async function keptReview(sheet: Sheet): Promise<Done | undefined> {
  const line = lineAfter(sheet.root);
  const whole = prefixOf("review") + keyOf(lineTo(sheet, line.at(-1) ?? sheet.root));
  const keys = (await records.keys(prefixOf("review"))).filter((key) => whole.startsWith(key));
  for (const key of keys.reverse()) {
    const done = await records.get<Done>(key);
    const isWritten = done?.findings.verdicts.every(({ score }, ply) =>
      line[ply]?.comment.includes(withScore("", score)),
    );
    if (isWritten) return done;
  }
  return undefined;
}

function writeIn(line: Node[], { verdicts }: Findings): void {
  for (const [ply, verdict] of verdicts.entries()) {
    const node = line[ply] as Node;
    node.verdict = verdict;
    if (node.comment.match(OLD_NOTE)) node.nags = node.nags.filter((nag) => !judgesTheMove(nag));
    node.comment = withScore(node.comment.replace(OLD_NOTE, ""), verdict.score);
    if (!isFaulty(node)) continue;
    const { note, nag, better } = node.verdict;
    node.comment = `${node.comment} ${note}`.trim();
    if (!node.nags.some(judgesTheMove)) node.nags = [nag, ...node.nags];
    grow(node.parent, better);
  }
}

export function useReview(work: Work, atOnce: boolean): Reviewing {
  const { sheet } = work;
  const line = lineAfter(sheet.root);
  const now = lineTo(sheet, line.at(-1) ?? sheet.root);
  const headers = Object.fromEntries(
    ROSTER.map((tag) => [tag, sheet.headers[tag]?.slice(0, 200) ?? "?"]),
  );
  const question = () => ({ ask: "review", ...now, headers });
  const [asked, setAsked] = useState<ReturnType<typeof question> | null>(null);
  const [done, setDone] = useState<Done>();
  const [isLooking, setLooking] = useState(true);
  const answer = useAnswer(asked);
  // Moves that were added at the end leave a review good for the rest.
  const holds = (moves: string[]) => moves.every((uci, ply) => uci === now.moves[ply]);

  useEffect(() => {
    keptReview(sheet)
      .catch(() => undefined)
      .then((kept) => {
        setDone(kept);
        setLooking(false);
        if (atOnce && kept?.moves.length !== line.length) setAsked(question());
      });
  }, []);

  useEffect(() => {
    const findings = answer.review;
    if (!findings || !asked || !holds(asked.moves)) return;
    const finished = { variant: asked.variant, fen: asked.fen, moves: asked.moves, findings };
    work.change(() => writeIn(line, findings), undefined, false);
    setDone(finished);
    // With no room for it, the notes are still in the game, and the review can be run again.
    keepReview(finished).catch(Boolean);
  }, [answer.review]);

  // Undo and a reload make new nodes. The verdicts hold for as far as the main line is the same.
  for (const [ply, node] of line.entries()) {
    if (done?.moves[ply] !== node.uci) break;
    node.verdict = done.findings.verdicts[ply];
  }
  return {
    answer,
    isRunning: asked === null ? atOnce && isLooking : !answer.status,
    findings: done && holds(done.moves) ? done.findings : undefined,
    start() {
      setAsked(null);
      setTimeout(() => setAsked(question()), 50);
    },
    stop: () => setAsked(null),
  };
}
