// A card in my hand as a button: tapped to select, dragged to sort or to play, moved with Shift and the arrows.

/** @import { Hand, Held } from "./hand.js" */
import { card, spoken } from "../lib/cards.js";
import { h, steady } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

const DRAG_THRESHOLD_PX = 12;

/**
 * @typedef {object} Manner
 * @property {() => void} tap
 * @property {boolean} [sortable]
 * @property {boolean} [playable] it may be dropped on whatever lights up when it is selected
 * @property {boolean} [fits]
 * @property {boolean} [suggested]
 * @property {number} [space] pixels before it
 */

/** @param {{hand: Hand}} scene @param {Held} held @param {Manner} manner */
export function heldCard(scene, held, manner) {
  const { hand } = scene;
  const tabStop = held === (hand.cards.find((other) => other === hand.focused) ?? hand.cards[0]);
  const inputs = [scene, tabStop, hand.selected.has(held), held.group, manner.suggested, manner.space];
  return steady(held, inputs, () => cardButton(hand, held, tabStop, manner));
}

/** @param {Hand} hand @param {Held} held @param {boolean} tabStop @param {Manner} manner */
function cardButton(hand, held, tabStop, { tap, sortable = false, playable, fits, suggested, space = 0 }) {
  /** @param {number} index @param {HTMLElement} [target] */
  function drop(index, target) {
    if (!target) return hand.move(held, index);
    hand.selected.clear();
    hand.toggle(held, true);
    if (target.matches(".lit")) target.click();
  }
  const notes = [spoken(held.name), held.fresh && t("new"), fits && t("fits on the table")];
  return h(
    "button",
    {
      class: "held",
      "data-key": `${hand.owner}/${held.id}`,
      "data-held": held.name,
      "data-grouped": held.group >= 0,
      "data-suggested": suggested,
      "aria-pressed": hand.selected.has(held),
      "aria-label": notes.filter(Boolean).join(", "),
      tabindex: tabStop ? 0 : -1,
      onclick() {
        hand.focused = held;
        tap();
      },
      onkeydown: (event) => steer(event, hand, held, sortable),
      onpointerdown: sortable ? (event) => drag(event, drop, playable) : null,
      "--space": `${space}px`,
    },
    card(held.name),
    held.fresh && h("span", { class: "fresh" }, t("new")),
    fits && h("span", { class: "fits" }),
  );
}

/** @param {Element} button */
const fellows = (button) => [...(button.closest(".hand")?.querySelectorAll("button") ?? [])];

/** @param {KeyboardEvent & {currentTarget: HTMLElement}} event @param {Hand} hand @param {Held} held @param {boolean} sortable */
function steer(event, hand, held, sortable) {
  const buttons = fellows(event.currentTarget);
  const here = hand.cards.indexOf(held);
  const last = buttons.length - 1;
  const there = {
    ArrowLeft: here - 1,
    ArrowUp: here - 1,
    ArrowRight: here + 1,
    ArrowDown: here + 1,
    Home: 0,
    End: last,
  }[event.key];
  if (there === undefined || there < 0 || there > last) return;
  event.preventDefault();
  if (event.shiftKey && sortable) return hand.move(held, there);
  hand.focused = hand.cards[there];
  buttons[there].focus();
  hand.redraw();
}

/**
 * Follows a finger. The other cards make way, but the order changes only when the card is let go.
 * @param {PointerEvent & {currentTarget: HTMLButtonElement}} start
 * @param {(index: number, target?: HTMLElement) => void} drop @param {boolean} [playable]
 */
function drag(start, drop, playable) {
  if (!start.isPrimary || start.button) return;
  const dragged = start.currentTarget;
  const buttons = fellows(dragged);
  const slots = buttons.map((button) => button.getBoundingClientRect());
  const from = buttons.indexOf(dragged);
  const listening = new AbortController();
  let to = from;

  /** @param {PointerEvent} event */
  function follow(event) {
    const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (!event.isPrimary || (!dragged.classList.contains("dragged") && Math.hypot(dx, dy) < DRAG_THRESHOLD_PX)) return;
    dragged.classList.add("dragged");
    const distances = slots.map((slot) => Math.hypot(slot.x - slots[from].x - dx, slot.y - slots[from].y - dy));
    const overTheTable = event.clientY < slots[0].top - slots[0].height / 2;
    to = overTheTable ? from : distances.indexOf(Math.min(...distances));
    buttons
      .toSpliced(from, 1)
      .toSpliced(to, 0, dragged)
      .forEach((button, index) => {
        const home = slots[buttons.indexOf(button)];
        const [x, y] = button === dragged ? [dx, dy] : [slots[index].x - home.x, slots[index].y - home.y];
        button.style.translate = `${x}px ${y}px`;
      });
  }

  /** @param {PointerEvent} event */
  function finish(event) {
    if (!event.isPrimary) return;
    listening.abort();
    const dropped = event.type === "pointerup" && dragged.classList.contains("dragged");
    const under = dropped && playable ? document.elementsFromPoint(event.x, event.y) : [];
    const target = /** @type {HTMLElement | undefined} */ (
      under.find((element) => element.matches("button[data-place]"))
    );
    if (dropped && (target || to !== from)) drop(to, target);
    // A mouse also clicks the card that it lets go of.
    if (dropped)
      addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal: AbortSignal.timeout(50) });
    dragged.classList.remove("dragged");
    for (const button of buttons) button.style.translate = "";
  }

  addEventListener("pointermove", follow, listening);
  addEventListener("pointerup", finish, listening);
  addEventListener("pointercancel", finish, listening);
}
