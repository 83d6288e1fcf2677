// What the server sends, as src/regence/server/tournaments/schemas.py has it.
import type { State } from "../../api/types";

export interface Named {
  id: string;
  name: string;
}

export interface Tiebreak extends Named {
  usual: Record<string, number>;
}

export interface Listing extends Named {
  system: string;
  players: number;
  standing: string;
}

export interface Regulations {
  name: string;
  system: "swiss" | "round-robin" | "match" | "teams";
  rounds: number | null;
  cycles: number;
  boards: number;
  variant: string;
  time: string;
  order: "rating" | "listed" | "lots" | null;
  first_color: "white" | "black";
  scoring: Record<"win" | "draw" | "loss" | "bye" | "absence", number>;
  tiebreaks: string[] | null;
  ratings: "fide" | "club";
  mixed_federations: boolean;
  place: string;
  federation: string;
  date: string;
  chief_arbiter: string;
  online: boolean;
  interval: number | null;
  default_time: number;
}

export interface Entrant {
  name: string;
  rating: number | null;
  title: string;
  federation: string;
  fide_id: string;
  born: string;
  team: string;
  k: number | null;
}

export interface Entry {
  id: number;
  number: number;
  entrant: Entrant;
  points: number;
  byes: Record<number, "pairing" | "full" | "half" | "zero">;
  left: number | null;
  member: number | null;
  has_namesake: boolean;
  is_paired: boolean;
  has_played: boolean;
  is_playing: boolean;
}

export interface Pairing {
  white: number | null;
  black: number | null;
  result: string | null;
  game: string | null;
}

interface Fixture {
  teams: [string, string];
  score: [number, number];
}

interface Bulletin extends Listing {
  regulations: Regulations;
  club: string | null;
  finished: boolean;
  planned: number | null;
  paired: number;
  current: number;
  unfinished: number;
  to_start: number | null;
  held: boolean;
  obstacle: string;
  entries: Entry[];
  dates: Record<number, string>;
  round: number;
  pairings: Pairing[];
  matches: Fixture[];
}

export interface Overview {
  revision: number;
  role: "organiser" | "arbiter" | null;
  player: number | null;
  game: string | null;
  starts_in: number | null;
  arbiters: string[];
  listed: boolean;
  bulletin: Bulletin;
}

export interface Table {
  title: string;
  columns: { heading: string; kind: string; meaning: string }[];
  rows: string[][];
  note: string;
}

export interface LiveBoard {
  round: number;
  board: number;
  game: State;
  matter: string | null;
  rulings: string[];
  claims: string[];
  incidents: number;
}

export interface OwnEntry extends Named {
  game: { id: string; speed: string; has_moved: boolean } | null;
  is_dormant: boolean;
}

export interface Link {
  player: number;
  name: string;
  token: string;
  is_used: boolean;
  users: number;
}

export interface Roster extends Named {
  members: number[];
  table: Table;
  said: string;
}
