// Games that are over or put away. A small result for lists and statistics is kept apart from the
// record, and the home screen reads neither.

import { GAMES } from "../games/index.js";
import { faultIn, VERSION } from "./formats.js";
import { dropSave, isOver, loadSave, newSave, routeOf, storeSave } from "./saves.js";
import { seatNames } from "./settings.js";
import { read, readAll, write } from "./storage.js";

/** @param {Omit<Kept, "version">} kept @param {Partial<Result> & Pick<Result, "kind">} facts */
export function keepGame(kept, facts) {
  const { id, game } = kept;
  const blank = { level: "", finished: false, won: false, undone: false, score: "", tally: {} };
  return write([
    [`game:${id}`, { version: VERSION, ...kept }],
    [`result:${id}`, { version: VERSION, id, game, ended: Date.now(), ...blank, ...facts }],
  ]);
}

/** @param {Save} save */
export async function fileSave(save) {
  const { id, record, seat, seed, setup, kind, undone } = save;
  const [game, sheets] = [GAMES[save.game], save.picture?.sheets ?? []];
  if (!record || save.picture?.position === 0) return true;
  const [finished, last] = [isOver(save), sheets.at(-1)];
  const deals =
    finished && kind !== "practice" ? { seed, setup, standing: game.standing(last, seat) } : null;
  const kept = {
    id,
    game: game.id,
    record,
    seat,
    names: seatNames(seat, save.levels.length),
    deals,
  };
  return keepGame(kept, {
    kind,
    level: setup.level,
    finished,
    won: finished && last.winners.includes(seat),
    undone,
    score: last ? game.totals(last).join(" : ") : "",
    tally: game.tally(sheets, seat),
  });
}

/** Moves a side game from the home screen into the history. @param {Save} save */
export async function putAway(save) {
  if (isOver(save) || (await fileSave(save))) await dropSave(save);
}

/** Any match of that game in progress goes into the history. @param {Game} game @param {Json} setup */
export async function startMatch(game, setup) {
  const [old, save] = [await loadSave(game.id), newSave(game, "match", setup)];
  if (old && !isOver(old)) await fileSave(old);
  await storeSave(save, old);
  goTo(routeOf(save));
}

/** A side game never replaces anything: if it has been begun, it is resumed. @param {Save} save */
export async function startSideGame(save, replacing = false) {
  if (!(await loadSave(save.id))) await storeSave(save);
  goTo(routeOf(save), replacing);
}

/** @param {string} route @param {boolean} replacing whether Back skips the present page */
export function goTo(route, replacing = false) {
  if (location.hash === route) dispatchEvent(new HashChangeEvent("hashchange"));
  else if (replacing) location.replace(route);
  else location.hash = route;
}

/** Newest first. @returns {Promise<Result[]>} */
export async function allResults() {
  const results = [...(await readAll("result")).values()].filter((r) => !faultIn("result", r));
  return results.sort((a, b) => b.ended - a.ended);
}

/** @param {string} id @returns {Promise<Kept | undefined>} */
export const loadKept = (id) => read(`game:${id}`);
