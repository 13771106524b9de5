// Pyodide with its whole standard library and micropip, for running a bot that the person picked.

import { loadPyodide as load } from "pyodide";
import { importScript, SCRIPT_FILE } from "./downloads.js";
import { prepareWorker } from "./prepare.js";
import { importEngine, onWheelLoaded } from "./pyscript.js";

/** @import { PyodideConfig } from "pyodide" */

export { version } from "pyodide";

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

prepareWorker();
const createPyodideModule = importScript(beside(SCRIPT_FILE));

/** @param {PyodideConfig} options */
export async function loadPyodide(options) {
  const pyodide = await load({ ...options, indexURL: beside("./"), createPyodideModule });
  await pyodide.loadPackage("micropip", { messageCallback: () => {} });
  onWheelLoaded(() => importEngine(pyodide));
  return pyodide;
}
