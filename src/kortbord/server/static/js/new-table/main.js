import { attempt, HUMAN, startTable, USUAL_BOT, usualSeats } from "../home/start.js";
import { stepper, syncFields } from "../house-rules/controls.js";
import { houseRules } from "../house-rules/form.js";
import { find, h, icon, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { changeSettings, settings, toggle } from "../lib/settings.js";

/** @type {{game: string, low: number, high: number, levels: Record<string, string>, bots: boolean}} */
const { game, low, high, levels, bots } = JSON.parse(find("#setup").textContent);
const KINDS = {
  [HUMAN]: t("A friend"),
  ...Object.fromEntries(Object.entries(levels).map(([name, level]) => [name, t("Bot: {level}", { level })])),
};

let seats = usualSeats(game, bots);
let seated = true;
/** @type {Awaited<ReturnType<typeof houseRules>> | undefined} */
let rules;

/** @param {number} count */
function resize(count) {
  const last = seats.at(-1) ?? USUAL_BOT;
  seats = Array.from({ length: count }, (_, seat) => seats[seat] ?? last);
  draw();
}

/** @param {boolean} plays */
function sitDown(plays) {
  seated = plays;
  seats[0] = HUMAN;
  draw();
}

const nameField = () =>
  h("input", {
    value: settings.name,
    maxlength: 200,
    autocomplete: "given-name",
    placeholder: t("Your name"),
    "aria-label": t("Your name"),
    oninput: ({ target }) => changeSettings({ name: target.value }),
  });

/** @param {number} seat */
const kindField = (seat) =>
  h(
    "select",
    {
      "aria-label": t("Seat {number}", { number: seat + 1 }),
      onchange: ({ target }) => {
        seats[seat] = target.value;
        draw();
      },
    },
    Object.entries(KINDS).map(([value, words]) => h("option", { value, selected: value === seats[seat] }, words)),
  );

function draw() {
  const invites = seats.slice(seated ? 1 : 0).includes(HUMAN);
  patch(
    find("#seats"),
    h("div", { class: "setting" }, t("Seats"), stepper(t("Seats"), seats.length, low, high, resize)),
    h(
      "ol",
      {},
      seats.map((kind, seat) =>
        h(
          "li",
          {},
          h("span", { class: "mark", "data-seat": seat }, icon(kind === HUMAN ? "person" : "bot")),
          seat === 0 && seated ? nameField() : kindField(seat),
        ),
      ),
    ),
    toggle(t("I play too"), seated, sitDown),
    h(
      "p",
      { class: "muted" },
      !seated && [t("This screen shows the table without any hand, as a TV would."), " "],
      invites && t("Friends join by link, QR code or a short code, or share this device."),
    ),
  );
  syncFields(find("#seats"));
  find("#start").textContent = invites ? t("Open the table") : t("Start the game");
  rules?.setPlayers(seats.length);
}

find("#new-table").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(find("#start"), find("#refusal"), () => {
    rules?.check();
    return startTable(game, seats, rules?.options(), seated);
  });
});

draw();
try {
  rules = await houseRules(game, { onChange: () => find("#refusal").replaceChildren() });
  rules.setPlayers(seats.length);
  find("#rules").replaceChildren(rules.element);
} catch (error) {
  find("#rules").replaceChildren(h("p", { class: "notice error" }, /** @type {Error} */ (error).message));
}
