import type { Piece } from "@lichess-org/chessground/types";
import { h } from "preact";
import type { Side } from "../api/types";
import { menOn, ranksFor } from "./pieces";

/** It takes its picture from the board's style, and so needs a `.cg-wrap` around it. */
export const Man = ({ color, role }: Piece) => h("piece", { class: `${color} ${role}` });

export function Miniature(props: { fen: string | null; bottom: Side; move?: string }) {
  const { fen, bottom, move } = props;
  const men = menOn(fen);
  return (
    <span class="cg-wrap miniature" aria-hidden="true">
      {ranksFor(bottom)
        .flat()
        .map((key) => {
          const man = men.get(key);
          return (
            <span key={key} class={move?.includes(key) ? "moved" : undefined}>
              {man && <Man {...man} />}
            </span>
          );
        })}
    </span>
  );
}
