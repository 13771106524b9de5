// Games in progress. Each game has one main slot, named after it, and any number of side games.

import { GAMES } from "../games/index.js";
import { download } from "../ui/files.js";
import { faultIn, GUEST, LEVELS, VERSION } from "./formats.js";
import { notify } from "../ui/notices.js";
import { settings } from "./settings.js";
import { newId, randomNumber, read, readAll, remove, replace, write } from "./storage.js";

/** The game's defaults, with each of the given choices that it offers. @param {Game} game @param {Json} given */
export function cleanSetup(game, given) {
  const setup = { level: "medium", ...game.defaults };
  const offered = [
    ...game.fields.flatMap((f) => f.choices.map((c) => c.values)),
    game.daily,
    game.guided,
  ];
  for (const values of offered) {
    for (const key of Object.keys(values))
      if (given?.[key] === values[key]) setup[key] = values[key];
  }
  for (const key of ["level", "partner"]) {
    if (key in setup && [...LEVELS, GUEST].includes(given?.[key])) setup[key] = given[key];
  }
  return setup;
}

/** @param {Game} game */
export const lastSetup = (game) => cleanSetup(game, settings.setups[game.id]);

/** @param {Game} game @param {MatchKind} kind @param {Json} setup @param {Partial<Save>} more @returns {Save} */
export function newSave(game, kind, setup, more = {}) {
  const seat = more.seat ?? 0;
  const levels = Array.from({ length: setup.players ?? 4 }, (_, other) => {
    if (other === seat) return null;
    return other === (seat ^ 2) && setup.partner ? setup.partner : setup.level;
  });
  return {
    version: VERSION,
    id: newId(),
    game: game.id,
    kind,
    seat,
    seed: randomNumber(),
    setup,
    levels,
    record: null,
    round: 0,
    marks: [],
    undone: false,
    rival: null,
    updated: Date.now(),
    stamp: newId(),
    picture: null,
    ...more,
  };
}

/** @param {Save} save */
export const slotOf = (save) => (save.kind === "match" ? save.game : save.id);
/** @param {Save} save */
export const routeOf = (save) => `#/${save.game}${save.kind === "match" ? "" : `/${save.id}`}`;
/** @param {Save} save */
export const isOver = (save) => !!save.picture?.winners?.length;

/** @param {string} slot @returns {Promise<Save | undefined>} */
export const loadSave = async (slot) => checked(slot, await read(`save:${slot}`));

export async function allSaves() {
  const saves = await Promise.all([...(await readAll("save"))].map((entry) => checked(...entry)));
  return saves.filter((save) => !!save);
}

/** @param {string} slot @param {Json} value @returns {Promise<Save | undefined>} */
async function checked(slot, value) {
  const fault = value !== undefined && faultIn("save", value);
  if (!fault) return value;
  await setAside(slot, value, fault);
}

/**
 * @param {Save} save it gets a new stamp
 * @param {Save} [over] the save that it replaces, if not its own earlier self
 * @returns {Promise<boolean>} false if another tab has written since
 */
export async function storeSave(save, over = save) {
  const { stamp } = over;
  Object.assign(save, { stamp: newId(), updated: Date.now() });
  return replace(`save:${slotOf(save)}`, stamp, structuredClone(save));
}

/** @param {Save} save */
export const dropSave = (save) => remove([`save:${slotOf(save)}`]);

/** A save that cannot be opened is moved out of the way, never deleted. @param {string} slot @param {Json} value @param {string} cause */
export async function setAside(slot, value, cause) {
  const what = `A saved game${Object.hasOwn(GAMES, slot) ? ` of ${GAMES[slot].title}` : ""}`;
  const kept = await write([[`aside:${newId()}`, { version: VERSION, what, cause, value }]]);
  await remove([`save:${slot}`], kept);
  notify(`${what} could not be opened: ${cause}. It has been set aside under Your data.`, {
    label: "Export it",
    run: () => download("teahouse-set-aside.json", JSON.stringify(value)),
  });
}
