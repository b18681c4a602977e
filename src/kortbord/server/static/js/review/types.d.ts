// A review as the server sends it. docs/review.md describes the fields.

export interface Overview {
  names: string[];
  moves: number;
  page: number;
  scores: number[];
  winners: number[];
  rounds: { round: number; start: number; goal: string }[];
}

export interface Position {
  view: { turn: number | null; scores: number[] };
  hands: string[][][];
  move: string | null;
  label?: string;
  lines?: [number | null, string][];
}

export interface Finding {
  index: number;
  seat: number;
  better: string;
  played_label: string;
  better_label: string;
  reason: string;
  cost: number | null;
}

export interface Analysis {
  done: boolean;
  progress: number;
  chances: number[][];
  mistakes: Finding[];
  missed: Finding[];
}
