import { api } from "../../api/client";
import type { LineMove } from "../../api/types";
import type { positionRequest } from "./moveTree";

/** Asks the server to play a move after a line. It rejects, with the reason, if the move is illegal. */
export async function resolveMove(
  line: ReturnType<typeof positionRequest>,
  text: string,
  notation?: string,
): Promise<LineMove> {
  const { steps } = await api.post("/positions", {
    body: { ...line, moves: [...line.moves, text], notation },
  });
  return steps.at(-1) as LineMove;
}
