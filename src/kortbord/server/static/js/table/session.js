// What the page knows about its table, kept in step with the server.

/** @import { Renderer, Scene, State, Table } from "./types.js" */
import { language, t } from "../lib/i18n.js";
import { settings } from "../lib/settings.js";
import { Hand } from "./hand.js";

/** Long enough to see my last card land before a shared device covers my hand. */
const COVER_DELAY_MS = 600;

export class Session {
  /** @type {Table | null} */
  table = null;
  /** @type {Scene | null} */
  scene = null;
  /** On a shared device, the seat whose player has lifted the cover. @type {number | null} */
  uncovered = null;
  /** The move that awaits an answer, then those that follow it. @type {string[]} */
  #moves = [];
  #coverTimer = 0;
  #wantsRematch = false;

  /** @param {Renderer} game @param {(message: Record<string, unknown>) => boolean} send @param {() => void} redraw */
  constructor(game, send, redraw) {
    this.game = game;
    this.send = send;
    this.redraw = redraw;
  }

  get shared() {
    return (this.table?.you.seats.length ?? 0) > 1;
  }

  get busy() {
    return this.#moves.length > 0;
  }

  hello() {
    this.#moves = [];
    const { hints, fast } = settings;
    const seat = this.shared ? this.uncovered : undefined;
    return { type: "hello", screen: true, pause: true, lang: language, hints, fast, seat };
  }

  /** @param {string[]} moves */
  play = (...moves) => {
    if (this.busy || !this.scene) return;
    this.#moves = moves;
    this.#sendMove(this.scene);
  };

  /** @param {number | null} seat */
  uncover(seat) {
    this.uncovered = seat;
    this.send({ type: "look", seat });
  }

  askForRematch() {
    this.#wantsRematch = this.send({ type: "rematch" });
  }

  /** @param {Table} table */
  receiveTable(table) {
    // A TV follows the players to their next table.
    const follows = this.#wantsRematch || (this.table?.rematch === null && !table.you.seats.length);
    if (table.rematch && follows) location.assign(`/t/${table.rematch}`);
    if (table.rematch) this.#wantsRematch = false;
    this.table = table;
    if (!table.you.seats.some((seat) => seat === this.uncovered)) this.uncovered = null;
    if (this.scene) Object.assign(this.scene, { table, names: namesAt(table) });
  }

  /** @param {State} state */
  receiveState(state) {
    const { table, scene: old } = this;
    if (!table || !state.view) return;
    if (this.shared && state.seat !== null && state.seat !== this.uncovered) return this.uncover(this.uncovered);

    const sameSeat = old?.seat === state.seat;
    const changed = !sameSeat || old.version !== state.version;
    const earlier = state.sync ? [] : (old?.events ?? []).filter((event) => event.n < state.events_from);
    const hand = sameSeat ? old.hand : new Hand(`${table.id}/${state.seat}`, () => this.#selected(), this.redraw);
    const scene = {
      ...state,
      table,
      hand,
      events: [...earlier, ...state.events],
      sheet: state.sheet ?? old?.sheet ?? [],
      names: namesAt(table),
      myTurn: state.seat !== null && state.turn === state.seat && !state.pause,
      room: old?.room ?? { width: 0, height: 0 },
      ...(changed
        ? { hint: null, arranged: null, refusal: null }
        : { hint: old.hint, arranged: old.arranged, refusal: old.refusal }),
    };
    this.scene = scene;
    if (changed && this.#moves.shift()) hand.finishMove();
    this.game.receive(scene);
    if (changed && this.busy) this.#sendMove(scene);
    this.#coverAfterTurn(scene);
  }

  /** @param {NonNullable<Scene["hint"]> & {version: number}} hint */
  receiveHint(hint) {
    if (hint.version !== this.scene?.version) return;
    this.scene.hand.select(hint.choice?.cards ?? []);
    Object.assign(this.scene, { hint, refusal: null });
  }

  /** @param {NonNullable<Scene["arranged"]> & {version: number}} arranged */
  receiveArranged(arranged) {
    if (arranged.version === this.scene?.version) this.scene.arranged = arranged;
  }

  /** @param {string | null} reason */
  refuse(reason) {
    this.#moves = [];
    if (this.scene) this.scene.refusal = reason;
  }

  /** @param {Scene} scene */
  #sendMove({ version, myTurn }) {
    if (myTurn && this.send({ type: "move", version, move: this.#moves[0] })) return;
    this.refuse(myTurn ? t("No contact with the server. Try again.") : null);
    this.redraw();
  }

  #selected() {
    if (this.scene) Object.assign(this.scene, { hint: null, refusal: null });
    this.redraw();
  }

  /** @param {Scene} scene */
  #coverAfterTurn({ seat, turn, view, table, myTurn, pause }) {
    const waitingForOthers = !pause && view.active === seat && turn !== null && !table.you.seats.includes(turn);
    if (!this.shared || seat === null || myTurn || waitingForOthers) {
      clearTimeout(this.#coverTimer);
      this.#coverTimer = 0;
    } else {
      this.#coverTimer ||= setTimeout(() => this.uncover(null), COVER_DELAY_MS);
    }
  }
}

/** @param {Table} table */
export const namesAt = (table) =>
  table.seats.map((seat, index) => seat.name || t("Seat {number}", { number: index + 1 }));
