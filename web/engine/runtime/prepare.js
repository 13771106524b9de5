// Readies PyScript's worker: downloads report their progress or their failure to the page.

export const downloads = { counted: true };

export function prepareWorker() {
  const plainFetch = fetch;
  globalThis.fetch = async (...request) => {
    const name = String(request[0]).split("/").pop();
    /** @param {string} cause */
    const fail = (cause) => postMessage({ teahouse: "failed", cause: `${name} ${cause}` });
    const response = await plainFetch(...request).catch((error) => {
      fail("could not be downloaded");
      throw error;
    });
    if (!response.ok) fail(`could not be downloaded (error ${response.status})`);
    else if (downloads.counted)
      countBytes(response.clone()).catch(() => fail("was cut off in its download"));
    return response;
  };
  addEventListener("unhandledrejection", ({ reason }) => {
    postMessage({ teahouse: "failed", cause: String(reason?.message ?? reason) });
  });
  withoutPackageCache();
}

/** @param {Response} response */
async function countBytes(response) {
  const reader = response.body?.getReader();
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    postMessage({ teahouse: "progress", bytes: chunk.value.length });
  }
}

/**
 * PyScript opens a database of installed packages at every start, and stops if storage is
 * forbidden. We install none that way, so it gets one that is always empty.
 */
function withoutPackageCache() {
  /** @param {unknown} result */
  const answered = (result) => {
    /** @type {Json} */
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = new Proxy({}, { get: () => () => answered([]) });
  const transaction = () => ({ objectStore: () => store });
  const database = Object.assign(new EventTarget(), { transaction, close() {} });
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answered(database) } });
}
