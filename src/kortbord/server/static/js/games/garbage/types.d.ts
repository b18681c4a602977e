// Garbage as the server shows it.

import type * as table from "../../table/types.js";

export interface Meld {
  kind: "set" | "run";
  cards: string[];
  stands_for: string[];
}

export interface LaidMeld extends Meld {
  number: number;
  owner: number;
}

export interface View extends table.View {
  phase: "cut" | "draw" | "buy" | "play" | "over";
  round: number;
  rounds: number;
  contract: string;
  dealer: number;
  active: number;
  cut?: { needed: number; deck: number };
  turns_left: number;
  stock: number;
  discards: number;
  discard: string | null;
  players: { cards: number; down: boolean; buys: number }[];
  melds: LaidMeld[];
  drawn?: string | null;
}

export interface Choice extends table.Choice {
  kind: "cut" | "draw" | "take" | "buy" | "pass" | "meld" | "add" | "swap" | "discard";
  aim?: number;
  caution?: "joker" | "fits" | null;
  meld?: number;
  end?: "low" | "high" | null;
  melds?: Meld[];
}

export interface Guide {
  groups: string[][];
  progress: { kind: "set" | "run"; size: number; have: number }[];
  fits: string[];
  add_all: string[];
  points: number;
  may_buy: boolean;
}

export type Scene = table.Scene<View, Choice, Guide>;

/** What the player can do now. `stock`, `discard` and `melds` are the targets that light up. */
export interface Step extends Partial<table.Parts> {
  stock?: () => void;
  discard?: () => void;
  melds?: Map<number, () => void>;
  /** Cards that the preview uses besides the selected ones. */
  suggested?: string[];
  /** A second button, beside the piles. */
  extra?: table.Parts["actions"];
}
