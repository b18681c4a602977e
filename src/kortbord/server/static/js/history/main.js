// The history page: deleting a game, or taking it off one's own list.

import { api } from "../lib/api.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import "./times.js";

/** @param {string} attribute that has the address @param {string} title @param {string} question @param {string} yes */
function offer(attribute, title, question, yes) {
  for (const button of document.querySelectorAll(`[${attribute}]`)) {
    button.addEventListener("click", async () => {
      if (!(await confirmed(title, question, yes))) return;
      api("DELETE", button.getAttribute(attribute) ?? "").then(
        () => location.reload(),
        (error) => openDialog(t("That did not work"), h("p", {}, error.message)),
      );
    });
  }
}

offer("data-delete", t("Delete the game?"), t("It is deleted for everyone, and cannot be brought back."), t("Delete"));
offer("data-forget", t("Take it off your list?"), t("The others keep it, and its link brings it back."), t("Remove"));
