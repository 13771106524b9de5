// The worker's downloads tell the page of their progress or their failure. Left to itself, Pyodide
// only logs some failures, and waits for ever.

/** @import { PyodideConfig } from "pyodide" */
/** @import { Message } from "../protocol.js" */

/** @typedef {{teahouse: "failed", cause: Message} | {teahouse: "progress", bytes: number} | {teahouse: "arrived", address: string, bytes: number} | {teahouse: "damaged"}} Report */

/** @param {Report} status */
export const report = (status) => postMessage(status);

export const WASM_FILE = "pyodide.asm.wasm";
export const SCRIPT_FILE = "pyodide.asm.mjs";
const WASM_TYPE = "application/wasm";

/**
 * @param {string} key
 * @param {Message["args"]} args
 */
const fail = (key, args) => report({ teahouse: "failed", cause: { key, args } });

/**
 * Reports a failure, and passes it on.
 * @template T
 * @param {Promise<T>} work
 * @param {string} key
 * @param {string} file
 */
const reporting = (work, key, file) =>
  work.catch((error) => {
    fail(key, { file });
    throw error;
  });

/**
 * By address.
 * @type {Map<string, Promise<Response>>}
 */
const fetchedAhead = new Map();

/**
 * Begins a download that would otherwise wait for the steps before it.
 * @param {string} address
 */
export function fetchAhead(address) {
  const fetching = fetch(address);
  fetching.catch(() => {});
  fetchedAhead.set(address, fetching);
}

/**
 * The service worker would give the same copy, but more slowly.
 * @param {string} address
 */
const keptForOffline = async (address) => caches.match(address);

/**
 * Begins to import Pyodide's script, which does not pass through `fetch`. Pyodide must be given the
 * result: an import of its own could fail first, and in the browser's words.
 * @param {string} address
 * @returns {NonNullable<PyodideConfig["createPyodideModule"]>}
 */
export function importScript(address) {
  const importing = reporting(import(address), "engine-not-downloaded", SCRIPT_FILE);
  importing.catch(() => {});
  return async (settings) => (await importing).default(settings);
}

export function watchDownloads() {
  const plainFetch = fetch;
  globalThis.fetch = async (...request) => {
    const [address] = request;
    const ahead = fetchedAhead.get(String(address));
    fetchedAhead.delete(String(address));
    if (ahead) return ahead;
    const file = String(address).split("/").pop() ?? "";
    const kept = await keptForOffline(String(address)).catch(() => undefined);
    const response =
      kept ?? (await reporting(plainFetch(...request), "engine-not-downloaded", file));
    if (response.ok) watch(response, file, String(address), kept ? countAtOnce : countAsItComes);
    else fail("engine-download-refused", { file, status: response.status });
    return response;
  };

  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    try {
      return await instantiateStreaming(typedAsWasm(await response), imports);
    } catch (error) {
      if (error instanceof TypeError) fail("engine-download-cut-off", { file: WASM_FILE });
      else fail("engine-cannot-run", { file: WASM_FILE, cause: String(error) });
      throw error;
    }
  };
}

/**
 * @param {Response} response
 * @param {string} file
 * @param {string} address
 * @param {(copy: Response) => Promise<number>} count
 */
function watch(response, file, address, count) {
  /**
   * @template T
   * @param {Promise<T>} reading
   */
  const whole = (reading) => reporting(reading, "engine-download-cut-off", file);
  /**
   * The page knows how large each file should be.
   * @param {number} bytes
   */
  const arrived = (bytes) => report({ teahouse: "arrived", address, bytes });
  whole(count(response.clone())).then(arrived, () => {});
  const { arrayBuffer, json } = Response.prototype;
  response.arrayBuffer = async () => {
    const buffer = await whole(arrayBuffer.call(response));
    arrived(buffer.byteLength);
    return buffer;
  };
  response.json = () => whole(json.call(response));
}

/**
 * A browser compiles only what is labelled as WebAssembly, and some hosts do not know the label.
 * @param {Response} response
 */
function typedAsWasm(response) {
  if (response.headers.get("Content-Type") === WASM_TYPE) return response;
  return new Response(response.body, { headers: { "Content-Type": WASM_TYPE } });
}

/**
 * A file that is on the disk has a size without being read.
 * @param {Response} response
 */
async function countAtOnce(response) {
  const { size } = await response.blob();
  report({ teahouse: "progress", bytes: size });
  return size;
}

/** @param {Response} response */
async function countAsItComes(response) {
  const reader = response.body?.getReader();
  let total = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    report({ teahouse: "progress", bytes: chunk.value.length });
    total += chunk.value.length;
  }
  return total;
}
