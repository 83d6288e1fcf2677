// A pupil's attempt at a position. The server judges every move, and this tab remembers them.

import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api, hasStatus } from "../../../api/client";
import type { DrillAttempt } from "../../../api/types";
import { useCounter } from "../../../hooks/useCounter";
import { errorText } from "../../../utils/errors";
import { playSound } from "../../../utils/sounds";
import { recordSolved, type SavedAttempt, savedAttempt } from "./progress";

export function useAttempt(drill: string, seed: string | null) {
  const storage = savedAttempt(drill, seed);
  const saved = useRef(storage.get());
  const isBusy = useRef(false);
  const [attempt, setAttempt] = useState<DrillAttempt>();
  const [error, setError] = useState<unknown>();
  const [resetKey, resetBoard] = useCounter();
  const path = { drill };

  function save(change: Partial<SavedAttempt>) {
    saved.current = { ...(saved.current as SavedAttempt), ...change };
    storage.set(saved.current);
  }

  /** Resolves to the new state, unless the request has failed or another one is under way. */
  async function update(request: () => Promise<DrillAttempt>): Promise<DrillAttempt | undefined> {
    if (isBusy.current) return undefined;
    isBusy.current = true;
    try {
      const next = await request();
      save({ fen: next.fen, moves: next.steps.map(({ uci }) => uci) });
      if (next.status === "mistake") save({ hadHelp: true });
      if (next.status === "solved" && !saved.current?.isCounted) {
        recordSolved(drill, Boolean(saved.current?.hadHelp));
        save({ isCounted: true });
      }
      setAttempt(next);
      setError(undefined);
      return next;
    } catch (failure) {
      setError(failure);
      return undefined;
    } finally {
      isBusy.current = false;
      resetBoard();
    }
  }

  async function requestPosition(): Promise<DrillAttempt> {
    if (seed !== null && !/^\d{1,9}$/.test(seed)) {
      throw Error("The seed in this address must be a whole number of up to nine digits.");
    }
    const body = { seed: seed === null ? null : Number(seed) };
    const dealt = await api.post("/endgames/{drill}/positions", { path, body });
    save({ hadHelp: false, isCounted: false });
    return dealt;
  }

  function requestMoves(moves: string[], notation?: string): Promise<DrillAttempt> {
    const body = { fen: saved.current?.fen ?? "", moves, notation };
    return api.post("/endgames/{drill}/moves", { path, body });
  }

  const resume = () =>
    update(async () => {
      if (!saved.current) return requestPosition();
      return requestMoves(saved.current.moves).catch((failure) => {
        if (hasStatus(failure, 422)) return requestPosition(); // What was stored no longer fits.
        throw failure;
      });
    });
  useEffect(() => {
    resume();
  }, []);

  const moves = attempt?.steps.map(({ uci }) => uci) ?? [];
  // The pupil has the even plies. A move after a mistake takes its place.
  const beforeOwnMove = moves.slice(0, moves.length - (moves.length % 2 || 2));
  const code = error instanceof ApiError ? error.body?.code : undefined;
  return {
    attempt,
    resetKey,
    error: error ? errorText(error) : "",
    lacksTable: code === "table_missing" || code === "table_being_built",
    isBuildingTable: code === "table_being_built",
    resume,
    deal: () => update(requestPosition),
    noteHelp() {
      save({ hadHelp: true });
      setError(undefined);
    },
    async play(move: string, notation?: string): Promise<boolean> {
      const before = attempt?.status === "mistake" ? beforeOwnMove : moves;
      const next = await update(() => requestMoves([...before, move], notation));
      if (next) playSound(next.status === "open" ? "move" : "notice");
      return Boolean(next);
    },
    takeBack(toStart = false) {
      save({ hadHelp: true });
      update(() => requestMoves(toStart ? [] : beforeOwnMove));
    },
  };
}
