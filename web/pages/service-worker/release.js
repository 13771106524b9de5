// Whether a release's files are all in its cache. Any other site on the same host can clear it.

/** Each file's address, and the key that it is cached under. @typedef {Map<string, string>} Files */

/** @param {Cache} cache @param {Files} files */
export async function missingFrom(cache, files) {
  const kept = new Set((await cache.keys()).map((request) => request.url));
  return [...files].filter(([, key]) => !kept.has(key));
}

/** Fetches what is missing. A file that does not arrive whole stays missing. @param {Cache} cache @param {Files} files */
export async function refill(cache, files) {
  const fetching = (await missingFrom(cache, files)).map(async ([address, key]) => {
    // Where the name does not change with the contents, the browser's own copy may be stale.
    const response = await fetch(address, { cache: address === key ? "default" : "reload" });
    if (!response.ok) return;
    // A redirected answer may not open a page, but its copy may.
    await cache.put(key, response.redirected ? new Response(response.body, response) : response);
  });
  await Promise.allSettled(fetching);
}
