// Reads where the men stand, and puts it in words. No rule of chess is here.
import type { DrawShape } from "@lichess-org/chessground/draw";
import { read } from "@lichess-org/chessground/fen";
import type { Key, Pieces, Role } from "@lichess-org/chessground/types";
import type { Side } from "../api/types";
import { capital, counted, other } from "../utils/format";

export const ROLES: Record<string, Role> = {
  K: "king",
  Q: "queen",
  R: "rook",
  B: "bishop",
  N: "knight",
  P: "pawn",
};
const WORTH: Record<Role, number> = { king: 0, queen: 9, rook: 5, bishop: 3, knight: 3, pawn: 1 };

export const menOn = (fen: string | null | undefined): Pieces => (fen ? read(fen) : new Map());
export const turnIn = (fen: string): Side => (fen.split(" ")[1] === "b" ? "black" : "white");
export const letterOf = (role: Role): string => (role === "knight" ? "N" : capital(role).charAt(0));

/** The names that shatranj has for the men in the queen's and the bishop's places. */
export function nameOf(role: Role, variant: string): string {
  const old: Partial<Record<Role, string>> = { queen: "ferz", bishop: "alfil" };
  return (variant === "shatranj" && old[role]) || role;
}

/** How many of each man a side may drop; null in a game without pockets. */
export function pocketIn(fen: string | null, side: Side): Map<Role, number> | null {
  const held = fen?.match(/\[(.*)\]/)?.[1];
  if (held === undefined) return null;
  const count = (letter: string) =>
    held.split(side === "white" ? letter : letter.toLowerCase()).length - 1;
  return new Map([..."PNBRQ"].map((letter) => [ROLES[letter] as Role, count(letter)]));
}

/** A drop has its one square twice. */
export const squaresOf = (uci: string): [Key, Key] => [
  (uci[1] === "@" ? uci.slice(2, 4) : uci.slice(0, 2)) as Key,
  uci.slice(2, 4) as Key,
];

/** A ring, for a drop. */
export function arrowOf(uci: string, brush: string): DrawShape {
  const [orig, dest] = squaresOf(uci);
  return { orig, dest: orig === dest ? undefined : dest, brush };
}

/** The ranks from top to bottom, as `bottom` sees them. */
export function ranksFor(bottom: Side): Key[][] {
  const [ranks, files] = bottom === "white" ? ["87654321", "abcdefgh"] : ["12345678", "hgfedcba"];
  return [...ranks].map((rank) => [...files].map((file) => (file + rank) as Key));
}

function squaresWith(men: Pieces, side: Side, role: Role): Key[] {
  return [...men].flatMap(([key, man]) => (man.color === side && man.role === role ? [key] : []));
}

/** The enemy men that a side is ahead by, and its lead in points. */
export function spoils(men: Pieces, side: Side): { taken: Role[]; lead: number } {
  const taken: Role[] = [];
  let lead = 0;
  for (const role of Object.values(ROLES)) {
    const surplus =
      squaresWith(men, side, role).length - squaresWith(men, other(side), role).length;
    taken.push(...Array<Role>(Math.max(0, surplus)).fill(role));
    lead += surplus * WORTH[role];
  }
  return { taken, lead };
}

export function positionInWords(fen: string, variant: string): string {
  const men = menOn(fen);
  const pocket = (side: Side) =>
    [...(pocketIn(fen, side) ?? [])].flatMap(([role, count]) =>
      count ? [`${counted(count, role)} in the pocket`] : [],
    );
  const army = (side: Side) =>
    Object.values(ROLES).flatMap((role) => {
      const squares = squaresWith(men, side, role).sort();
      return squares.length
        ? [`${nameOf(role, variant)}${squares[1] ? "s" : ""} ${squares.join(" ")}`]
        : [];
    });
  return (["white", "black"] as const)
    .map((s) => `${capital(s)}: ${[...army(s), ...pocket(s)].join(", ") || "none in sight"}.`)
    .join(" ");
}

export function moveInWords(san: string, variant = ""): string {
  const name = (letter: string) => nameOf(ROLES[letter || "P"] as Role, variant);
  return san
    .replace(/^\?(x?)/, (_, takes) => (takes ? "takes on " : "has moved"))
    .replace(/^(.?)@/, (_, man) => `drops a ${name(man)} on `)
    .replace("O-O-O", "castles long")
    .replace("O-O", "castles short")
    .replace(/^([KQRBN]?)([a-h]?[1-8]?)([-x]?)([a-h][1-8])/, (_, man, from, takes, to) =>
      [name(man), from, takes === "x" ? "takes" : "to", to].filter(Boolean).join(" "),
    )
    .replace(/=(.)/, (_, man) => `, promotes to ${name(man)}`)
    .replace("+", ", check")
    .replace("#", /^(suicide|giveaway|antichess)$/.test(variant) ? "" : ", checkmate");
}
