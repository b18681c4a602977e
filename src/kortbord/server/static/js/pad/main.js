// A score pad's page. The game's own module draws the round in play and the sheet.

/** @import { Game } from "./types.js" */
import { syncFields } from "../house-rules/controls.js";
import { find, h, icon, patch } from "../lib/dom.js";
import { listed, number, t, tn } from "../lib/i18n.js";
import { connect } from "../lib/link.js";
import { player, short } from "../table/widgets.js";
import { comeBack, errand, playAgain } from "./actions.js";
import { openEditor, placesOf } from "./editor.js";
import { address, discard, pad, receive, unsaved } from "./state.js";
import { tools } from "./tools.js";

/** @type {Game} */
const game = await import(`./games/${pad.game}.js`);

function ending() {
  const names = listed(pad.winners.map((seat) => short(pad.names[seat])));
  return [
    h("span", { class: "trophy" }, icon("crown")),
    h("h2", {}, tn("{names} wins", "{names} share the win", pad.winners.length, { names })),
    h(
      "p",
      { class: "aside" },
      tn("with {count} point", "with {count} points", pad.scores[pad.winners[0]], {
        count: number(pad.scores[pad.winners[0]]),
      }),
    ),
    h(
      "button",
      { class: "button gold go", "data-key": "again", onclick: errand(playAgain) },
      icon("again"),
      t("Play again"),
    ),
  ];
}

/** @param {{id: string, status: string}} table */
function pointer({ id, status }) {
  const over = status === "over";
  return [
    h("span", { class: "trophy" }, icon("cards")),
    h("h2", {}, over ? t("The match was finished online") : t("The match continues online")),
    h("p", { class: "aside" }, t("The table began with the totals on this pad.")),
    h("a", { class: "button gold go", href: `/t/${id}` }, t("Go to the table"), icon("right")),
    !over && h("button", { class: "button quiet", onclick: errand(comeBack) }, t("Go back to real cards")),
  ];
}

function standings() {
  const undecided = game.undecided?.();
  const level = undecided || (pad.ranks.every((rank) => rank === 1) && !pad.winners.length);
  const seats = [...pad.names.keys()].sort((a, b) => (level ? 0 : pad.ranks[a] - pad.ranks[b]));
  const rows = seats.map((seat) => {
    const leads = !level && pad.ranks[seat] === 1;
    return h(
      "li",
      { "data-key": seat, class: leads ? "leads" : null },
      h("span", { class: "rank" }, !level && pad.ranks[seat]),
      player(pad.names, seat),
      leads && h("span", { class: "badge" }, icon("crown"), pad.winners.length ? t("Winner") : t("Leads")),
      h("b", {}, undecided ? "–" : number(pad.scores[seat])),
    );
  });
  return [
    h("h2", {}, pad.winners.length ? t("Result") : t("Standings")),
    h("ol", {}, rows),
    game.tools && h("div", { class: "tools" }, game.tools()),
  ];
}

/** Entries that were left in a closed dialog must not pass for saved. */
function reminder() {
  const [place] = unsaved();
  if (!place || document.querySelector("dialog.editor")) return null;
  const form = game.formOf(place);
  return h(
    "div",
    { class: "notice row" },
    h("span", {}, t("{what}: not saved yet.", { what: form.title })),
    h("button", { class: "button", onclick: () => openEditor(form) }, t("Continue")),
    h("button", { class: "button", onclick: () => discard(placesOf(form)) }, t("Throw away")),
  );
}

function draw() {
  patch(find("#reminder"), reminder());
  patch(find("#stage"), pad.table ? pointer(pad.table) : pad.winners.length ? ending() : game.stage());
  patch(find("#standings"), standings());
  patch(find("#details"), game.details());
  patch(find("#tools"), tools());
  syncFields(find("#stage"));
}

function tell() {
  const totals = pad.names.map((name, seat) => `${name} ${number(pad.scores[seat])}`).join(", ");
  patch(find("#news"), `${find("#stage h2").textContent}. ${totals}`);
}

addEventListener("pad", draw);
addEventListener("close", () => setTimeout(draw), { capture: true });
draw();
connect(`${address}/ws`, {
  hello: () => ({ type: "hello" }),
  message(message) {
    if (message.type !== "pad") return;
    receive(message);
    tell();
  },
  online(online) {
    find("#offline").hidden = online;
  },
  gone: () => location.reload(),
});
