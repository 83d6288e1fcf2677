// What the server sends, as src/regence/server/replies.py has it.

export type Side = "white" | "black";

export interface About {
  address: string | null;
  mail: boolean;
}

export interface Me {
  name: string;
  account: boolean;
  email: string | null;
  email_status: "unconfirmed" | "confirmed" | "stopped";
  rating: number | null;
  provisional: boolean;
  owner: boolean;
}

export interface Session {
  token: string;
  me: Me;
}

export interface OpenSession {
  id: string;
  created: number | null;
  user_agent: string | null;
  current: boolean;
  owner: boolean;
}

export interface GameLink {
  id: string;
  kind: "link" | "invitation";
  created: number | null;
  game: string;
  title: string;
  used_by: string[];
}

export interface Player {
  name: string | null;
  level: number | null;
  rating: number | null;
  gain: number | null;
  score: number;
}

export interface Summary {
  id: string;
  status: "seeking" | "inviting" | "playing" | "over";
  variant: string;
  time: string | null;
  speed: string;
  rated: boolean;
  conditions: string[];
  white: Player;
  black: Player;
  turn: Side;
  ply: number;
  fen: string | null;
  last_move: string | null;
  result: string;
  reason: string | null;
  board: number | null;
  /** In bughouse, the game on the other board, and this board's letter. */
  other?: string;
  letter?: string;
  tournament?: string;
  mover_on_leave?: boolean;
  updated?: number;
  you?: Side | "both" | null;
}

export interface Lobby {
  seeks: Summary[];
  playing: Summary[];
}

interface Clocks {
  white: number;
  black: number;
  deadline: number | null;
  held: number;
  sandglass: boolean;
}

export interface State extends Summary {
  start: string | null;
  check: boolean;
  legal: string[];
  clocks: Clocks | null;
  opening: string | null;
  opening_class: string | null;
  advanced: boolean;
  law: string | null;
  may: string[];
  touch_move: boolean;
  penalties: boolean;
  choices: string[];
  leave: number;
  on_leave: Partial<Record<Side, number>>;
  first_move_within: number | null;
  plan: string[][];
  offers: Partial<Record<"takeback" | "draw" | "pause" | "rematch", Side>>;
  paused: boolean;
  awaits_arbiter: boolean;
  absent: Partial<Record<Side, number>>;
  patience: number;
  spectators: number;
  hidden: boolean;
  signal: string | null;
  partners_signal: string | null;
  own_moves: string[];
  next: string | null;
  edition: number;
}

export interface Happening {
  n: number;
  kind: string;
  by: Side | null;
  text: string;
  law?: string;
  name?: string;
  line?: string;
  san?: string;
  uci?: string;
  fen?: string;
  plies?: number;
  capture?: string;
}

export interface Done {
  ply: number;
  fen?: string;
  next?: string;
}

export interface Step {
  san: string;
  /** In Kriegspiel, the opponent's move has at most the square of a capture, twice. */
  uci: string;
  fen?: string;
}

export interface Position {
  steps: Step[];
  fen: string;
  legal: string[];
  check: boolean;
  ending: string | null;
  opening: string | null;
  opening_class: string | null;
}

export interface Variant {
  name: string;
  title: string;
  summary: string;
  rules: string[];
  fen: string;
}

export interface Level {
  level: number;
  rating: number;
}

export interface Frame {
  fens: string[];
  clocks: Record<Side, number | null>[];
  board: number;
  by: Side | null;
  uci: string | null;
  label: string;
  said: string;
  tries: string[];
}

export interface Replay {
  variant: string;
  title: string;
  players: Record<Side, string>[];
  result: string;
  frames: Frame[];
  games: number;
  issues: string[];
}

export interface Notation {
  name: string;
  example: string;
}

export interface PrintedMove {
  id: number;
  printed: string;
  row: number;
  step: Step | null;
  doubt: string;
  others: Step[];
}

export interface BookGame {
  line: number;
  title: string;
  variant: string;
  fen: string;
  moves: PrintedMove[];
  issues: string[];
  pgn: string;
}

export interface Skipped {
  line: number;
  text: string;
  reason: string;
}

export interface Book {
  lines: string[];
  games: BookGame[];
  skipped: Skipped[];
}
