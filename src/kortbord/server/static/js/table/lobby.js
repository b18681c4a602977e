// Before play: taking a seat, inviting the others, and filling seats with bots.

/** @import { Session } from "./session.js" */
/** @import { Seat, Table } from "./types.js" */
import { api } from "../lib/api.js";
import { h, icon } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { changeSettings, settings } from "../lib/settings.js";
import { toast } from "./notices.js";
import { askName, claimButton, nameField, renameButton, seatRow } from "./people.js";
import { iconButton } from "./widgets.js";

/** @param {Session} session @param {Table} table */
export function lobby(session, table) {
  const free = table.seats.filter((seat) => seat.free);
  const note = session.game.lobbyNote?.(table);
  const seated = table.you.seats.length > 0;
  const unnamed = free.some((seat) => !seat.name);
  const addPerson = async () => {
    const name = await askName(t("Add a person on this device"), "");
    if (name !== null) join(table, { name, another: true });
  };
  return h(
    "div",
    { class: "lobby", "data-seated": seated },
    h(
      "section",
      { class: "panel stack" },
      h(
        "h2",
        { "aria-live": "polite" },
        free.length
          ? tn("Waiting for {count} player", "Waiting for {count} players", free.length)
          : t("Shuffling the cards"),
      ),
      !seated && unnamed && joinForm(table),
      h(
        "ol",
        { class: "seats" },
        table.seats.map((seat, index) => seatRow(table, index, seatControls(session, table, seat, index))),
      ),
      seated &&
        unnamed &&
        h("button", { class: "button", onclick: addPerson }, icon("plus"), t("Add a person on this device")),
      note && h("p", { class: "notice" }, note),
      table.preparing &&
        h(
          "label",
          { class: "field" },
          h("small", {}, t("Getting the game ready. The very first time, this can take a minute or two.")),
          h("progress", { value: table.preparing.progress }),
        ),
    ),
    free.length > 0 && invitation(table),
  );
}

/** @param {Table} table @param {{name?: string, seat?: number, another?: boolean}} who */
const join = (table, who) => api("POST", `/api/tables/${table.id}/join`, who).catch((error) => toast(error.message));

/** @param {Table} table */
function joinForm(table) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    const name = String(new FormData(event.target).get("name")).trim();
    changeSettings({ name });
    join(table, { name, seat: table.seats.findIndex((seat) => seat.free && !seat.name) });
  }
  return h(
    "form",
    { class: "naming", onsubmit: submit },
    nameField(t("Your name"), settings.name),
    h("button", { class: "button primary" }, t("Take a seat")),
  );
}

/** @param {Session} session @param {Table} table @param {Seat} seat @param {number} index */
function seatControls(session, table, seat, index) {
  const { host, seats: mine } = table.you;
  const setBot = (/** @type {string | null} */ bot) => session.send({ type: "seat", seat: index, bot });
  const sit = () => join(table, { seat: index, another: mine.length > 0 });
  const levels = table.levels.map(({ name, title }) => h("option", { value: name, "data-key": name }, title));
  if (!seat.free) {
    return [
      renameButton(session, table, index),
      claimButton(table, index),
      (host || mine.includes(index)) && iconButton("close", t("Free the seat"), () => setBot(null)),
    ];
  }
  return [
    seat.name && h("button", { class: "button primary", onclick: sit }, mine.length ? t("Plays here") : t("That's me")),
    host &&
      h(
        "select",
        { "aria-label": t("Add a bot"), onchange: (event) => setBot(event.target.value) },
        h("option", { value: "", selected: true, disabled: true }, t("Add a bot")),
        levels,
      ),
  ];
}

/** @param {Table} table */
function invitation({ id, url, code }) {
  const { host, hostname } = new URL(url);
  const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  return h(
    "section",
    { class: "panel stack invitation" },
    h("h2", {}, t("Invite the others")),
    h("img", { src: `/api/tables/${id}/qr.svg`, alt: t("QR code of the link to this table") }),
    code &&
      h(
        "p",
        {},
        h("span", { class: "muted" }, t("Or open {address} and type the code", { address: host })),
        h("b", { class: "code" }, code.replace(/^.../, "$& ")),
      ),
    h(
      "div",
      { class: "naming" },
      h("input", { id: "link", readonly: true, value: url, "aria-label": t("Link to this table") }),
      h("button", { class: "button", onclick: () => copyLink(url) }, icon("copy"), t("Copy")),
    ),
    onlyHere &&
      h(
        "p",
        { class: "notice" },
        t("This link works only on this computer. To let phones join, start the server with: kortbord serve --lan"),
      ),
  );
}

/** A phone on plain http has no clipboard API, but can still copy a selection. @param {string} url */
async function copyLink(url) {
  /** @type {HTMLInputElement} */ (document.getElementById("link")).select();
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    ));
  toast(copied ? t("The link is copied") : t("Copy the selected link"));
}
