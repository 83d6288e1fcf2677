// Steps through a game: both boards of bughouse, or any side of Kriegspiel.

import { useEffect, useState } from "preact/hooks";
import type { Frame, Replay, Side } from "../../api/types";
import { useTitle } from "../../app/navigation";
import { Board } from "../../board/Board";
import { Tray } from "../../board/PieceTray";
import { pocketIn, turnIn } from "../../board/pieces";
import { Choice } from "../../components/forms";
import { Steps, useCentred } from "../../components/MoveNavigation";
import { capital, clockFace, other } from "../../utils/format";

type Eyes = Side | "referee";
const EYES = [
  ["white", "White"],
  ["referee", "Referee"],
  ["black", "Black"],
] as const;
const PACE = 900;

function seenBy(fen: string, eyes: Eyes): string {
  if (eyes === "referee") return fen;
  return fen.replace(/^\S+/, (men) => men.replace(eyes === "white" ? /[a-z]/g : /[A-Z]/g, "1"));
}

export function Replayer({
  replay,
  children,
}: {
  replay: Replay;
  children?: preact.ComponentChildren;
}) {
  const { frames, players, variant } = replay;
  const [at, setAt] = useState(0);
  const [eyes, setEyes] = useState<Eyes>("referee");
  const [flipped, setFlipped] = useState(false);
  const [running, setRunning] = useState(false);
  const list = useCentred([at]);
  const frame = frames[at] as Frame;
  const last = frames.length - 1;
  const knows = (one: Frame) => eyes === "referee" || one.by === eyes;
  const bottom: Side = flipped === (eyes === "black") ? "white" : "black";
  useTitle(`Replay: ${replay.title}`);

  useEffect(() => {
    if (at === last) setRunning(false);
    const timer = running ? setTimeout(() => setAt(at + 1), PACE) : 0;
    return () => clearTimeout(timer);
  }, [running, at]);

  function board(number: number) {
    const fen = frame.fens[number] as string;
    const moved = frames.slice(0, at + 1).findLast((one) => one.board === number && one.uci);
    const below = number ? other(bottom) : bottom;
    const bar = (side: Side) => {
      const [pocket, seconds] = [pocketIn(fen, side), frame.clocks[number]?.[side] ?? null];
      return (
        <div class={`player ${side}${turnIn(fen) === side ? " to-move" : ""}`}>
          <span class="token" />
          <div class="who">
            <p>
              <strong>{players[number]?.[side]}</strong>
            </p>
          </div>
          {pocket && <Tray side={side} men={pocket} />}
          {seconds !== null && <div class="clock">{clockFace(Math.max(0, seconds))}</div>}
        </div>
      );
    };
    return (
      <div class={`play ${variant}`}>
        {bar(other(below))}
        <Board
          variant={variant}
          fen={seenBy(fen, eyes)}
          bottom={below}
          turn={turnIn(fen)}
          hands={null}
          legal={[]}
          lastMove={(moved && knows(moved) && moved.uci) || undefined}
          check={/[+#]/.test(moved?.label ?? "")}
          premoves={false}
          revision={0}
          onMove={Boolean}
          onTry={Boolean}
          onTouch={Boolean}
          onLetGo={Boolean}
        />
        {bar(below)}
      </div>
    );
  }

  const labelOf = (one: Frame) => (knows(one) ? one.label : one.label.replace(/\S+$/, "?"));
  const tries =
    knows(frame) && frame.tries.length ? `Tried first: ${frame.tries.join(", ")}. ` : "";
  return (
    <div class={`table replay${players[1] ? " two-boards" : ""}`}>
      <h1 class="unseen-text">Replay</h1>
      {board(0)}
      {players[1] && (
        <section class="beside" aria-label="Board B">
          {board(1)}
        </section>
      )}
      <div class="panel">
        <header>
          <p class="terms">
            {replay.title} · {replay.result.replaceAll("1/2", "½")}
          </p>
        </header>
        <section class="status" aria-label="Status" aria-live="polite">
          <p class="headline">
            {frame.by ? `${capital(frame.by)}: ${labelOf(frame)}` : "The start"}
          </p>
          <p class="notice">{tries + frame.said}</p>
        </section>
        {variant.startsWith("krieg") && (
          <Choice legend="Seen by" options={EYES} value={eyes} onChange={setEyes} />
        )}
        <section class="moves" aria-label="Moves">
          <div ref={list} class="sheet-of-moves">
            <ol>
              {frames.slice(1).map((one, index) => (
                <li
                  key={index}
                  class={(players[1] ? one.board : one.by === "black") ? "second" : ""}
                >
                  <button
                    type="button"
                    aria-current={index + 1 === at ? "step" : undefined}
                    tabIndex={index + 1 === Math.max(1, at) ? 0 : -1}
                    onClick={() => setAt(index + 1)}
                  >
                    {labelOf(one)}
                  </button>
                </li>
              ))}
            </ol>
          </div>
          <Steps
            ply={at}
            last={last}
            onView={(wanted) => setAt(Math.max(0, Math.min(last, wanted)))}
            onFlip={() => setFlipped(!flipped)}
          />
        </section>
        <button
          type="button"
          onClick={() => {
            if (at === last) setAt(0);
            setRunning(!running);
          }}
        >
          {running ? "Stop" : "Play through"}
        </button>
        {children}
      </div>
    </div>
  );
}
