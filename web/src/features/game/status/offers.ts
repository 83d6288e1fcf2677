import type { Color, GameState } from "../../../api/types";
import { capitalize } from "../../../utils/format";

const OFFER_TEXTS = {
  takeback: "asks to take a move back",
  draw: "offers a draw",
  pause: "asks for a pause",
  rematch: "offers a rematch",
};

const OWN_OFFER_TEXTS = {
  takeback: "You have asked to take a move back.",
  draw: "You have offered a draw.",
  pause: "You have asked for a pause.",
  rematch: "You have offered a rematch.",
};

export function pendingOffers({ offers, you }: GameState) {
  const entries = Object.entries(offers) as [keyof typeof OFFER_TEXTS, Color][];
  return entries.map(([kind, by]) => ({
    kind,
    by,
    text: by === you ? OWN_OFFER_TEXTS[kind] : `${capitalize(by)} ${OFFER_TEXTS[kind]}.`,
  }));
}
