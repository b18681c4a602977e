// The list of tools under the sheet, and the dialogs for sharing and renaming.

import { rulesQuery } from "../house-rules/query.js";
import { api } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { find, h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { deletePad, errand } from "./actions.js";
import { address, link, mayDelete, pad, receive } from "./state.js";

/** @param {string} picture @param {string} label @param {string | (() => void)} action an address, or what to do */
export const tool = (picture, label, action) =>
  typeof action === "string"
    ? h("a", { class: "button", href: action }, icon(picture), label)
    : h("button", { class: "button", "data-key": picture, onclick: action }, icon(picture), label);

export function tools() {
  const rules = rulesQuery(Object.fromEntries(pad.house_rules.map(({ name }) => [name, pad.options[name]])));
  const withNames = new URLSearchParams([...rules, ...pad.names.map((name) => ["player", name])]);
  return [
    h(
      "nav",
      { class: "tools", "aria-label": t("More") },
      tool("book", t("Rules"), `/rules/${pad.game}?${rules}`),
      !pad.table && tool("pencil", t("Change names"), rename),
      tool("print", t("Print a score sheet"), `/rules/${pad.game}/sheet?${withNames}`),
      tool("print", t("Print a rules card"), `/rules/${pad.game}/card?${rules}`),
      tool("crown", t("History"), "/history"),
      mayDelete && tool("trash", t("Delete the pad"), errand(deletePad)),
    ),
    pad.house_rules.length > 0 &&
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, t("House rules")),
        h(
          "dl",
          {},
          pad.house_rules.map(({ label, value }) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
        ),
      ),
  ];
}

function share() {
  const field = h("input", { readonly: true, value: link, "aria-label": t("Link to this pad") });
  const outcome = h("p", { class: "notice", role: "status" });
  function copy() {
    field.select(); // a phone on plain http has no clipboard API, but can copy a selection
    outcome.textContent = document.execCommand("copy") ? t("The link is copied") : t("Copy the selected link");
  }
  const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
  openDialog(
    t("Share the pad"),
    h("p", {}, t("Everyone with the link follows the score live, and can enter and correct it.")),
    h("img", { class: "qr", src: `${address}/qr.svg`, alt: t("QR code of the link to this pad") }),
    h("div", { class: "joined" }, field, h("button", { class: "button", onclick: copy }, icon("copy"), t("Copy"))),
    outcome,
    onlyHere &&
      h(
        "p",
        { class: "notice" },
        t("This link works only on this computer. To let phones join, start the server with: kortbord serve --lan"),
      ),
  );
}

function rename() {
  let was = pad.names;
  const fields = was.map((value, seat) =>
    h("input", { value, maxlength: 200, "aria-label": t("Player {number}", { number: seat + 1 }) }),
  );
  const refusal = h("p", { class: "notice error", role: "alert" });
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    try {
      receive(await api("POST", `${address}/names`, { was, now: fields.map((field) => field.value) }));
      dialog.close();
    } catch (error) {
      refusal.textContent = /** @type {Error} */ (error).message;
      // The person now knows of any other's change, so saving again replaces it.
      for (const [seat, field] of fields.entries()) if (field.value === was[seat]) field.value = pad.names[seat];
      was = pad.names;
    }
  }
  const button = h("button", { class: "button primary" }, t("Save"));
  const dialog = openDialog(
    t("Change names"),
    h("form", { class: "stack", onsubmit: submit }, fields, refusal, button),
  );
}

find("#share").addEventListener("click", share);
