// My truck, and what delivering or dumping the selected cards would do.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Held } from "../../table/hand.js" */
/** @import { Controls, Parts } from "../../table/types.js" */
/** @import { Choice, Scene } from "./types.js" */
import { MATERIALS, materialAndValue, reward, spoken } from "../../lib/cards.js";
import { art, h, icon } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";
import { contains, same } from "../../table/hand.js";
import { heldCard } from "../../table/held.js";
import { action, figure } from "../../table/widgets.js";
import { factories } from "./board.js";

/** @param {Scene} scene @param {Controls} controls @returns {Parts} */
export function parts(scene, controls) {
  const { view, hand, myTurn } = scene;
  const choice = scene.choices.find(({ cards }) => same(cards, hand.selection));
  const play = choice && (() => controls.play(choice.move));
  const shown = { board: factories(scene, choice), hand: truck(scene), prompt: null, overlay: yard() };
  if (!myTurn) return shown;
  if (view.phase === "dump") {
    const count = view.excess;
    return {
      ...shown,
      prompt: tn(
        "The truck is overloaded. Pick {count} card to dump.",
        "The truck is overloaded. Pick {count} cards to dump.",
        count,
      ),
      actions: action(tn("Dump {count} card", "Dump {count} cards", count), play),
    };
  }
  if (!choice) {
    return {
      ...shown,
      prompt: t("Your turn: pick cards of one material"),
      actions: action(t("Pick cards")),
      tip: { key: "deliver", text: t("Fill a factory to win its reward. You always pick up what lies in its depot.") },
    };
  }
  return {
    ...shown,
    prompt: outcome(choice, view.capacity),
    actions: action(t("Deliver {material}", { material: MATERIALS[choice.material] }), play),
    tip:
      choice.reward === null
        ? { key: "limit", text: t("Your truck holds five cards. Any more must be dumped, at a point each.") }
        : { key: "pairs", text: t("A material's rewards count only once you have at least two of them.") },
  };
}

/** Waste cards as little tiles, for running text. @param {string[]} cards */
export const tiles = (cards) =>
  figure(
    "tiles",
    cards.map(spoken).join(", "),
    cards.map((name) => {
      const { material, value } = materialAndValue(name);
      return h("i", { "data-material": material }, art(material), value === 2 && art(material));
    }),
  );

/** The whole result of a delivery. @param {Choice} choice @param {number} capacity */
function outcome({ reward: won, counts, value, takes, dumps, loses_bonus, ends_game }, capacity) {
  /** @param {string} kind @param {Child[]} words */
  const fact = (kind, ...words) => [h("span", { class: `fact ${kind}` }, words), " "];
  return [
    won === null
      ? fact("", t("Fills {value} of {capacity}", { value, capacity }))
      : fact("", t("Win"), " ", reward(won), " ", counts ? t("(counts)") : t("(not counted yet)")),
    takes.length > 0 && fact("", t("Pick up"), " ", tiles(takes)),
    dumps > 0 && fact("bad", icon("trash"), t("Dump {count}", { count: dumps })),
    loses_bonus && fact("bad", t("Lose the clean bonus")),
    ends_game && fact("last", t("Ends the game")),
  ];
}

/** Five places, and a heap on top of what does not fit. @param {Scene} scene */
function truck(scene) {
  const { hand, view, choices, myTurn } = scene;
  /** A card that cannot join the selection starts a new one. @param {Held} held */
  function tap(held) {
    const joins = !myTurn || choices.some(({ cards }) => contains(cards, [...hand.selection, held.name]));
    hand.toggle(held, !joins);
  }
  const cards = hand.cards.map((held) => heldCard(scene, held, { tap: () => tap(held) }));
  const places = Array.from({ length: Math.max(0, view.hand_limit - cards.length) }, () =>
    h("span", { class: "place" }),
  );
  return h(
    "div",
    {
      class: "hand truck",
      role: "group",
      "aria-label": t("Your truck"),
      "data-overloaded": cards.length > view.hand_limit,
    },
    h("div", { class: "bed" }, cards, places),
    art("truck", "cab"),
    art("wheel", "wheel"),
    art("wheel", "wheel"),
  );
}

/** Where cards come from and are dumped, just out of sight. */
const yard = () =>
  ["stock", "dump"].map((place) => h("span", { class: "yard", "data-key": place, "data-place": place }));
