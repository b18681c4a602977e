/** @import { Analysis, Position } from "./types.js" */
import { find, h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { chancesPanel, findingPanels, roundsPanel } from "./findings.js";
import { openReview } from "./source.js";
import { caption, outcome, tableau, whereabouts } from "./stage.js";

/** How far ahead the next page of positions is asked for. */
const LOOKAHEAD = 15;
const ADDRESS_DELAY_MS = 300;
const PANEL_PADDING_PX = 34;
const NARROWEST_CHART_PX = 240;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

const { id = "", game } = find("#review").dataset;
const slider = /** @type {HTMLInputElement} */ (find("#slider"));

/** @param {string} reason */
const showTrouble = (reason) => find("#fault").replaceChildren(...(reason ? [reason] : []));

async function main() {
  const [review, { board }] = await Promise.all([openReview(id, showTrouble), import(`../games/${game}/board.js`)]);
  const { overview } = review;
  const finished = overview.winners.length > 0;
  /** @type {Analysis} */
  let analysis = { done: false, progress: 0, chances: [], mistakes: [], missed: [] };
  /** @type {number | null} */
  let whose = null;
  let wanted = 0;
  let fetching = false;
  let addressTimer = 0;
  /** @type {{index: number, position: Position}} */
  let shown;

  /** While a slider is dragged, only the latest wish is fetched. @param {number} index */
  async function go(index) {
    wanted = Math.min(Math.max(0, Math.trunc(index) || 0), overview.moves);
    slider.value = String(wanted);
    if (fetching) return;
    fetching = true;
    while (shown?.index !== wanted) {
      shown = { index: wanted, position: await review.position(wanted) };
      draw();
    }
    fetching = false;
    review.position(Math.min(wanted + LOOKAHEAD, overview.moves));
    // Safari refuses to change the address as often as a slider moves.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", `#${wanted + 1}`), ADDRESS_DELAY_MS);
  }

  /** @param {number} index */
  async function visit(index) {
    await go(index);
    find("#forward").focus({ preventScroll: true });
    if (find("#review").getBoundingClientRect().top < 0) find("#review").scrollIntoView();
  }

  /** @param {number | null} seat */
  function pickSeat(seat) {
    whose = seat;
    draw();
  }

  function draw() {
    const { index, position } = shown;
    const finding = [...analysis.mistakes, ...analysis.missed].find((one) => one.index === index);
    const width = Math.max(NARROWEST_CHART_PX, find("#analysis").clientWidth - PANEL_PADDING_PX);
    const table = board(position.view, overview.names);
    slider.setAttribute("aria-valuetext", whereabouts(overview, index));
    find("#back").setAttribute("aria-disabled", String(index === 0));
    find("#forward").setAttribute("aria-disabled", String(index === overview.moves));
    patch(find("#caption"), caption(overview, index, position, finding));
    patch(find("#position"), tableau(overview, index, position, table, analysis.chances[index], finding));
    patch(
      find("#analysis"),
      finished && chancesPanel(overview, analysis, index, go, width),
      roundsPanel(overview, index, visit),
      finished && findingPanels(overview, analysis, whose, pickSeat, visit),
      !finished && h("p", { class: "notice" }, t("Only a finished game can be analysed.")),
    );
  }

  find("#result").textContent = outcome(overview);
  slider.max = String(overview.moves);
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  find("#back").addEventListener("click", () => go(wanted - 1));
  find("#forward").addEventListener("click", () => go(wanted + 1));
  addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
    const taken = altKey || metaKey || (target instanceof Element && target.closest("input, select, dialog"));
    if (key in STEPS && !taken) go(wanted + STEPS[key]);
  });

  const dealt = (await review.position(0)).hands.flat(2).length > 0;
  await go(location.hash ? Number(location.hash.slice(1)) - 1 : Number(!dealt));
  addEventListener("resize", draw);
  if (!finished) return;
  for await (analysis of review.analysis()) draw();
}

addEventListener("unhandledrejection", (event) => showTrouble(event.reason.message));
main();
