// The house rule of buying: answering an offer before the countdown ends, or ahead of time.

/** @import { Controls } from "../../table/types.js" */
/** @import { Scene, Step } from "./types.js" */
import { written } from "../../lib/cards.js";
import { h, icon } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { action, short, withCards } from "../../table/widgets.js";

let deadline = 0;
let tick = 0;

/** @param {Scene} scene */
export function setCountdown({ countdown }) {
  deadline = performance.now() + (countdown?.seconds ?? 0) * 1000;
}

/** @param {Scene} scene @param {Controls} controls @returns {Step} */
export function offer(scene, controls) {
  const card = written(scene.view.discard ?? "joker");
  return {
    prompt: withCards(t("Buy {card}? You get a penalty card with it.", { card })),
    actions: [
      action(t("Pass"), () => controls.play("pass"), "other"),
      action(withCards(t("Buy {card}", { card })), () => controls.play("buy")),
    ],
    extra: countdown(scene, controls),
  };
}

/** What I can do while it is not my turn. @param {Scene} scene @param {Controls} controls @returns {Step} */
export function answerAhead(scene, controls) {
  const { view, guide, answer, seat, turn, names } = scene;
  const card = written(view.discard ?? "joker");
  const asking = view.phase === "buy" && turn !== null;
  const waiting = {
    prompt: asking ? withCards(t("{name} may buy {card}", { name: short(names[turn]), card })) : undefined,
    extra: countdown(scene, controls),
  };
  if (!guide?.may_buy) return waiting;
  /** @param {"buy" | "pass"} move @param {string} label */
  const choice = (move, label) =>
    h(
      "button",
      {
        class: "button other",
        "data-key": `ahead-${move}`,
        "aria-pressed": answer === move,
        onclick: () => controls.send({ type: "answer", card: view.discard, move: answer === move ? null : move, seat }),
      },
      answer === move && icon("check"),
      h("span", {}, withCards(label)),
    );
  return {
    ...waiting,
    actions: [choice("pass", t("I'll pass")), choice("buy", t("I'll buy {card}", { card }))],
    tip: { key: "buy", text: t("If the next player leaves the discard, you may buy it. Answer now to save time.") },
  };
}

/** @param {Scene} scene @param {Controls} controls */
function countdown(scene, controls) {
  clearTimeout(tick);
  if (!scene.countdown) return null;
  const left = Math.max(0, deadline - performance.now());
  const seconds = Math.ceil(left / 1000);
  if (left) tick = setTimeout(controls.redraw, (left % 1000) + 10);
  const label = t("{seconds} s left to answer", { seconds });
  return h(
    "span",
    { class: "countdown", role: "timer", "aria-label": label, "--left": seconds / scene.countdown.of },
    seconds,
  );
}
