// The editor for a game's rounds: a list of contracts, each of which opens in a dialog.

import { openDialog } from "../lib/dialog.js";
import { find, h, icon, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton, picker, stepper } from "./controls.js";

/** @typedef {import("./types.js").Field & {kind: "contracts"}} Field */
/** @typedef {{kind: string, size: number}} Meld */

/** @param {string} contract @returns {Meld[]} */
const read = (contract) => contract.split("+").map((meld) => ({ kind: meld.slice(0, 3), size: Number(meld.slice(3)) }));

/** In the order that the server writes, so that equal contracts are equal. @param {Meld[]} melds */
const write = (melds) =>
  [...melds]
    .sort((a, b) => b.kind.localeCompare(a.kind) || a.size - b.size)
    .map(({ kind, size }) => kind + size)
    .join("+");

/** @param {Meld} meld */
const words = ({ kind, size }) => (kind === "set" ? t("Set of {size}", { size }) : t("Run of {size}", { size }));

/** Level cards for a set, and rising ones for a run. @param {Meld[]} melds */
const picture = (melds) =>
  h(
    "span",
    { class: "shapes", "aria-hidden": true },
    melds.map(({ kind, size }) =>
      h(
        "span",
        { class: kind },
        Array.from({ length: size }, (_, place) => h("i", { "--rise": place / (size - 1) })),
      ),
    ),
  );

/** @param {Field} field @param {string[]} contracts @param {(contracts: string[]) => void} change */
export function roundCounter(field, contracts, change) {
  const resize = (/** @type {number} */ length) =>
    change(Array.from({ length }, (_, index) => contracts[index] ?? field.default[index % field.default.length]));
  return stepper(t("Rounds"), contracts.length, 1, field.limits.rounds, resize);
}

/** @param {Field} field @param {string[]} contracts @param {(contracts: string[]) => void} change */
export const roundList = (field, contracts, change) =>
  h(
    "ol",
    { class: "rounds" },
    contracts.map((contract, index) =>
      h(
        "li",
        {},
        h(
          "button",
          { type: "button", "aria-haspopup": "dialog", onclick: () => editRound(field, contracts, index, change) },
          h("b", {}, index + 1),
          " ",
          h("span", {}, read(contract).map(words).join(" + ")),
          picture(read(contract)),
        ),
      ),
    ),
  );

/** @param {Field} field @param {string[]} before @param {number} index @param {(contracts: string[]) => void} change */
function editRound({ label, limits }, before, index, change) {
  const others = before.filter((_, other) => other !== index);
  const melds = read(before[index]);
  const body = h("div", { class: "stack contract-editor" });
  const dialog = openDialog(label, body);

  /** @param {() => unknown} edit */
  function apply(edit) {
    edit();
    change(others.toSpliced(index, 0, write(melds)));
    draw();
  }

  /** @param {Meld} meld @param {number} place @param {number} spare cards that the contract has room for */
  function meldRow(meld, place, spare) {
    const name = t("Meld {number}", { number: place + 1 });
    const set = (/** @type {Partial<Meld>} */ changes) => apply(() => Object.assign(meld, changes));
    const kinds = Object.entries({ set: t("Set"), run: t("Run") });
    return h(
      "div",
      { class: "meld-row", role: "group", "aria-label": name },
      picker(t("Kind"), kinds, meld.kind, (kind) => set({ kind })),
      stepper(t("Cards"), meld.size, limits.smallest, meld.size + spare, (size) => set({ size })),
      iconButton("close", t("Remove the meld"), melds.length > 1, () => apply(() => melds.splice(place, 1))),
    );
  }

  function draw() {
    const cards = melds.reduce((sum, meld) => sum + meld.size, 0);
    const hasRoom = melds.length < limits.melds && cards + limits.smallest <= limits.cards;
    const addMeld = () => hasRoom && apply(() => melds.push({ kind: "set", size: limits.smallest }));
    const move = (/** @type {number} */ round) =>
      apply(() => {
        index = round - 1;
      });
    const remove = () => {
      change(others);
      dialog.close();
    };
    find("h2", dialog).textContent = t("Round {round}", { round: index + 1 });
    patch(
      body,
      h(
        "p",
        { class: "preview", role: "status" },
        picture(melds),
        t("{cards} of at most {limit} cards", { cards, limit: limits.cards }),
      ),
      h(
        "div",
        { class: "stack" },
        melds.map((meld, place) => meldRow(meld, place, limits.cards - cards)),
      ),
      h("button", { class: "button", "aria-disabled": !hasRoom, onclick: addMeld }, icon("plus"), t("Add a meld")),
      h(
        "div",
        { class: "setting" },
        t("Play it as round"),
        stepper(t("Play it as round"), index + 1, 1, before.length, move),
      ),
      h(
        "footer",
        { class: "row" },
        h("button", { class: "button danger", disabled: !others.length, onclick: remove }, t("Remove the round")),
        h("button", { class: "button primary", onclick: () => dialog.close() }, t("Done")),
      ),
    );
  }
  draw();
}
