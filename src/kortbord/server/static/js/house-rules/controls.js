// Controls that show a value and report a new one. They keep no state, so they are drawn again with `patch`.

import { h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @typedef {import("../lib/dom.js").Child} Child */

/**
 * A button with only an icon. It keeps the focus when it is turned off.
 * @param {string} picture @param {string} label @param {boolean} enabled @param {() => void} act
 */
export const iconButton = (picture, label, enabled, act) =>
  h(
    "button",
    {
      type: "button",
      class: "button square",
      "aria-label": label,
      "aria-disabled": !enabled,
      onclick: () => enabled && act(),
    },
    icon(picture),
  );

/**
 * @param {string} label @param {number} value @param {number} low @param {number} high
 * @param {(value: number) => void} change
 */
export const stepper = (label, value, low, high, change) =>
  h(
    "span",
    { class: "stepper", role: "group", "aria-label": label },
    iconButton("minus", t("{label}: one fewer", { label }), value > low, () => change(value - 1)),
    h("output", {}, value),
    iconButton("plus", t("{label}: one more", { label }), value < high, () => change(value + 1)),
  );

/** One of several buttons, of which at most one is down. @param {boolean} pressed @param {() => void} press @param {Child[]} content */
export const pick = (pressed, press, ...content) =>
  h("button", { type: "button", class: "pick", "aria-pressed": pressed, onclick: press }, ...content);

/**
 * @template T
 * @param {string} label @param {[T, string | number][]} choices @param {T} value @param {(value: T) => void} change
 */
export const picker = (label, choices, value, change, look = "segments") =>
  h(
    "span",
    { class: look, role: "group", "aria-label": label },
    choices.map(([choice, words]) => pick(choice === value, () => change(choice), words)),
  );

/** Makes fields that a person has touched show what their attributes say, as `patch` alone cannot. @param {Element} root */
export function syncFields(root) {
  for (const input of root.querySelectorAll("input")) {
    input.checked = input.defaultChecked;
    if (input.hasAttribute("value") && input.value !== input.defaultValue) input.value = input.defaultValue;
  }
  for (const option of root.querySelectorAll("option")) option.selected = option.defaultSelected;
}
