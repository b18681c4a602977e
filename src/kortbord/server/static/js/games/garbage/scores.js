// Garbage's score sheet, and the hands that were left when a round ended.

/** @import { RoundEnd } from "../../table/types.js" */
/** @import { Scene } from "./types.js" */
import { card } from "../../lib/cards.js";
import { h, icon } from "../../lib/dom.js";
import { capitalised, number, signed, t } from "../../lib/i18n.js";
import { player } from "../../table/widgets.js";

/** @param {Scene} scene @param {RoundEnd} end */
export function roundEnd({ names, sheet }, { hands, points, totals, round }) {
  const bonus = sheet.find((row) => row.round === round)?.bonus ?? [];
  const standing = [...names.keys()].sort((a, b) => totals[a] - totals[b]);
  const rows = standing.map((seat) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        player(names, seat),
        h(
          "div",
          { class: "left-over" },
          hands[seat].length ? hands[seat].map(card) : h("span", { class: "badge" }, icon("check"), t("Went out")),
        ),
      ),
      h("td", {}, signed(points[seat]), bonus[seat] > 0 && cutBonus(bonus[seat])),
      h("td", {}, h("b", {}, number(totals[seat]))),
    ),
  );
  const headings = [t("Cards left"), t("Points"), t("Total")].map((text) => h("th", { scope: "col" }, text));
  return h("table", { class: "sheet hands" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
}

/** @param {Scene} scene */
export function breakdown({ names, sheet, view, contracts, table }) {
  /** @param {import("../../lib/dom.js").Child} title @param {(seat: number) => import("../../lib/dom.js").Child} cell */
  const row = (title, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, title),
      names.map((_, seat) => h("td", {}, cell(seat))),
    );
  const before = sheet.at(-1)?.totals ?? table.start?.totals;
  const cutNow = (/** @type {number} */ seat) => (before?.[seat] ?? 0) - view.scores[seat];
  const title = (/** @type {number} */ round) => [
    `${round} `,
    h("small", { class: "muted" }, capitalised(contracts[round - 1])),
  ];
  return h(
    "table",
    { class: "sheet" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "col" }, t("Round")),
        names.map((_, seat) => h("th", { scope: "col" }, player(names, seat))),
      ),
    ),
    h(
      "tbody",
      {},
      table.start && row(t("Carried over"), (seat) => number(table.start?.totals[seat] ?? 0)),
      sheet.map(({ round = 1, points = [], bonus = [] }) =>
        row(title(round), (seat) => [points[seat], bonus[seat] > 0 && cutBonus(bonus[seat])]),
      ),
      view.phase !== "over" && row(title(view.round), (seat) => (cutNow(seat) > 0 ? cutBonus(cutNow(seat)) : "…")),
    ),
    h(
      "tfoot",
      {},
      row(t("Total"), (seat) => number(view.scores[seat])),
    ),
  );
}

/** @param {Scene} scene */
export const chart = ({ names, sheet, table }) => ({
  label: t("Totals after each round. The lowest wins."),
  rows: [table.start?.totals ?? names.map(() => 0), ...sheet.map((row) => row.totals)],
  first: (table.start?.round ?? 1) - 1,
});

/** @param {number} bonus */
const cutBonus = (bonus) => h("small", { class: "bonus" }, t("cut −{bonus}", { bonus }));
