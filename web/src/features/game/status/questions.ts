// Answers to the questions that a player can type instead of a move.
import type { GameState } from "../../../api/types";
import { describeMove, describePosition } from "../../../board/describe";
import { capitalize } from "../../../utils/format";
import { describeClocks } from "../clockTime";
import type { GameSnapshot } from "../connection";

interface ShownGame {
  state: GameState;
  snapshot: GameSnapshot;
  /** The position on the screen, or null if it is hidden. */
  fen: string | null;
  /** In bughouse, the position on the other board. */
  otherFen?: string | null;
}

/** Returns undefined if the text is not one of the questions. */
export function answerQuestion(
  text: string,
  { state, snapshot, fen, otherFen }: ShownGame,
): string | undefined {
  const lastMove = snapshot.moves.at(-1);
  switch (text.toLowerCase()) {
    case "pieces":
      return fen ? describePosition(fen, state.variant) : "You cannot see the board.";
    case "other":
      return otherFen ? describePosition(otherFen, state.variant) : undefined;
    case "clock":
      return describeClocks(state, snapshot);
    case "last":
      return lastMove
        ? `${capitalize(describeMove(lastMove.san, state.variant))}.`
        : "No moves yet.";
    case "help":
      return "Type a move, such as Nf3 or g1f3. You can also type “pieces”, “clock” or “last”.";
    default:
      return undefined;
  }
}
