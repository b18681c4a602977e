// The referee's page. The typed line is the hand: a tap writes a card in it, and the server reads and judges it.

/** @import { Verdict } from "./verdict.js" */
import { picker, syncFields } from "../house-rules/controls.js";
import { houseRules } from "../house-rules/form.js";
import { api } from "../lib/api.js";
import { rankAndSuit, spoken, written } from "../lib/cards.js";
import { art, find, h, patch } from "../lib/dom.js";
import { capitalised, t } from "../lib/i18n.js";
import { showVerdict } from "./verdict.js";

const TYPING_MS = 450;
const SLOW_MS = 1000;
/** @type {Record<string, string>} */
const SUITS = { s: t("spades"), h: t("hearts"), d: t("diamonds"), c: t("clubs") };

/** @type {{options: Record<string, unknown>, goals: string[], cards: string[]}} */
let { options, goals, cards } = JSON.parse(find("#setup").textContent);
const line = /** @type {HTMLInputElement} */ (find("#cards"));

let question = "hand";
let round = Math.min(
  goals.length,
  Math.max(1, Math.floor(Number(new URLSearchParams(location.search).get("round"))) || 1),
);
let suit = "s";
/** The cards that the server last read in the line. @type {string[]} */
let hand = [];
let asked = 0;
let timer = 0;

async function ask() {
  const mine = ++asked;
  clearTimeout(timer);
  timer = setTimeout(() => show({ waiting: true }), SLOW_MS);
  /** @type {Verdict} */
  const verdict = await api("POST", `/api/referee/${question}`, { contract: round, cards: line.value, options }).catch(
    (error) => ({ refusal: error.message }),
  );
  if (mine !== asked) return;
  clearTimeout(timer);
  hand = verdict.hand ?? hand;
  goals = verdict.goals ?? goals;
  line.setAttribute("aria-invalid", String("refusal" in verdict));
  show(verdict);
  draw();
}

/** @param {Verdict} verdict */
const show = (verdict) => showVerdict(verdict, question);

/** @param {string} text */
function setLine(text) {
  line.value = text;
  line.scrollLeft = line.scrollWidth;
  ask();
}

/** @param {string} name */
function key(name) {
  const { rank, suit } = rankAndSuit(name);
  const count = hand.filter((held) => held === name).length;
  return h(
    "button",
    {
      type: "button",
      class: "key",
      "data-suit": suit,
      "aria-label": spoken(name),
      onclick: () => setLine(`${line.value.trim()} ${written(name)}`.trim()),
    },
    rank ? [rank, art(`suit-${suit}`)] : art("court-joker"),
    count > 0 && h("small", {}, count),
  );
}

function draw() {
  /** @param {() => void} change */
  function changed(change) {
    change();
    draw();
    ask();
  }
  const questions = /** @type {[string, string][]} */ ([
    ["hand", t("A whole hand")],
    ["meld", t("One meld")],
  ]);
  const rounds = goals.map((goal, index) =>
    h("option", { value: index + 1, selected: index + 1 === round }, `${index + 1}. ${capitalised(goal)}`),
  );
  patch(
    find("#question"),
    picker(t("What to judge"), questions, question, (value) => changed(() => (question = value))),
    question === "hand" &&
      h(
        "select",
        { "aria-label": t("Contract"), onchange: ({ target }) => changed(() => (round = Number(target.value))) },
        rounds,
      ),
  );
  syncFields(find("#question"));

  const inSuit = (/** @type {string} */ each) =>
    cards.filter((name) => [each, "joker"].includes(rankAndSuit(name).suit));
  patch(
    find("#keys"),
    h("div", { class: "suits", role: "group", "aria-label": t("Suit") }, Object.keys(SUITS).map(suitButton)),
    Object.keys(SUITS).map((each) =>
      h("div", { class: each === suit ? "ranks chosen" : "ranks" }, inSuit(each).map(key)),
    ),
  );
}

/** A narrow screen has room for one suit at a time. @param {string} each */
function suitButton(each) {
  function choose() {
    suit = each;
    draw();
  }
  const attributes = { type: "button", "data-suit": each, "aria-pressed": each === suit, "aria-label": SUITS[each] };
  return h("button", { ...attributes, class: "key", onclick: choose }, art(`suit-${each}`));
}

line.addEventListener("input", () => {
  asked++;
  clearTimeout(timer);
  timer = setTimeout(ask, TYPING_MS);
});
find("#referee").addEventListener("submit", (event) => {
  event.preventDefault();
  ask();
});
find("#back").addEventListener("click", () => setLine(line.value.replace(/[\s,]*[^\s,]*[\s,]*$/, "")));
find("#clear").addEventListener("click", () => setLine(""));

draw();
ask();
try {
  const rules = await houseRules("garbage", {
    options,
    onChange(chosen) {
      if (String(chosen.contracts) !== String(options.contracts)) round = 1;
      options = chosen;
      ask();
    },
  });
  options = rules.options();
  find("#rules").replaceChildren(rules.element);
} catch (error) {
  find("#rules").replaceChildren(h("p", { class: "notice error" }, /** @type {Error} */ (error).message));
}
