// The notation that this person reads and types. The server does all the spelling.

import { useEffect, useState } from "preact/hooks";
import { call, useFetched } from "../api/client";
import type { Notation, Side, State, Step } from "../api/types";
import { notation } from "../app/preferences";
import { useCell } from "../storage/storedSignal";
import { capital } from "../utils/format";
import { Select } from "./forms";

const TITLES: Record<string, string> = {
  long: "Long algebraic",
  classic: "Descriptive, about 1900",
  victorian: "Descriptive, about 1850",
  spanish: "Spanish descriptive",
  french: "French descriptive",
  italian: "Italian descriptive",
  german: "Old German",
  "german-short": "Old German, short",
  iccf: "ICCF numeric",
};

const titleOf = (name: string) =>
  TITLES[name] ?? capital(name.replace(/-(\w+)/, (_, language) => `, ${capital(language)}`));

export function NotationChoice() {
  const chosen = useCell(notation);
  const all = useFetched<Notation[]>("/notations").value ?? [];
  return (
    <Select
      label="Notation"
      value={chosen}
      options={all.map(({ name, example }) => [
        name,
        `${titleOf(name)}: ${example.split(", ")[0]}`,
      ])}
      onChange={(name) => notation.set(name)}
    />
  );
}

/** From a1 to h8, unless they are the usual ones. */
export function useSquareNames(name: string, viewer: Side): string[] | undefined {
  const path = name === "algebraic" ? null : `/notations/${encodeURIComponent(name)}/squares`;
  const names = useFetched<Record<Side, string[]>>(path).value?.[viewer];
  return names?.[0] === "a1" ? undefined : names;
}

/** A text for each move. Until the server has answered it is empty; if that fails, it is SAN. */
export function useSpelling(state: State, moves: Step[]): string[] {
  const name = useCell(notation);
  const isUsual = name === "algebraic" || state.hidden;
  const [known, setKnown] = useState({ name, ucis: [] as string[], texts: [] as string[] });
  const differs = moves.findIndex((move, ply) => move.uci !== known.ucis[ply]);
  const sure = known.name !== name ? 0 : differs < 0 ? moves.length : differs;
  const ucis = moves.map((move) => move.uci);
  useEffect(() => {
    if (isUsual || sure === moves.length) return;
    let wanted = true;
    const keep = (later: string[]) => {
      const texts = [...known.texts.slice(0, sure), ...later];
      if (wanted) setKnown({ name, ucis: ucis.slice(0, texts.length), texts });
    };
    const query = `notation=${encodeURIComponent(name)}&after=${sure}`;
    call<string[]>("GET", `/games/${state.id}/moves?${query}`).then(keep, () =>
      keep(moves.slice(sure).map((move) => move.san)),
    );
    return () => {
      wanted = false;
    };
  }, [name, isUsual, ucis.join()]);
  return moves.map((move, ply) =>
    isUsual ? move.san : ply < sure ? (known.texts[ply] ?? "") : "",
  );
}
