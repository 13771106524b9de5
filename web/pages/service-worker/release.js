// Fills a release's cache with whole files. Any other site on the same host can clear it.

/**
 * @typedef {object} ReleaseFile
 * @property {string} address
 * @property {string} key what it is cached under
 * @property {string} [integrity] its hash, unless a host may rewrite it
 */

// The last element of index.html, which has no hash to be checked by.
const END_OF_PAGE = /id=["']?start-again/;

/** @param {Cache} cache @param {ReleaseFile[]} files */
export async function missingFrom(cache, files) {
  const kept = new Set((await cache.keys()).map((request) => request.url));
  return files.filter(({ key }) => !kept.has(key));
}

/** @param {ReleaseFile} file @param {RequestCache} cache */
async function fetchWhole({ address, integrity }, cache) {
  const response = await fetch(address, { cache, integrity });
  const isPage = address.endsWith("index.html");
  const isCut = isPage && !END_OF_PAGE.test(await response.clone().text());
  if (!response.ok || isCut) throw new Error(`${address} did not arrive whole`);
  return response;
}

/** @param {ReleaseFile} file */
function download(file) {
  // Where the name does not change with the contents, the browser's own copy may be stale.
  if (file.address !== file.key) return fetchWhole(file, "reload");
  // Otherwise it saves a download, unless it dates from when the host held only a part.
  return fetchWhole(file, "default").catch(() => fetchWhole(file, "reload"));
}

/** Fetches what is missing. A file that does not arrive whole stays missing. @param {Cache} cache @param {ReleaseFile[]} files */
export async function refill(cache, files) {
  const fetching = (await missingFrom(cache, files)).map(async (file) => {
    const response = await download(file);
    // A redirected answer may not open a page, but its copy may.
    await cache.put(
      file.key,
      response.redirected ? new Response(response.body, response) : response,
    );
  });
  await Promise.allSettled(fetching);
}
