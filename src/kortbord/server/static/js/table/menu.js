// The bar at the top, and the menu behind it.

/** @import { Session } from "./session.js" */
/** @import { Table } from "./types.js" */
import { api } from "../lib/api.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { changeSettings, settingControls, settings, toggle } from "../lib/settings.js";
import { allowChime, chime, toast } from "./notices.js";
import { openPeople } from "./people.js";
import { openScores } from "./results.js";
import { switchTips, tipsAreOn } from "./tips.js";
import { iconButton } from "./widgets.js";

/** @param {Session} session @param {Table} table */
export function bar(session, table) {
  const { scene, game } = session;
  const playing = scene && scene.turn !== null && !scene.pause;
  const { small, large } = playing ? game.heading(scene) : { small: "Kortbord", large: table.title };
  const rules = { href: `/rules/${table.game}?table=${table.id}`, "aria-label": t("Rules"), title: t("Rules") };
  return [
    h("h1", {}, h("small", {}, small), " ", h("span", { "data-long": large.length > 30 }, large)),
    scene && iconButton("scores", t("Scores"), () => openScores(scene, game)),
    h("a", { class: "button quiet square", ...rules }, icon("book")),
    iconButton("menu", t("Menu"), () => openMenu(session, table)),
  ];
}

/** @param {Session} session @param {Table} table */
function openMenu(session, table) {
  function people() {
    dialog.close();
    openPeople(session);
  }
  /** @param {boolean} on */
  function switchChime(on) {
    changeSettings({ chime: on });
    allowChime();
    chime();
  }
  const dialog = openDialog(
    table.title,
    h(
      "div",
      { class: "links" },
      h("a", { class: "button", href: "/" }, icon("home"), t("Home")),
      session.scene && h("button", { class: "button", onclick: people }, icon("person"), t("Players")),
    ),
    h(
      "div",
      {},
      settingControls(),
      toggle(t("Hints"), settings.hints, (hints) => changeSettings({ hints })),
      toggle(t("Fast bots"), settings.fast, (fast) => changeSettings({ fast })),
      toggle(t("Chime on my turn"), settings.chime, switchChime),
      toggle(t("Tips for a first game"), tipsAreOn(), (on) => {
        switchTips(on);
        session.redraw();
      }),
    ),
    table.you.host &&
      h("button", { class: "button danger", onclick: () => deleteTable(table) }, icon("trash"), t("Delete the table")),
  );
}

/** @param {Table} table */
async function deleteTable({ id }) {
  if (!(await confirmed(t("Delete the table"), t("The game is lost for everyone at the table."), t("Delete")))) return;
  api("DELETE", `/api/tables/${id}`).then(
    () => location.assign("/"),
    (error) => toast(error.message),
  );
}
