// My cards: their order, their groups, and which are selected.

import { recall, remember } from "../lib/storage.js";

/** @typedef {{id: number, name: string, group: number, fresh: boolean}} Held a card; twins differ by `id` */

const ORDERS_KEPT = 16;
const LOOSE = -1;

export class Hand {
  /** @type {Held[]} */
  cards = [];
  /** @type {Set<Held>} */
  selected = new Set();
  /** The player has dragged the cards into an order of their own. */
  ownOrder = false;
  /** The card that Tab stops at. @type {Held | undefined} */
  focused;
  /** @type {Set<Held>} */
  #played = new Set();
  #deal = "";
  #nextId = 0;

  /** @param {string} owner the table and seat
   * @param {() => void} changed called when the player changes the selection or the order
   * @param {() => void} redraw
   */
  constructor(owner, changed, redraw) {
    this.owner = owner;
    this.changed = changed;
    this.redraw = redraw;
  }

  get selection() {
    return this.cards.filter((held) => this.selected.has(held)).map((held) => held.name);
  }

  /**
   * Follows the server. Cards that stay keep their places, and new ones come last.
   * @param {string[]} names @param {number} [round] @returns {Held[]} the new cards
   */
  hold(names, round = 1) {
    const deal = `${this.owner}/${round}`;
    if (deal !== this.#deal) {
      const saved = Object.fromEntries(savedOrders())[deal];
      this.#deal = deal;
      this.ownOrder = Boolean(saved);
      this.cards = (saved ?? []).map((name) => this.#create(name));
    }
    // Of two twins, the one that was played is the one that leaves.
    const staying = this.cards.toSorted((a, b) => Number(this.#played.has(a)) - Number(this.#played.has(b)));
    const found = pick(staying, names);
    const added = names.filter((_, index) => !found[index]).map((name) => this.#create(name));
    this.cards = [...this.cards.filter((held) => found.includes(held)), ...added];
    this.selected = new Set(this.cards.filter((held) => this.selected.has(held)));
    if (this.ownOrder) this.#save();
    return added;
  }

  /** Lays the cards out in groups. @param {string[][]} groups @param {number} kept how many of them belong together; the rest are loose */
  regroup(groups, kept) {
    const numbers = groups.flatMap((group, index) =>
      group.map(() => (index < kept && group.length > 1 ? index : LOOSE)),
    );
    this.cards = pick(this.cards, groups.flat()).flatMap((held, index) =>
      held ? Object.assign(held, { group: numbers[index] }) : [],
    );
    this.ownOrder = false;
    this.#save();
  }

  /** Marks these cards as new, the latest of twins. @param {string[]} names */
  markFresh(names) {
    const fresh = pick(
      this.cards.toSorted((a, b) => b.id - a.id),
      names,
    );
    for (const held of this.cards) held.fresh = fresh.includes(held);
  }

  /** @param {Held} held @param {number} index */
  move(held, index) {
    this.cards = this.cards.filter((other) => other !== held).toSpliced(index, 0, held);
    for (const card of this.cards) card.group = LOOSE;
    this.ownOrder = true;
    this.#save();
    this.changed();
  }

  /** Selects or deselects a card. @param {Held} held @param {boolean} alone the other cards are let go */
  toggle(held, alone) {
    if (!this.selected.delete(held)) this.selected = new Set([...(alone ? [] : this.selected), held]);
    this.changed();
  }

  /** The cards with these names, selected ones first. @param {string[]} names */
  find(names) {
    return pick([...new Set([...this.selected, ...this.cards])], names).filter((held) => held !== undefined);
  }

  /** @param {string[]} names */
  select(names) {
    this.selected = new Set(this.find(names));
  }

  finishMove() {
    this.#played = this.selected;
    this.selected = new Set();
  }

  /** @param {string} name @returns {Held} */
  #create(name) {
    return { id: this.#nextId++, name, group: LOOSE, fresh: false };
  }

  #save() {
    const others = savedOrders().filter(([deal]) => deal !== this.#deal);
    const mine = this.ownOrder ? [[this.#deal, this.cards.map((held) => held.name)]] : [];
    remember("orders", [...mine, ...others].slice(0, ORDERS_KEPT));
  }
}

/** @returns {[string, string[]][]} */
const savedOrders = () => recall("orders", []);

/** For each name a card of its own, or undefined. @param {Held[]} cards @param {string[]} names */
function pick(cards, names) {
  const left = [...cards];
  return names.map((name) => {
    const index = left.findIndex((held) => held.name === name);
    return index < 0 ? undefined : left.splice(index, 1)[0];
  });
}

/** Whether `cards` has all of `some`, twins counted. @param {string[]} cards @param {string[]} some */
export function contains(cards, some) {
  const count = (/** @type {string[]} */ names, /** @type {string} */ name) => names.filter((n) => n === name).length;
  return some.every((name) => count(some, name) <= count(cards, name));
}

/** @param {string[]} cards @param {string[]} others */
export const same = (cards, others) => cards.length === others.length && contains(cards, others);
