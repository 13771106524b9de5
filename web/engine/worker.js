// Starts one PyScript worker with the engine's wheel in it.

import { message, say, t } from "../ui/words.js";
import { isIos } from "./devices.js";
import { afterTimeAwake } from "./watchdog.js";

/**
 * @typedef {object} EngineWorker
 * @property {(request: string, bytes?: Uint8Array) => Promise<string>} handle
 * @property {(name: string, bytes: Uint8Array) => Promise<string>} install
 * @property {() => void} terminate
 *
 * @typedef {Worker & {ready: Promise<void>, sync: Omit<EngineWorker, "terminate">}} PyScriptWorker
 * @typedef {import("./runtime/downloads.js").Report} Report
 */

const STALLED_AFTER = 45_000;
// Each step of progress redraws the page.
const PROGRESS_STEPS = 25;
const PLUGINS = ["error", "py-terminal", "py-editor", "py-game", "donkey", "deprecations-manager"];

/** @param {string} path */
const address = (path) => new URL(path, document.baseURI).href;

/**
 * A host that holds only part of a file sends it as if it were whole.
 * @param {{address: string, bytes: number}} arrival @returns {Message | undefined}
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

/** Takes the next worker that PyScript makes. @type {(worker: PyScriptWorker) => void} */
let adopt = () => {};
/** @type {Promise<void> | undefined} */
let pyscript;

async function loadPyScript() {
  // Its plugins are chosen by the page's own configuration, not a worker's. We want none.
  for (const name of ["py-config", "mpy-config"]) {
    const textContent = JSON.stringify({ plugins: PLUGINS.map((plugin) => `!${plugin}`) });
    document.head.append(Object.assign(document.createElement(name), { textContent }));
  }
  const { hooks } = await import(address(BUILD.pyscript)).catch(() => {
    throw new Error(t("engine-not-downloaded", { file: "PyScript" }));
  });
  /** @param {unknown} _interpreter @param {PyScriptWorker} worker */
  const onWorker = (_interpreter, worker) => adopt(worker);
  hooks.main.onWorker.add(onWorker);
}

/** @param {boolean} full */
function interpreterFor(full) {
  const { usual, ios } = full ? BUILD.fullInterpreter : BUILD.interpreter;
  return isIos(navigator) ? ios : usual;
}

/** @param {string} interpreter */
function workerScript(interpreter) {
  const config = {
    interpreter: address(interpreter),
    files: { [address(BUILD.wheel)]: "./engine.whl" },
  };
  const script = Object.assign(document.createElement("script"), { type: "py" });
  // Given as text, since PyScript says nothing when a script's download fails.
  script.textContent = BUILD.workerSource;
  script.setAttribute("config", JSON.stringify(config));
  script.setAttribute("worker", "");
  return script;
}

/**
 * @param {boolean} full whether it needs the whole standard library
 * @param {{progress(share: number): void, damaged(): void}} on
 * @returns {Promise<EngineWorker>}
 */
export async function startWorker(full, on) {
  if (typeof WebAssembly !== "object") throw new Error(t("engine-no-webassembly"));
  const interpreter = interpreterFor(full);
  const script = workerScript(interpreter);
  /** @type {PyScriptWorker | undefined} */
  let worker;
  let callOffStall = () => {};
  let interpreterArrived = false;
  let received = 0;
  let toldShare = 0;
  try {
    /** @type {PyScriptWorker} */
    const ready = await new Promise((resolve, reject) => {
      /** @param {Message} cause */
      const fail = (cause) => reject(new Error(say(cause)));
      const stillAlive = () => {
        callOffStall();
        callOffStall = afterTimeAwake(STALLED_AFTER, () => fail(message("engine-stalled")));
      };
      /** @param {MessageEvent<Report | undefined>} event */
      const onReport = ({ data }) => {
        if (data?.teahouse === "failed") fail(data.cause);
        const fault = data?.teahouse === "arrived" && sizeFault(data);
        if (fault) fail(fault);
        if (data?.teahouse === "damaged") on.damaged();
        if (data?.teahouse !== "progress") return;
        interpreterArrived = true;
        received += data.bytes;
        const steps = Math.floor(Math.min(1, received / BUILD.bytes) * PROGRESS_STEPS);
        if (steps / PROGRESS_STEPS > toldShare) on.progress(steps / PROGRESS_STEPS);
        toldShare = steps / PROGRESS_STEPS;
        stillAlive();
      };
      /** @param {unknown} error */
      const onPyScriptError = (error) => {
        const file = interpreter.split("/").pop() ?? "";
        if (interpreterArrived) reject(error);
        else fail(message("engine-not-downloaded", { file }));
      };
      adopt = (started) => {
        worker = started;
        started.onerror = (event) =>
          event.error ? onPyScriptError(event.error) : reject(new Error(event.message));
        started.addEventListener("message", onReport);
        started.ready.then(() => resolve(started), onPyScriptError);
      };
      stillAlive();
      pyscript ??= loadPyScript();
      pyscript.then(() => document.head.append(script), reject);
    });
    return {
      handle: (request, bytes) =>
        bytes ? ready.sync.handle(request, bytes) : ready.sync.handle(request),
      install: (name, bytes) => ready.sync.install(name, bytes),
      terminate: () => ready.terminate(),
    };
  } catch (error) {
    worker?.terminate();
    throw error;
  } finally {
    callOffStall();
    script.remove();
  }
}
