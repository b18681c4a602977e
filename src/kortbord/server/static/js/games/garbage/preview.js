// Going down: a preview of the melds that the selected cards make, which the player may change before confirming.

/** @import { Controls } from "../../table/types.js" */
/** @import { Choice, Scene, Step } from "./types.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { contains, same } from "../../table/hand.js";
import { action, figure, iconButton, withCards } from "../../table/widgets.js";
import { meldCards, spokenMeld } from "./board.js";

const CARDS_IN_A_ROW = 7;

/** The way that the player stepped to. The same cards can often be laid in several. @type {Choice | null} */
let proposed = null;
/** The latest question to the server, so that each is asked once. @type {{scene: Scene, cards: string[]} | null} */
let asked = null;

/** @param {Scene} scene @param {Choice} way */
export function propose({ hand }, way) {
  proposed = way;
  hand.select(way.cards ?? []);
  hand.changed();
}

/** @param {Scene} scene @param {Controls} controls @returns {Step} */
export function goingDown(scene, controls) {
  const { hand, choices, arranged, hint } = scene;
  const { selection } = hand;
  const listed = choices.filter((choice) => choice.kind === "meld");
  const exact = listed.filter((choice) => same(choice.cards ?? [], selection));
  const answer = arranged && same(arranged.cards, selection) ? arranged : null;
  // The list of choices is capped, so only the server can tell that some cards make no contract, and why.
  if (!exact.length && !(asked?.scene === scene && same(asked.cards, selection))) {
    asked = { scene, cards: selection };
    controls.send({ type: "arrange", cards: selection });
  }
  const ways = exact.length
    ? exact
    : (answer?.choices ?? listed.filter((choice) => contains(choice.cards ?? [], selection)));
  const way = ways.find(({ move }) => move === (hint ?? proposed)?.move) ?? ways[0];
  const clear = () => {
    hand.select([]);
    hand.changed();
  };
  if (!way) {
    return {
      prompt: withCards(answer?.reason ?? "…"),
      wrong: Boolean(answer),
      actions: action(t("Go down")),
      extra: action(t("Clear"), clear, "other"),
    };
  }
  const others = [
    ...new Map([...(exact.length ? [] : ways), ...listed].map((choice) => [choice.move, choice])).values(),
  ];
  const place = others.findIndex(({ move }) => move === way.move);
  const stepTo = (/** @type {number} */ by) => () =>
    propose(scene, others[(place + by + others.length) % others.length]);
  const melds = way.melds ?? [];
  const longest = Math.min(CARDS_IN_A_ROW, Math.max(...melds.map((meld) => meld.cards.length)));
  const rows = melds.reduce((sum, meld) => sum + Math.ceil(meld.cards.length / longest), 0);
  return {
    suggested: way.cards,
    prompt: t("Tap cards to change it, or confirm"),
    actions: action(t("Confirm"), () => controls.play(way.move)),
    overlay: h(
      "section",
      {
        class: "preview",
        "data-key": "preview",
        "aria-label": t("Preview"),
        "--cards": way.cards?.length,
        "--longest": longest,
        "--rows": rows,
      },
      h(
        "header",
        {},
        h("h2", {}, t("Go down like this?")),
        others.length > 1 && [
          iconButton("left", t("The previous way"), stepTo(-1)),
          iconButton("right", t("The next way"), stepTo(1)),
        ],
        iconButton("close", t("Cancel"), clear),
      ),
      h(
        "div",
        { "aria-live": "polite" },
        melds.map((meld) => figure("way", spokenMeld(meld), meldCards(meld))),
      ),
    ),
  };
}
