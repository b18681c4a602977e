// The form for a new score pad.

import { attempt } from "../home/start.js";
import { iconButton, syncFields } from "../house-rules/controls.js";
import { houseRules } from "../house-rules/form.js";
import { api } from "../lib/api.js";
import { find, h, icon, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { settings } from "../lib/settings.js";
import { recall, remember } from "../lib/storage.js";

const choices = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("input[name=game]")]);
const chosen = () => choices.find((choice) => choice.checked) ?? choices[0];
const last = recall("pad.last", { game: "garbage", names: [settings.name, "", "", ""] });

/** The last match's players, since the same people tend to play again. @type {string[]} */
const names = last.names;
/** Each game's house rules, kept while another game is looked at. @type {Map<string, Awaited<ReturnType<typeof houseRules>>>} */
const rules = new Map();

/** @param {number} seat */
const focusName = (seat) => find(`#names li:nth-child(${seat + 1}) input`).focus();

function add() {
  names.push("");
  draw();
  focusName(names.length - 1);
}

/** @param {string} name @param {number} seat */
function nameRow(name, seat) {
  const label = t("Player {number}", { number: seat + 1 });
  /** @param {KeyboardEvent} event */
  function goOn(event) {
    if (event.key !== "Enter" || seat === names.length - 1) return;
    event.preventDefault();
    focusName(seat + 1);
  }
  function remove() {
    names.splice(seat, 1);
    draw();
  }
  return h(
    "li",
    {},
    h("span", { class: "mark", "data-seat": seat, "aria-hidden": true }, seat + 1),
    h("input", {
      value: name,
      placeholder: label,
      "aria-label": label,
      maxlength: 200,
      autocomplete: "off",
      autocapitalize: "words",
      enterkeyhint: seat === names.length - 1 ? "go" : "next",
      onkeydown: goOn,
      oninput: ({ target }) => names.splice(seat, 1, target.value),
    }),
    iconButton("close", t("Remove {name}", { name: label }), names.length > Number(chosen().dataset.low), remove),
  );
}

function draw() {
  patch(
    find("#names"),
    h("ol", {}, names.map(nameRow)),
    names.length < Number(chosen().dataset.high) &&
      h("button", { type: "button", class: "button", onclick: add }, icon("plus"), t("Add a player")),
  );
  syncFields(find("#names"));
  rules.get(chosen().value)?.setPlayers(names.length);
}

async function showGame() {
  const game = chosen().value;
  find("#refusal").replaceChildren();
  draw();
  try {
    const form = rules.get(game) ?? (await houseRules(game, { options: recall(`pad.rules.${game}`, {}) }));
    rules.set(game, form);
    form.setPlayers(names.length);
    if (game === chosen().value) find("#rules").replaceChildren(form.element);
  } catch (error) {
    find("#rules").replaceChildren(h("p", { class: "notice error" }, /** @type {Error} */ (error).message));
  }
}

find("#new-pad").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(find("#start"), find("#refusal"), async () => {
    const game = chosen().value;
    rules.get(game)?.check();
    const options = rules.get(game)?.options() ?? {};
    const { id } = await api("POST", "/api/pads", { game, names, options });
    remember("pad.last", { game, names });
    remember(`pad.rules.${game}`, options);
    location.assign(`/pad/${id}`);
  });
});

const wanted = new URLSearchParams(location.search).get("game") ?? last.game;
for (const choice of choices) {
  choice.checked = choice.value === wanted;
  choice.addEventListener("change", showGame);
}
chosen().checked = true;
showGame();
