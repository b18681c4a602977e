// The messages of docs/protocol.md, and what the table page and a game's renderer expect of each other.

import type { Child } from "../lib/dom.js";
import type { Hand } from "./hand.js";

export interface Seat {
  name: string | null;
  bot: string | null;
  free: boolean;
  host: boolean;
  connected: boolean;
  covered: boolean;
  hints: boolean;
}

export interface Table {
  id: string;
  game: string;
  title: string;
  options: Record<string, unknown>;
  start: { round: number; totals: number[] } | null;
  status: "lobby" | "preparing" | "playing" | "over";
  url: string;
  code: string | null;
  preparing: { progress: number; seconds: number } | null;
  rematch: string | null;
  seats: Seat[];
  levels: { name: string; title: string }[];
  claims: { id: number; seat: number; mine: boolean; may_answer: boolean }[];
  you: { seats: number[]; host: boolean; owner: boolean };
}

/** What the views of all games have. `active` is whose turn it is while another seat answers something. */
export interface View {
  turn: number | null;
  active?: number;
  round?: number;
  scores: number[];
  winners: number[];
  players: { cards: number }[];
  hand?: string[] | null;
}

export interface GameEvent {
  n: number;
  type: string;
  text: string | null;
  seat?: number;
  card?: string;
  cards?: string[];
  [detail: string]: unknown;
}

export interface RoundEnd extends GameEvent {
  round: number;
  out: number | null;
  hands: string[][];
  points: number[];
  totals: number[];
}

export interface Choice {
  move: string;
  kind: string;
  label: string;
  cards?: string[];
}

export interface SheetRow {
  totals: number[];
  round?: number;
  points?: number[];
  bonus?: number[];
}

export interface State<V = View, C = Choice, G = unknown> {
  version: number;
  turn: number | null;
  seat: number | null;
  view: V;
  sync: boolean;
  events_from: number;
  events: GameEvent[];
  choices: C[];
  guide: G | null;
  can_undo: boolean;
  contracts: string[];
  sheet: SheetRow[] | null;
  pause: { waiting: number[]; round_end: RoundEnd } | null;
  countdown: { seconds: number; of: number } | null;
  answer: "buy" | "pass" | null;
}

/** Everything that the page knows: the latest state with the whole history, and what the player has done since. */
export interface Scene<V = View, C = Choice, G = unknown> extends State<V, C, G> {
  table: Table;
  sheet: SheetRow[];
  names: string[];
  myTurn: boolean;
  hand: Hand;
  hint: { move: string; label: string; reason: string; choice: C | null } | null;
  arranged: { cards: string[]; choices: C[]; reason: string | null } | null;
  /** Why the latest move was refused. */
  refusal: string | null;
  /** The board's size in pixels. */
  room: { width: number; height: number };
}

export interface Controls {
  /** Plays moves one after another. */
  play(...moves: string[]): void;
  send(message: Record<string, unknown>): void;
  redraw(): void;
}

/** A game's share of the screen. */
export interface Parts {
  board: Child;
  piles?: Child;
  hand: Child;
  prompt: Child;
  /** The prompt tells what is wrong. */
  wrong?: boolean;
  /** Lies over the board. */
  overlay?: Child;
  actions?: Child;
  tip?: { key: string; text: string } | null;
}

/** A card on its way between two `data-place`s. The place `seat-N` of my own seat is my hand. */
export interface Flight {
  card: string | null;
  from: string;
  to: string;
}

export interface Renderer<S = Scene> {
  heading(scene: S): { small: string; large: string };
  /** What a player's badge says besides the name, the cards and the score. */
  facts(scene: S, seat: number): Child;
  /** Called once for each state, before it is drawn. */
  receive(scene: S): void;
  parts(scene: S, controls: Controls): Parts;
  flights(event: GameEvent, scene: S): Flight[];
  /** The types of event that make up a turn in the recap, and those that get a line between turns. */
  recap: { turn: string[]; aside: string[] };
  /** An event in the recap, where its `text` would be too long. */
  phrase?(event: GameEvent): Child;
  /** How each score adds up. */
  breakdown(scene: S): Child;
  chart(scene: S): { label: string; rows: number[][]; first: number };
  /** The hands and points of the round that just ended, in a game of rounds. */
  roundEnd?(scene: S, event: RoundEnd): Child;
  lobbyNote?(table: Table): string | null;
}
