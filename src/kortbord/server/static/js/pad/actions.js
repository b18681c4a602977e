// What can be done with the pad as a whole.

import { api } from "../lib/api.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";
import { short } from "../table/widgets.js";
import { address, pad, receive } from "./state.js";

let busy = false;

/** A handler that ignores a second tap while it works, and says why it failed. @param {() => Promise<void>} act */
export const errand = (act) => async () => {
  if (busy) return;
  busy = true;
  try {
    await act();
  } catch (error) {
    dispatchEvent(new Event("pad")); // a tick that was refused goes back
    openDialog(t("That did not work"), h("p", {}, /** @type {Error} */ (error).message));
  } finally {
    busy = false;
  }
};

/** The first seat moves on, as in a rematch at a table. */
export async function playAgain() {
  const [first, ...others] = pad.names;
  const { id } = await api("POST", "/api/pads", { game: pad.game, names: [...others, first], options: pad.options });
  location.assign(`/pad/${id}`);
}

/** @param {string} outline where the table will begin */
export async function goOnline(outline) {
  const { version, names, scores } = pad;
  const totals = names.map((name, seat) => `${short(name)}\u00a0${number(scores[seat])}`).join(", ");
  const question = `${outline} ${t("The totals come along: {totals}.", { totals })}`;
  if (!(await confirmed(t("Continue at an online table?"), question, t("Open the table")))) return;
  receive(await api("POST", `${address}/table`, { version }));
  if (pad.table) location.assign(`/t/${pad.table.id}`);
}

export async function comeBack() {
  const question = t("The online table is deleted, with all that was played there, and the pad opens again.");
  if (await confirmed(t("Go back to real cards?"), question, t("Delete the table")))
    receive(await api("DELETE", `${address}/table`));
}

export async function deletePad() {
  const question = t("It is deleted for everyone, and cannot be brought back.");
  if (!(await confirmed(t("Delete the score pad?"), question, t("Delete")))) return;
  await api("DELETE", address);
  location.assign("/pad");
}
