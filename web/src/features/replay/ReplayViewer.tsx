// Steps through a game, with both boards in bughouse and from either player's view in Kriegspiel.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useVariantInfo } from "../../api/catalogs";
import type { Color, Replay, ReplayFrame } from "../../api/types";
import { Board } from "../../board/Board";
import { PieceTray } from "../../board/PieceTray";
import { moveNumber, opposite, pocketInFen, sideToMove } from "../../board/pieces";
import { RadioGroup } from "../../components/forms";
import { MoveNavigation } from "../../components/MoveNavigation";
import { useScrollToCurrentMove } from "../../hooks/useScrollToCurrentMove";
import { useTitle } from "../../hooks/useTitle";
import { capitalize, formatClock } from "../../utils/format";
import { clamp } from "../../utils/helpers";

type Viewpoint = Color | "referee";
const VIEWPOINTS = [
  ["white", "White"],
  ["referee", "Referee"],
  ["black", "Black"],
] as const;
const MS_PER_MOVE = 900;

function visibleFen(fen: string, viewpoint: Viewpoint): string {
  if (viewpoint === "referee") return fen;
  return fen.replace(/^\S+/, (placement) =>
    placement.replace(viewpoint === "white" ? /[a-z]/g : /[A-Z]/g, "1"),
  );
}

export function ReplayViewer({
  replay,
  children,
}: {
  replay: Replay;
  children?: ComponentChildren;
}) {
  const { frames, players, variant } = replay;
  const [frameIndex, setFrameIndex] = useState(0);
  const [viewpoint, setViewpoint] = useState<Viewpoint>("referee");
  const [flipped, setFlipped] = useState(false);
  const [isPlaying, setPlaying] = useState(false);
  const list = useScrollToCurrentMove([frameIndex]);
  const frame = frames[frameIndex] as ReplayFrame;
  const hasHiddenPieces = useVariantInfo(variant)?.hidden;
  const lastIndex = frames.length - 1;
  const isVisible = (candidate: ReplayFrame) =>
    viewpoint === "referee" || candidate.by === viewpoint;
  const homeSide = viewpoint === "black" ? "black" : "white";
  const orientation: Color = flipped ? opposite(homeSide) : homeSide;
  useTitle(`Replay: ${replay.title}`);

  useEffect(() => {
    if (frameIndex === lastIndex) setPlaying(false);
    const timer = isPlaying ? setTimeout(() => setFrameIndex(frameIndex + 1), MS_PER_MOVE) : 0;
    return () => clearTimeout(timer);
  }, [isPlaying, frameIndex]);

  function renderBoard(number: number) {
    const fen = frame.fens[number] as string;
    const framesSoFar = frames
      .slice(0, frameIndex + 1)
      .filter((candidate) => candidate.board === number);
    const moved = framesSoFar.findLast((candidate) => candidate.uci);
    const boardOrientation = number ? opposite(orientation) : orientation;
    const renderPlayer = (color: Color) => {
      const pocket = pocketInFen(fen, color);
      const seconds = frame.clocks[number]?.[color] ?? null;
      return (
        <div class={`player ${color}${sideToMove(fen) === color ? " to-move" : ""}`}>
          <span class="color-dot" />
          <div class="player-info">
            <p>
              <strong>{players[number]?.[color]}</strong>
            </p>
          </div>
          {pocket && <PieceTray color={color} pieces={pocket} />}
          {seconds !== null && <div class="clock">{formatClock(Math.max(0, seconds))}</div>}
        </div>
      );
    };
    return (
      <div class={`board-area ${variant}`}>
        {renderPlayer(opposite(boardOrientation))}
        <Board
          variant={variant}
          fen={visibleFen(fen, viewpoint)}
          orientation={boardOrientation}
          turn={sideToMove(fen)}
          movableColor={null}
          legal={[]}
          lastMove={(moved && isVisible(moved) && moved.uci) || undefined}
          check={framesSoFar.at(-1)?.check ?? false}
        />
        {renderPlayer(boardOrientation)}
      </div>
    );
  }

  /** A player does not see the opponent's moves, only their numbers. */
  function labelOf(candidate: ReplayFrame): string {
    if (isVisible(candidate)) return candidate.label;
    const fenBefore = frames[frames.indexOf(candidate) - 1]?.fens[candidate.board] ?? "";
    return `${moveNumber(fenBefore)} ?`;
  }
  const tries =
    isVisible(frame) && frame.tries.length ? `Tried first: ${frame.tries.join(", ")}. ` : "";
  return (
    <div class={`board-page replay${players[1] ? " two-boards" : ""}`}>
      <h1 class="visually-hidden">Replay</h1>
      {renderBoard(0)}
      {players[1] && (
        <section class="other-board" aria-label="Board B">
          {renderBoard(1)}
        </section>
      )}
      <div class="panel">
        <header>
          <p class="game-info">
            {replay.title} · {replay.result.replaceAll("1/2", "½")}
          </p>
        </header>
        <section class="status" aria-label="Status" aria-live="polite">
          <p class="headline">
            {frame.by ? `${capitalize(frame.by)}: ${labelOf(frame)}` : "The start"}
          </p>
          <p class="notice">{tries + frame.said}</p>
        </section>
        {hasHiddenPieces && (
          <RadioGroup
            legend="Seen by"
            options={VIEWPOINTS}
            value={viewpoint}
            onChange={setViewpoint}
          />
        )}
        <section class="moves" aria-label="Moves">
          <div ref={list} class="move-list">
            <ol>
              {frames.slice(1).map((candidate, index) => (
                <li
                  key={index}
                  class={(players[1] ? candidate.board : candidate.by === "black") ? "second" : ""}
                >
                  <button
                    type="button"
                    aria-current={index + 1 === frameIndex ? "step" : undefined}
                    tabIndex={index + 1 === Math.max(1, frameIndex) ? 0 : -1}
                    onClick={() => setFrameIndex(index + 1)}
                  >
                    {labelOf(candidate)}
                  </button>
                </li>
              ))}
            </ol>
          </div>
          <MoveNavigation
            ply={frameIndex}
            lastPly={lastIndex}
            onView={(wanted) => setFrameIndex(clamp(wanted, 0, lastIndex))}
            onFlip={() => setFlipped(!flipped)}
          />
        </section>
        <button
          type="button"
          onClick={() => {
            if (frameIndex === lastIndex) setFrameIndex(0);
            setPlaying(!isPlaying);
          }}
        >
          {isPlaying ? "Stop" : "Play through"}
        </button>
        {children}
      </div>
    </div>
  );
}
