import type { Api } from "@lichess-org/chessground/api";

/** Looks after a new board, and returns what ends it. */
export function mounted(board: Api): () => void {
  // It remembers where it is on the screen, which is wrong once the page around it changes.
  const forget = () => board.state.dom.bounds.clear();
  addEventListener("pointerdown", forget, true);
  return () => {
    removeEventListener("pointerdown", forget, true);
    board.destroy();
  };
}
