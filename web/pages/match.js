// The routes of a match: #/GAME, #/GAME/daily, #/GAME/guided and #/GAME/ID for a side game.

import { GAMES } from "../games/index.js";
import { dailySave } from "./daily.js";
import { Refusal } from "../engine/engine.js";
import { BadInput } from "../store/formats.js";
import { goTo, startSideGame } from "../store/history.js";
import { awaitEngine } from "../engine/loading.js";
import { cleanSetup, lastSetup, loadSave, newSave, setAside } from "../store/saves.js";
import { Match } from "../table/match.js";

/** @type {Page} */
export async function matchPage(host, signal, id, side) {
  const game = GAMES[id];
  if (side === "daily") return startSideGame(dailySave(game), true);
  if (side === "guided")
    return startSideGame(newSave(game, "guided", cleanSetup(game, game.guided)), true);
  const slot = side || id;
  const stored = await loadSave(slot);
  if (side && stored?.game !== id)
    throw new BadInput("That game is no longer in progress. Look for it in the history.");
  const save = stored ? structuredClone(stored) : newSave(game, "match", lastSetup(game));
  if (!save.picture) await awaitEngine(host, signal);
  signal.throwIfAborted();
  const match = new Match(host, game, signal, save);
  try {
    match.picture = save.picture;
    match.changed();
  } catch {
    // The picture only saves time: the record is what counts.
    match.picture = save.picture = null;
  }
  try {
    await match.open();
  } catch (error) {
    if (signal.aborted || !stored || !(error instanceof Refusal || error instanceof RangeError))
      throw error;
    await setAside(slot, stored, `it is damaged (${error.message})`);
    goTo("#/");
  }
}
