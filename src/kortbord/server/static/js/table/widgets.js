// Small pieces that the table and the games' renderers share.

/** @import { Attributes, Child } from "../lib/dom.js" */
import { spoken } from "../lib/cards.js";
import { art, h, icon, mark } from "../lib/dom.js";

/** @type {Record<string, string>} */
const SUITS = { "♠": "s", "♥": "h", "♦": "d", "♣": "c" };

/** The table's large button. Without `act` it waits, but keeps the keyboard's focus. @param {Child} label @param {(() => void) | null} [act] */
export const action = (label, act, key = "action") =>
  h(
    "button",
    {
      class: `button ${key}${act && key === "action" ? " gold" : ""}`,
      "data-key": key,
      "aria-disabled": !act,
      onclick: act,
    },
    h("span", {}, label),
  );

/** @param {string} name @param {string} label @param {(() => void) | null} act @param {Attributes} [more] */
export const iconButton = (name, label, act, more) =>
  h(
    "button",
    {
      class: "button quiet square",
      "data-key": name,
      "aria-label": label,
      title: label,
      "aria-disabled": !act,
      tabindex: act ? null : -1,
      onclick: act,
      ...more,
    },
    icon(name),
  );

/** A player's mark, with as much of the name as tells it from the others. @param {string[]} names @param {number} seat */
export function markOf(names, seat) {
  const start = (/** @type {string} */ name, /** @type {number} */ length) =>
    [...name.trim().toUpperCase()].slice(0, length).join("");
  const length = [1, 2].find((n) => names.filter((name) => start(name, n) === start(names[seat], n)).length === 1);
  return mark(seat, length ? start(names[seat], length) : start(names[seat], 1) + (seat + 1), 2);
}

/** A name that is cut short where there is no room, and never turns the text around it. @param {string} name */
export const named = (name) => h("bdi", { class: "name" }, name);

/** @param {string[]} names @param {number} seat */
export const player = (names, seat) => h("span", { class: "who" }, markOf(names, seat), named(names[seat]));

/** A name that is short enough for a sentence. @param {string} name */
export const short = (name) => `\u2068${[...name].length > 20 ? `${[...name].slice(0, 18).join("")}…` : name}\u2069`;

/** Text in which "K♦" is drawn as a little card. @param {string} text */
export const withCards = (text) =>
  text.split(/((?:10|[2-9AJQK])[♠♥♦♣])/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [rank, suit] = [piece.slice(0, -1), SUITS[piece.slice(-1)]];
    const attributes = { class: "tag", "data-suit": suit, role: "img", "aria-label": spoken(rank + suit) };
    return h("span", attributes, rank, art(`suit-${suit}`));
  });

/** Something that shows `picture` and is read out as `words`. @param {string} className @param {string} words @param {Child[]} picture */
export const figure = (className, words, ...picture) =>
  h("span", { class: className, role: "img", "aria-label": words, title: words }, ...picture);
