import { api } from "../lib/api.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { find, h } from "../lib/dom.js";
import { language, t, tn } from "../lib/i18n.js";
import { attempt, startTable, usualSeats } from "./start.js";

const POLL_MS = 700;
/** @type {Record<string, string>} */
const levels = JSON.parse(find("#levels").textContent);

for (const panel of document.querySelectorAll(".game")) {
  const game = panel.getAttribute("data-game") ?? "";
  const seats = usualSeats(game, true);
  const [play, notice] = [find("[data-play]", panel), find(".notice", panel)];
  play.addEventListener("click", () => attempt(play, notice, () => startTable(game, seats)));
  const [level, mixed] = new Set(seats.slice(1));
  const lineup = tn("{count} bot", "{count} bots", seats.length - 1);
  find("[data-lineup]", panel).replaceChildren(
    h("span", { class: "sr-only" }, t("Choose bots"), ": "),
    mixed ? lineup : `${lineup} · ${levels[level]}`,
  );
}

find("#join").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(find("#join button"), find("#join .notice"), async () => {
    const { id } = await api("POST", "/api/codes", { code: /** @type {HTMLInputElement} */ (find("#code")).value });
    location.assign(`/t/${id}`);
  });
});

for (const button of document.querySelectorAll("[data-delete]")) {
  button.addEventListener("click", async () => {
    if (!(await confirmed(t("Delete the game?"), t("It ends for everyone, and cannot be brought back."), t("Delete"))))
      return;
    api("DELETE", `/api/tables/${button.getAttribute("data-delete")}`).then(
      () => location.reload(),
      (error) => openDialog(t("That did not work"), h("p", {}, error.message)),
    );
  });
}

for (const time of document.querySelectorAll("[data-since]")) {
  time.textContent = ago(Date.now() / 1000 - Number(time.getAttribute("data-since")));
}

// A page that the back button restores would list the games as they were.
addEventListener("pageshow", (event) => event.persisted && location.reload());
followPreparation();

/** @param {number} seconds */
function ago(seconds) {
  const words = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  const lengths = /** @type {const} */ ([
    ["day", 86400],
    ["hour", 3600],
    ["minute", 60],
  ]);
  const [unit, length] = lengths.find(([, length]) => seconds >= length) ?? ["second", Infinity];
  return words.format(-Math.floor(seconds / length), unit);
}

async function followPreparation() {
  while (document.querySelector(".preparing")) {
    const health = await fetch("/api/health")
      .then((response) => response.json())
      .catch(() => null);
    for (const note of health?.preparing ? document.querySelectorAll(".preparing") : []) {
      showPreparation(note, health.preparing[note.closest(".game")?.getAttribute("data-game") ?? ""]);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** @param {Element} note @param {{progress: number, seconds: number}} [state] none once the game is ready */
function showPreparation(note, state) {
  if (!state) return note.remove();
  find("[data-seconds]", note).textContent = `${state.seconds} s`;
  if (state.progress) find("progress", note).setAttribute("value", String(state.progress));
}
