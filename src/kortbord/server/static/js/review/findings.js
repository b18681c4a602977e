// The analysis: the chart of chances, and the moves worth a second look.

/** @import { Analysis, Finding, Overview } from "./types.js" */
import { lineChart } from "../lib/chart.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { player, withCards } from "../table/widgets.js";
import { advice, percent, whereabouts } from "./stage.js";

const MOST_SHOWN = 6;
const MOST_POINTS = 200;
const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** @typedef {(index: number) => void} Go */

/**
 * A seat's chance in per cent. In a long game each point is the mean of `stride` moves, or the line would be a blur.
 * @param {number[][]} chances @param {number} seat @param {number} stride @param {number} moves
 */
function line(chances, seat, stride, moves) {
  const values = [];
  for (let first = 0; first < Math.min(moves, chances.length); first += stride) {
    const rows = chances.slice(first, Math.min(moves, first + stride));
    values.push((100 * rows.reduce((sum, row) => sum + row[seat], 0)) / rows.length);
  }
  return chances[moves] ? [...values, 100 * chances[moves][seat]] : values;
}

/** @param {Overview} overview @param {Analysis} analysis @param {number} index @param {Go} go @param {number} width */
export function chancesPanel({ names, moves }, { chances, done, progress }, index, go, width) {
  const stride = STRIDES.find((step) => moves / step <= MOST_POINTS) ?? Math.ceil(moves / MOST_POINTS);
  const chart = lineChart({
    label: t("Each player's chance of winning, move by move"),
    series: names.map((name, seat) => ({ name, values: line(chances, seat, stride, moves) })),
    xLabel: (point) => String(point * stride),
    yLabel: (value) => percent(value / 100),
    range: [0, 100],
    last: Math.ceil(moves / stride),
    cursor: index / stride,
    onPick: (point) => go(point * stride),
    width,
  });
  chart.dataset.key = String(width); // a patched chart would go on reading clicks by its old width
  return panel(
    t("Chances of winning"),
    chart,
    done
      ? h("small", { class: "muted" }, t("Estimated with all hands open. Tap the chart to go to a move."))
      : h("label", { class: "working" }, t("Analysing…"), h("progress", { value: progress })),
  );
}

/** @param {Overview} overview @param {number} index @param {Go} go */
export const roundsPanel = ({ rounds }, index, go) =>
  rounds.length > 1 &&
  panel(
    t("Rounds"),
    h(
      "div",
      { class: "round-links" },
      rounds.map(({ round, start }, place) =>
        h(
          "button",
          {
            class: "button square",
            "aria-label": t("Round {round}", { round }),
            "aria-current": start <= index && index < (rounds[place + 1]?.start ?? Infinity),
            onclick: () => go(start),
          },
          round,
        ),
      ),
    ),
  );

/**
 * @param {Overview} overview @param {Analysis} analysis @param {number | null} seat whose moves, or null for all
 * @param {(seat: number | null) => void} pickSeat @param {Go} go
 */
export function findingPanels(overview, { mistakes, missed, done }, seat, pickSeat, go) {
  const [costly, late] = [mistakes, missed].map((all) => all.filter((one) => seat === null || one.seat === seat));
  const list = (/** @type {Finding[]} */ findings) =>
    h(
      "ol",
      { class: "findings" },
      findings.map((finding) => h("li", {}, findingButton(overview, finding, go))),
    );
  const chooser = h(
    "select",
    { "aria-label": t("Whose moves"), onchange: ({ target }) => pickSeat(target.value ? Number(target.value) : null) },
    h("option", { value: "" }, t("All players")),
    overview.names.map((name, value) => h("option", { value }, name)),
  );
  const none = done ? t("No move stood out as a mistake.") : t("These come when the analysis is done.");
  return [
    panel(
      t("Costliest moves"),
      chooser,
      costly.length ? list(costly.slice(0, MOST_SHOWN)) : h("p", {}, none),
      h("small", { class: "muted" }, t("Each move is judged only on what that player could know.")),
    ),
    late.length > 0 && panel(t("Missed chances to go down"), list(late)),
  ];
}

/** @param {Overview} overview @param {Finding} finding @param {Go} go */
const findingButton = (overview, finding, go) =>
  h(
    "button",
    { onclick: () => go(finding.index) },
    h(
      "span",
      { class: "row" },
      player(overview.names, finding.seat),
      finding.cost !== null &&
        h("span", { class: "badge" }, t("−{chance} to win", { chance: percent(Math.max(0.01, finding.cost)) })),
    ),
    h("small", { class: "muted" }, whereabouts(overview, finding.index)),
    h("span", {}, withCards(finding.played_label)),
    advice(finding),
  );

/** @param {string} title @param {import("../lib/dom.js").Child[]} content */
const panel = (title, ...content) =>
  h("section", { class: "panel stack", "data-key": title, "aria-label": title }, h("h2", {}, title), ...content);
