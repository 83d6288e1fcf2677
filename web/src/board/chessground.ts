import type { Api } from "@lichess-org/chessground/api";

/** Keeps a new board's idea of its position correct. Returns a function that destroys the board. */
export function watchBoardPosition(board: Api): () => void {
  // Chessground caches its place on the screen, which is wrong once the page around it changes.
  const clearBounds = () => board.state.dom.bounds.clear();
  addEventListener("pointerdown", clearBounds, true);
  return () => {
    removeEventListener("pointerdown", clearBounds, true);
    board.destroy();
  };
}
