// The markers with which a Kriegspiel player notes where the opponent's pieces may be.

import type { Key, Piece, Role } from "@lichess-org/chessground/types";
import type { Color } from "../../../api/types";
import { storedSignal } from "../../../storage/storedSignal";

const MAX_SAVED_SEATS = 20;
// Guesses are the player's private notes, and never leave the browser.
const savedGuesses = storedSignal<[seat: string, marks: Partial<Record<Key, Role>>][]>(
  "guesses",
  [],
);

export function useGuesses(seat: string, color: Color) {
  const all = savedGuesses.value;
  const marks = all.find(([name]) => name === seat)?.[1] ?? {};
  const entries = Object.entries(marks) as [Key, Role][];
  return {
    guesses: new Map(entries.map(([key, role]) => [key, { color, role }])),
    onGuess(key: Key, { role }: Piece) {
      // There is only one king, so marking it removes its old marker.
      const remaining = entries.filter(
        ([square, markedRole]) => square !== key && !(role === "king" && markedRole === "king"),
      );
      const next = Object.fromEntries(
        marks[key] === role ? remaining : [...remaining, [key, role]],
      );
      savedGuesses.set([
        ...all.filter(([name]) => name !== seat).slice(-MAX_SAVED_SEATS),
        [seat, next],
      ]);
    },
  };
}
