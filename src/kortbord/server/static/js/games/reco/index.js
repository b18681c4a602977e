// R-Eco at the table.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Flight, GameEvent, Renderer } from "../../table/types.js" */
/** @import { Scene } from "./types.js" */
import { MATERIALS, materialAndValue, reward } from "../../lib/cards.js";
import { h, icon } from "../../lib/dom.js";
import { capitalised, number, signed, t, tn } from "../../lib/i18n.js";
import { backs } from "../../table/motion.js";
import { figure, player } from "../../table/widgets.js";
import { parts, tiles } from "./turn.js";

/** @type {Renderer<Scene>} */
export const renderer = {
  recap: { turn: ["play", "reward", "pick_up", "dump"], aside: [] },
  parts,
  flights,
  breakdown,

  heading({ view, table }) {
    const left = Math.min(...view.factories.map((factory) => factory.rewards.length));
    const small = tn("The shortest pile has {count} reward left", "The shortest pile has {count} rewards left", left);
    return { small, large: table.title };
  },

  facts({ view }, seat) {
    const { dumped } = view.players[seat];
    return dumped > 0 && figure("", tn("{count} card dumped", "{count} cards dumped", dumped), icon("trash"), dumped);
  },

  phrase({ type, cards = [], reward: won }) {
    if (type === "play") return [t("delivered"), " ", tiles(cards)];
    if (type === "pick_up") return [t("got"), " ", tiles(cards)];
    return type === "reward" ? [t("won"), " ", reward(Number(won))] : null;
  },

  receive({ hand, view, events, seat, myTurn }) {
    hand.hold(view.hand ?? []);
    const dumping = myTurn && view.phase === "dump";
    const taken = events.findLast((event) => event.type === "pick_up" && event.seat === seat);
    hand.markFresh(dumping ? (taken?.cards ?? []) : []);
    const kinds = Object.keys(MATERIALS).map((material) =>
      (view.hand ?? []).filter((name) => materialAndValue(name).material === material),
    );
    if (!dumping) hand.regroup(kinds, 0);
  },

  chart: ({ names, sheet }) => ({
    label: t("Scores after each turn. The highest wins."),
    rows: [names.map(() => 0), ...sheet.map((row) => row.totals)],
    first: 0,
  }),
};

/** @param {GameEvent} event @returns {Flight[]} */
function flights({ type, seat, material, cards, count }) {
  const [truck, depot] = [`seat-${seat}`, `depot-${material}`];
  const routes = {
    play: [truck, `factory-${material}`],
    pick_up: [depot, truck],
    refill: ["stock", depot],
    dump: [truck, "dump"],
  };
  const [from, to] = new Map(Object.entries(routes)).get(type) ?? [];
  return from && to ? (cards ?? backs(Number(count))).map((card) => ({ card, from, to })) : [];
}

/** @param {Scene} scene */
function breakdown({ view, names }) {
  /** @param {Child} title @param {(own: typeof view.players[0], seat: number) => Child} cell */
  const row = (title, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, title),
      view.players.map((own, seat) => h("td", {}, cell(own, seat))),
    );
  const materials = Object.entries(MATERIALS).map(([material, name]) =>
    row([h("span", { "aria-hidden": true }, tiles([material])), " ", capitalised(name)], ({ rewards, points }) => [
      h("span", { class: "coins" }, rewards[material].map(reward)),
      rewards[material].length ? number(points[material]) : "–",
    ]),
  );
  return [
    h(
      "table",
      { class: "sheet" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("td"),
          names.map((_, seat) => h("th", { scope: "col" }, player(names, seat))),
        ),
      ),
      h(
        "tbody",
        {},
        materials,
        row(t("Dumped"), (own) => signed(-own.dumped)),
        row(t("Clean bonus"), (own) => signed(own.bonus)),
      ),
      h(
        "tfoot",
        {},
        row(t("Total"), (_, seat) => number(view.scores[seat])),
      ),
    ),
    h("small", { class: "muted" }, t("A material's rewards count only once you have at least two of them.")),
  ];
}
