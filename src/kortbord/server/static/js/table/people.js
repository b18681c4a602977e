// Who sits where: names, claiming a seat from a new device, and a bot's cover.

/** @import { Child } from "../lib/dom.js" */
/** @import { Session } from "./session.js" */
/** @import { Table } from "./types.js" */
import { api } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h, icon, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { changeSettings } from "../lib/settings.js";
import { toast } from "./notices.js";
import { isAway } from "./players.js";
import { namesAt } from "./session.js";
import { iconButton, markOf, named, short } from "./widgets.js";

const MAX_NAME_LENGTH = 200;

/** @param {Table} table @param {number} index @param {Child} controls */
export function seatRow(table, index, controls) {
  const seat = table.seats[index];
  const names = namesAt(table);
  const notes = [
    table.you.seats.includes(index) && t("On this device"),
    seat.host && t("Host"),
    seat.bot && t("Bot: {level}", { level: table.levels.find((level) => level.name === seat.bot)?.title ?? seat.bot }),
    seat.free && t("Free"),
    isAway(seat) && t("Away"),
    seat.covered && t("A bot is playing for them"),
    seat.hints && t("Hints are on"),
  ];
  return h(
    "li",
    { "data-free": seat.free },
    seat.free ? h("span", { class: "mark" }, icon("person")) : markOf(names, index),
    h("div", {}, named(names[index]), h("small", { class: "muted" }, notes.filter(Boolean).join(" · "))),
    controls,
  );
}

/** @param {string} label @param {string} value */
export const nameField = (label, value) =>
  h(
    "label",
    { class: "field" },
    label,
    h("input", { name: "name", value, maxlength: MAX_NAME_LENGTH, autocomplete: "nickname" }),
  );

/** @param {string} title @param {string} name @returns {Promise<string | null>} */
export function askName(title, name) {
  const save = h("button", { class: "button primary", value: "yes" }, t("Save"));
  const form = h("form", { method: "dialog", class: "naming" }, nameField(t("Name"), name), save);
  const dialog = openDialog(title, form);
  form.querySelector("input")?.select();
  const typed = () => String(new FormData(form).get("name")).trim();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue ? typed() : null)));
}

/** @param {Session} session @param {Table} table @param {number} seat */
export function renameButton(session, table, seat) {
  const mine = table.you.seats.includes(seat);
  async function rename() {
    const name = await askName(t("Change the name"), table.seats[seat].name ?? "");
    if (!name) return;
    session.send({ type: "rename", seat, name });
    if (mine && !session.shared) changeSettings({ name });
  }
  return (mine || table.you.host) && table.status !== "over" && iconButton("pencil", t("Change the name"), rename);
}

/** @param {Table} table @param {number} seat */
export function claimButton(table, seat) {
  const { you, seats, claims, id } = table;
  if (seats[seat].bot || you.seats.includes(seat) || (you.seats.length && seats[seat].connected)) return null;
  if (claims.some((claim) => claim.mine && claim.seat === seat)) return h("span", { class: "badge" }, t("Asked"));
  const claim = () => api("POST", `/api/tables/${id}/claim`, { seat }).catch((error) => toast(error.message));
  return h("button", { class: "button", onclick: claim }, you.seats.length ? t("Plays here") : t("That's me"));
}

/** @param {Session} session */
export function openPeople(session) {
  openDialog(t("Players"), h("div", { id: "people", class: "stack" }));
  refreshPeople(session);
}

/** Keeps the dialog of players up to date, if it is open. @param {Session} session */
export function refreshPeople(session) {
  const { table } = session;
  const place = document.getElementById("people");
  if (!place || !table) return;
  // Someone who came to claim a seat is done here once they have it.
  if (place.dataset.watching && table.you.seats.length) return place.closest("dialog")?.close();
  place.dataset.watching = table.you.seats.length ? "" : "yes";
  const rows = table.seats.map((seat, index) => {
    const cover = () => session.send({ type: "cover", seat: index, on: !seat.covered });
    const mayCover = table.you.host && isAway(seat) && table.status === "playing";
    return seatRow(table, index, [
      claimButton(table, index),
      mayCover &&
        iconButton("bot", t("Let a bot play for {name}", { name: short(seat.name ?? "") }), cover, {
          "aria-pressed": seat.covered,
        }),
      renameButton(session, table, index),
    ]);
  });
  const help = t("On a new device, pick your seat. You get it back when the table agrees.");
  patch(place, !table.you.seats.length && h("p", { class: "muted" }, help), h("ol", { class: "seats" }, rows));
}

/** The claims that wait for my answer, or I for theirs. @param {Session} session @param {Table} table */
export function claims(session, table) {
  return table.claims.map(({ id, seat, mine, may_answer }) => {
    const name = short(namesAt(table)[seat]);
    const vote = (/** @type {boolean} */ approve) => () => session.send({ type: "vote", claim: id, approve });
    if (mine) return h("p", { class: "banner" }, t("Waiting for the table to give you the seat of {name}", { name }));
    return (
      may_answer &&
      h(
        "div",
        { class: "banner claim", "data-key": id },
        h(
          "p",
          {},
          t("Someone on another device asks for the seat of {name}. Allow it only if you know who it is.", { name }),
        ),
        h("button", { class: "button primary", onclick: vote(true) }, t("Allow")),
        h("button", { class: "button", onclick: vote(false) }, t("Refuse")),
      )
    );
  });
}
