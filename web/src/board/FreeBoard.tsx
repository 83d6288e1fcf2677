// A board outside a game, on which the side to move is always the visitor's.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Side } from "../api/types";
import { other } from "../utils/format";
import { Board, type BoardProps, type Held } from "./Board";
import { Tray } from "./PieceTray";
import { pocketIn, turnIn } from "./pieces";

export function Stage(
  props: Pick<BoardProps, "bottom"> &
    Partial<
      Pick<
        BoardProps,
        | "variant"
        | "legal"
        | "revision"
        | "shapes"
        | "drawn"
        | "onDraw"
        | "onSquare"
        | "onMove"
        | "check"
      >
    > & {
      /** The position, and the move that led to it. */
      ply: { fen: string; uci?: string | null; san?: string };
      beside?: ComponentChildren;
      children?: ComponentChildren;
    },
) {
  const { ply, bottom, beside, children, onMove = Boolean, variant = "standard", ...rest } = props;
  const [held, setHeld] = useState<Held>();
  const turn = turnIn(ply.fen);
  useEffect(() => setHeld(undefined), [ply.fen]);

  function pocket(side: Side) {
    const men = pocketIn(ply.fen, side);
    const onHold = side === turn && props.legal?.length ? setHeld : undefined;
    return men && <Tray side={side} men={men} held={held} onHold={onHold} />;
  }

  return (
    <div class={`play stage ${variant}`}>
      {pocket(other(bottom))}
      <div class="beside">
        {beside}
        <Board
          legal={[]}
          revision={0}
          check={/[+#]/.test(ply.san ?? "")}
          {...rest}
          variant={variant}
          fen={ply.fen}
          bottom={bottom}
          turn={turn}
          hands={props.legal?.length ? "both" : null}
          lastMove={ply.uci && ply.uci !== "0000" ? ply.uci : undefined}
          premoves={false}
          held={held}
          onMove={onMove}
          onTry={onMove}
          onTouch={Boolean}
          onLetGo={() => setHeld(undefined)}
        />
      </div>
      {pocket(bottom)}
      {children}
    </div>
  );
}
