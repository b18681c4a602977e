// The house-rules form: presets and saved sets to pick from, and a fold with every option that the game declares.

import { api } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { h, icon, patch } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { iconButton, pick, syncFields } from "./controls.js";
import { fault, fieldRow } from "./fields.js";
import { rulesQuery } from "./query.js";

/** @typedef {import("./types.js").Options} Options */
/** @typedef {import("./types.js").NamedSet} NamedSet */

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Put `element` in a page that links css/house-rules.css.
 * @param {string} game @param {{options?: Options, onChange?: (options: Options) => void}} [start]
 */
export async function houseRules(game, { options = {}, onChange } = {}) {
  const address = `/api/games/${game}/rules`;
  /** @type {{fields: import("./types.js").Field[], presets: NamedSet[], saved: NamedSet[]}} */
  let { fields, presets, saved } = await api("GET", address);
  let chosen = changes(options);
  let players = Infinity;

  const [sets, rows] = [h("div", { class: "stack" }), h("div")];
  const summary = h("summary");
  const outcome = h("p", { class: "notice", role: "status" });
  const fold = h("details", {}, summary, rows, saver());
  const element = h("div", { class: "house-rules" }, sets, fold, outcome);

  /** Those of the options that differ from the defaults, in the order declared. @param {Options} all @returns {Options} */
  function changes(all) {
    const differing = fields.filter((field) => field.name in all && !same(all[field.name], field.default));
    return Object.fromEntries(differing.map(({ name }) => [name, all[name]]));
  }

  /** @param {Options} all */
  function choose(all) {
    chosen = changes(all);
    outcome.textContent = "";
    draw();
    onChange?.(chosen);
  }

  /** Throws the reason if a value is not among its choices, and shows the field. */
  function check() {
    const reason = fields.map((field) => fault(field, chosen[field.name] ?? field.default)).find(Boolean);
    if (!reason) return;
    fold.open = true;
    /** @type {HTMLElement} */ (rows.querySelector("[aria-invalid=true]")).focus();
    throw new Error(reason);
  }

  /** @param {() => Promise<NamedSet[]>} request @param {string} success */
  async function store(request, success) {
    try {
      saved = await request();
      Object.assign(outcome, { className: "notice", textContent: success });
    } catch (error) {
      Object.assign(outcome, { className: "notice error", textContent: /** @type {Error} */ (error).message });
    }
    draw();
  }

  /** @param {string} name */
  async function forget(name) {
    if (await confirmed(t("Delete the house rules?"), name, t("Delete")))
      store(() => api("DELETE", `${address}?${new URLSearchParams({ name })}`), "");
  }

  function saver() {
    const input = h("input", { maxlength: 40, autocomplete: "off", onkeydown: saveOnEnter });
    async function save() {
      const name = input.value.trim();
      const taken = saved.some((set) => set.name === name && !same(changes(set.options), chosen));
      if (taken && !(await confirmed(t("Replace the house rules?"), name, t("Replace")))) return;
      const request = () => {
        check();
        return api("POST", address, { name, options: chosen });
      };
      store(request, t("Saved as {name}.", { name }));
    }
    /** @param {KeyboardEvent} event */
    function saveOnEnter(event) {
      if (event.key !== "Enter") return;
      event.preventDefault();
      save();
    }
    return h(
      "div",
      { class: "saver" },
      h("label", { class: "field" }, t("Save these rules by name"), input),
      h("button", { type: "button", class: "button", onclick: save }, t("Save")),
    );
  }

  /** @param {NamedSet} set */
  function setButton({ name, options }) {
    return pick(same(changes(options), chosen), () => choose(options), name);
  }

  function draw() {
    const count = Object.keys(chosen).length;
    const idle = fields.filter(({ name, needs }) => needs && name in chosen && players < needs.players);
    patch(
      sets,
      h(
        "div",
        { class: "choices", role: "group", "aria-label": t("Sets of house rules") },
        presets.map(setButton),
        saved.map((set) =>
          h(
            "span",
            { class: "own" },
            setButton(set),
            iconButton("trash", t("Delete {name}", { name: set.name }), true, () => forget(set.name)),
          ),
        ),
      ),
      h(
        "p",
        { class: "notice", role: "status" },
        idle.map(({ needs }) => needs?.note),
      ),
    );
    patch(
      summary,
      t("Change the rules"),
      " ",
      count > 0 && h("span", { class: "badge" }, tn("{count} change", "{count} changes", count)),
    );
    patch(
      rows,
      fields.map((field) =>
        fieldRow(field, chosen[field.name] ?? field.default, field.name in chosen, (value) =>
          choose({ ...chosen, [field.name]: value }),
        ),
      ),
      h(
        "a",
        { class: "button quiet", href: `/rules/${game}?${rulesQuery(chosen)}`, target: "_blank" },
        icon("book"),
        t("Read the rules as chosen"),
      ),
    );
    syncFields(rows);
  }

  draw();
  return {
    element,
    check,
    /** Those that differ from the defaults. */
    options: () => chosen,
    /** @param {number} count */
    setPlayers(count) {
      players = count;
      draw();
    },
  };
}
