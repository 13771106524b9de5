// Stands in for Pyodide's own module, inside PyScript's worker. The first visit keeps a snapshot of
// Python's memory, and later visits restore it instead of starting Python afresh.
//
// The snapshot options are private to Pyodide, so its version is pinned and any failure falls back
// to a plain start.

import { loadPyodide as load } from "pyodide";
import { fetchAhead, importScript, report, SCRIPT_FILE, WASM_FILE } from "./downloads.js";
import { prepareWorker } from "./prepare.js";
import { importEngine, onWheelLoaded, withoutPyScriptPackage } from "./pyscript.js";
import { pack, unpacking } from "./snapshot.js";

/** @import { PyodideConfig } from "pyodide" */

export { version } from "pyodide";

const SITE = new URL("../..", import.meta.url);
const RUNTIME = new URL(`${RUNTIME_FOLDER}/`, SITE).href;
const CACHE = `teahouse-snapshot:${SITE.pathname}`;
// A snapshot holds the engine, and records whether wasm-gc is in use. So it belongs to one wheel,
// and the module for iOS has one of its own.
const SNAPSHOT = `${SITE}${WHEEL}/${new URL(import.meta.url).pathname}.snapshot`;

/** @typedef {PyodideConfig} Options */

const findSnapshot = async () => caches.match(SNAPSHOT, { cacheName: CACHE });

// All is asked for now, to arrive while Pyodide's script is being read.
prepareWorker();
const createModule = importScript(RUNTIME + SCRIPT_FILE);
for (const file of [WASM_FILE, "python_stdlib.zip", "pyodide-lock.json"])
  fetchAhead(RUNTIME + file);
fetchAhead(new URL(WHEEL, SITE).href);
const keptSnapshot = findSnapshot().catch(() => undefined);

/** @param {Uint8Array<ArrayBuffer>} snapshot */
async function keep(snapshot) {
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await pack(snapshot, (packed) => cache.put(SNAPSHOT, packed));
}

/**
 * Pyodide is given the snapshot's head alone, and finds the memory in place.
 * @param {Options} options
 * @param {Response} kept
 */
async function restored(options, kept) {
  const { head, memorySize, fill } = unpacking(kept);
  /** @type {Options["createPyodideModule"]} */
  const createPyodideModule = async (settings) => {
    const module = await createModule(Object.assign(settings, { INITIAL_MEMORY: memorySize }));
    await fill(module.HEAPU8);
    return module;
  };
  return load({ ...options, createPyodideModule, _loadSnapshot: head });
}

/** @param {Options} options */
async function startedAfresh(options) {
  const pyodide = await load({ ...options, _makeSnapshot: true });
  onWheelLoaded(() => {
    importEngine(pyodide);
    try {
      const made = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
      // Later, so that writing it does not delay the first answer.
      setTimeout(() => keep(made).catch(() => {}), 400);
    } catch {
      // Every start is then a plain one.
    }
  });
  return pyodide;
}

/** @param {Options} given */
export async function loadPyodide(given) {
  const options = { ...given, indexURL: RUNTIME, createPyodideModule: createModule };
  const kept = await keptSnapshot;
  const quick =
    kept && (await restored(options, kept).catch(() => report({ teahouse: "damaged" })));
  return withoutPyScriptPackage(quick || (await startedAfresh(options)));
}
