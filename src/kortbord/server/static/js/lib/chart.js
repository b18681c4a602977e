import { h, svg } from "./dom.js";
import { number } from "./i18n.js";

const DASHES = ["", "7 5", "1 5", "12 5 1 5", "3 5", "14 6", "7 5 1 5 1 5", "1 9"];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 12, 10, 24];

/**
 * A line for each seat. `label` says what the chart shows, for those who cannot see it.
 * @param {object} chart
 * @param {string} chart.label
 * @param {{name: string, values: number[]}[]} chart.series in seat order
 * @param {(index: number) => string} [chart.xLabel]
 * @param {(value: number) => string} [chart.yLabel]
 * @param {[number, number]} [chart.range] of the values; by default what they need
 * @param {number} [chart.cursor] an index to mark
 * @param {(index: number) => void} [chart.onPick] called when a place is clicked
 * @param {number} [chart.last] the last index of the x axis, for lines that are still growing
 * @param {number} [chart.width]
 * @param {number} [chart.height]
 */
export function lineChart({ label, series, xLabel = String, yLabel = number, range, cursor, onPick, ...size }) {
  const { width = 380, height = 190 } = size;
  const values = series.flatMap((line) => line.values);
  const last = Math.max(1, size.last ?? 0, ...series.map((line) => line.values.length - 1));
  const levels = ticks(...(range ?? [Math.min(0, ...values), Math.max(4, ...values)]));
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const x = (/** @type {number} */ index) => LEFT + (index / last) * (width - LEFT - RIGHT);
  const y = (/** @type {number} */ value) => TOP + ((high - value) / (high - low)) * (height - TOP - BOTTOM);
  const stroke = (/** @type {number} */ seat, /** @type {string} */ points) =>
    svg("polyline", { points, "data-seat": seat, "stroke-dasharray": DASHES[seat] || null });

  const plot = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    levels.map((level) => [
      svg("line", { class: "grid", x1: LEFT, x2: x(last), y1: y(level), y2: y(level) }),
      svg("text", { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" }, yLabel(level)),
    ]),
    ticks(0, last, Math.min(last, 8))
      .filter((index) => index <= last)
      .map((index) => svg("text", { x: x(index), y: height - 6, "text-anchor": "middle" }, xLabel(index))),
    series.map((line, seat) => stroke(seat, line.values.map((value, index) => `${x(index)},${y(value)}`).join(" "))),
    cursor !== undefined && svg("line", { class: "cursor", x1: x(cursor), x2: x(cursor), y1: TOP, y2: y(low) }),
  );
  plot.addEventListener("click", (event) => {
    const box = plot.getBoundingClientRect();
    const share = (((event.clientX - box.left) / box.width) * width - LEFT) / (width - LEFT - RIGHT);
    onPick?.(Math.round(Math.min(1, Math.max(0, share)) * last));
  });
  const legend = series.map((line, seat) =>
    h("span", {}, svg("svg", { width: 34, height: 10, "aria-hidden": true }, stroke(seat, "2,5 28,5")), line.name),
  );
  return h("figure", { class: "chart" }, plot, h("figcaption", { class: "row" }, legend));
}

/** About `count` round numbers that cover `low` to `high`. @param {number} low @param {number} high */
function ticks(low, high, count = 4) {
  const rough = (high - low) / count;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, ...(unit === 1 ? [] : [2.5]), 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}
