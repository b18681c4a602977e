// Cards travel from where they were to where they go. The page is drawn at once, and copies of the cards fly over it.

/** @import { Flight } from "./types.js" */
import { card } from "../lib/cards.js";
import { h } from "../lib/dom.js";

const FLIGHT_MS = 380;
const LONGEST_MS = 1100;
const EASING = "cubic-bezier(.3, .1, .2, 1)";
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const mayMove = () => !reduced.matches && !document.hidden;

/** Cards that fly face down. @param {number} count */
export const backs = (count) => Array.from({ length: count }, () => null);

/** Where my cards and the table's places are now. @returns {Map<HTMLElement, DOMRect>} */
export function snapshot() {
  const elements = mayMove() ? document.querySelectorAll("[data-held], [data-place]") : [];
  return new Map(
    [...elements].map((element) => [/** @type {HTMLElement} */ (element), element.getBoundingClientRect()]),
  );
}

/** Slides the cards of my hand to their new places. @param {Map<HTMLElement, DOMRect>} before */
export function slide(before) {
  const moves = [...before]
    .filter(([element]) => element.dataset.held && element.isConnected)
    .map(([element, was]) => ({ element, was, now: element.getBoundingClientRect() }));
  for (const { element, was, now } of moves) {
    if (Math.hypot(was.x - now.x, was.y - now.y) < 2) continue;
    const transform = [`translate(${was.x - now.x}px, ${was.y - now.y}px)`, "none"];
    element.animate({ transform }, { duration: 240, easing: EASING });
  }
}

/** @param {Flight[]} flights in order @param {Map<HTMLElement, DOMRect>} before @param {number | null} me */
export function fly(flights, before, me) {
  if (!flights.length || !mayMove()) return;
  const after = snapshot();
  const left = [...before.keys()].filter((element) => !after.has(element));
  const came = [...after.keys()].filter((element) => !before.has(element));
  const gap = Math.min(110, (LONGEST_MS - FLIGHT_MS) / flights.length);

  /** @param {string} place @param {string | null} name @param {HTMLElement[]} changed @param {typeof before} places */
  function locate(place, name, changed, places) {
    const index = place === `seat-${me}` ? changed.findIndex((element) => element.dataset.held === name) : -1;
    return index >= 0 ? changed.splice(index, 1)[0] : [...places.keys()].find(({ dataset }) => dataset.place === place);
  }

  /** @type {Set<Element>} */
  const awaited = new Set();
  flights.forEach(({ card: name, from, to }, index) => {
    const [source, target] = [locate(from, name, left, before), locate(to, name, came, after)];
    const start = source && before.get(source);
    if (!source || !start?.width || !target) return;
    const twins = [...target.querySelectorAll(`[data-card="${name}"]`)];
    const landing = twins.findLast((twin) => !awaited.has(twin));
    const end = landing?.getBoundingClientRect() ?? after.get(target);
    if (!end?.width) return;
    const delay = index * gap;
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: FLIGHT_MS, delay, easing: EASING, fill: source.dataset.held ? "backwards" : "none" };
    if (landing) {
      awaited.add(landing);
      (landing.closest("[data-labelled]") ?? landing).animate({ opacity: [0, 0] }, delay + FLIGHT_MS);
    }
    launch(name, start, end, Boolean(landing), timing);
  });
}

/** @param {string | null} name @param {DOMRect} start @param {DOMRect} end @param {boolean} stays @param {KeyframeAnimationOptions} timing */
function launch(name, start, end, stays, timing) {
  const fitted = (/** @type {DOMRect} */ box) => Math.min(box.width, box.height / 1.4);
  const width = Math.max(fitted(start), fitted(end), 44);
  const at = (/** @type {DOMRect} */ box) =>
    `translate(${box.x + (box.width - width) / 2}px, ${box.y + (box.height - width * 1.4) / 2}px) scale(${fitted(box) / width})`;
  const flier = h("div", { class: "flier", "aria-hidden": true, "--card": `${width}px` }, card(name));
  document.body.append(flier);
  const frames = [
    { transform: at(start), opacity: 1 },
    { opacity: 1, offset: 0.85 },
    { transform: at(end), opacity: Number(stays) },
  ];
  flier.animate(frames, timing).onfinish = () => flier.remove();
}
