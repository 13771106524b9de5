// The service worker. It keeps one whole release, and serves the page from it. A new release waits
// until the person accepts it, so that old and new files never mix.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { missingFrom, refill } from "./release.js";

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const release = new PrecacheController();
release.precache(RELEASE_FILES);
registerRoute(new PrecacheRoute(release, { ignoreURLParametersMatching: [/./] }));

const files = release.getURLsToCacheKeys();
const openCache = () => caches.open(release.strategy.cacheName);
const isWhole = async () => (await missingFrom(await openCache(), files)).length === 0;

/** Shared by all the tabs that ask meanwhile. @type {Promise<void> | null} */
let refilling = null;

/** @param {string} question */
async function answer(question) {
  if (question === "SKIP_WAITING") return worker.skipWaiting();
  if (question === "IS_WHOLE") return isWhole();
  if (question !== "REFILL") return;
  refilling ??= openCache()
    .then((cache) => refill(cache, files))
    .finally(() => {
      refilling = null;
    });
  return refilling;
}

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const [asker] = event.ports;
  const answering = answer(event.data?.type).catch(() => false);
  event.waitUntil(answering.then((reply) => asker?.postMessage(reply)));
});
