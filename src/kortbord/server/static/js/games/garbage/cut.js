// The cut: the dealer lifts part of a deck seen from the side, and the cards are counted out for everyone.

/** @import { Controls, GameEvent } from "../../table/types.js" */
/** @import { Scene, Step } from "./types.js" */
import { card } from "../../lib/cards.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { mayMove } from "../../table/motion.js";
import { action, short } from "../../table/widgets.js";

const COUNT_MS = 1500;
const SHOW_MS = 3200;

/** How many cards the dealer has hold of. */
let aim = 0;

/** @param {Scene} scene @param {Controls} controls @returns {Step} */
export function cut({ view, myTurn, names, table, hint }, controls) {
  const { needed, deck } = view.cut ?? { needed: 0, deck: 1 };
  if (!myTurn) aim = 0;
  else if (hint?.choice?.aim) aim ||= hint.choice.aim;

  /** @param {number} cards */
  function grab(cards) {
    aim = Math.min(deck, Math.max(1, Math.round(cards) || 1));
    controls.redraw();
  }
  /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
  function follow({ buttons, clientY, currentTarget }) {
    const { top, height } = currentTarget.getBoundingClientRect();
    if (buttons) grab(((clientY - top) / height) * deck);
  }
  /** @param {Event} [event] */
  function lift(event) {
    event?.preventDefault();
    if (aim) controls.play(`cut ${aim}`);
    aim = 0;
  }

  const gesture = myTurn ? { onpointerdown: follow, onpointermove: follow } : {};
  const number = h("input", {
    type: "number",
    min: 1,
    max: deck,
    required: true,
    oninput: (event) => grab(event.target.valueAsNumber),
  });
  return {
    board: h(
      "div",
      { class: "cut" },
      h(
        "h2",
        {},
        myTurn
          ? t("Can you lift exactly {needed} cards?", { needed })
          : t("{name} is cutting", { name: short(names[view.dealer]) }),
      ),
      h("p", {}, t("An exact cut takes {bonus} points off.", { bonus: Number(table.options.cut_bonus) })),
      h(
        "div",
        { class: "deck", "aria-hidden": true, "data-lifted": aim > 0, "--deck": deck, "--aim": aim, ...gesture },
        h("div", { class: "top" }, card(null)),
        h("div", { class: "rest" }),
      ),
      myTurn && h("form", { onsubmit: lift }, h("label", { class: "field" }, t("Cards to lift"), number)),
    ),
    prompt: myTurn ? t("You deal. Slide along the side of the deck.") : undefined,
    actions: myTurn ? action(t("Cut here"), aim ? lift : null) : undefined,
  };
}

/** Counts the lifted cards, over the table and without holding it up. @param {GameEvent} event @param {string[]} names */
export function countOut({ seat = 0, grabbed, needed, bonus }, names) {
  const counter = h("b", {}, 0);
  const verdict = h("p", {}, t("{needed} are needed", { needed: Number(needed) }));
  const panel = h(
    "div",
    { class: "count-out panel", "aria-hidden": true },
    h("p", {}, t("{name} lifted", { name: short(names[seat]) })),
    counter,
    verdict,
  );
  const start = performance.now();
  function count() {
    const share = mayMove() ? Math.min(1, (performance.now() - start) / COUNT_MS) : 1;
    counter.textContent = String(Math.floor(Number(grabbed) * (1 - (1 - share) ** 2)));
    if (share < 1) return requestAnimationFrame(count);
    panel.classList.toggle("exact", Boolean(bonus));
    verdict.textContent = bonus
      ? t("Exactly! {bonus} points off", { bonus: Number(bonus) })
      : t("Not {needed}: no bonus", { needed: Number(needed) });
  }
  count();
  document.querySelector(".count-out")?.remove();
  document.body.append(panel);
  setTimeout(() => panel.remove(), SHOW_MS);
}
