// The dialog in which a form is filled in, a seat at a time. New entries and corrections are made alike.

/** @import { Child } from "../lib/dom.js" */
/** @import { Form, Slot } from "./types.js" */
import { syncFields } from "../house-rules/controls.js";
import { ApiError } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h, icon, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { named } from "../table/widgets.js";
import { clashes, discard, entered, overrule, pad, refresh, save, saved, write } from "./state.js";

const [CLASH, DOUBT] = [409, 422];

/** @param {Form} form */
export const placesOf = (form) => [...form.places, ...Object.keys(form.others ?? {})];

/** @param {Form} form @param {number} [first] the seat to begin with; by default the first that has no entry */
export function openEditor(form, first) {
  const places = placesOf(form);
  const isEmpty = (/** @type {number} */ seat) => entered(form.places[seat]) === null;
  const passed = new Set();
  let seat = 0;
  let fresh = true;
  let saving = false;
  /** What stood in the seat's place when it was chosen. If that changes under a finger, it is a clash. @type {unknown} */
  let seen = null;
  /** @type {Child} */
  let objection = null;

  const body = h("form", { onsubmit: submit, novalidate: true });
  const dialog = openDialog(form.title, body);
  dialog.classList.add("editor");
  addEventListener("pad", draw);
  dialog.addEventListener("close", () => removeEventListener("pad", draw));
  choose(first ?? Math.max(0, [...form.places.keys()].findIndex(isEmpty)));

  /** @param {number} chosen */
  function choose(chosen) {
    [seat, fresh, seen] = [chosen, true, saved(form.places[chosen])];
    passed.add(seat);
    draw();
    const start = /** @type {HTMLElement} */ (body.querySelector("[data-first]"));
    start.focus();
    if (start instanceof HTMLInputElement) start.select();
  }

  /** The next seat to ask for. One that was left empty on purpose is not asked for again. */
  function following() {
    const order = form.places.map((_, step) => (seat + step) % form.places.length).slice(1);
    return order.find((other) => isEmpty(other) && (form.blank || !passed.has(other)));
  }

  /** @returns {Slot<unknown>} */
  function slot() {
    return {
      seat,
      fresh,
      entry: entered(form.places[seat], seen),
      write(entry) {
        [fresh, objection] = [false, null];
        write(form.places[seat], entry, seen);
      },
      next() {
        const next = following();
        if (next !== undefined) choose(next);
      },
    };
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    if (form.blank && fresh && isEmpty(seat)) slot().write(form.blank);
    if (following() === undefined) send();
    else slot().next();
  }

  async function send(insist = false) {
    if (saving) return;
    [saving, objection] = [true, null];
    draw();
    try {
      await save(places, insist);
      dialog.close();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === CLASH) await refresh().catch(() => null);
      objection = objectionTo(error);
    } finally {
      saving = false;
    }
    draw();
  }

  /** @param {ApiError} error */
  function objectionTo({ status, message }) {
    if (status === CLASH && clashes(places).length) return clashNotice();
    if (status !== DOUBT) return h("p", { class: "notice error" }, message);
    return h("div", { class: "notice" }, h("p", {}, message), answers([t("It is right, save it"), () => send(true)]));
  }

  function clashNotice() {
    const found = clashes(places);
    const lines = found.map(({ place, theirs, mine }) => {
      const owner = form.places.indexOf(place);
      const told = (/** @type {unknown} */ entry) =>
        owner < 0 ? (entry ? t("Yes") : t("No")) : entry === null ? t("nothing") : form.summary(entry);
      const name = pad.names[owner] ?? form.others?.[place];
      return h(
        "li",
        {},
        h("b", {}, name),
        ": ",
        t("they entered {theirs}; you entered {mine}", { theirs: told(theirs), mine: told(mine) }),
      );
    });
    function keepTheirs() {
      objection = null;
      discard(found.map(({ place }) => place));
      choose(seat);
    }
    function useMine() {
      for (const { place, theirs } of found) overrule(place, theirs);
      send();
    }
    return h(
      "div",
      { class: "notice" },
      h("p", {}, t("Someone else entered this while you did.")),
      h("ul", {}, lines),
      answers([t("Keep theirs"), keepTheirs], [t("Use mine"), useMine]),
    );
  }

  /** @param {string} place @param {number} index */
  function seatButton(place, index) {
    const entry = entered(place);
    return h(
      "button",
      {
        type: "button",
        "data-seat": index,
        "aria-pressed": index === seat,
        "aria-label": `${pad.names[index]}: ${entry === null ? t("nothing") : form.summary(entry)}`,
        onclick: () => choose(index),
      },
      named(pad.names[index]),
      h("b", {}, entry === null ? "–" : (form.brief ?? form.summary)(entry)),
    );
  }

  function draw() {
    const last = following() === undefined;
    patch(
      body,
      h("div", { class: "seats", role: "group", "aria-label": t("Players") }, form.places.map(seatButton)),
      h("div", { class: "controls" }, form.controls(slot())),
      h(
        "footer",
        {},
        h("div", { role: "alert" }, objection),
        h(
          "div",
          { class: "buttons" },
          form.shortcut?.(slot()),
          !last &&
            h("button", { type: "button", class: "button", "data-key": "save", onclick: () => send() }, t("Save")),
          h(
            "button",
            { class: `button ${last ? "gold" : "primary"}`, "data-key": "submit", "aria-disabled": saving },
            last ? [icon("check"), t("Save")] : [t("Next"), icon("right")],
          ),
        ),
      ),
    );
    syncFields(body);
  }
}

/** @param {[string, () => void][]} choices */
const answers = (...choices) =>
  h(
    "div",
    { class: "row" },
    choices.map(([label, onclick]) => h("button", { type: "button", class: "button", onclick }, label)),
  );
