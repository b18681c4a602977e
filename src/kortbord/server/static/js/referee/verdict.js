// The referee's answer, laid out on the felt.

import { card, spoken, written } from "../lib/cards.js";
import { find, h, icon, patch } from "../lib/dom.js";
import { capitalised, t } from "../lib/i18n.js";

/**
 * @typedef {object} Meld
 * @property {(string | null)[]} cards null where one is missing
 * @property {string[] | null} stands_for
 * @property {string} [title] in a hand
 * @property {boolean} [legal] on its own
 * @property {string} [text]
 *
 * @typedef {object} Verdict
 * @property {boolean} [waiting]
 * @property {string} [refusal]
 * @property {string[]} [goals]
 * @property {string[]} [hand]
 * @property {string} [text]
 * @property {number} [missing]
 * @property {Meld[]} [melds]
 * @property {string[]} [spare]
 */

/** @param {Verdict} verdict @param {string} question */
export function showVerdict({ waiting, refusal, hand = [], text, missing, melds = [], spare = [] }, question) {
  const invitation =
    question === "hand" ? t("Tap or type the cards of a hand.") : t("Tap or type the cards of a meld.");
  const lines = waiting
    ? [ruling(null, t("Waiting for the referee. The very first time, this can take a minute."))]
    : refusal
      ? [ruling(false, refusal)]
      : !hand.length
        ? [ruling(null, invitation)]
        : text
          ? [ruling(!missing, text)]
          : melds.map((meld) => ruling(meld.legal ?? null, meld.text ?? ""));
  patch(find("#ruling"), lines);
  const leftovers = spare.length > 0 && group({ cards: spare, stands_for: null, title: t("Left over") }, "spare");
  patch(
    find("#layout"),
    melds.map((meld) => group(meld)),
    leftovers,
  );
}

/** @param {boolean | null} good @param {string} words */
const ruling = (good, words) =>
  h("p", { "data-good": String(good) }, good !== null && icon(good ? "check" : "close"), h("span", {}, words));

/** @param {Meld} meld */
function group({ cards, stands_for, title }, look = "") {
  const faces = cards.map((name, index) => {
    if (!name) return h("span", { class: "gap", role: "img", "aria-label": t("a missing card") });
    const meant = name === "joker" && stands_for?.[index];
    const isCard = meant && /[shdc]$/.test(meant);
    return h(
      "span",
      {},
      card(name),
      meant &&
        h(
          "small",
          { role: "img", "aria-label": t("as {card}", { card: isCard ? spoken(meant) : meant }) },
          isCard ? written(meant) : meant,
        ),
    );
  });
  return h("figure", { class: look || null }, title && h("figcaption", {}, capitalised(title)), h("div", {}, faces));
}
