// One row of the form for each declared option.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toggle } from "../lib/settings.js";
import { roundCounter, roundList } from "./contracts.js";
import { picker, stepper } from "./controls.js";

/** @typedef {import("./types.js").Field} Field */

/** A wider range of numbers is typed, not stepped through. */
const MOST_STEPS = 5;

/** @param {Field} field @param {any} value @param {boolean} changed @param {(value: any) => void} change */
export function fieldRow(field, value, changed, change) {
  const words = h(
    "span",
    { class: "words" },
    h("strong", {}, field.label, " ", changed && h("span", { class: "badge" }, t("Changed"))),
    h("small", { class: "muted", id: `help-${field.name}` }, field.help),
  );
  return h("div", { class: "rule", "data-key": field.name }, control(field, words, value, change));
}

/** @param {Field} field @param {HTMLElement} words @param {any} value @param {(value: any) => void} change */
function control(field, words, value, change) {
  const beside = (/** @type {HTMLElement} */ element) => h("div", { class: "setting" }, words, element);
  switch (field.kind) {
    case "flag": {
      const row = toggle("", value, change);
      row.prepend(words);
      return [row];
    }
    case "choice":
      return [words, picker(field.label, Object.entries(field.values), value, change, "choices")];
    case "contracts":
      return [
        words,
        h("div", { class: "setting" }, t("Rounds"), roundCounter(field, value, change)),
        roundList(field, value, change),
      ];
    case "number":
      return field.high - field.low <= MOST_STEPS
        ? [beside(stepper(field.label, value, field.low, field.high, change))]
        : [beside(numberInput(field, value, change)), h("p", { class: "notice error" }, fault(field, value))];
  }
}

/** Why `value` is not among the field's choices, if it is not. @param {Field} field @param {unknown} value */
export function fault(field, value) {
  if (field.kind !== "number" || (typeof value === "number" && value >= field.low && value <= field.high)) return null;
  return t("{label}: choose a whole number from {low} to {high}.", {
    label: field.label,
    low: field.low,
    high: field.high,
  });
}

/** What is typed stays as text until it is a number. @param {Field} field @param {number | string} value @param {(value: any) => void} change */
const numberInput = (field, value, change) =>
  h("input", {
    value,
    inputmode: "numeric",
    maxlength: 4,
    autocomplete: "off",
    "aria-label": field.label,
    "aria-describedby": `help-${field.name}`,
    "aria-invalid": fault(field, value) !== null,
    oninput: ({ target }) => change(/^\d+$/.test(target.value) ? Number(target.value) : target.value),
  });
