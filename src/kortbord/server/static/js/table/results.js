// The pause between rounds, the final score, and the scores so far.

/** @import { Session } from "./session.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Renderer, RoundEnd, Scene } from "./types.js" */
import { lineChart } from "../lib/chart.js";
import { openDialog } from "../lib/dialog.js";
import { h, icon } from "../lib/dom.js";
import { capitalised, listed, number, t, tn } from "../lib/i18n.js";
import { action, markOf, player, short } from "./widgets.js";

/** @param {Session} session @param {Scene} scene @param {NonNullable<Scene["pause"]>} pause */
export function betweenRounds(session, scene, { waiting, round_end: end }) {
  const { names, table, contracts, view } = scene;
  const awaited = waiting.some((seat) => table.you.seats.includes(seat));
  const others = t("Waiting for {names}", { names: listed(waiting.map((seat) => short(names[seat]))) });
  return sheet(
    [
      h("p", { class: "muted" }, t("Round {round} is over", { round: end.round })),
      h(
        "h2",
        {},
        end.out === null ? t("Nobody went out in time") : t("{name} went out", { name: short(names[end.out]) }),
      ),
    ],
    [session.game.roundEnd?.(scene, end)],
    [
      h("p", { class: "next" }, t("Next round:"), " ", h("b", {}, capitalised(contracts[(view.round ?? 1) - 1]))),
      awaited ? action(t("Ready"), () => session.send({ type: "ready" })) : action(others),
    ],
  );
}

/** @param {Session} session @param {Scene} scene */
export function finalScore(session, scene) {
  const { game } = session;
  const { view, names, table, seat } = scene;
  const { winners } = view;
  const title =
    winners.length === 1 && winners[0] === seat && !session.shared
      ? t("You win!")
      : tn("{names} wins", "{names} share the win", winners.length, {
          names: listed(winners.map((winner) => short(names[winner]))),
        });
  const best = view.scores[winners[0]];
  const standing = [...names.keys()].sort((a, b) => Math.abs(view.scores[a] - best) - Math.abs(view.scores[b] - best));
  const end = /** @type {RoundEnd | undefined} */ (scene.events.findLast((event) => event.type === "round_end"));
  const rematch = () => (table.rematch ? location.assign(`/t/${table.rematch}`) : session.askForRematch());
  const mayRematch = table.rematch || table.you.seats.length || table.you.host;
  return sheet(
    [
      h(
        "div",
        { class: "winners" },
        icon("crown"),
        h(
          "div",
          {},
          winners.map((winner) => markOf(names, winner)),
        ),
      ),
      h("h2", {}, title),
      h(
        "ol",
        { class: "standing" },
        standing.map((one) =>
          h("li", { "data-won": winners.includes(one) }, player(names, one), h("b", {}, number(view.scores[one]))),
        ),
      ),
    ],
    [...scores(scene, game), end && h("h3", {}, t("The last round")), end && game.roundEnd?.(scene, end)],
    [
      mayRematch && action(table.rematch ? t("Join the rematch") : t("Rematch"), rematch),
      h(
        "div",
        { class: "links" },
        h("a", { class: "button", href: `/review/${table.id}` }, icon("chart"), t("Review")),
        h(
          "a",
          { class: "button", href: `/api/tables/${table.id}/record`, download: `${table.game}.json` },
          icon("download"),
          t("Download"),
        ),
      ),
    ],
  );
}

/** @param {Scene} scene @param {Renderer} game */
export const openScores = (scene, game) => openDialog(t("Scores"), scores(scene, game)).classList.add("wide");

/** @param {Scene} scene @param {Renderer} game */
function scores(scene, game) {
  const { label, rows, first } = game.chart(scene);
  const series = scene.names.map((name, seat) => ({ name, values: rows.map((row) => row[seat]) }));
  const width = Math.min(620, innerWidth - 40);
  return [
    h("div", { class: "breakdown", tabindex: 0, role: "group", "aria-label": t("Scores") }, game.breakdown(scene)),
    rows.length > 1 && h("p", { class: "caption" }, label),
    rows.length > 1 && lineChart({ label, series, width, xLabel: (index) => String(first + index) }),
  ];
}

/** @param {Child} head @param {Child} body @param {Child} foot */
const sheet = (head, body, foot) =>
  h(
    "section",
    { class: "results panel", "data-key": "results" },
    h(
      "div",
      { class: "scrolling stack", tabindex: 0, role: "group", "aria-label": t("Results") },
      h("header", { role: "status" }, head),
      body,
    ),
    h("footer", {}, foot),
  );
