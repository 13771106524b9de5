// Readies PyScript's worker: downloads report their progress or their failure to the page.

/** @typedef {{teahouse: "failed", cause: Message} | {teahouse: "progress", bytes: number} | {teahouse: "damaged"}} Report */

/** @param {Report} news */
export const report = (news) => postMessage(news);

export const downloads = { counted: true };

export function prepareWorker() {
  const plainFetch = fetch;
  globalThis.fetch = async (...request) => {
    const [address] = request;
    const file = String(address).split("/").pop() ?? "";
    /** @param {string} key */
    const fail = (key, status = 0) =>
      report({ teahouse: "failed", cause: { key, args: { file, status } } });
    const response = await plainFetch(...request).catch((error) => {
      fail("engine-not-downloaded");
      throw error;
    });
    if (!response.ok) fail("engine-download-refused", response.status);
    else if (downloads.counted)
      countBytes(response.clone()).catch(() => fail("engine-download-cut-off"));
    return response;
  };
  addEventListener("unhandledrejection", ({ reason }) => {
    const text = String(reason?.message ?? reason);
    report({ teahouse: "failed", cause: { key: "verbatim", args: { text } } });
  });
  withoutPackageCache();
}

/** @param {Response} response */
async function countBytes(response) {
  const reader = response.body?.getReader();
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    report({ teahouse: "progress", bytes: chunk.value.length });
  }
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
