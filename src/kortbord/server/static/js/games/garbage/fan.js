// My hand in rows: cards as large as the screen allows, never overlapping, with space between the groups.

/** @import { Held } from "../../table/hand.js" */
/** @import { Scene, Step } from "./types.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { settings } from "../../lib/settings.js";
import { heldCard } from "../../table/held.js";

const SMALLEST_PX = 44;
const GAP_PX = 3;
const SHARE_BETWEEN_GROUPS = 0.035;
const FULL_HAND = 11;
const sideways = matchMedia("(height < 500px) and (width >= 560px)");

/** @param {Scene} scene @param {Step} step */
export function fan(scene, step) {
  const { hand, view, guide, seat, myTurn } = scene;
  const width = (sideways.matches ? innerWidth / 2 : innerWidth * (innerWidth > 900 ? 0.92 : 1)) - 14;
  const { size, columns, rows } = measure(Math.max(FULL_HAND, hand.cards.length), width);
  const down = seat !== null && view.players[seat].down;
  // Once down, the hand only shrinks, and leaves its spare rows to the melds.
  const shownRows = down ? Math.ceil((hand.cards.length + Number(!view.drawn)) / columns) : rows;
  const suggested = hand.find(step.suggested ?? []);
  const buttons = intoRows(hand.cards, columns, rows).map((row) => {
    const starts = row.filter((held, index) => index > 0 && held.group !== row[index - 1].group);
    const space = Math.floor(Math.min(size / 4, (width - row.length * (size + GAP_PX)) / starts.length));
    const cards = row.map((held) =>
      heldCard(scene, held, {
        tap: () => hand.toggle(held, down),
        sortable: true,
        playable: myTurn && view.phase === "play",
        fits: guide?.fits.includes(held.name),
        suggested: suggested.includes(held) && !hand.selected.has(held),
        space: starts.includes(held) ? Math.max(0, space) : 0,
      }),
    );
    return [cards, h("span", { class: "break" })];
  });
  return h(
    "div",
    { class: "hand fan", role: "group", "aria-label": t("Your hand"), "--card": `${size}px`, "--rows": shownRows },
    buttons,
  );
}

/** The grid that gives the largest cards, or else the fewest rows. @param {number} count @param {number} width */
function measure(count, width) {
  const height = innerHeight * (settings.largeCards || sideways.matches ? 0.36 : 0.23);
  let best = { size: 0, columns: 1, rows: count };
  for (let columns = count; columns > 1; columns--) {
    // Spare places let a row end where a group does.
    const places = columns === count || settings.largeCards ? count : Math.max(count, FULL_HAND + 2);
    const rows = Math.ceil(places / columns);
    const widest = Math.floor((width * (1 - SHARE_BETWEEN_GROUPS)) / columns) - GAP_PX;
    const size = Math.min(widest, Math.max(SMALLEST_PX, Math.floor(height / rows / 1.4)));
    if (size > best.size) best = { size, columns, rows };
  }
  return best;
}

/** Even rows, which split a group only if they must. @param {Held[]} cards @param {number} columns @param {number} rows @returns {Held[][]} */
function intoRows(cards, columns, rows) {
  if (cards.length <= columns) return [cards];
  const needed = Math.min(rows, Math.ceil(cards.length / columns));
  const splits = (/** @type {number} */ end) => cards[end].group >= 0 && cards[end].group === cards[end - 1].group;
  const cost = (/** @type {number} */ end) => Math.abs(end - cards.length / needed - 0.1) + (splits(end) ? columns : 0);
  const ends = Array.from({ length: columns }, (_, index) => index + 1);
  const [end] = ends.filter((n) => cards.length - n <= (needed - 1) * columns).sort((a, b) => cost(a) - cost(b));
  return [cards.slice(0, end), ...intoRows(cards.slice(end), columns, needed - 1)];
}
