// Requests a review of the main line, writes it into the game, and saves it in the browser.

import { useEffect, useState } from "preact/hooks";
import type { EngineResult, GameReview } from "../../api/types";
import { ignoreError } from "../../utils/errors";
import { mainLineAfter, positionRequest } from "../analysis/moveTree";
import type { TreeEditor } from "../analysis/useTreeEditor";
import { useEngine } from "../engine/useEngine";
import { annotateLine } from "./annotate";
import { loadSavedReview, type SavedReview, saveReview } from "./savedReviews";

const REVIEWED_TAGS = ["Event", "Date", "White", "Black", "Result"];

export interface ReviewState {
  result: EngineResult;
  isRunning: boolean;
  /** Present only while the main line still begins with the moves that were reviewed. */
  findings?: GameReview;
  start: () => void;
  stop: () => void;
}

export function useReview(editor: TreeEditor, startAtOnce: boolean): ReviewState {
  const { moveTree } = editor;
  const line = mainLineAfter(moveTree.root);
  const mainLine = positionRequest(moveTree, line.at(-1) ?? moveTree.root);
  const headers = Object.fromEntries(
    REVIEWED_TAGS.map((tag) => [tag, moveTree.headers[tag]?.slice(0, 200) ?? "?"]),
  );
  const buildRequest = () => ({ ask: "review" as const, ...mainLine, headers });
  const [request, setRequest] = useState<ReturnType<typeof buildRequest> | null>(null);
  const [saved, setSaved] = useState<SavedReview>();
  const [isLoading, setLoading] = useState(true);
  const result = useEngine(request);
  // A review stays valid for its own moves when more are added at the end.
  const startsMainLine = (moves: string[]) =>
    moves.every((uci, ply) => uci === mainLine.moves[ply]);

  useEffect(() => {
    loadSavedReview(moveTree)
      .catch(() => undefined)
      .then((found) => {
        setSaved(found);
        setLoading(false);
        if (startAtOnce && found?.moves.length !== line.length) setRequest(buildRequest());
      });
  }, []);

  useEffect(() => {
    const findings = result.review;
    if (!findings || !request || !startsMainLine(request.moves)) return;
    const finished = { variant: request.variant, fen: request.fen, moves: request.moves, findings };
    editor.change(() => annotateLine(line, findings), undefined, false);
    setSaved(finished);
    // If it cannot be saved, its comments are still in the game, and it can be run again.
    saveReview(finished).catch(ignoreError);
  }, [result.review]);

  // Undo and a reload create new nodes, which get their verdicts back for as far as the moves match.
  for (const [ply, node] of line.entries()) {
    if (saved?.moves[ply] !== node.uci) break;
    node.verdict = saved.findings.verdicts[ply];
  }
  return {
    result,
    isRunning: request === null ? startAtOnce && isLoading : !result.status,
    findings: saved && startsMainLine(saved.moves) ? saved.findings : undefined,
    start() {
      setRequest(null);
      setTimeout(() => setRequest(buildRequest()), 50);
    },
    stop: () => setRequest(null),
  };
}
