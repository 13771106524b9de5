// Everything that the person has stored, as one file. Importing adds. It never overwrites a game in
// progress, and never changes a finished one.

import { message, Refusal } from "../ui/words.js";
import { asideWrite } from "./aside.js";
import {
  ASIDE,
  BACKUP,
  GAME,
  isNewer,
  opened,
  RESULT,
  REVIEW,
  SAVE,
  SETTINGS,
  versioned,
  versionOf,
} from "./formats.js";
import { gameKey, historyWrites, isFinished, resultKey, rivalWrites } from "./history.js";
import { fieldOf, parseJson } from "./json.js";
import { isOver, keysOf, openedSave, practiceCopy, saveKey } from "./saves.js";
import { changeSettings, settings } from "./settings.js";
import { change, readAll } from "./storage.js";

const FORMAT = "teahouse-backup";
const MAX_MEGABYTES = 400;
/** @type {Record<"game" | "result" | "review" | "aside", import("./formats.js").Format<object>>} */
const FILED = { game: GAME, result: RESULT, review: REVIEW, aside: ASIDE };
const FILED_KINDS = /** @type {(keyof typeof FILED)[]} */ (Object.keys(FILED));

/** Entries go out as they are stored, so that even a damaged one is kept. @returns {Promise<string>} */
export async function makeBackup() {
  /** @type {Record<string, unknown>} */
  const backup = { format: FORMAT, version: versionOf(BACKUP), settings };
  const saves = [...(await readAll("save"))].map(([slot, save]) => [slot, withoutCache(save)]);
  backup.save = Object.fromEntries(saves);
  for (const kind of FILED_KINDS) backup[kind] = Object.fromEntries(await readAll(kind));
  return JSON.stringify(backup);
}

/** @param {unknown} save */
const withoutCache = (save) =>
  fieldOf(save, "lastUpdate") ? Object.assign({}, save, { lastUpdate: null }) : save;

/** @param {Blob} file */
async function readBackup(file) {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Refusal(message("store-backup-too-large", { limit: MAX_MEGABYTES }));
  }
  const data = parseJson(await file.text(), "file");
  if (fieldOf(data, "format") !== FORMAT) throw new Refusal(message("store-not-a-backup"));
  if (isNewer(BACKUP, data)) throw new Refusal(message("store-backup-newer"));
  const { value, fault } = opened(BACKUP, data);
  if (fault) throw new Refusal(message("store-backup-unreadable", { cause: fault }));
  return value;
}

/** Brings each entry up to date, and sorts out those that cannot be. @param {Awaited<ReturnType<typeof readBackup>>} backup */
function checkEntries(backup) {
  /** @type {Write[]} */
  const damaged = [];
  /** @template T @param {{value?: T, fault?: Message}} reading @param {unknown} value */
  function sound({ value: checked, fault }, value) {
    if (fault)
      damaged.push(asideWrite({ what: message("store-aside-backup"), cause: fault, value }));
    return checked;
  }
  /** @type {Map<string, unknown>} */
  const filed = new Map();
  for (const kind of FILED_KINDS) {
    for (const [id, stored] of Object.entries(backup[kind])) {
      const value = sound(opened(FILED[kind], stored), stored);
      if (value) filed.set(`${kind}:${id}`, versioned(FILED[kind], value));
    }
  }
  const saves = Object.entries(backup.save)
    .flatMap(([slot, stored]) => sound(openedSave(slot, stored), stored) ?? [])
    // The last update is drawn before the engine has checked anything, so a file's is not trusted.
    .map((save) => ({ ...save, lastUpdate: null }));
  // A finished save needs no slot, but it may know more than the history does.
  for (const save of saves.filter(isOver)) {
    const result = filed.get(resultKey(save.id));
    const known = isFinished(result) && filed.has(gameKey(save.id));
    const writes = known
      ? rivalWrites(save.id, result, save.rival)
      : historyWrites(save, save.updated);
    for (const [key, value] of writes) filed.set(key, value);
  }
  const restored = sound(opened(SETTINGS, backup.settings), backup.settings);
  return { filed, playing: saves.filter((save) => !isOver(save)), restored, damaged };
}

/** @param {Map<string, unknown>} filed the backup's @param {Map<string, unknown>} found ours @returns {Write[]} */
function filedWrites(filed, found) {
  return [...filed].flatMap(([key, value]) => {
    if (found.get(key) === undefined) return [[key, value]];
    const id = /^(?:game|result):(.*)/.exec(key)?.[1];
    if (id === undefined) return [];
    const [ours, theirs] = [found.get(resultKey(id)), filed.get(resultKey(id))];
    if (!isFinished(theirs) || !filed.has(gameKey(id))) return [];
    if (!isFinished(ours)) return [[key, value]];
    const rival = opened(RESULT, theirs).value?.rival ?? null;
    return key === resultKey(id) ? rivalWrites(id, ours, rival) : [];
  });
}

/** A save that would displace anything comes in beside it. @param {Save} save @param {Map<string, unknown>} found @returns {Write[]} */
function saveWrites(save, found) {
  const [there, game, result] = keysOf(save).map((key) => found.get(key));
  if (isFinished(result) || fieldOf(there, "stamp") === save.stamp) return [];
  const occupant = opened(SAVE, there).value;
  const isFree = there === undefined || (occupant && isOver(occupant));
  const wentOn = game !== undefined && fieldOf(game, "record") !== save.record;
  if (isFree && !wentOn) return [[saveKey(save), save]];
  const copy = practiceCopy(save);
  return keysOf(copy).some((key) => found.get(key) !== undefined) ? [] : [[saveKey(copy), copy]];
}

/**
 * Checks the whole file, and then adds it in one transaction.
 * @param {Blob} file @returns {Promise<{games: number, damaged: number, hasSettings: boolean}>}
 */
export async function importBackup(file) {
  const { filed, playing, restored, damaged } = checkEntries(await readBackup(file));
  const slots = playing.flatMap((save) => [...keysOf(save), ...keysOf(practiceCopy(save))]);
  let games = 0;
  await change([...filed.keys(), ...slots], (found) => {
    const added = [
      ...filedWrites(filed, found),
      ...playing.flatMap((save) => saveWrites(save, found)),
    ];
    games = added.filter(([key]) => /^(save|game):/.test(key)).length;
    return [...added, ...damaged];
  });
  if (restored) changeSettings(restored);
  return { games, damaged: damaged.length, hasSettings: !!restored };
}
