// Keeps a page up to date with a tournament, and sends its changes.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call, type Refusal, token } from "../../api/client";
import { useCell } from "../../storage/storedSignal";
import type { Entry, Overview, Regulations } from "./replies";

const EVERY = 1500;

export interface Followed extends Overview {
  path: string;
  players: Map<number | null, Entry>;
  /** Resolves to what the record says, once the page shows it. */
  send: (body: object, route?: string) => Promise<string>;
  refresh: () => Promise<Overview | undefined>;
}

export function useTournament(id: string, round: number | null) {
  const [seen, setSeen] = useState<{ overview?: Overview; error?: string }>({});
  const refresh = useRef<Followed["refresh"]>(async () => undefined);
  const path = `/tournaments/${id}`;

  // At once, so that no answer about the round before can arrive in between.
  useLayoutEffect(() => {
    let [wanted, asking] = [true, 0];
    let known: Overview | undefined;
    refresh.current = async () => {
      const had = known;
      const query = [round && `round=${round}`, had && `known=${had.revision}`].filter(Boolean);
      asking++;
      try {
        const reply = await call<Overview>("GET", `${path}?${query.join("&")}`);
        if (reply.revision < (known?.revision ?? 0)) return known;
        known = { ...had, ...reply };
        if (wanted) setSeen({ overview: known });
      } catch (error) {
        const { message, status } = error as Refusal;
        // Once it is deleted, its names must not stay on the screen.
        if (wanted) setSeen((old) => ({ ...(status === 404 ? {} : old), error: message }));
      } finally {
        asking--;
      }
      return known;
    };
    refresh.current();
    const poll = () => asking || document.hidden || refresh.current();
    const timer = setInterval(poll, EVERY);
    document.addEventListener("visibilitychange", poll);
    return () => {
      wanted = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [id, round, useCell(token)]);

  async function send(body: object, route = "changes"): Promise<string> {
    const patience = AbortSignal.timeout(620_000);
    try {
      return (await call<{ said: string }>("POST", `${path}/${route}`, body, patience)).said;
    } finally {
      await refresh.current(); // a refusal often means that the page is out of date
    }
  }

  const { overview, error } = seen;
  const players = new Map(overview?.bulletin.entries.map((entry) => [entry.id, entry]));
  const event: Followed | undefined = overview && {
    ...overview,
    path,
    players,
    send,
    refresh: () => refresh.current(),
  };
  return { event, error };
}

/** Namesakes get their start numbers and ratings. A date of birth is not for others to see. */
export function named({ entrant, number, has_namesake }: Entry): string {
  if (!has_namesake) return entrant.name;
  return `${entrant.name} (no. ${number}${entrant.rating ? `, rated ${entrant.rating}` : ""})`;
}

export function titled(entry?: Entry): string {
  if (!entry) return "Default";
  const mark = entry.has_namesake ? `(no. ${entry.number})` : "";
  return `${entry.entrant.title} ${entry.entrant.name} ${mark}`.trim();
}

/** Whether all its rounds are paired at once, from a table. */
export const hasTable = ({ system }: Regulations): boolean =>
  system === "round-robin" || system === "match";

export const BYES = {
  pairing: "bye",
  full: "full-point bye",
  half: "half-point bye",
  zero: "zero-point bye",
};

export const RESULTS: Record<string, [shown: string, meaning: string]> = {
  "1-0": ["1–0", "White wins"],
  "1/2-1/2": ["½–½", "Draw"],
  "0-1": ["0–1", "Black wins"],
  "+-": ["1F–0F", "White wins by forfeit"],
  "-+": ["0F–1F", "Black wins by forfeit"],
  "--": ["0F–0F", "Both forfeit"],
  "0-0": ["0–0", "Both lose"],
  "1/2-0": ["½–0", "White draws, Black loses"],
  "0-1/2": ["0–½", "White loses, Black draws"],
};
