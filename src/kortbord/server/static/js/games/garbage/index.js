// Garbage at the table.

/** @import { Controls, Flight, GameEvent, Renderer } from "../../table/types.js" */
/** @import { Guide, Scene, Step } from "./types.js" */
import { h, icon } from "../../lib/dom.js";
import { capitalised, t, tn } from "../../lib/i18n.js";
import { backs } from "../../table/motion.js";
import { figure, iconButton } from "../../table/widgets.js";
import { melds, piles } from "./board.js";
import { setCountdown } from "./buying.js";
import { countOut } from "./cut.js";
import { fan } from "./fan.js";
import { breakdown, chart, roundEnd } from "./scores.js";
import { step } from "./turn.js";

const FEW_TURNS = 5;
const CARDS_SHOWN_DEALT = 3;

/** The latest cut that needs no counting out. */
let counted = -1;

/** @type {Renderer<Scene>} */
export const renderer = {
  recap: { turn: ["draw", "take", "meld", "add", "swap", "discard"], aside: ["buy"] },
  breakdown,
  chart,
  roundEnd,
  flights,

  phrase: ({ type }) => (type === "meld" ? t("went down") : null),

  heading({ view, contracts }) {
    const round = t("Round {round} of {rounds}", { round: view.round, rounds: view.rounds });
    const few = view.turns_left <= FEW_TURNS && tn("{count} turn left", "{count} turns left", view.turns_left);
    return { small: few ? `${round} · ${few}` : round, large: capitalised(contracts[view.round - 1]) };
  },

  facts: ({ view }, seat) => view.players[seat].down && figure("down", t("Has gone down"), icon("check")),

  lobbyNote: ({ options, seats }) =>
    options.buys && seats.length < 3
      ? t("Buying needs at least three players. With two, nobody is offered a card.")
      : null,

  receive(scene) {
    holdCards(scene);
    setCountdown(scene);
    const cut = scene.events.findLast((event) => event.type === "cut");
    if (!cut || cut.n <= counted || scene.pause) return;
    counted = cut.n;
    if (!scene.sync) countOut(cut, scene.names);
  },

  parts(scene, controls) {
    const now = step(scene, controls);
    const { view, names, room } = scene;
    if (view.phase === "cut") return { board: null, hand: null, prompt: null, ...now };
    return {
      prompt: null,
      ...now,
      board: melds(view, names, room, now.melds),
      piles: h("div", { class: "piles", "data-key": "piles" }, piles(view, now), aside(scene, controls, now)),
      hand: fan(scene, now),
    };
  },
};

/** Keeps my hand in step with the view. It is left as it lies while I add cards one by one. @param {Scene} scene */
function holdCards({ hand, view, guide, myTurn, events, seat }) {
  const before = hand.cards.length;
  const added = hand.hold(view.hand ?? [], view.round);
  const lost = before + added.length - hand.cards.length;
  const adding = myTurn && lost === 1 && !added.length;
  if (guide && !hand.ownOrder && (added.length || lost) && !adding) regroup(hand, guide);
  const mine = events.filter((event) => event.seat === seat);
  const sinceMyDiscard = mine.slice(mine.findLastIndex(({ type }) => type === "discard" || type === "deal") + 1);
  const gained = sinceMyDiscard.flatMap(({ type, card = "" }) =>
    type === "swap" ? "joker" : ["draw", "take", "buy", "penalty"].includes(type) ? card : [],
  );
  hand.markFresh(gained);
}

/** @param {Scene["hand"]} hand @param {Guide} guide */
const regroup = (hand, { groups, progress }) => hand.regroup(groups, progress.filter((part) => part.have).length);

/** Beside the piles: how far I am, and the buttons that are not the main one. @param {Scene} scene @param {Controls} controls @param {Step} now */
function aside({ guide, hand, view, seat, table }, controls, now) {
  if (!guide || seat === null) return now.extra;
  const progress = guide.progress.map(({ kind, size, have }) => {
    const done = have >= size;
    const open = kind === "set" ? t("set {have} of {size}", { have, size }) : t("run {have} of {size}", { have, size });
    const words = !done ? open : kind === "set" ? t("set done") : t("run done");
    return h("li", { "data-done": done, "--share": have / size }, done && icon("check"), capitalised(words));
  });
  const { down, buys } = view.players[seat];
  const sort = () => {
    regroup(hand, guide);
    controls.redraw();
  };
  return [
    h(
      "ul",
      { class: "progress", "aria-label": t("Progress") },
      progress,
      down && h("li", {}, tn("{count} point in hand", "{count} points in hand", guide.points)),
      !down && Boolean(table.options.buys) && h("li", {}, tn("{count} buy left", "{count} buys left", buys)),
    ),
    now.extra || (hand.ownOrder && iconButton("sort", t("Group my cards"), sort)),
  ];
}

/** @param {GameEvent} event @param {Scene} scene @returns {Flight[]} */
function flights({ type, seat, card: name, cards, meld, number }, { view }) {
  const card = name ?? null;
  const player = `seat-${seat}`;
  switch (type) {
    case "deal":
      return (cards ?? backs(CARDS_SHOWN_DEALT)).map((card) => ({ card, from: "stock", to: player }));
    case "draw":
    case "penalty":
      return [{ card, from: "stock", to: player }];
    case "take":
    case "buy":
      return [{ card, from: "discard", to: player }];
    case "discard":
      return [{ card, from: player, to: "discard" }];
    case "meld":
      return (cards ?? []).map((card) => ({
        card,
        from: player,
        to: view.melds.length < Number(number) ? "board" : `meld-${number}`,
      }));
    case "add":
      return [{ card, from: player, to: `meld-${meld}` }];
    case "swap":
      return [
        { card, from: player, to: `meld-${meld}` },
        { card: "joker", from: `meld-${meld}`, to: player },
      ];
    default:
      return [];
  }
}
