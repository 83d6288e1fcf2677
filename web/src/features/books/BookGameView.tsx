// One game of a book: its text beside a board, on which any move can be put right.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client";
import type { BookGame, Position } from "../../api/types";
import { Board } from "../../board/Board";
import { turnIn } from "../../board/pieces";
import { Steps } from "../../components/MoveNavigation";
import { useSquareNames } from "../../components/NotationSelect";
import { onSingleTap } from "../../components/Notice";
import { capital, counted } from "../../utils/format";
import { Print } from "./BookText";

export function OpenGame(props: {
  game: BookGame;
  lines: string[];
  settled: Record<number, string>;
  /** How many of the moves have been played on the board. */
  at: number;
  onView: (at: number) => void;
  onCorrect: (id: number, uci?: string) => void;
  children: ComponentChildren;
}) {
  const { game, settled, at: wanted, onView: setAt } = props;
  const [flipped, setFlipped] = useState(false);
  // While a move is being put right: the moves that are legal in its place.
  const [legal, setLegal] = useState<string[]>();
  const last = game.moves.findIndex((move) => !move.step) + 1 || game.moves.length;
  const at = Math.max(0, Math.min(wanted, last));
  const move = game.moves[at - 1];
  const id = move?.id ?? -1;
  const before = game.moves[at - 2]?.step?.fen ?? game.fen;
  const shown = legal ? undefined : move?.step;
  const fen = shown?.fen ?? before;
  const isDescriptive = game.moves.some(({ printed }) =>
    /^[KQRBP].*(-|to) ?[KQRBNS]/.test(printed),
  );
  const names = useSquareNames(isDescriptive ? "classic" : "algebraic", turnIn(before));
  const doubts = game.moves.flatMap((one, place) => (one.doubt ? [place + 1] : []));
  const unplaced = game.issues.filter(
    (issue) =>
      !game.moves.some(({ doubt }) => doubt.split("; ").some((it) => it && issue.includes(it))),
  );
  useEffect(() => setLegal(undefined), [at, game]);

  const begin = () =>
    call<Position>("POST", "/positions", { fen: before, variant: game.variant }).then(
      (position) => setLegal(position.legal),
      Boolean,
    );
  const number = `${before.split(" ")[5]}${turnIn(before) === "white" ? ". " : "…"}`;
  const opening = doubts.length
    ? `${counted(doubts.length, "doubtful move")}.`
    : "Choose a move in the text.";
  const notice = legal
    ? "Make the right move on the board."
    : move?.doubt && `${capital(move.doubt)}.`;

  return (
    <div class="table book">
      <h1 class="unseen-text">{game.title}</h1>
      <div class="play">
        <Board
          variant={game.variant}
          fen={fen}
          names={names}
          bottom={flipped ? "black" : "white"}
          turn={turnIn(fen)}
          hands={legal ? "both" : null}
          legal={legal ?? []}
          lastMove={shown?.uci === "0000" ? undefined : shown?.uci}
          check={/[+#]/.test(shown?.san ?? "")}
          premoves={false}
          revision={0}
          onMove={(uci) => props.onCorrect(id, uci)}
          onTry={Boolean}
          onTouch={Boolean}
          onLetGo={Boolean}
        />
        <Steps ply={at} last={last} onView={setAt} onFlip={() => setFlipped(!flipped)} />
      </div>
      <div class="panel">
        <section class="status" aria-label="Status">
          <p class="headline" aria-live="polite">
            {move
              ? `${number}${move.printed}${move.step ? ` is ${move.step.san}` : ""}`
              : game.title}
          </p>
          <p class={move?.doubt ? "notice fault" : "notice"} aria-live="polite">
            {move ? notice : [opening, ...unplaced].join(" ")}
          </p>
          <div class="row answers">
            {(move?.doubt && move.step ? [move.step, ...move.others.slice(0, 5)] : []).map(
              ({ san, uci }) => (
                <button key={uci} type="button" onClick={() => props.onCorrect(id, uci)}>
                  It is {san}
                </button>
              ),
            )}
            {move && (
              <button type="button" onClick={() => (legal ? setLegal(undefined) : begin())}>
                {legal ? "Cancel" : "Correct it"}
              </button>
            )}
            {id in settled && (
              <button type="button" onClick={onSingleTap(() => props.onCorrect(id))}>
                Undo my correction
              </button>
            )}
            {doubts.some((place) => place !== at) && (
              <button
                type="button"
                class="primary"
                onClick={() => setAt(doubts.find((place) => place > at) ?? doubts[0] ?? 0)}
              >
                Next doubt
              </button>
            )}
          </div>
        </section>
        <Print lines={props.lines} moves={game.moves} settled={settled} at={at} onView={setAt} />
        {props.children}
      </div>
    </div>
  );
}
