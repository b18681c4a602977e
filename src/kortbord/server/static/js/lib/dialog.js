import { h, icon } from "./dom.js";
import { t } from "./i18n.js";

/**
 * Opens a modal dialog, which leaves the page when it is closed.
 * @param {string} title @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    { "aria-label": title, closedby: "any", onclose: (event) => event.target.remove() },
    h(
      "header",
      {},
      h("h2", {}, title),
      h("button", { class: "button quiet square", "aria-label": t("Close"), onclick: close }, icon("close")),
    ),
    h("div", { class: "stack" }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that is hard to take back.
 * @param {string} title @param {string} question @param {string} yes the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export function confirmed(title, question, yes) {
  const dialog = openDialog(
    title,
    h("p", {}, question),
    h(
      "form",
      { method: "dialog", class: "row" },
      h("button", { class: "button primary", value: "yes" }, yes),
      h("button", { class: "button", autofocus: true }, t("Cancel")),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
