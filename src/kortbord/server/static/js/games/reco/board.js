// R-Eco's four rows: a factory, its rewards and its depot.

/** @import { Choice, Factory, Scene, View } from "./types.js" */
import { card, MATERIALS, materialAndValue, reward, spoken } from "../../lib/cards.js";
import { art, h, steady } from "../../lib/dom.js";
import { capitalised, number, t } from "../../lib/i18n.js";
import { figure, markOf, short } from "../../table/widgets.js";

/** The whole table, to look at. @param {View} view @param {string[]} names */
export const board = (view, names) =>
  frame(
    false,
    view.factories.map((factory) => row(factory, view, names, null)),
  );

/** The table in play. @param {Scene} scene @param {Choice} [preview] a delivery whose result is shown */
export function factories({ view, names, seat }, preview) {
  const rows = view.factories.map((factory) => {
    const delivery = preview?.material === factory.material ? preview : undefined;
    return steady(factory, [names, delivery], () => row(factory, view, names, seat, delivery));
  });
  return frame(seat !== null, rows);
}

/** @param {boolean} seated @param {Node[]} rows */
function frame(seated, rows) {
  const headings = [t("Factory"), t("Rewards"), t("Depot")].map((text) => h("span", {}, text));
  return h(
    "div",
    { class: "factories", "data-seated": seated },
    h("div", { class: "headings", "aria-hidden": true }, headings),
    rows,
  );
}

/** @param {Factory} factory @param {View} view @param {string[]} names @param {number | null} me @param {Choice} [delivery] */
function row(factory, view, names, me, delivery) {
  const { material, depot } = factory;
  const waiting = t("Depot: {cards}", { cards: depot.map(spoken).join(", ") || "0" });
  return h(
    "div",
    {
      class: delivery ? "factory lit" : "factory",
      role: "group",
      "aria-label": MATERIALS[material],
      "data-key": material,
      "data-material": material,
    },
    works(factory, view.capacity, delivery),
    h("div", { class: "rewards" }, pile(factory, delivery), winners(view, names, me, material)),
    h(
      "div",
      { class: "depot", "data-place": `depot-${material}`, role: "img", "aria-label": waiting },
      depot.map(card),
    ),
  );
}

/** The material, and a gauge with a block for each card in the factory. @param {Factory} factory @param {number} capacity @param {Choice} [delivery] */
function works({ material, cards, value }, capacity, delivery) {
  const blocks = [];
  let filled = 0;
  for (const [index, name] of [...cards, ...(delivery?.cards ?? [])].entries()) {
    const span = Math.min(materialAndValue(name).value, capacity - filled);
    if (span > 0)
      blocks.push(
        h(
          "i",
          { class: index < cards.length ? "full" : "coming", "--span": span },
          Array.from({ length: span }, () => art(material)),
        ),
      );
    filled += span;
  }
  const empty = Array.from({ length: capacity - filled }, () => h("i"));
  return h(
    "div",
    { class: "works" },
    h(
      "span",
      { class: "plant", "data-place": `factory-${material}`, "aria-hidden": true },
      art("factory"),
      art(material),
    ),
    h("b", {}, capitalised(MATERIALS[material])),
    figure("gauge", t("The factory has {value} of {capacity}", { value, capacity }), blocks, empty),
  );
}

/** @param {Factory} factory @param {Choice} [delivery] */
function pile({ rewards }, delivery) {
  const words = t("Rewards left: {rewards}", { rewards: rewards.map(number).join(", ") || "0" });
  const [top, ...next] = rewards;
  const won = delivery !== undefined && delivery.reward !== null;
  return figure(
    won ? "next won" : "next",
    words,
    top !== undefined && reward(top),
    next.map((value) => h("i", {}, number(value))),
  );
}

/** Who holds this material's rewards, me first. @param {View} view @param {string[]} names @param {number | null} me @param {string} material */
function winners({ players }, names, me, material) {
  const seats = [...names.keys()]
    .filter((seat) => players[seat].rewards[material].length)
    .sort((a, b) => Number(b === me) - Number(a === me));
  const holdings = seats.map((seat) => {
    const rewards = players[seat].rewards[material];
    const words = t("{name} has won {rewards}", { name: short(names[seat]), rewards: rewards.map(number).join(", ") });
    return figure(
      seat === me ? "holding mine" : "holding",
      words,
      seat === me ? t("You") : markOf(names, seat),
      rewards.map(reward),
    );
  });
  return h("div", { class: "holdings" }, holdings);
}
