// What a player asks of a new game, and the request that it becomes.
import { becomeKnown, call, keepInvitation } from "../../api/client";
import { go } from "../../app/navigation";
import { kept } from "../../storage/storedSignal";

export const OPPONENTS = [
  ["computer", "Computer"],
  ["friend", "A friend"],
  ["anyone", "Anyone"],
  ["shared", "One screen"],
] as const;

const GENTLE = {
  opponent: "computer" as (typeof OPPONENTS)[number][0],
  variant: "standard",
  number: "",
  level: 2,
  color: "white",
  pace: "none",
  live: "10+5",
  days: "3",
  leave: "14",
  custom: "40/90+30:30+30",
  theirTime: "",
  start: "usual",
  fen: "",
  odds: "knight",
  oddsTo: "me",
  laws: "fide",
  blackFirst: false,
  touchMove: false,
  penalties: false,
  blindfold: "none",
  rated: false,
  advanced: false,
  listed: false,
  boards: "1",
};

export type Wishes = typeof GENTLE;

/** Only what a player is likely to want again. */
const habits = kept<Record<string, Partial<Wishes>>>("habits", {});

export const isSocial = (opponent: Wishes["opponent"]): boolean =>
  opponent === "friend" || opponent === "anyone";

export function usualWishes(opponent: Wishes["opponent"]): Wishes {
  const first = isSocial(opponent)
    ? { color: "random", pace: opponent === "anyone" ? "live" : "none" }
    : {};
  return { ...GENTLE, ...first, ...habits.value[opponent], opponent };
}

export const hasOwnLaws = (variant: string): boolean => /^(bughouse|kriegspiel)/.test(variant);

/** Without the conditions that the form no longer shows. */
export function withVariant(wishes: Wishes, variant: string): Wishes {
  const { start, laws, touchMove, penalties, blindfold, boards, theirTime } = GENTLE;
  const plain = hasOwnLaws(variant) && { laws, touchMove, penalties, blindfold, boards, theirTime };
  const pace = variant === "bughouse" && wishes.pace === "correspondence" ? "live" : wishes.pace;
  return { ...wishes, ...plain, variant, pace, start, rated: false };
}

export function timeOf({ pace, live, days, leave, custom }: Wishes): string | null {
  const correspondence = `${days}days${Number(leave) ? `,leave${Number(leave)}` : ""}`;
  return { live, correspondence, custom: custom.trim() }[pace] ?? null;
}

export async function startGame(wishes: Wishes, name?: string): Promise<void> {
  const { opponent, level, color, pace, live, days, leave, custom, start } = wishes;
  const time = timeOf(wishes);
  await becomeKnown(name);
  const { id, invite } = await call<{ id: string; invite: string | null }>("POST", "/games", {
    opponent,
    level,
    color: opponent === "shared" ? "white" : color,
    time,
    their_time: (time && wishes.theirTime.trim()) || null,
    variant: wishes.variant,
    number:
      wishes.variant === "chess960" && wishes.number && start !== "fen"
        ? Number(wishes.number)
        : null,
    fen: start === "fen" ? wishes.fen : null,
    odds: start === "odds" ? wishes.odds : null,
    odds_to: wishes.oddsTo,
    laws: wishes.laws,
    black_first: wishes.laws === "victorian" && wishes.blackFirst,
    touch_move: wishes.touchMove,
    penalties: wishes.penalties,
    blindfold: wishes.blindfold === "none" ? null : wishes.blindfold,
    advanced: wishes.advanced && !hasOwnLaws(wishes.variant),
    listed: wishes.listed || opponent === "anyone",
    rated: wishes.rated && isSocial(opponent),
    boards: opponent === "shared" ? 1 : Number(wishes.boards),
  });
  if (invite && opponent === "friend") keepInvitation(id, invite);
  habits.set({ ...habits.value, [opponent]: { level, color, pace, live, days, leave, custom } });
  go(`/game/${id}`);
}
