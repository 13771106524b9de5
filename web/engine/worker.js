// Starts one PyScript worker with the engine's wheel in it.

/**
 * @typedef {{sync: {handle(text: string): Promise<string>, install(name: string, bytes: string): Promise<string>}, terminate(): void}} PyWorker
 */

const STALLED_AFTER = 45_000;
const PLUGINS = ["error", "py-terminal", "py-editor", "py-game", "donkey", "deprecations-manager"];

/** @param {string} path */
const address = (path) => new URL(path, document.baseURI).href;

/** @type {(worker: Json) => void} */
let adopt = () => {};
/** @type {Promise<void> | undefined} */
let pyscript;

function loadPyScript() {
  if (pyscript) return pyscript;
  // Its plugins are chosen by the page's own configuration, not a worker's. We want none.
  for (const name of ["py-config", "mpy-config"]) {
    const textContent = JSON.stringify({ plugins: PLUGINS.map((plugin) => `!${plugin}`) });
    document.head.append(Object.assign(document.createElement(name), { textContent }));
  }
  pyscript = import(address(BUILD.pyscript)).then(
    ({ hooks }) =>
      hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {Json} */ w) => adopt(w)),
    () => {
      throw new Error("PyScript could not be downloaded");
    },
  );
  return pyscript;
}

/**
 * @param {boolean} full whether it needs the whole standard library
 * @param {{progress(share: number): void, damaged(): void}} on
 * @returns {Promise<PyWorker>}
 */
export async function startWorker(full, on) {
  if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly turned off");
  const config = {
    interpreter: address(full ? BUILD.fullInterpreter : BUILD.interpreter),
    files: { [address(BUILD.wheel)]: "./engine.whl" },
  };
  const script = Object.assign(document.createElement("script"), { type: "py" });
  script.setAttribute("src", address(BUILD.script));
  script.setAttribute("config", JSON.stringify(config));
  script.setAttribute("worker", "");
  /** @type {Json} */
  let worker;
  let [timer, received, told] = [0, 0, 0];
  try {
    return await new Promise((resolve, reject) => {
      /** @param {string} cause */
      const fail = (cause) => reject(new Error(cause));
      const stillAlive = () => {
        clearTimeout(timer);
        timer = window.setTimeout(fail, STALLED_AFTER, "its download or its start stalled");
      };
      adopt = (started) => {
        worker = started;
        worker.onerror = (/** @type {Json} */ { error, message }) =>
          fail(error?.message ?? message);
        worker.addEventListener("message", (/** @type {MessageEvent} */ { data }) => {
          if (data?.teahouse === "failed") fail(data.cause);
          if (data?.teahouse === "damaged") on.damaged();
          if (data?.teahouse !== "progress") return;
          received += data.bytes;
          // In steps, since each redraws the page.
          const share = Math.floor(Math.min(1, received / BUILD.bytes) * 25) / 25;
          if (share > told) on.progress(share);
          told = share;
          stillAlive();
        });
        worker.ready.then(() => resolve(worker), reject);
      };
      stillAlive();
      loadPyScript().then(() => document.head.append(script), reject);
    });
  } catch (error) {
    worker?.terminate();
    throw error;
  } finally {
    clearTimeout(timer);
    script.remove();
  }
}
