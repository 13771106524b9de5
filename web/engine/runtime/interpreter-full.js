// Pyodide with its whole standard library and micropip, for running a bot that the person picked.

import { loadPyodide as load } from "pyodide";
import { prepareWorker } from "./prepare.js";

export { version } from "pyodide";

prepareWorker();

/** @param {import("pyodide").PyodideConfig} options */
export async function loadPyodide(options) {
  /** @param {string} name */
  const beside = (name) => new URL(name, import.meta.url).href;
  const pyodide = await load({
    ...options,
    indexURL: beside(`../../${RUNTIME_FOLDER}/`),
    stdLibURL: beside("python_stdlib.zip"),
    lockFileURL: beside("pyodide-lock.json"),
  });
  await pyodide.loadPackage("micropip", { messageCallback: () => {} });
  return pyodide;
}
