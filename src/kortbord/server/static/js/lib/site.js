// What every ordinary page does: the settings button, and drawing the cards that its template names.

import { card } from "./cards.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { settingControls } from "./settings.js";

document
  .getElementById("settings")
  ?.addEventListener("click", () => openDialog(t("Settings"), h("div", {}, settingControls())));

for (const place of document.querySelectorAll("[data-draw]")) {
  place.replaceWith(card(place.getAttribute("data-draw")));
}
