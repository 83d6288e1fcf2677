// What the analysis board is sent, as src/regence/server/analysis has it.

import type { Side } from "../../api/types";
import type { ReadAs } from "../../components/EncodingDialog";

export interface Ply {
  san: string;
  uci: string;
  fen: string;
}

export interface Notes {
  comment: string;
  before: string;
  nags: number[];
}

export type Tags = Record<string, string>;

export interface Tree {
  variant: string;
  fen: string;
  headers: Tags;
  comment: string;
  nodes: (Ply & Notes & { parent: number })[];
  issues: string[];
  /** Only in a draft: see `Sheet`. */
  hasEnded?: boolean;
}

export interface Saved {
  id: string;
  title: string;
  revision: number;
  updated: number;
}

export interface Study extends Saved {
  tree: Tree;
  yours: boolean;
}

/** White's, both of them. `chances` runs from 0 to 100. */
export interface Scored {
  score: string;
  chances: number;
}

export type Label = "inaccuracy" | "mistake" | "blunder";

export interface Fault extends Scored {
  label: Label;
  nag: number;
  sentence: string;
  note: string;
  better: Ply[];
  refutation: Ply[];
}

export type Verdict = Fault | (Scored & { label: null });

export interface Review {
  engine: string;
  start: Scored;
  verdicts: Verdict[];
  accuracy: Record<Side, number | null>;
  page: string;
}

/** All that has been heard in answer to one question. It is whole once it has a `status`. */
export interface Answer {
  status?: number;
  detail?: string;
  notice?: string;
  engine?: string;
  depth?: number;
  lines?: (Scored & { steps: Ply[] })[];
  progress?: number;
  review?: Review;
  verdict?: Verdict;
}

export interface Holding {
  games: number;
  may_import: boolean;
}

export interface Imported {
  added: number;
  duplicates: number;
  damaged: number;
  corrected: number;
  read_as: ReadAs | null;
  issues: string[];
}

export interface Explored {
  uci: string | null;
  san: string | null;
  games: number;
  white: number;
  draws: number;
  black: number;
  rating: number | null;
}

export interface Page {
  games: { id: number; ply: number; headers: Tags }[];
  more: boolean;
}
