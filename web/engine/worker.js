// Starts one PyScript worker with the engine's wheel in it.

import { message } from "../ui/words.js";
import { StartFailure } from "./client.js";
import { address, launch } from "./launch.js";
import { afterTimeAwake } from "./watchdog.js";

/** @import { PyScriptWorker } from "./launch.js" */
/** @import { Message } from "./protocol.js" */

/**
 * @typedef {object} EngineWorker
 * @property {(request: string, bytes?: Uint8Array) => Promise<string>} handle
 * @property {(name: string, bytes: Uint8Array) => Promise<string>} install
 * @property {() => void} terminate
 */

const STALLED_AFTER = 45_000;
// In milliseconds. Telling of progress redraws the page, which takes time from the worker.
const PROGRESS_EVERY = 250;

/**
 * A host that holds only part of a file sends it as if it were whole.
 * @param {{address: string, bytes: number}} arrival
 * @returns {Message | undefined}
 */
function sizeFault({ address: from, bytes }) {
  const [path, size] = Object.entries(BUILD.sizes).find(([path]) => address(path) === from) ?? [];
  if (!path || !size || size === bytes) return;
  // Otherwise the browser may keep its copy long after the host is mended.
  fetch(from, { cache: "reload" })
    .then((response) => response.blob())
    .catch(() => {});
  return message("engine-wrong-size", { file: path.split("/").pop() ?? "", bytes, size });
}

/**
 * The one that index.html launched, if it has not been used, or else a new one.
 * @param {boolean} full
 */
function launched(full) {
  const early = window.earlyLaunch;
  window.earlyLaunch = undefined;
  if (early && !full) return early;
  early?.terminate();
  return launch(full);
}

/**
 * Counts the bytes received. It tells of them now and then, and once all are in.
 * @param {(share: number) => void} tell
 */
function progressCounter(tell) {
  let [received, toldAt] = [0, performance.now()];
  return (/** @type {number} */ bytes) => {
    if (received >= BUILD.bytes) return;
    received += bytes;
    if (received < BUILD.bytes && performance.now() - toldAt < PROGRESS_EVERY) return;
    toldAt = performance.now();
    tell(Math.min(1, received / BUILD.bytes));
  };
}

/**
 * @param {boolean} full whether it needs the whole standard library
 * @param {{progress(share: number): void, damaged(): void}} on
 * @returns {Promise<EngineWorker>}
 */
export async function startWorker(full, on) {
  if (typeof WebAssembly !== "object") throw new StartFailure(message("engine-no-webassembly"));
  const { interpreter, listen, terminate } = launched(full);
  const count = progressCounter(on.progress);
  let callOffStall = () => {};
  let interpreterArrived = false;
  let isStarting = true;
  try {
    /** @type {PyScriptWorker} */
    const { sync } = await new Promise((resolve, reject) => {
      /** @param {Message} cause */
      const fail = (cause) => {
        // What is reported after this follows from it, such as a snapshot that cannot be restored.
        isStarting = false;
        reject(new StartFailure(cause));
      };
      /** @param {string} file */
      const lack = (file) => fail(message("engine-not-downloaded", { file }));
      const stillAlive = () => {
        callOffStall();
        callOffStall = afterTimeAwake(STALLED_AFTER, () => fail(message("engine-stalled")));
      };
      stillAlive();
      listen((report) => {
        if (!isStarting) return;
        switch (report.teahouse) {
          case "progress":
            interpreterArrived = true;
            count(report.bytes);
            return stillAlive();
          case "arrived": {
            const fault = sizeFault(report);
            return fault && fail(fault);
          }
          case "damaged":
            return on.damaged();
          case "failed":
            return fail(report.cause);
          case "no-pyscript":
            return lack("PyScript");
          case "error":
            if (interpreterArrived || !report.isPyScripts) return reject(report.error);
            return lack(interpreter.split("/").pop() ?? "");
          case "ready":
            return resolve(report.worker);
        }
      });
    });
    return {
      handle: (request, bytes) => (bytes ? sync.handle(request, bytes) : sync.handle(request)),
      install: (name, bytes) => sync.install(name, bytes),
      terminate,
    };
  } catch (error) {
    terminate();
    throw error;
  } finally {
    isStarting = false;
    callOffStall();
  }
}
