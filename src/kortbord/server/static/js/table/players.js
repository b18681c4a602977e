// The row of players, and the recap of what they did.

/** @import { Child } from "../lib/dom.js" */
/** @import { GameEvent, Renderer, Scene, Seat } from "./types.js" */
import { h, icon } from "../lib/dom.js";
import { number, t, tn } from "../lib/i18n.js";
import { figure, markOf, named, short, withCards } from "./widgets.js";

/** @param {Seat} seat */
export const isAway = (seat) => !seat.bot && !seat.free && !seat.connected;

/** @param {Scene} scene @param {Renderer} game */
export function players(scene, game) {
  const { table, view, names } = scene;
  const badges = table.seats.map((seat, index) => {
    const { cards } = view.players[index];
    const score = view.scores[index];
    const current = index === (view.active ?? scene.turn) && scene.turn !== null;
    return h(
      "li",
      { class: "player", "data-me": index === scene.seat, "aria-current": current },
      h("span", { "data-place": `seat-${index}` }, markOf(names, index)),
      h(
        "span",
        { class: "title" },
        named(names[index]),
        index === scene.seat && h("span", { class: "sr-only" }, t("You")),
        seat.hints && figure("", t("Hints are on"), icon("hint")),
        seat.covered && figure("", t("A bot is playing for them"), icon("bot")),
        isAway(seat) && figure("", t("Away"), icon("away")),
      ),
      h(
        "span",
        { class: "facts" },
        figure("holds", tn("{count} card", "{count} cards", cards), cards),
        game.facts(scene, index),
        figure("score", tn("{count} point", "{count} points", score), number(score)),
      ),
    );
  });
  const columns = names.length > 5 ? Math.ceil(names.length / 2) : names.length;
  return h(
    "ol",
    { class: "players", "data-count": names.length, "--columns": columns, "aria-label": t("Players") },
    badges,
  );
}

/** A line for each other player's latest turn. @param {Scene} scene @param {Renderer} game */
export function recap({ events, names, seat: me }, game) {
  /** @type {{seat: number, n: number, texts: Child[], aside: boolean}[]} */
  const lines = [];
  for (const event of events.slice(events.findLastIndex(({ type }) => type === "deal") + 1)) {
    const { seat, type, text, n } = event;
    const aside = game.recap.aside.includes(type);
    if (seat === undefined || !text || !(aside || game.recap.turn.includes(type))) continue;
    const phrase = game.phrase?.(event) ?? withCards(text);
    const last = lines.at(-1);
    if (last?.seat !== seat || last.aside !== aside) lines.push({ seat, n, texts: [phrase], aside });
    else if (last.texts.at(-1) !== phrase) last.texts.push(", ", phrase);
  }
  const turns = lines.filter((line) => !line.aside && line.seat !== me);
  const before = turns.at(me === null ? -names.length - 1 : -names.length)?.n ?? -1;
  const shown = lines.filter((line) => line.n > before && (line.aside || line.seat !== me));
  const items = shown.map(({ seat, n, texts }) =>
    h("li", { "data-key": n }, markOf(names, seat), h("span", {}, h("b", {}, short(names[seat])), " ", texts)),
  );
  return h(
    "section",
    { class: "recap", "data-key": "recap", tabindex: 0, "aria-label": t("Latest moves") },
    h("ol", {}, items),
  );
}

/** What a screen reader says of new events. @param {GameEvent[]} events @param {string[]} names */
export const narration = (events, names) =>
  events
    .flatMap(({ seat, text }) => (text ? (seat === undefined ? text : `${short(names[seat])} ${text}`) : []))
    .join(". ");
