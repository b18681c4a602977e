// R-Eco as the server shows it.

import type * as table from "../../table/types.js";

export interface Factory {
  material: string;
  cards: string[];
  value: number;
  rewards: number[];
  depot: string[];
}

export interface View extends table.View {
  phase: "play" | "dump" | "over";
  excess: number;
  stock: number;
  capacity: number;
  hand_limit: number;
  factories: Factory[];
  players: {
    cards: number;
    dumped: number;
    rewards: Record<string, number[]>;
    points: Record<string, number>;
    bonus: number;
  }[];
}

/** A delivery and its whole result. A dump has only `cards`. */
export interface Choice extends table.Choice {
  cards: string[];
  material: string;
  value: number;
  reward: number | null;
  counts: boolean;
  takes: string[];
  dumps: number;
  loses_bonus: boolean;
  ends_game: boolean;
}

export type Scene = table.Scene<View, Choice>;
