// Entering a round of Garbage: what each hand had left, as cards or as a total.

/** @import { Form, GarbageSheet, Hand, Slot } from "../types.js" */
import { written } from "../../lib/cards.js";
import { art, h, icon } from "../../lib/dom.js";
import { capitalised, number, t, tn } from "../../lib/i18n.js";
import { short } from "../../table/widgets.js";
import { entered, pad, write } from "../state.js";

const LONGEST_TOTAL = 4;
/** How a key looks and is said, where that is not just its name. @type {Record<string, string[]>} */
const FACES = {
  "2-10": ["2–10", "suit-h", t("2 to 10")],
  "J-K": ["JQK", "court-K", t("jack, queen or king")],
  A: ["A", "suit-s", t("ace")],
  joker: ["Joker", "court-joker", t("joker")],
};

const sheet = () => /** @type {GarbageSheet} */ (pad.sheet);

/** @param {unknown} hand */
export const wentOut = (hand) => /** @type {Hand | null} */ (hand)?.cards?.length === 0;

/** A hand as its field shows it. @param {Hand | null} hand */
const figure = (hand) =>
  String(hand?.cards?.reduce((sum, name) => sum + (sheet().values[name] ?? 0), 0) ?? hand?.total ?? hand?.typed ?? "");

/** @param {number} round @param {boolean} checked @param {(checked: boolean) => void} change */
export function cutTick(round, checked, change) {
  const name = short(pad.names[sheet().rounds[round - 1].dealer]);
  return h(
    "label",
    { class: "setting tick" },
    h("span", {}, t("{name} cut exactly", { name }), " ", h("b", {}, number(-sheet().cut.bonus))),
    h("input", { type: "checkbox", checked, onchange: (event) => change(event.target.checked) }),
  );
}

/** @param {number} round @returns {Form<Hand>} */
export function roundForm(round) {
  const cut = `${round}.cut`;
  // The round in play has its tick on the page.
  const withCut = sheet().cut.bonus > 0 && round !== sheet().round;
  return {
    title: t("Round {round}", { round }),
    places: pad.names.map((_, seat) => `${round}.${seat}`),
    others: { [cut]: t("Exact cut") },
    summary: (hand) => (wentOut(hand) ? t("Out") : figure(hand)),
    controls: (slot) => [
      display(slot),
      cardKeys(slot),
      digitKeys(slot),
      withCut && cutTick(round, entered(cut) === true, (exact) => write(cut, exact || null)),
    ],
    shortcut(slot) {
      function goOut() {
        slot.write({ cards: [] });
        slot.next();
      }
      return h("button", { type: "button", class: "button", "data-key": "out", onclick: goOut }, t("Went out"));
    },
  };
}

/** The phone's own keyboard would cover the keys, so only a real one types here. @param {Slot<Hand>} slot */
function display({ seat, entry, write }) {
  const label = t("{name}: cards left", { name: short(pad.names[seat]) });
  const cards = (entry?.cards ?? []).map((name) =>
    h("span", { class: "chip", "data-suit": name === "joker" ? name : null }, chipText(name)),
  );
  return h(
    "div",
    { class: "display", "data-seat": seat },
    h("label", { for: "hand" }, label),
    h("span", { class: "chips", "aria-hidden": true }, wentOut(entry) ? t("Went out") : cards),
    h("input", {
      id: "hand",
      value: figure(entry),
      class: /^\d*$/.test(figure(entry)) ? null : "words",
      inputmode: "none",
      autocomplete: "off",
      maxlength: 200,
      "data-first": true,
      oninput: ({ target }) => write(target.value ? { typed: target.value } : null),
    }),
    h("span", { class: "sr-only", role: "status" }, figure(entry)),
  );
}

/** A card that was typed with its suit shows as that card, and any other as what it counts. @param {string} name */
const chipText = (name) => (/[shdc]$/.test(name) ? written(name) : sheet().values[name]);

/** @param {Slot<Hand>} slot */
function cardKeys({ entry, write }) {
  const { keypad, values } = sheet();
  const keys = keypad.map((name) => {
    const [text, picture, said = name] = FACES[name] ?? [name];
    return h(
      "button",
      {
        type: "button",
        "data-suit": name === "joker" ? name : name === "2-10" ? "h" : "s",
        "aria-label": `${capitalised(said)}, ${tn("{count} point", "{count} points", values[name])}`,
        onclick: () => write({ cards: [...(entry?.cards ?? []), name] }),
      },
      h("b", {}, text),
      picture && art(picture),
      h("small", {}, `+${values[name]}`),
    );
  });
  return h(
    "fieldset",
    { class: keys.length > 4 ? "card-keys many" : "card-keys" },
    h("legend", {}, t("Tap each card")),
    h("div", {}, keys),
  );
}

/** @param {Slot<Hand>} slot */
function digitKeys({ entry, fresh, write }) {
  const typed = entry?.cards ? "" : figure(entry);
  const begun = fresh || !/^[1-9]\d*$/.test(typed) ? "" : typed;
  const key = (
    /** @type {import("../../lib/dom.js").Child} */ content,
    /** @type {() => void} */ onclick,
    label = "",
  ) => h("button", { type: "button", class: "button square", "aria-label": label || null, onclick }, content);
  const digits = [..."1234567890"].map((digit) =>
    key(digit, () => write({ typed: (begun + digit).slice(0, LONGEST_TOTAL) })),
  );
  function takeBack() {
    const cards = entry?.cards?.slice(0, -1);
    write(cards?.length ? { cards } : typed.length > 1 ? { typed: typed.slice(0, -1) } : null);
  }
  return h(
    "fieldset",
    { class: "digit-keys" },
    h("legend", {}, t("or give the total")),
    h(
      "div",
      {},
      digits.slice(0, 5),
      key(icon("undo"), takeBack, t("Take back the last tap")),
      digits.slice(5),
      key(icon("trash"), () => write(null), t("Clear the hand")),
    ),
  );
}
