// Everything that the person has stored, as one file. Importing adds. merge.js has its rules.

import { textOf } from "../ui/files.js";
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
  SETTINGS,
  STUDY,
  versioned,
  versionOf,
} from "./formats.js";
import { fieldOf, parseJson, parseObjectAround } from "./json.js";
import { mergeIn } from "./merge.js";
import { openedSave } from "./saves.js";
import { changeSettings, settings } from "./settings.js";
import { readAll } from "./storage.js";

const FORMAT = "teahouse-backup";
const FORMAT_FIELD = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`);
const MAX_MEGABYTES = 400;
/** @type {Record<"game" | "result" | "review" | "study" | "aside", import("./formats.js").Format<object>>} */
const FILED = { game: GAME, result: RESULT, review: REVIEW, study: STUDY, aside: ASIDE };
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

/** Whether the text has a backup in it, or the beginning of one. @param {string} text */
export const holdsBackup = (text) => FORMAT_FIELD.test(text);

/** Refuses a file that cannot be imported, and stores nothing. @param {Blob} file */
export async function readBackup(file) {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Refusal(message("store-backup-too-large", { limit: MAX_MEGABYTES }));
  }
  const text = await textOf(file);
  const place = text.search(FORMAT_FIELD);
  const data = place < 0 ? parseJson(text, "file") : parseObjectAround(text, place);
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
  const saves = Object.entries(backup.save).flatMap(
    ([slot, stored]) => sound(openedSave(slot, stored), stored) ?? [],
  );
  const restored = sound(opened(SETTINGS, backup.settings), backup.settings);
  return { filed, saves, restored, damaged };
}

/**
 * Checks the whole file, and then adds it in one transaction.
 * @param {Blob} file @param {(game: string) => boolean} isShown whether the pages know that game
 * @returns {Promise<{games: number, damaged: number, hasSettings: boolean}>}
 */
export async function importBackup(file, isShown = () => true) {
  const { filed, saves, restored, damaged } = checkEntries(await readBackup(file));
  const added = await mergeIn(filed, saves, damaged);
  if (restored) changeSettings(restored);
  return { games: added.filter(isShown).length, damaged: damaged.length, hasSettings: !!restored };
}
