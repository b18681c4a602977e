// The pad as the server last told it, and what this person has entered but not saved. Listen for "pad" on `window`.

/** @import { Draft, Pad } from "./types.js" */
import { api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

/** @type {{pad: Pad, link: string, mayDelete: boolean}} */
const page = JSON.parse(find("#pad").textContent);

export const { link, mayDelete } = page;
export let { pad } = page;
export const address = `/api/pads/${pad.id}`;

/** Kept in the browser, so that neither a reload nor a closed dialog loses them. @type {Record<string, Draft>} */
const drafts = recall(`pad.${pad.id}`, {});

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

const announce = () => dispatchEvent(new Event("pad"));

/** The socket and the answers to requests may overtake each other. @param {Pad} newer */
export function receive(newer) {
  if (newer.version < pad.version) return;
  pad = newer;
  announce();
}

/** @param {string} place */
export const saved = (place) => pad.entries[place] ?? null;

/** What this person sees in a place. @param {string} place */
export const entered = (place, otherwise = saved(place)) => (place in drafts ? drafts[place].now : otherwise);

export const unsaved = () => Object.keys(drafts);

/** @param {string} place @param {unknown} now @param {unknown} [seen] what the person was shown there */
export function write(place, now, seen = saved(place)) {
  const was = place in drafts ? drafts[place].was : seen;
  if (same(was, now)) delete drafts[place];
  else drafts[place] = { was, now };
  keep();
}

/** @param {string[]} places */
export function discard(places) {
  for (const place of places) delete drafts[place];
  keep();
}

/** Drafts whose place someone else has written in, with what they wrote. @param {string[]} places */
export const clashes = (places) =>
  places
    .filter((place) => place in drafts && !same(drafts[place].was, saved(place)))
    .map((place) => ({ place, theirs: saved(place), mine: drafts[place].now }));

/** Lets a draft replace what someone else wrote. @param {string} place @param {unknown} theirs */
export function overrule(place, theirs) {
  if (place in drafts) drafts[place].was = theirs;
  keep();
}

/** Saves the drafts of these places, all or none. @param {string[]} places */
export async function save(places, insist = false) {
  const changes = places.filter((place) => place in drafts).map((place) => ({ place, ...drafts[place] }));
  if (!changes.length) return;
  const answer = await api("POST", `${address}/entries`, { changes, insist });
  for (const { place, now } of changes) {
    // What was entered while the request was under way is still a draft.
    if (same(entered(place), now)) delete drafts[place];
    else if (place in drafts) drafts[place].was = answer.entries[place] ?? null;
  }
  receive(answer);
  keep();
}

export const refresh = async () => receive(await api("GET", address));

function keep() {
  remember(`pad.${pad.id}`, drafts);
  announce();
}
