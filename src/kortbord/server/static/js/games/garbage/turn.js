// What the legal moves and my selection add up to: the prompt, the button and the lit targets.

/** @import { Controls } from "../../table/types.js" */
/** @import { Choice, Scene, Step } from "./types.js" */
import { written } from "../../lib/cards.js";
import { confirmed, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";
import { action, withCards } from "../../table/widgets.js";
import { answerAhead, offer } from "./buying.js";
import { cut } from "./cut.js";
import { goingDown, propose } from "./preview.js";

/** @param {Scene} scene @param {Controls} controls @returns {Step} */
export function step(scene, controls) {
  const { phase } = scene.view;
  if (phase === "cut") return cut(scene, controls);
  if (!scene.myTurn) return answerAhead(scene, controls);
  if (phase === "buy") return offer(scene, controls);
  return phase === "draw" ? draw(scene, controls) : play(scene, controls);
}

/** @param {Scene} scene @param {Controls} controls @returns {Step} */
function draw({ choices, view, hint }, controls) {
  const [stock, discard] = ["draw", "take"].map((kind) => {
    const choice = choices.find((other) => other.kind === kind);
    return choice && (() => controls.play(choice.move));
  });
  const card = written(view.discard ?? "joker");
  return {
    stock,
    discard,
    prompt: withCards(discard ? t("Your turn: draw a card, or take {card}", { card }) : t("Your turn: draw a card")),
    actions:
      stock && hint?.choice?.kind !== "take"
        ? action(t("Draw a card"), stock)
        : action(withCards(t("Take {card}", { card })), discard),
    tip: { key: "draw", text: t("Each turn, draw from one of the two lit piles, and end by discarding a card.") },
  };
}

/** @param {Scene} scene @param {Controls} controls @returns {Step} */
function play(scene, controls) {
  const { choices, guide, hand } = scene;
  const { selection } = hand;
  if (selection.length > 1) return goingDown(scene, controls);

  const way = choices.find((choice) => choice.kind === "meld");
  const preview =
    way &&
    (() =>
      propose(scene, choices.find((choice) => choice.kind === "meld" && choice.cards?.includes(selection[0])) ?? way));
  const all = guide?.add_all ?? [];
  const addAll = all.length > 1 ? () => controls.play(...all) : null;
  const addAllLabel = tn("Add {count} card", "Add all {count} cards", all.length);
  if (selection.length) {
    const extra = preview ? action(t("Go down"), preview, "other") : addAll && action(addAllLabel, addAll, "other");
    return { ...oneCard(scene, controls, selection[0]), extra };
  }
  if (preview) {
    return {
      prompt: t("You can go down!"),
      actions: action(t("Go down"), preview),
      tip: { key: "down", text: t("Go down shows the best way before you confirm. Or pick the cards yourself.") },
    };
  }
  if (choices.some((choice) => choice.meld)) {
    return {
      prompt: t("Pick a card to add or to discard"),
      actions: addAll ? action(addAllLabel, addAll) : action(t("Pick a card")),
      tip: { key: "add", text: t("A card with a dot fits on the table. Get rid of all your cards to win the round.") },
    };
  }
  return {
    prompt: t("Your turn: pick a card to discard"),
    actions: action(t("Pick a card")),
    tip: {
      key: "collect",
      text: t("A set is cards of one rank; a run is a row in one suit. Drag cards to sort them."),
    },
  };
}

/** @param {Scene} scene @param {Controls} controls @param {string} name @returns {Step} */
function oneCard({ choices, hint }, controls, name) {
  const own = choices.filter((choice) => choice.cards?.length === 1 && choice.cards[0] === name);
  const advised = own.filter((choice) => choice.move === hint?.move);
  const ways = (advised.length ? advised : own).filter((choice) => choice.meld);
  const waysTo = (/** @type {number} */ meld) => ways.filter((choice) => choice.meld === meld);
  const melds = new Map(ways.map(({ meld = 0 }) => [meld, () => choose(waysTo(meld), controls)]));
  const discarding = own.find((choice) => choice.kind === "discard");
  const discard = discarding && (() => carefully(discarding, controls));
  const card = written(name);
  if (!ways.length) {
    return {
      discard,
      prompt: t("Discarding ends your turn"),
      actions: action(withCards(t("Discard {card}", { card })), discard),
    };
  }
  const label = ways.some((way) => way.kind === "swap")
    ? t("Swap {card} for the joker", { card })
    : t("Add {card}", { card });
  const [first] = melds.values();
  return {
    melds,
    discard,
    prompt: t("Tap a lit meld, or the discard pile"),
    actions: melds.size > 1 ? action(t("Pick a meld")) : action(withCards(label), first),
  };
}

/** Plays the only way to use a card on a meld, or asks which. @param {Choice[]} ways @param {Controls} controls */
function choose(ways, controls) {
  if (ways.length === 1) return controls.play(ways[0].move);
  const labels = { low: t("At the low end"), high: t("At the high end") };
  const buttons = ways.map(({ kind, end, move }) => {
    const label = kind === "swap" ? t("Swap it for the joker") : end ? labels[end] : t("Add it to the meld");
    return h("button", { class: "button primary", onclick: () => controls.play(move) }, label);
  });
  openDialog(t("Where does it go?"), h("form", { method: "dialog", class: "links" }, buttons));
}

/** @param {Choice} choice @param {Controls} controls */
async function carefully({ caution, move }, controls) {
  const why =
    caution === "joker"
      ? t("A joker stands for any card, and the next player may take it.")
      : t("This card fits on the table, so you could add it instead.");
  if (!caution || (await confirmed(t("Discard it?"), why, t("Discard anyway")))) controls.play(move);
}
