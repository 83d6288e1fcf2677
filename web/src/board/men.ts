// Reads where the men stand, and puts it in words. No rule of chess is here.
import { read } from "@lichess-org/chessground/fen";
import type { Key, Pieces, Role } from "@lichess-org/chessground/types";
import type { Side } from "../replies";
import { capital, other } from "../words";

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
export const squaresOf = (uci: string): [Key, Key] => [
  uci.slice(0, 2) as Key,
  uci.slice(2, 4) as Key,
];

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

export function positionInWords(men: Pieces): string {
  const army = (side: Side) =>
    Object.values(ROLES).flatMap((role) => {
      const squares = squaresWith(men, side, role).sort();
      return squares.length ? [`${role}${squares[1] ? "s" : ""} ${squares.join(" ")}`] : [];
    });
  return (["white", "black"] as const)
    .map((s) => `${capital(s)}: ${army(s).join(", ")}.`)
    .join(" ");
}

export function moveInWords(san: string): string {
  return san
    .replace("O-O-O", "castles long")
    .replace("O-O", "castles short")
    .replace(/^([KQRBN]?)([a-h]?[1-8]?)(x?)([a-h][1-8])/, (_, man, from, takes, to) =>
      [ROLES[man || "P"], from, takes ? "takes" : "to", to].filter(Boolean).join(" "),
    )
    .replace(/=(.)/, (_, man) => `, promotes to ${ROLES[man]}`)
    .replace("+", ", check")
    .replace("#", ", checkmate");
}
