// Ways to get a player's attention: a passing message, the screen reader, and the chime.

import { find, h } from "../lib/dom.js";
import { settings } from "../lib/settings.js";

const TOAST_MS = 5000;
const LINES_KEPT = 8;

/** @param {string} text */
export function toast(text) {
  const message = h("p", { class: "banner" }, text);
  // An open dialog covers the page, and everything on it.
  (document.querySelector("dialog[open] > .stack") ?? find("#toasts")).append(message);
  setTimeout(() => message.remove(), TOAST_MS);
}

/** @param {string} text */
export function announce(text) {
  const log = find("#log");
  if (text) log.append(h("p", {}, text));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once it has been started by a tap or a key. */
export function allowChime() {
  if (!settings.chime) return;
  audio ??= new AudioContext();
  audio.resume();
}

export function chime() {
  if (!settings.chime || !audio) return;
  for (const [index, frequency] of [659, 988].entries()) {
    const start = audio.currentTime + index * 0.13;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}
