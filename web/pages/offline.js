// The service worker, which keeps one whole release for offline play, and offers the next.

import { notify } from "../ui/notices.js";
import { t } from "../ui/words.js";

export const offline = Object.assign(new EventTarget(), { ready: false });

/** iOS erases a site's storage after a week without a visit, unless it is on the Home Screen. */
export const risksErasure =
  "standalone" in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;

const CHECK_EVERY = 60 * 60_000;

export async function workOffline() {
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => null);
  if (!registration) return;
  const workers = navigator.serviceWorker;
  let [accepted, controlled] = [false, !!workers.controller];
  const offerUpdate = () => {
    if (!registration.waiting || !registration.active) return;
    const run = () => {
      accepted = true;
      if (registration.waiting) registration.waiting.postMessage({ type: "SKIP_WAITING" });
      else location.reload();
    };
    notify(t("offline-new-version"), { label: t("offline-update"), run });
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerUpdate();
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controlled) {
      notify(t("offline-updated-elsewhere"), {
        label: t("offline-reload"),
        run: () => location.reload(),
      });
    }
    controlled = true;
  });
  // This also finishes a first download that was cut off.
  const check = () =>
    workers
      .register("sw.js")
      .then((known) => known.update())
      .catch(() => {});
  addEventListener("online", check);
  setInterval(check, CHECK_EVERY);
  await workers.ready;
  offline.ready = true;
  offline.dispatchEvent(new Event("change"));
}

let asked = false;

/** Some browsers ask the person, so this waits until there is a game worth keeping. */
export function askToKeepStorage() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
