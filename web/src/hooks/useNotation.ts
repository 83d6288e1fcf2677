// Moves and squares in the user's notation. The server does all the converting.

import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Color, GameState, Move } from "../api/types";
import { useGet } from "../api/useQuery";
import { preferredNotation } from "../app/preferences";

/** The squares' names from a1 to h8, or undefined if they are the usual ones. */
export function useSquareNames(notation: string, viewer: Color): string[] | undefined {
  const { data } = useGet("/notations/{name}/squares", {
    path: { name: notation },
    enabled: notation !== "algebraic",
  });
  const names = data?.[viewer];
  return names?.[0] === "a1" ? undefined : names;
}

/** A text for each move. It is empty until the server has answered, and SAN if that fails. */
export function useMoveTexts(state: Pick<GameState, "id" | "hidden">, moves: Move[]): string[] {
  const notation = preferredNotation.value;
  const usesSan = notation === "algebraic" || state.hidden;
  const [cache, setCache] = useState({ notation, ucis: [] as string[], texts: [] as string[] });
  const ucis = moves.map((move) => move.uci);

  // After a takeback, only the moves before the first difference are still right.
  let cachedCount = 0;
  if (cache.notation === notation) {
    const firstDifference = ucis.findIndex((uci, ply) => uci !== cache.ucis[ply]);
    cachedCount = firstDifference < 0 ? ucis.length : firstDifference;
  }

  useEffect(() => {
    if (usesSan || cachedCount === moves.length) return;
    let isActive = true;
    api
      .get("/games/{game}/moves", {
        path: { game: state.id },
        query: { notation, after: cachedCount },
      })
      .catch(() => moves.slice(cachedCount).map((move) => move.san))
      .then((added) => {
        const texts = [...cache.texts.slice(0, cachedCount), ...added];
        if (isActive) setCache({ notation, ucis: ucis.slice(0, texts.length), texts });
      });
    return () => {
      isActive = false;
    };
  }, [notation, usesSan, ucis.join()]);

  if (usesSan) return moves.map((move) => move.san);
  return moves.map((_, ply) => (ply < cachedCount ? (cache.texts[ply] ?? "") : ""));
}
