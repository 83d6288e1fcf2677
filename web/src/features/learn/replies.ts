// What the server sends, as src/regence/server/lessons/routes.py has it.
import type { Ply, Tags } from "../analysis/replies";

export interface Exercise {
  kind: "squares" | "tour" | "move" | "play" | "quiz";
  text: string;
  choices: string[];
}

export interface Lesson {
  name: string;
  part: string;
  title: string;
  summary: string;
  exercises: Exercise[];
}

export interface Progress {
  fen: string;
  answers: string[];
  status: "open" | "wrong" | "solved" | "failed";
  text: string;
  legal: string[];
  stars: string[];
  last: string | null;
  check: boolean;
  hint: string | null;
  hint_text: string;
}

export interface Term {
  term: string;
  meaning: string;
  caption: string;
  shown: number;
  fen: string;
  steps: Ply[];
}

export interface Chapter {
  title: string;
  text: string;
  headers: Tags;
  fen: string;
  steps: Ply[];
  notes: string[];
}
