import type { Piece } from "@lichess-org/chessground/types";
import { h } from "preact";
import type { Color } from "../api/types";
import { piecesInFen, ranksFromTop } from "./pieces";

/** The picture comes from Chessground's styles, so this must be inside a `.cg-wrap`. */
export const PieceImage = ({ color, role }: Piece) => h("piece", { class: `${color} ${role}` });

/** A small diagram that cannot be played on. */
export function MiniBoard(props: { fen: string | null; orientation: Color; move?: string }) {
  const { fen, orientation, move } = props;
  const pieces = piecesInFen(fen);
  return (
    <span class="cg-wrap mini-board" aria-hidden="true">
      {ranksFromTop(orientation)
        .flat()
        .map((key) => {
          const piece = pieces.get(key);
          return (
            <span key={key} class={move?.includes(key) ? "moved" : undefined}>
              {piece && <PieceImage {...piece} />}
            </span>
          );
        })}
    </span>
  );
}
