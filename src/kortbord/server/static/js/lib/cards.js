// The cards of both games as elements, from their names: "10h", "joker", "glass2". Null is a card's back.

import { h, svg, use } from "./dom.js";
import { number, t } from "./i18n.js";

/** @type {Record<string, string>} */
const SUIT_SIGNS = { s: "♠", h: "♥", d: "♦", c: "♣" };
/** @type {Record<string, string>} */
const SUITS = { s: t("spades"), h: t("hearts"), d: t("diamonds"), c: t("clubs") };
/** @type {Record<string, string>} */
const RANKS = { A: t("ace"), J: t("jack"), Q: t("queen"), K: t("king") };
/** @type {Record<string, string>} */
export const MATERIALS = { plastic: t("plastic"), glass: t("glass"), metal: t("metal"), paper: t("paper") };

/** For each rank, the heights of the pips in the two side columns and in the middle one. @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [27, 113]],
  3: [[], [27, 70, 113]],
  4: [[27, 113], []],
  5: [[27, 113], [70]],
  6: [[27, 70, 113], []],
  7: [[27, 70, 113], [48]],
  8: [
    [27, 70, 113],
    [48, 92],
  ],
  9: [[25, 55, 85, 115], [70]],
  10: [
    [25, 55, 85, 115],
    [40, 100],
  ],
};
const UPSIDE_DOWN = "rotate(180 50 70)";

/** A playing card's rank and suit. @param {string} name */
export const rankAndSuit = (name) =>
  name === "joker" ? { rank: "", suit: "joker" } : { rank: name.slice(0, -1), suit: name.slice(-1) };

/** A waste card's material and value. @param {string} name */
export const materialAndValue = (name) => ({ material: name.replace("2", ""), value: name.endsWith("2") ? 2 : 1 });

/** A card's name as it is said: "queen of hearts". @param {string} name */
export function spoken(name) {
  const { material, value } = materialAndValue(name);
  if (material in MATERIALS)
    return value === 2 ? t("double {material}", { material: MATERIALS[material] }) : MATERIALS[material];
  if (name === "joker") return t("joker");
  const { rank, suit } = rankAndSuit(name);
  return t("{rank} of {suit}", { rank: RANKS[rank] ?? rank, suit: SUITS[suit] });
}

/** A card's name as it is written: "Q♥". @param {string} name */
export function written(name) {
  const { rank, suit } = rankAndSuit(name);
  return /^[\dAJQK]+$/.test(rank) ? rank + SUIT_SIGNS[suit] : spoken(name);
}

/** @type {Map<string | null, HTMLElement>} */
const drawn = new Map();

/** @param {string | null} name */
export function card(name) {
  const original = drawn.get(name) ?? draw(name);
  drawn.set(name, original);
  return /** @type {HTMLElement} */ (original.cloneNode(true));
}

/** @param {string | null} name */
function draw(name) {
  if (name === null) {
    return h("span", { class: "card back", "aria-hidden": true }, face(frame(6), centred("rose", 50, 70, 66)));
  }
  const attributes = { class: "card", role: "img", "aria-label": spoken(name), "data-card": name };
  const { material, value } = materialAndValue(name);
  if (material in MATERIALS) return h("span", { ...attributes, "data-material": material }, waste(material, value));
  const { rank, suit } = rankAndSuit(name);
  return h("span", { ...attributes, "data-suit": suit }, rank ? face(jumbo(rank, suit), classic(rank, suit)) : joker());
}

/** An R-Eco reward. @param {number} value */
export const reward = (value) => h("span", { class: value < 0 ? "reward negative" : "reward" }, number(value));

/** @param {import("./dom.js").Child[]} parts */
const face = (...parts) => svg("svg", { viewBox: "0 0 100 140", "aria-hidden": true }, ...parts);

/** @param {number} x @param {number} [y] */
const frame = (x, y = x) => svg("rect", { class: "frame", x, y, width: 100 - 2 * x, height: 140 - 2 * y, rx: 5 });

/** @param {string} symbol @param {number} x @param {number} y @param {number} size @param {string} [transform] */
const centred = (symbol, x, y, size, transform) =>
  use(symbol, { x: x - size / 2, y: y - size / 2, width: size, height: size, transform });

/** @param {string | number} words @param {number} x @param {number} y @param {number} size */
const text = (words, x, y, size, anchor = "start") =>
  svg(
    "text",
    { x, y, "font-size": size, "text-anchor": anchor, "letter-spacing": words === "10" ? -size / 14 : 0 },
    words,
  );

/** The face of a small card: one large index, and one large picture. @param {string} rank @param {string} suit */
function jumbo(rank, suit) {
  const picture = "JQK".includes(rank)
    ? use(`court-${rank}`, { x: 6, y: 48, width: 88, height: 92.4 })
    : centred(`suit-${suit}`, 50, 95, 68);
  return svg("g", { class: "jumbo" }, text(rank, 7, 45, 52), centred(`suit-${suit}`, 79, 25, 30), picture);
}

/** @param {string} rank @param {string} suit */
function classic(rank, suit) {
  const pip = `suit-${suit}`;
  const court = "JQK".includes(rank);
  const halves = [undefined, UPSIDE_DOWN].map((transform) =>
    svg(
      "g",
      { transform },
      text(rank, 12.5, 23, 21, "middle"),
      centred(pip, 12.5, 33, 12),
      court && use(`court-${rank}`, { x: 22, y: 11.2, width: 56, height: 58.8 }),
    ),
  );
  const [sides, middle] = PIPS[rank] ?? [[], []];
  const places = [...sides.flatMap((y) => [34.5, 65.5].map((x) => [x, y])), ...middle.map((y) => [50, y])];
  const pips = places.map(([x, y]) =>
    y > 70 ? centred(pip, 100 - x, 140 - y, 21, UPSIDE_DOWN) : centred(pip, x, y, 21),
  );
  return svg("g", { class: "classic" }, halves, pips, rank === "A" && centred(pip, 50, 70, 52));
}

const joker = () =>
  face(text("JOKER", 50, 32, 25, "middle"), use("court-joker", { x: 2, y: 39.5, width: 96, height: 100.8 }));

/** @param {string} material @param {number} value */
function waste(material, value) {
  const pictures =
    value === 2
      ? [frame(11), centred(material, 62, 52, 48), centred(material, 40, 100, 48)]
      : [centred(material, 50, 86, 72)];
  return face(frame(5), pictures, text(value, 14, 44, 38));
}
