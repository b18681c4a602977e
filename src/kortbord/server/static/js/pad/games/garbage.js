// Garbage on the pad: the round in play, the sheet and the chart.

/** @import { GarbageSheet, Round } from "../types.js" */
import { api } from "../../lib/api.js";
import { card } from "../../lib/cards.js";
import { lineChart } from "../../lib/chart.js";
import { h, icon } from "../../lib/dom.js";
import { capitalised, number, t, tn } from "../../lib/i18n.js";
import { markOf, named, player, short } from "../../table/widgets.js";
import { errand, goOnline } from "../actions.js";
import { openEditor } from "../editor.js";
import { address, pad, receive, saved } from "../state.js";
import { tool } from "../tools.js";
import { cutTick, roundForm, wentOut } from "./garbage-form.js";

const EXAMPLE_RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const EXAMPLE_SUITS = "hsdc";

const sheet = () => /** @type {GarbageSheet} */ (pad.sheet);

/** @param {string} place */
export const formOf = (place) => roundForm(Number.parseInt(place, 10));

export function stage() {
  const { rounds, cut } = sheet();
  const round = sheet().round ?? rounds.length;
  const { goal, parts, dealer, points } = rounds[round - 1];
  const place = `${round}.cut`;
  const tick = errand(async () => {
    const changes = [{ place, was: saved(place), now: !saved(place) }];
    receive(await api("POST", `${address}/entries`, { changes }));
  });
  const waiting = points.filter((entry) => entry === null).length;
  return [
    h(
      "h2",
      {},
      h("small", {}, t("Round {round} of {rounds}", { round, rounds: rounds.length })),
      " ",
      capitalised(goal),
    ),
    h("div", { class: "example", "aria-hidden": true }, parts.map(example)),
    h(
      "dl",
      { class: "facts" },
      h("div", {}, h("dt", {}, t("Dealer")), h("dd", {}, player(pad.names, dealer))),
      h(
        "div",
        {},
        h("dt", {}, cut.bonus ? t("An exact cut") : t("To deal")),
        h("dd", {}, tn("{count} card", "{count} cards", cut.cards)),
      ),
    ),
    cut.bonus > 0 && cutTick(round, saved(place) === true, tick),
    h(
      "button",
      { class: "button gold go", "data-key": "enter", onclick: () => openEditor(roundForm(round)) },
      icon("pencil"),
      waiting < points.length
        ? tn("Enter the last hand", "Enter {count} more hands", waiting)
        : t("Score round {round}", { round }),
    ),
  ];
}

/** Cards that show what a meld of the contract looks like. @param {Round["parts"][number]} part @param {number} index */
function example({ kind, size }, index) {
  const name = (/** @type {number} */ at) =>
    kind === "set"
      ? EXAMPLE_RANKS[[4, 9, 1][index]] + EXAMPLE_SUITS[(at + index) % 4]
      : EXAMPLE_RANKS[at + (size < 6 ? 3 * index : 0)] + EXAMPLE_SUITS[index];
  return h(
    "span",
    {},
    Array.from({ length: size }, (_, at) => card(name(at))),
  );
}

export function details() {
  const played = sheet().rounds.flatMap(({ totals }) => (totals ? [totals] : []));
  const series = pad.names.map((name, seat) => ({ name, values: [0, ...played.map((totals) => totals[seat])] }));
  const width = Math.min(innerWidth - 64, innerWidth < 736 ? 640 : 860);
  return [
    h(
      "section",
      { class: "panel stack" },
      h("h2", { id: "sheet" }, t("Score sheet")),
      played.length > 0 && !pad.table && h("p", { class: "muted" }, t("Tap an entry to correct it.")),
      h("div", { class: "scroller", tabindex: 0, role: "group", "aria-labelledby": "sheet" }, table()),
    ),
    played.length > 0 &&
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, t("Round by round")),
        lineChart({ label: t("Each player's total after each round. The lowest wins."), series, width, height: 230 }),
      ),
  ];
}

function table() {
  const heads = pad.names.map((name, seat) => h("th", { scope: "col" }, markOf(pad.names, seat), named(name)));
  const totals = pad.scores.map((score) => h("td", {}, number(score)));
  return h(
    "table",
    { class: "ledger", "--columns": pad.names.length },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, h("span", { class: "sr-only" }, t("Round"))), heads)),
    h(
      "tbody",
      {},
      sheet().rounds.map((round, index) => row(round, index + 1)),
    ),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row", "aria-label": t("Total") }, "Σ"), totals)),
  );
}

/** @param {Round} round @param {number} n the round's number */
function row(round, n) {
  const current = n === sheet().round;
  const begun = round.points.some((points) => points !== null);
  return h(
    "tr",
    { "aria-current": current && !pad.table ? "step" : null },
    h("th", { scope: "row", title: capitalised(round.goal) }, n),
    begun
      ? round.points.map((_, seat) => cell(round, n, seat))
      : h("td", { class: "goal", colspan: pad.names.length }, h("span", {}, capitalised(round.goal))),
  );
}

/** @param {Round} round @param {number} n @param {number} seat */
function cell({ points, totals, dealer }, n, seat) {
  const [own, total] = [points[seat], totals?.[seat]];
  const out = wentOut(saved(`${n}.${seat}`));
  const bonus = seat === dealer && saved(`${n}.cut`) ? sheet().cut.bonus : 0;
  const words = [
    t("{name}, round {round}", { name: pad.names[seat], round: n }),
    out ? t("Went out") : own === null ? t("nothing") : tn("{count} point", "{count} points", own),
    bonus > 0 && t("Exact cut"),
    total !== undefined && `${t("Total")} ${number(total)}`,
  ];
  return h(
    "td",
    {},
    h(
      "button",
      {
        "aria-label": words.filter(Boolean).join(", "),
        disabled: !!pad.table,
        onclick: () => openEditor(roundForm(n), seat),
      },
      h("b", { class: out ? "out" : null }, own ?? "–", bonus > 0 && h("i", {}, number(-bonus))),
      total !== undefined && h("small", {}, number(total)),
    ),
  );
}

export function tools() {
  const { round, rounds } = sheet();
  const online = (/** @type {number} */ round) =>
    goOnline(
      t("Round {round} is played on screens, and {name} deals.", {
        round,
        name: short(pad.names[rounds[round - 1].dealer]),
      }),
    );
  return [
    tool("cards", t("Referee"), `/referee?pad=${pad.id}&round=${round ?? 1}`),
    round !== null &&
      !pad.table &&
      tool(
        "right",
        t("Continue online"),
        errand(() => online(round)),
      ),
  ];
}
