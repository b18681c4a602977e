// One position: the move in words, the board, and every hand.

/** @import { Finding, Overview, Position } from "./types.js" */
import { card } from "../lib/cards.js";
import { h, icon } from "../lib/dom.js";
import { capitalised, language, listed, number, t, tn } from "../lib/i18n.js";
import { player, short, withCards } from "../table/widgets.js";

export const percent = new Intl.NumberFormat(language, { style: "percent" }).format;

/** @param {Overview} overview */
export function outcome({ names, winners }) {
  if (!winners.length) return t("The record stops before the game is over.");
  const who = listed(winners.map((seat) => short(names[seat])));
  return tn("{names} wins", "{names} share the win", winners.length, { names: who });
}

/** @param {Overview} overview @param {number} index */
export function whereabouts({ moves, rounds }, index) {
  const round = rounds.findLast(({ start }) => start <= index);
  const move = index < moves ? t("Move {number} of {moves}", { number: index + 1, moves }) : t("The end");
  return round ? `${move} · ${t("Round {round}", { round: round.round })}` : move;
}

/** @param {Overview} overview @param {number} index @param {Position} position @param {Finding} [finding] */
export function caption(overview, index, { view, label }, finding) {
  const move = view.turn !== null && label && [player(overview.names, view.turn), " ", h("b", {}, withCards(label))];
  return [
    h("small", { class: "muted" }, whereabouts(overview, index)),
    h("p", {}, move || outcome(overview)),
    finding && h("p", { class: "sr-only" }, advice(finding)),
  ];
}

/** @param {Finding} finding */
export const advice = ({ better_label, reason }) =>
  h("span", {}, h("b", {}, t("Better:"), " ", withCards(better_label)), " ", h("small", {}, withCards(reason)));

/**
 * @param {Overview} overview @param {number} index @param {Position} position @param {HTMLElement} board
 * @param {number[]} [chances] @param {Finding} [finding]
 */
export function tableau(overview, index, position, board, chances, finding) {
  const { names, rounds } = overview;
  const goal = rounds.findLast(({ start }) => start <= index)?.goal;
  const lines = (position.lines ?? []).map(([seat, text]) =>
    h("li", {}, seat !== null && `${short(names[seat])} `, withCards(text)),
  );
  return [
    finding && h("div", { class: "coach", "data-key": "coach", "aria-hidden": true }, icon("hint"), advice(finding)),
    goal && h("h2", {}, capitalised(goal)),
    board,
    h(
      "ol",
      { class: "open-hands" },
      names.map((_, seat) => openHand(names, seat, position, chances?.[seat], finding)),
    ),
    lines.length > 0 && h("ul", { class: "sequel", "aria-label": t("What came of the move") }, lines),
  ];
}

/** @param {string[]} names @param {number} seat @param {Position} position @param {number} [chance] @param {Finding} [finding] */
function openHand(names, seat, { view, hands, move }, chance, finding) {
  const moving = seat === view.turn;
  // A move is written with the names of its cards.
  const [played, better] = [move, finding?.better].map((written) => (moving && written?.split(" ")) || []);
  const claim = (/** @type {string[]} */ named, /** @type {string} */ name) =>
    named.includes(name) && Boolean(named.splice(named.indexOf(name), 1));
  const shown = (/** @type {string} */ name) =>
    h(
      "span",
      { class: "open-card", "data-played": claim(played, name) },
      card(name),
      claim(better, name) && icon("hint"),
    );
  const score = view.scores[seat];
  return h(
    "li",
    { "aria-current": moving || null },
    h(
      "div",
      { class: "holder" },
      player(names, seat),
      h(
        "small",
        {},
        tn("{points} point", "{points} points", score, { points: number(score) }),
        chance !== undefined && [" · ", t("{chance} to win", { chance: percent(chance) })],
      ),
    ),
    h(
      "div",
      { class: "groups" },
      hands[seat].map((group) => h("span", {}, group.map(shown))),
    ),
  );
}
