// Starting a table, and the seats that this person chose last time.

import { api } from "../lib/api.js";
import { settings } from "../lib/settings.js";
import { recall, remember } from "../lib/storage.js";

export const HUMAN = "human";
export const USUAL_BOT = "normal";

/** @param {string} game @param {boolean} bots */
const key = (game, bots) => `seats.${game}.${bots ? "bots" : "friends"}`;

/** @param {string} game @param {boolean} bots against bots, not with friends @returns {string[]} */
export const usualSeats = (game, bots) =>
  recall(key(game, bots), bots ? [HUMAN, USUAL_BOT, USUAL_BOT, USUAL_BOT] : [HUMAN, HUMAN, HUMAN]);

/**
 * Makes a table and goes to it. Without `seated`, this screen only shows the table.
 * @param {string} game @param {string[]} seats
 */
export async function startTable(game, seats, options = {}, seated = true) {
  const { id } = await api("POST", "/api/tables", { game, seats, options, name: seated ? settings.name : null });
  if (seated) remember(key(game, !seats.slice(1).includes(HUMAN)), seats);
  location.assign(`/t/${id}`);
}

/**
 * Runs a button's errand, once however often it is tapped, and shows in `notice` why it failed.
 * @param {Element} button @param {Element} notice @param {() => Promise<void>} errand that leaves the page
 */
export async function attempt(button, notice, errand) {
  if (button.hasAttribute("aria-disabled")) return;
  const release = () => button.removeAttribute("aria-disabled");
  button.setAttribute("aria-disabled", "true");
  addEventListener("pageshow", release, { once: true });
  notice.textContent = "";
  try {
    await errand();
  } catch (error) {
    notice.textContent = /** @type {Error} */ (error).message;
    release();
  }
}
