// What lies on the table in Garbage: the melds and the two piles.

/** @import { LaidMeld, Meld, Step, View } from "./types.js" */
import { card, rankAndSuit, spoken, written } from "../../lib/cards.js";
import { art, h, steady } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";
import { markOf, short, withCards } from "../../table/widgets.js";

const SMALLEST_CARD_PX = 30;
const LARGEST_CARD_PX = 104;
const PIPS_IN_A_CHIP = 4;

/** The whole table, to look at. @param {View} view @param {string[]} names */
export const board = (view, names) =>
  h(
    "div",
    { class: "still" },
    h("div", { class: "piles" }, piles(view, {})),
    view.melds.length > 0 &&
      h(
        "div",
        { class: "melds" },
        view.melds.map((meld) => laidMeld(meld, names, false)),
      ),
  );

/**
 * The melds as real cards, as large as the room allows, or as chips once those would be too small.
 * @param {View} view @param {string[]} names @param {{width: number, height: number}} room @param {Step["melds"]} targets
 */
export function melds(view, names, room, targets) {
  if (!view.melds.length) return steady(view.melds, [], () => contractOutline(view.contract));
  let size = LARGEST_CARD_PX;
  while (size >= SMALLEST_CARD_PX && !fit(view.melds, size, room)) size -= 2;
  const chips = size < SMALLEST_CARD_PX;
  return h(
    "div",
    { class: chips ? "melds chips" : "melds", "--card": `${size}px`, "data-aiming": Boolean(targets?.size) },
    view.melds.map((meld) => {
      const choose = targets?.get(meld.number);
      return steady(meld, [names, chips, choose], () => laidMeld(meld, names, chips, choose));
    }),
  );
}

/** Mirrors the spacing of .melds in garbage.css. @param {Meld[]} melds @param {number} size @param {{width: number, height: number}} room */
function fit(melds, size, room) {
  const gap = size * 0.26;
  const line = room.width - 16;
  let [rows, used] = [1, 0];
  for (const { cards } of melds) {
    const width = cards.length * (size + 1) + size * 0.3 + 5;
    if (width > line) return false;
    if (used + width > line) [rows, used] = [rows + 1, 0];
    used += width + gap;
  }
  return rows * (size * 1.4 + 6 + gap) <= room.height - 6;
}

/** @param {LaidMeld} meld @param {string[]} names @param {boolean} asChip @param {() => void} [choose] */
function laidMeld(meld, names, asChip, choose) {
  const label = t("Meld {number}, laid by {name}: {cards}", {
    number: meld.number,
    name: short(names[meld.owner]),
    cards: spokenMeld(meld),
  });
  const attributes = {
    class: choose ? "meld lit" : "meld",
    "data-key": meld.number,
    "data-place": `meld-${meld.number}`,
    "aria-label": label,
  };
  const content = [markOf(names, meld.owner), asChip ? chip(meld) : meldCards(meld)];
  return h("button", { ...attributes, disabled: !choose, onclick: choose }, content);
}

/** @param {Meld} meld */
export const spokenMeld = ({ kind, cards, stands_for }) =>
  cards
    .map((name, index) =>
      name === "joker"
        ? t("joker as {card}", { card: kind === "run" ? spoken(stands_for[index]) : stands_for[index] })
        : spoken(name),
    )
    .join(", ");

/** A meld's cards, where each joker shows what it stands for. @param {Meld} meld */
export const meldCards = ({ kind, cards, stands_for }) =>
  cards.map((name, index) => {
    const meaning =
      kind === "run" ? withCards(written(stands_for[index])) : h("span", { class: "tag" }, stands_for[index]);
    return name === "joker" ? h("span", { class: "wild", "data-labelled": true }, card(name), meaning) : card(name);
  });

/** A set as its rank over its suits, and a run as its ranks and then its suit. A star is a joker. @param {Meld} meld */
function chip({ kind, cards, stands_for }) {
  const pip = (/** @type {string} */ suit) =>
    h("i", { "data-suit": suit }, art(suit === "joker" ? "star" : `suit-${suit}`));
  if (kind === "set") {
    const suits = cards.map((name) => rankAndSuit(name).suit);
    const under =
      suits.length > PIPS_IN_A_CHIP ? [`×${suits.length}`, suits.includes("joker") && pip("joker")] : suits.map(pip);
    return h("span", { class: "chip" }, h("span", {}, h("b", {}, stands_for[0]), h("small", {}, under)));
  }
  const { suit } = rankAndSuit(stands_for[0]);
  const ranks = stands_for.map((name, index) =>
    h("span", {}, h("b", {}, rankAndSuit(name).rank), h("small", {}, pip(cards[index] === "joker" ? "joker" : suit))),
  );
  return h("span", { class: "chip", "data-suit": suit }, ranks);
}

/** An empty table has the contract printed on its cloth. @param {string} contract such as "set3+run4" */
function contractOutline(contract) {
  const parts = contract.split("+").map((part) => ({ isSet: part.startsWith("set"), size: Number(part.slice(3)) }));
  const outlines = parts.map(({ isSet, size }) => {
    const places = Array.from({ length: size }, (_, index) =>
      h(
        "i",
        {},
        isSet ? "8" : ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][index],
        art(`suit-${isSet ? "shcd"[index % 4] : "h"}`),
      ),
    );
    return h("div", {}, h("div", {}, places), isSet ? t("Set of {size}", { size }) : t("Run of {size}", { size }));
  });
  const total = parts.reduce((sum, part) => sum + part.size, 0);
  return h("div", { class: "outline", "aria-hidden": true, "--places": total }, outlines);
}

/** @param {View} view @param {Step} step */
export function piles(view, { stock, discard }) {
  const top = view.discard ? t("Discard pile: {card}", { card: spoken(view.discard) }) : t("The discard pile is empty");
  /** @param {string} place @param {string} label @param {(() => void) | undefined} act @param {import("../../lib/dom.js").Child} content */
  const pile = (place, label, act, content) =>
    h(
      "button",
      {
        class: act ? "pile lit" : "pile",
        "data-place": place,
        "aria-label": label,
        "aria-disabled": !act,
        onclick: act,
      },
      content,
    );
  return [
    pile("stock", tn("Stock: {count} card", "Stock: {count} cards", view.stock), stock, [
      view.stock > 0 && card(null),
      h("span", { class: "count" }, view.stock),
    ]),
    pile("discard", top, discard, [
      view.discards > 1 && h("span", { class: "under" }),
      view.discard && card(view.discard),
    ]),
  ];
}
