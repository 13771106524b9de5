// Moving between pages, and starting games.

import { newSave, routeOf } from "../store/saves.js";
import { beginMatch, beginSideGame } from "../store/slots.js";

/** @param {string} route @param {boolean} replacing whether Back skips the present page */
export function goTo(route, replacing = false) {
  if (location.hash === route) dispatchEvent(new HashChangeEvent("hashchange"));
  else if (replacing) location.replace(route);
  else location.hash = route;
}

/** For work that no page owns: a signal that aborts when the page now on show is left. */
export function untilLeft() {
  const leaving = new AbortController();
  addEventListener("hashchange", () => leaving.abort(), { once: true });
  return leaving.signal;
}

/** Any match of that game in progress goes into the history. @param {GameEntry} entry @param {Setup} setup */
export async function startMatch(entry, setup) {
  const [save, signal] = [newSave(entry, "match", setup), untilLeft()];
  await beginMatch(save);
  if (!signal.aborted) goTo(routeOf(save));
}

/** If it has been begun before, it opens as it was left. @param {Save} save */
export async function startSideGame(save, replacing = false) {
  const signal = untilLeft();
  await beginSideGame(save);
  if (!signal.aborted) goTo(routeOf(save), replacing);
}
