// R-Eco on the pad: the set-up, each player's rewards and dumped cards, and how the scores add up.

/** @import { Form, Holding, RecoSheet, Slot } from "../types.js" */
import { iconButton } from "../../house-rules/controls.js";
import { card, MATERIALS, reward } from "../../lib/cards.js";
import { art, h, icon } from "../../lib/dom.js";
import { capitalised, number, signed, t, tn } from "../../lib/i18n.js";
import { markOf, player, short } from "../../table/widgets.js";
import { openEditor } from "../editor.js";
import { entered, pad, saved } from "../state.js";

/** @type {Holding} */
const NOTHING = { rewards: {}, dumped: 0 };

const sheet = () => /** @type {RecoSheet} */ (pad.sheet);

/** @param {string} material */
const factory = (material) =>
  h("span", { class: "factory", "data-material": material }, art(material), capitalised(MATERIALS[material]));

/** @returns {Form<Holding>} */
export const formOf = () => ({
  title: t("Rewards and dumping"),
  places: pad.names.map((_, seat) => String(seat)),
  blank: NOTHING,
  brief: () => icon("check"),
  summary({ rewards, dumped }) {
    const piles = Object.entries(rewards).filter(([, held]) => held.length);
    const held = piles.map(([material, values]) => `${MATERIALS[material]} ${values.map(number).join(" ")}`);
    return [...held, t("{count} dumped", { count: dumped })].join(", ");
  },
  controls: (slot) => [
    h("h3", { tabindex: -1, "data-first": true }, t("Tap what {name} has", { name: short(pad.names[slot.seat]) })),
    sheet().materials.map((material) => rewardKeys(slot, material)),
    dumping(slot),
  ],
});

/** Each score depends on what all the others dumped. */
export const undecided = () => !pad.winners.length;

export function stage() {
  const { materials, pile, setup } = sheet();
  return [
    h("h2", {}, tn("Set-up for {count} player", "Set-up for {count} players", pad.names.length)),
    h(
      "div",
      { class: "example apart", "aria-hidden": true },
      h(
        "span",
        {},
        materials.map((material) => card(material)),
      ),
    ),
    h(
      "ol",
      { class: "steps" },
      h("li", {}, t("Stack each factory's rewards, from the top:"), h("span", { class: "pile" }, pile.map(reward))),
      setup.map((step) => h("li", {}, step)),
    ),
    h(
      "button",
      { class: "button gold go", "data-key": "enter", onclick: () => openEditor(formOf()) },
      icon("pencil"),
      t("Score the game"),
    ),
  ];
}

export function details() {
  const seats = [...pad.names.keys()].filter((seat) => saved(String(seat)));
  if (!seats.length) return null;
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, t("How the scores add up")),
    h("div", { class: "tallies" }, seats.map(tally)),
  );
}

/** @param {number} seat */
function tally(seat) {
  const { materials, tallies, rewards_that_count: needed } = sheet();
  const { points, dumped, bonus } = tallies[seat];
  const { rewards } = /** @type {Holding} */ (saved(String(seat)));
  /** @param {import("../../lib/dom.js").Child} title @param {import("../../lib/dom.js").Child} why @param {number} value */
  const line = (title, why, value) =>
    h("tr", {}, h("th", { scope: "row" }, title), h("td", {}, why), h("td", {}, signed(value)));
  const lines = materials.map((material) => {
    const held = rewards[material] ?? [];
    const idle = held.length > 0 && held.length < needed;
    const why = [held.map(reward), idle && h("small", {}, t("One alone does not count"))];
    return line(factory(material), h("span", { class: "pile" }, ...why), points[material]);
  });
  return h(
    "div",
    { class: "panel", "data-key": seat },
    h(
      "header",
      {},
      h("h3", {}, player(pad.names, seat)),
      iconButton("pencil", t("Correct {name}", { name: pad.names[seat] }), true, () => openEditor(formOf(), seat)),
    ),
    h(
      "table",
      { class: "sheet" },
      h(
        "tbody",
        {},
        lines,
        dumped
          ? line(t("Dumped"), tn("{count} card", "{count} cards", dumped), -dumped)
          : line(t("Clean bonus"), tn("{count} other dumped", "{count} others dumped", bonus), bonus),
      ),
      h(
        "tfoot",
        {},
        h("tr", {}, h("th", { scope: "row", colspan: 2 }, t("Total")), h("td", {}, number(pad.scores[seat]))),
      ),
    ),
  );
}

/** A factory's pile, with the mark of whoever else has claimed a reward. @param {Slot<Holding>} slot @param {string} material */
function rewardKeys({ seat, entry, write }, material) {
  const { pile } = sheet();
  const holding = entry ?? NOTHING;
  const mine = holding.rewards[material] ?? [];
  const heldBy = (/** @type {number} */ other) => {
    const theirs = /** @type {Holding | null} */ (other === seat ? null : entered(String(other)));
    return theirs?.rewards[material] ?? [];
  };
  const keys = pile.map((value, at) => {
    // A pile may have two of a value. Mine are counted from the first, and the others' from the last.
    const pressed = mine.filter((held) => held === value).length > at - pile.indexOf(value);
    const others = [...pad.names.keys()].flatMap((other) =>
      heldBy(other).flatMap((held) => (held === value ? [other] : [])),
    );
    const holder = others[pile.lastIndexOf(value) - at];
    const toggled = pressed ? mine.toSpliced(mine.indexOf(value), 1) : [...mine, value];
    const label = `${capitalised(MATERIALS[material])} ${number(value)}`;
    return h(
      "button",
      {
        type: "button",
        "aria-pressed": pressed,
        "aria-label":
          holder === undefined ? label : t("{reward}, which {name} has", { reward: label, name: pad.names[holder] }),
        onclick: () => write({ ...holding, rewards: { ...holding.rewards, [material]: toggled } }),
      },
      reward(value),
      holder !== undefined ? markOf(pad.names, holder) : pressed && icon("check"),
    );
  });
  return h(
    "fieldset",
    { class: "reward-keys", "data-count": pile.length },
    h("legend", {}, factory(material)),
    h("div", {}, keys),
  );
}

/** @param {Slot<Holding>} slot */
function dumping({ entry, write }) {
  const holding = entry ?? NOTHING;
  const label = t("Dumped cards");
  const set = (/** @type {number} */ dumped) => write({ ...holding, dumped });
  return h(
    "div",
    { class: "setting dumping" },
    h("label", { for: "dumped" }, label),
    h(
      "span",
      {},
      iconButton("minus", t("{label}: one fewer", { label }), holding.dumped > 0, () => set(holding.dumped - 1)),
      h("input", {
        id: "dumped",
        value: holding.dumped,
        inputmode: "numeric",
        autocomplete: "off",
        onfocus: ({ target }) => target.select(),
        oninput: ({ target }) => set(Number(target.value.replace(/\D/g, "").slice(0, 3))),
      }),
      iconButton("plus", t("{label}: one more", { label }), true, () => set(holding.dumped + 1)),
    ),
  );
}
