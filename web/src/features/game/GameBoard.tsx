// One board between its two players, with their pockets or the markers for guesses.

import type { Key, Piece, Role } from "@lichess-org/chessground/types";
import { useEffect, useState } from "preact/hooks";
import type { Side, State } from "../../api/types";
import { notation } from "../../app/preferences";
import { Board, type BoardProps, type Held } from "../../board/Board";
import { Tray } from "../../board/PieceTray";
import { menOn, pocketIn, ROLES } from "../../board/pieces";
import { useSquareNames } from "../../components/NotationSelect";
import { kept, useCell } from "../../storage/storedSignal";
import { other } from "../../utils/format";
import type { Snapshot } from "./connection";
import { PlayerBar } from "./PlayerBar";

const MARKERS = new Map(Object.values(ROLES).map((role) => [role, null]));
const SEATS_KEPT = 20;
// They are the player's own notes, and never leave the browser.
const guessed = kept<[seat: string, marks: Partial<Record<Key, Role>>][]>("guesses", []);

function useGuesses(seat: string, color: Side) {
  const all = useCell(guessed);
  const marks = all.find(([name]) => name === seat)?.[1] ?? {};
  const entries = Object.entries(marks) as [Key, Role][];
  return {
    guesses: new Map(entries.map(([key, role]) => [key, { color, role }])),
    onGuess(key: Key, { role }: Piece) {
      const stay = entries.filter(([at, was]) => at !== key && !(role === "king" && was === role));
      const next = Object.fromEntries(marks[key] === role ? stay : [...stay, [key, role]]);
      guessed.set([...all.filter(([name]) => name !== seat).slice(-SEATS_KEPT), [seat, next]]);
    },
  };
}

export function Play(
  props: Omit<BoardProps, "variant" | "onLetGo"> & {
    state: State;
    snapshot: Snapshot;
    class: string;
    partner?: Side;
  },
) {
  const { state, snapshot, fen, bottom, hands } = props;
  const [held, setHeld] = useState<Held>();
  const mine = hands === "both" ? props.turn : hands;
  const guessing = useGuesses(`${state.id} ${mine}`, other(mine ?? "white"));
  const guesses = state.hidden && mine ? guessing : {};
  const chosen = useCell(notation);
  const names = useSquareNames(state.hidden ? "algebraic" : chosen, mine ?? bottom);
  useEffect(() => setHeld(undefined), [mine]);

  function bar(side: Side) {
    const pocket = pocketIn(fen, side);
    const men = pocket ?? (state.hidden && mine === other(side) ? MARKERS : null);
    const usable = !pocket || side === mine;
    return (
      <PlayerBar
        state={state}
        side={side}
        men={menOn(fen)}
        isPartner={side === props.partner}
        snapshot={snapshot}
      >
        {men && (
          <Tray
            expectant={Boolean(state.other)}
            side={side}
            men={men}
            held={held}
            onHold={usable ? setHeld : undefined}
          />
        )}
      </PlayerBar>
    );
  }

  return (
    <div class={`${props.class} ${state.variant}`}>
      {bar(other(bottom))}
      <Board
        {...props}
        {...guesses}
        variant={state.variant}
        names={names}
        jumps={snapshot.jumps}
        held={held}
        onLetGo={() => setHeld(undefined)}
      />
      {bar(bottom)}
    </div>
  );
}
