// Everything that the person has stored, as one file. Importing adds, and never overwrites a game.

import { download } from "../ui/files.js";
import { BadInput, faultIn, isObject, parseJson, VERSION } from "./formats.js";
import { isOver } from "./saves.js";
import { changeSettings, cleanSettings, settings } from "./settings.js";
import { readAll, write } from "./storage.js";

const FORMAT = "teahouse-backup";
const KINDS = ["save", "game", "result", "review", "aside"];
const MAX_BACKUP = 400_000_000;

export async function exportBackup() {
  /** @type {Json} */
  const backup = { format: FORMAT, version: VERSION, settings };
  for (const kind of KINDS) backup[kind] = Object.fromEntries(await readAll(kind));
  download(`teahouse-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(backup));
}

/** Checks the whole file before anything is written. @param {string} text */
export function readBackup(text) {
  const backup = parseJson(text, "This file");
  if (backup?.format !== FORMAT) throw new BadInput("This file is not a Teahouse backup.");
  if (backup.version !== VERSION) {
    const cause =
      backup.version > VERSION ? "comes from a newer version of Teahouse" : "has no version";
    throw new BadInput(`This backup ${cause}.`);
  }
  const damaged = ["settings", ...KINDS].find((kind) => !isObject(backup[kind]));
  if (damaged) throw new BadInput(`This backup is damaged: its "${damaged}" part is missing.`);
  return backup;
}

/** @param {Blob} file @returns {Promise<string>} what was done */
export async function importBackup(file) {
  if (file.size > MAX_BACKUP) throw new BadInput("This file is too large: the limit is 400 MB.");
  const backup = readBackup(await file.text());
  /** @type {[string, Json][]} */
  const entries = [];
  let [games, damaged] = [0, 0];
  for (const kind of KINDS) {
    const present = await readAll(kind);
    for (const [id, value] of Object.entries(backup[kind])) {
      const cause = faultIn(kind, value);
      const entry = cause ? null : kind === "save" ? placeSave(id, value, present) : [id, value];
      if (cause) {
        damaged++;
        entries.push([
          `aside:${kind}-${id}`,
          { version: VERSION, what: "Part of a backup", cause, value },
        ]);
      } else if (entry && (kind === "save" || !present.has(id))) {
        games += Number(kind === "save" || kind === "game");
        entries.push([`${kind}:${entry[0]}`, entry[1]]);
      }
    }
  }
  await write(entries);
  changeSettings(cleanSettings(backup.settings));
  const aside = damaged ? ` Damaged parts set aside: ${damaged}.` : "";
  return `Settings restored. Games added: ${games}.${aside}`;
}

/**
 * A save whose slot holds another game in progress comes in beside it, as a side game.
 * @param {string} slot @param {Save} save @param {Map<string, Save>} present
 */
function placeSave(slot, save, present) {
  const there = present.get(slot);
  // The picture is drawn before the engine has checked anything, so a file's is not trusted.
  const fresh = { ...save, picture: null };
  if (isOver(save) || there?.stamp === save.stamp) return null;
  if (!there || isOver(there)) return [slot, fresh];
  const id = `restored-${save.stamp.replace(/\W/g, "").slice(0, 20)}`;
  return present.has(id) ? null : [id, { ...fresh, id, kind: "practice" }];
}
