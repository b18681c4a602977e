// Sends a record file to the server, and goes to its review.

import { find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

const input = /** @type {HTMLInputElement} */ (find("#file"));
const [fault, status] = [find("#fault"), find("#status")];
const advice = status.textContent;

/** The file goes as bytes, since the server knows how to read them. @param {File} file */
async function upload(file) {
  const limit = Number(input.dataset.mostBytes);
  if (file.size > limit) throw new Error(t("A record here is at most {size} kB.", { size: Math.floor(limit / 1000) }));
  const response = await fetch("/api/reviews", { method: "POST", body: file }).catch(() => null);
  if (!response) throw new Error(t("No contact with the server. Try again."));
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new Error(answer?.reason ?? t("Something went wrong. Try again."));
  return answer.id;
}

/** @param {File} [file] */
async function open(file) {
  if (!file) return;
  fault.textContent = "";
  status.textContent = t("Reading {file}…", { file: file.name });
  try {
    location.assign(`/review/${await upload(file)}`);
  } catch (error) {
    fault.textContent = `${file.name}: ${/** @type {Error} */ (error).message}`;
  }
  status.textContent = advice;
  input.value = ""; // or the same file, once mended, would not count as a change
}

find("#choose").addEventListener("click", () => input.click());
input.addEventListener("change", () => open(input.files?.[0]));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  open(event.dataTransfer?.files[0]);
});
