// The browser's database, under a name made from the site's path, since two copies of the site on
// one host share a storage area. What cannot be written is held in memory, so that play goes on.
//
// Keys are "KIND:ID", and every value has a `version`. docs/formats.md lists them.

import { delMany, get, promisifyRequest, setMany, update } from "idb-keyval";
import { disconnect, storeNamed } from "./database.js";

export const SITE = `teahouse:${new URL(".", document.baseURI).pathname}`;

/** Fires "trouble" when a write fails. */
export const storageEvents = new EventTarget();
export let storageTrouble = "";

/** Null marks a deletion. @type {Map<string, Json>} */
const unwritten = new Map();
const store = storeNamed(SITE);

/** @param {Json} error */
export function reportTrouble(error) {
  const before = storageTrouble;
  storageTrouble = error?.name === "QuotaExceededError" ? "is full" : "cannot be used";
  if (!before) storageEvents.dispatchEvent(new Event("trouble"));
}

/** @template T @param {() => Promise<T>} job @param {T} otherwise */
async function attempt(job, otherwise) {
  try {
    return await job();
  } catch (error) {
    // A browser may drop the connection of a page in the background.
    disconnect();
    return job().catch(() => {
      reportTrouble(error);
      return otherwise;
    });
  }
}

/** @param {string} key @returns {Promise<Json>} */
export async function read(key) {
  if (unwritten.has(key)) return unwritten.get(key) ?? undefined;
  return attempt(async () => get(key, store), undefined);
}

/** Everything of one kind, by id. @param {string} kind @returns {Promise<Map<string, Json>>} */
export async function readAll(kind) {
  const stored = await attempt(async () => {
    const range = IDBKeyRange.bound(`${kind}:`, `${kind};`);
    const [keys, values] = await store("readonly", (kept) =>
      Promise.all([promisifyRequest(kept.getAllKeys(range)), promisifyRequest(kept.getAll(range))]),
    );
    return keys.map((key, index) => /** @type {[string, Json]} */ ([key, values[index]]));
  }, []);
  const all = [...new Map([...stored, ...unwritten])];
  const wanted = all.filter(([key, value]) => key.startsWith(`${kind}:`) && value !== null);
  return new Map(wanted.map(([key, value]) => [key.slice(kind.length + 1), value]));
}

/** All or nothing. Returns whether they reached the disk. @param {[string, Json][]} entries */
export async function write(entries) {
  const done = await attempt(async () => setMany(entries, store).then(() => true), false);
  for (const [key, value] of entries) {
    if (done) unwritten.delete(key);
    else unwritten.set(key, value);
  }
  return done;
}

/** @param {string[]} keys @param {boolean} onDisk false only hides them until the page is closed */
export async function remove(keys, onDisk = true) {
  for (const key of keys) unwritten.set(key, null);
  if (!onDisk || !(await attempt(async () => delMany(keys, store).then(() => true), false))) return;
  for (const key of keys) unwritten.delete(key);
}

/** For each key, the stamp that this page knew to be on disk when its writes began to fail. */
const lastOnDisk = new Map();

/**
 * Writes only over the value with that stamp, in one transaction.
 * @param {string} key @param {string | undefined} stamp @param {Json} value
 * @returns {Promise<boolean>} false if another tab has written first
 */
export async function replace(key, stamp, value) {
  const expected = unwritten.has(key) && lastOnDisk.has(key) ? lastOnDisk.get(key) : stamp;
  let ours = true;
  /** @param {Json} stored */
  const choose = (stored) => {
    ours = stored === undefined || stored?.stamp === expected;
    return ours ? value : stored;
  };
  if (await attempt(async () => update(key, choose, store).then(() => true), false)) {
    unwritten.delete(key);
    return ours;
  }
  lastOnDisk.set(key, expected);
  unwritten.set(key, value);
  return true;
}

/** Not from the engine: a restored snapshot of Python would repeat its random numbers. */
export function randomNumber() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 12) * 2 ** 32 + low;
}

export const newId = () => randomNumber().toString(36);
