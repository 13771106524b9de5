// The connection to IndexedDB, in the shape that idb-keyval wants.
//
// WebKit freezes a page that is left, open transactions and all, and they then block the site's
// next page for good. So this one lets go of them as it leaves.

import { promisifyRequest } from "idb-keyval";

const STORE = "kept";
const PATIENCE = 6000;

/** @type {Set<IDBTransaction>} */
const running = new Set();
/** @type {Promise<IDBDatabase> | undefined} */
let connection;
let opening = false;

/** @param {IDBTransaction} transaction */
function watched(transaction) {
  running.add(transaction);
  for (const end of ["complete", "abort"]) {
    transaction.addEventListener(end, () => running.delete(transaction));
  }
  return transaction;
}

/** @param {string} name */
function connect(name) {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => {
    const upgrade = watched(/** @type {IDBTransaction} */ (request.transaction));
    upgrade.db.createObjectStore(STORE);
  };
  // A request to open cannot be withdrawn, so a frozen page can still be in the way.
  const blocked = new Promise((_, reject) => {
    const timer = setTimeout(reject, PATIENCE, new Error("blocked"));
    request.addEventListener("success", () => clearTimeout(timer));
  });
  const opened = promisifyRequest(request);
  opening = true;
  const settle = () => {
    [opening, connection] = [false, opened];
  };
  opened.then(settle, settle);
  return /** @type {Promise<IDBDatabase>} */ (Promise.race([opened, blocked]));
}

/** @param {string} name @returns {import("idb-keyval").UseStore} */
export const storeNamed = (name) => async (mode, use) => {
  connection ??= connect(name);
  return use(watched((await connection).transaction(STORE, mode)).objectStore(STORE));
};

/** The next use connects afresh. */
export function disconnect() {
  if (opening) return;
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It is already being committed.
    }
  }
  disconnect();
});
