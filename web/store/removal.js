// Taking a game out of the history, whole, and putting it back.

import { message, Refusal } from "../ui/words.js";
import { opened, SAVE } from "./formats.js";
import { gameKey, resultKey } from "./history.js";
import { fieldOf } from "./json.js";
import { reviewKeysOf } from "./reviews.js";
import { hasStarted, isOver } from "./saves.js";
import { change } from "./storage.js";
import { digestKey, studyKey } from "./studies.js";

/** @typedef {{id: string, slotKeys: string[], entries: Map<string, unknown>}} Removal All that went, as it was stored. */

/** What a slot holds, if it is that game. @param {string} id @param {unknown} stored */
function saveOf(id, stored) {
  const save = opened(SAVE, stored).value;
  return save?.id === id ? save : undefined;
}

/** @param {Result} result @returns {Promise<Removal>} */
export async function removeGame({ id, game }) {
  const slotKeys = [`save:${id}`, `save:${game}`];
  const reviewKeys = await reviewKeysOf(id);
  const ownKeys = [gameKey(id), resultKey(id), studyKey(id), digestKey(id), ...reviewKeys];
  /** @type {Map<string, unknown>} */
  let entries = new Map();
  await change([...ownKeys, ...slotKeys], (found) => {
    // A game that has just ended is still in its slot, and would return to the history from there.
    const ended = slotKeys.filter((key) => {
      const save = saveOf(id, found.get(key));
      return save && isOver(save);
    });
    const keys = [...ownKeys, ...ended].filter((key) => found.get(key) !== undefined);
    entries = new Map(keys.map((key) => [key, found.get(key)]));
    return keys.map((key) => [key, undefined]);
  });
  return { id, slotKeys, entries };
}

/** It writes over nothing, so it is refused if another tab has played the same deals since. @param {Removal} removal */
export async function undoRemoval({ id, slotKeys, entries }) {
  const recordIn = (/** @type {Map<string, unknown>} */ all) =>
    fieldOf(all.get(gameKey(id)), "record");
  const isBack = await change([...entries.keys(), ...slotKeys], (found) => {
    const saves = slotKeys.flatMap((key) => saveOf(id, found.get(key)) ?? []);
    const isInPlay = saves.some((save) => hasStarted(save) && !isOver(save));
    const hasOtherEnd = recordIn(found) !== undefined && recordIn(found) !== recordIn(entries);
    if (isInPlay || hasOtherEnd) return null;
    return [...entries].filter(([key]) => found.get(key) === undefined);
  });
  if (!isBack) throw new Refusal(message("store-played-since"));
}
