// The table page: connects the socket, the session and the screen.

/** @import { Renderer, State } from "./types.js" */
import { fill, find, h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { connect } from "../lib/link.js";
import { settings } from "../lib/settings.js";
import { lobby } from "./lobby.js";
import { bar } from "./menu.js";
import { fly, mayMove, slide, snapshot } from "./motion.js";
import { allowChime, announce, chime, toast } from "./notices.js";
import { claims, refreshPeople } from "./people.js";
import { narration } from "./players.js";
import { betweenRounds, finalScore } from "./results.js";
import { screen } from "./screen.js";
import { Session } from "./session.js";
import { retireTips } from "./tips.js";
import { Inbox, ignoreDoubleTaps } from "./touch.js";

const LAST_MOVE_MS = 1200;
const ACTS = ["move", "undo", "ready", "look", "seat", "answer"];

const main = find("#table");
const { id = "", game: name } = main.dataset;
/** @type {Renderer} */
const game = (await import(`../games/${name}/index.js`)).renderer;
let acts = 0;
let byKeyboard = false;

const session = new Session(
  game,
  (message) => {
    if (ACTS.includes(String(message.type))) acts++;
    return send(message);
  },
  draw,
);
const inbox = new Inbox(receive);
const send = connect(`/api/tables/${id}/ws`, {
  hello: () => session.hello(),
  message: (message) => inbox.add(message),
  online: (online) => find("#offline").toggleAttribute("hidden", online),
  gone,
});

/** @param {any} message */
function receive(message) {
  if (message.type === "state") return showState(message);
  if (message.type === "pong") return;
  if (message.type === "table") session.receiveTable(message);
  if (message.type === "hint") session.receiveHint(message);
  if (message.type === "arranged") session.receiveArranged(message);
  if (message.type === "notice") toast(message.text);
  if (message.type === "refused") {
    if (["move", "undo", "hint"].includes(message.request)) session.refuse(message.stale ? null : message.reason);
    else if (message.request !== "arrange") toast(message.reason);
  }
  drawAll();
}

/** @param {State & {seen?: boolean}} state */
function showState(state) {
  const old = session.scene;
  const news = state.sync && old ? [] : state.events;
  const before = snapshot();
  const ending = old && old.turn !== null && !old.pause && !state.sync && (state.pause || state.turn === null);
  if (ending && !state.seen && mayMove()) {
    // The view is already the next round's, so the last move is played out on the table as it stands.
    const last = news.filter((event) => event.n < (state.pause?.round_end.n ?? Infinity));
    const flights = last.flatMap((event) => game.flights(event, old));
    for (const { card } of flights.filter(({ from }) => from === `seat-${old.seat}`)) {
      main.querySelector(`[data-held="${card}"]`)?.remove();
    }
    fly(flights, before, old.seat);
    return inbox.postpone({ ...state, seen: true }, LAST_MOVE_MS);
  }
  const wasMine = isMine();
  session.receiveState(state);
  const { scene } = session;
  if (wasMine && !isMine()) retireTips();
  drawAll();
  if (!scene || state.sync) return;
  const resumed = old?.pause && !scene.pause ? scene.events.filter(({ n }) => n > (old.pause?.round_end.n ?? 0)) : news;
  fly(
    resumed.flatMap((event) => game.flights(event, scene)),
    old?.pause ? snapshot() : before,
    scene.seat,
  );
  announce(narration(news, scene.names));
  if (isMine() && !wasMine) chime();
}

/** Whether it is the turn of someone at this device. */
function isMine() {
  const { scene, table } = session;
  return Boolean(scene && !scene.pause && table?.you.seats.some((seat) => seat === scene.turn));
}

/** Draws all that the server's messages can change. */
function drawAll() {
  const { table } = session;
  if (!table) return;
  document.title = `${isMine() ? `● ${t("Your turn")} · ` : ""}${table.title} · Kortbord`;
  patch(find("#bar"), bar(session, table));
  patch(find("#claims"), claims(session, table));
  refreshPeople(session);
  draw();
}

function draw() {
  const { table, scene } = session;
  if (!table) return;
  const before = snapshot();
  const stage = !scene ? "lobby" : scene.pause ? "pause" : scene.turn === null ? "over" : "play";
  Object.assign(main.dataset, { stage, version: scene?.version ?? "" });

  if (!scene) patch(main, lobby(session, table));
  else if (scene.pause) patch(main, betweenRounds(session, scene, scene.pause));
  else if (stage === "over") patch(main, finalScore(session, scene));
  else drawScreen(scene);
  slide(before);
  if (byKeyboard && document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (main.querySelector("input, .held[tabindex='0'], .action"))?.focus();
  }
}

/** Cards are sized to the board, whose own size is known only once it is drawn. @param {import("./types.js").Scene} scene */
function drawScreen(scene) {
  patch(main, screen(session, scene));
  const { clientWidth: width, clientHeight: height } = find(".board");
  if (width !== scene.room.width || height !== scene.room.height) {
    scene.room = { width, height };
    patch(main, screen(session, scene));
  }
  main.querySelector(".board .lit")?.scrollIntoView({ block: "nearest" });
}

/** @param {number} code */
function gone(code) {
  session.table = null;
  main.dataset.stage = "lobby";
  const why = code === 4404 ? t("This table has been deleted.") : t("This table is damaged, and cannot be opened.");
  const home = h("a", { class: "button primary", href: "/" }, t("Home"));
  fill(
    main,
    h("div", { class: "lobby" }, h("section", { class: "panel stack", role: "alert" }, h("h2", {}, why), home)),
  );
}

ignoreDoubleTaps(() => acts);
addEventListener("resize", draw);
addEventListener("settings", () => {
  send({ type: "settings", hints: settings.hints, fast: settings.fast });
  draw();
});
addEventListener("click", allowChime);
addEventListener("pointerdown", () => {
  byKeyboard = false;
});
addEventListener("keydown", ({ key }) => {
  byKeyboard = true;
  if (key !== "Escape" || document.querySelector("dialog[open]")) return;
  session.scene?.hand.select([]);
  session.scene?.hand.changed();
});
