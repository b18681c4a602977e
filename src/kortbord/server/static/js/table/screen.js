// The table in play: one screen, into which a game's renderer puts its parts.

/** @import { Session } from "./session.js" */
/** @import { Parts, Scene } from "./types.js" */
import { card } from "../lib/cards.js";
import { h, icon, steady } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { settings } from "../lib/settings.js";
import { openPeople } from "./people.js";
import { isAway, players, recap } from "./players.js";
import { tip } from "./tips.js";
import { action, iconButton, markOf, short, withCards } from "./widgets.js";

/** @param {Session} session @param {Scene} scene */
export function screen(session, scene) {
  const { game } = session;
  const parts = game.parts(scene, session);
  return [
    steady(scene.view.players, [scene.table], () => players(scene, game)),
    h(
      "section",
      { class: "board", "data-key": "board", "data-place": "board", tabindex: 0, "aria-label": t("The table") },
      parts.board,
    ),
    h(
      "div",
      { class: "side", "data-key": "side" },
      tip(parts.tip, session.redraw),
      steady(scene.events, [scene.table], () => recap(scene, game)),
    ),
    parts.overlay,
    parts.piles,
    scene.seat === null ? emptyTray(session, scene, parts) : tray(session, scene, parts),
  ];
}

/** @param {Session} session @param {Scene} scene @param {Parts} parts */
function tray(session, scene, parts) {
  const { myTurn, version, hint, refusal } = scene;
  const { busy } = session;
  const undo = scene.can_undo ? () => session.send({ type: "undo", version }) : null;
  const advice = hint && [icon("hint"), h("b", {}, " ", withCards(hint.label), ". "), withCards(hint.reason)];
  return h(
    "section",
    { class: "tray", "data-key": "tray", "data-my-turn": myTurn, "data-busy": busy, "aria-label": t("Your cards") },
    prompt(refusal ?? advice ?? parts.prompt ?? whoseTurn(scene), Boolean(refusal || (!hint && parts.wrong))),
    parts.hand,
    h(
      "div",
      { class: "actions" },
      iconButton("undo", t("Undo"), undo),
      parts.actions ?? standIn(session, scene) ?? action(t("Wait for your turn")),
      settings.hints
        ? iconButton("hint", t("Hint"), myTurn ? () => session.send({ type: "hint" }) : null)
        : h("span", { class: "spacer" }),
    ),
  );
}

/** The tray of a TV, and the cover of a shared device. @param {Session} session @param {Scene} scene @param {Parts} parts */
function emptyTray(session, scene, parts) {
  const { turn, names, table } = scene;
  if (!session.shared) {
    const claim = h("button", { class: "button quiet", onclick: () => openPeople(session) }, t("I have a seat here"));
    return h(
      "section",
      { class: "tray watching" },
      prompt(parts.prompt ?? whoseTurn(scene)),
      standIn(session, scene),
      claim,
    );
  }
  const next = turn !== null && table.you.seats.includes(turn) ? turn : null;
  const name = short(names[next ?? 0]);
  return h(
    "section",
    { class: "tray", "data-key": "tray", "data-my-turn": next !== null, "aria-label": t("Your cards") },
    prompt(next === null ? whoseTurn(scene) : t("Pass the device to {name}", { name })),
    h(
      "div",
      { class: "cover" },
      [-2, -1, 0, 1, 2].map((place) => h("span", { "--place": place }, card(null))),
      next !== null && markOf(names, next),
    ),
    h(
      "div",
      { class: "actions" },
      next === null
        ? (standIn(session, scene) ?? action(t("The cards are hidden")))
        : action(t("I am {name}: show my cards", { name }), () => session.uncover(next)),
    ),
  );
}

/** @param {import("../lib/dom.js").Child} words */
const prompt = (words, wrong = false) =>
  h(
    "div",
    { class: "prompt", role: "status" },
    h("p", { "data-wrong": wrong }, wrong && icon("warning"), " ", h("span", {}, words)),
  );

/** @param {Scene} scene */
function whoseTurn({ turn, names, table }) {
  if (turn === null) return "";
  const [seat, name] = [table.seats[turn], short(names[turn])];
  return isAway(seat) && !seat.covered
    ? t("{name} is to play, but is away", { name })
    : t("{name} is playing", { name });
}

/** The host's way on when the table waits for someone who has left. @param {Session} session @param {Scene} scene */
function standIn(session, { turn, table, names }) {
  if (turn === null || !table.you.host || !isAway(table.seats[turn]) || table.seats[turn].covered) return null;
  const cover = () => session.send({ type: "cover", seat: turn, on: true });
  return action(t("Let a bot play for {name}", { name: short(names[turn]) }), cover, "other");
}
