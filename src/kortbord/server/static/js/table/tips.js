// Tips for a first game. Each is shown in one turn, or until it is closed, and then never again.

import { h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { iconButton } from "./widgets.js";

let memory = recall("tips", { on: true, seen: /** @type {string[]} */ ([]) });
/** @type {Set<string>} */
const shown = new Set();

export const tipsAreOn = () => memory.on;

/** Turning tips on starts them afresh. @param {boolean} on */
export function switchTips(on) {
  memory = { on, seen: [] };
  remember("tips", memory);
}

/** Puts away the tips that have been shown. */
export function retireTips() {
  if (!shown.size) return;
  memory.seen.push(...shown);
  shown.clear();
  remember("tips", memory);
}

/** @param {import("./types.js").Parts["tip"]} offered @param {() => void} redraw */
export function tip(offered, redraw) {
  if (!offered || !memory.on || memory.seen.includes(offered.key)) return null;
  shown.add(offered.key);
  const close = () => {
    retireTips();
    redraw();
  };
  return h(
    "div",
    { class: "tip", role: "note" },
    icon("book"),
    h("p", {}, offered.text),
    iconButton("close", t("Close the tip"), close),
  );
}
