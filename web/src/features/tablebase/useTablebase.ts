// Asks the server's endgame tables about the position on the board.

import { useEffect, useRef } from "preact/hooks";
import { isOrthodox } from "../../api/catalogs";
import type { TableAnswer, TableRequest } from "../../api/types";
import { type Query, usePost } from "../../api/useQuery";
import { piecesInFen } from "../../board/pieces";
import { useCounter } from "../../hooks/useCounter";
import { storedSignal } from "../../storage/storedSignal";

const MOST_PIECES = 7;
const RETRY_MS = 5000;

export const areTablesOn = storedSignal("tables", true);

export interface TablebaseState extends Query<TableAnswer> {
  /** Whether the position has so few pieces that a table could have it. */
  applies: boolean;
  /** Counts the tables that have turned up while their position was on the board. */
  arrivals: number;
}

export function useTablebase(
  line: TableRequest & { variant: string },
  fen: string,
): TablebaseState {
  const applies = isOrthodox(line.variant) && piecesInFen(fen).size <= MOST_PIECES;
  const query = usePost("/tablebase", { body: line, enabled: applies && areTablesOn.value });
  const { data, error } = query;

  // The owner may build the table elsewhere, and a game that bars the position may end.
  const isWaiting = Boolean(error || data?.missing);
  useEffect(() => {
    const timer = isWaiting ? setInterval(() => document.hidden || query.reload(), RETRY_MS) : 0;
    return () => clearInterval(timer);
  }, [isWaiting]);

  const [arrivals, countArrival] = useCounter();
  const missingAt = useRef<string | undefined>(undefined);
  useEffect(() => {
    if (data?.position && missingAt.current === fen) countArrival();
    missingAt.current = data?.missing ? fen : undefined;
  }, [data]);
  return { ...query, data: error ? undefined : data, applies, arrivals };
}
