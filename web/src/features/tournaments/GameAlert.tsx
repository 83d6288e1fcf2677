// Calls players to their tournament games, whichever page they are on.
import { useEffect, useState } from "preact/hooks";
import { call, token } from "../../api/client";
import type { State } from "../../api/types";
import { go, place } from "../../app/navigation";
import { IconButton } from "../../components/Icon";
import { kept, useCell } from "../../storage/storedSignal";
import { sound } from "../../utils/sounds";
import type { OwnEntry } from "./replies";

const [OFTEN, SELDOM] = [1500, 20_000];

/** It is set when a link is followed or given up, so that other tabs hear of it too. */
export const entriesChanged = kept("entries-changed", 0);

// A game opens only once, so that its player can look at the standings.
const opened = new Set<string>();
const announced = new Set<string>();

/** Someone who plays in no unfinished tournament is not polled for. */
function useEntries(): OwnEntry[] {
  const [entries, setEntries] = useState<OwnEntry[]>([]);
  const [session, changed] = [useCell(token), useCell(entriesChanged)];
  useEffect(() => {
    setEntries([]);
    if (!session) return;
    let [timer, asked] = [0, 0];
    async function ask() {
      clearTimeout(timer);
      const number = ++asked;
      const found = await call<OwnEntry[]>("GET", "/me/entries").catch(() => null);
      if (number !== asked) return;
      if (found) setEntries(found);
      if (found?.length === 0) return;
      timer = setTimeout(ask, found?.every((it) => it.is_dormant) ? SELDOM : OFTEN);
    }
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      asked++;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, [session, changed]);
  return entries;
}

const gameOnScreen = () => location.pathname.match(/^\/game\/(\w+)$/)?.[1];

/** Leaving the page would lose what is being typed, or leave another game. */
async function isBusy(): Promise<boolean> {
  const field = document.activeElement;
  const isField = field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement;
  if (isField && field.type.startsWith("text") && field.value) return true;
  if (document.querySelector("dialog[open]")) return true;
  const id = gameOnScreen();
  const game = id ? await call<State>("GET", `/games/${id}`).catch(() => null) : null;
  return Boolean(game?.you) && game?.status === "playing";
}

async function summon({ id, game }: OwnEntry): Promise<void> {
  const isWaitingForIt = location.pathname.startsWith(`/tournament/${id}`);
  if (!game || opened.has(game.id) || (game.has_moved && !isWaitingForIt)) return;
  if (!announced.has(game.id)) sound("notice");
  announced.add(game.id);
  // With days for a move there is no hurry, and of several tabs only the one in use should go.
  if (!isWaitingForIt && (game.speed === "correspondence" || document.hidden)) return;
  if ((await isBusy()) || opened.has(game.id)) return;
  opened.add(game.id);
  go(`/game/${game.id}`);
}

export function Summons() {
  const entries = useEntries();
  const { pathname } = useCell(place);
  const [dismissed, setDismissed] = useState<string[]>([]);
  const shown = gameOnScreen();
  if (shown) opened.add(shown);
  useEffect(() => {
    for (const entry of entries) summon(entry);
  }, [entries]);

  const due = entries.find(({ id, game }) => {
    if (!game || game.id === shown || dismissed.includes(game.id)) return false;
    if (pathname.startsWith(`/tournament/${id}`)) return false; // that page says so itself
    return !game.has_moved || game.speed !== "correspondence";
  });
  if (!due?.game) return null;
  const game = due.game.id;
  return (
    <aside class="summons unprinted" aria-label="Your tournament game">
      <p role="alert">
        Your game has started.{" "}
        <small>
          <bdi>{due.name}</bdi>
        </small>
      </p>
      <a class="button primary" href={`/game/${game}`}>
        Go to your game
      </a>
      <IconButton icon="close" label="Not now" onClick={() => setDismissed([...dismissed, game])} />
    </aside>
  );
}

export function BackToTournament({ state, id }: { state: State; id: string }) {
  return (
    <a class={state.status === "over" ? "button primary" : "button"} href={`/tournament/${id}`}>
      The tournament
    </a>
  );
}
