import type { Color, GameState } from "../../../api/types";
import { capitalize } from "../../../utils/format";

const OFFER_TEXTS = {
  takeback: "asks to take a move back",
  draw: "offers a draw",
  pause: "asks for a pause",
  rematch: "offers a rematch",
};

export function pendingOffers({ offers }: GameState) {
  const entries = Object.entries(offers) as [keyof typeof OFFER_TEXTS, Color][];
  return entries.map(([kind, by]) => ({
    kind,
    by,
    text: `${capitalize(by)} ${OFFER_TEXTS[kind]}.`,
  }));
}
