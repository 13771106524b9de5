// Readies PyScript's worker: whatever fails in it is reported to the page.

import { report, watchDownloads } from "./downloads.js";

export function prepareWorker() {
  // The first report tells the page that this module has arrived.
  report({ teahouse: "progress", bytes: 0 });
  watchDownloads();
  addEventListener("unhandledrejection", ({ reason }) => {
    const text = String(reason?.message ?? reason);
    report({ teahouse: "failed", cause: { key: "verbatim", args: { text } } });
  });
  withoutPackageCache();
}

/**
 * PyScript opens a database of installed packages at every start, and stops if storage is
 * forbidden. We install none that way, so it gets one that is always empty.
 */
function withoutPackageCache() {
  /** @param {unknown} result */
  const answered = (result) => {
    /** @type {{result: unknown, onsuccess?: (event: {target: unknown}) => void}} */
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = new Proxy({}, { get: () => () => answered([]) });
  const transaction = () => ({ objectStore: () => store });
  const database = Object.assign(new EventTarget(), { transaction, close() {} });
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answered(database) } });
}
