import type { Child } from "../lib/dom.js";

/** A pad as the server sends it. `sheet` is the game's own. */
export interface Pad<Sheet = unknown> {
  id: string;
  version: number;
  game: string;
  title: string;
  names: string[];
  options: Record<string, unknown>;
  house_rules: { name: string; label: string; value: string }[];
  entries: Record<string, unknown>;
  scores: number[];
  ranks: number[];
  winners: number[];
  table: { id: string; status: string } | null;
  sheet: Sheet;
}

/** What a person has entered in a place but not saved, and what stood there when they began. */
export interface Draft {
  was: unknown;
  now: unknown;
}

/** One seat's entry while it is edited. */
export interface Slot<Entry> {
  seat: number;
  entry: Entry | null;
  /** Nothing has been entered since the seat was chosen. */
  fresh: boolean;
  write(entry: Entry | null): void;
  /** Goes to the next seat that has no entry, if there is one. */
  next(): void;
}

/** Entries that are saved together, one for each seat. */
export interface Form<Entry = unknown> {
  title: string;
  /** Each seat's place. */
  places: string[];
  /** Places that are no seat's, and what they are called. */
  others?: Record<string, string>;
  /** What a seat that is passed over gets. */
  blank?: Entry;
  /** An entry in words. */
  summary(entry: Entry): string;
  /** What fits under a name, if the summary does not. */
  brief?(entry: Entry): Child;
  /** The element marked `data-first` gets the focus. */
  controls(slot: Slot<Entry>): Child;
  shortcut?(slot: Slot<Entry>): Child;
}

/** A module in games/, named as its game. */
export interface Game {
  /** The felt at the top while the match is in play. */
  stage(): Child;
  /** The panels below the standings. */
  details(): Child;
  /** The form that has a place. */
  formOf(place: string): Form;
  /** Buttons under the standings. */
  tools?(): Child;
  /** The scores mean nothing yet. */
  undecided?(): boolean;
}

export interface Round {
  goal: string;
  parts: { kind: "set" | "run"; size: number }[];
  dealer: number;
  points: (number | null)[];
  totals: number[] | null;
}

export interface GarbageSheet {
  round: number | null;
  cut: { cards: number; bonus: number };
  keypad: string[];
  values: Record<string, number>;
  rounds: Round[];
}

export interface Hand {
  cards?: string[];
  total?: number;
  typed?: string;
}

export interface RecoSheet {
  materials: string[];
  pile: number[];
  rewards_that_count: number;
  setup: string[];
  tallies: { points: Record<string, number>; dumped: number; bonus: number }[];
}

export interface Holding {
  rewards: Record<string, number[]>;
  dumped: number;
}
