// Starts the engine, and shows the page that the address names.

import { html } from "lit-html";
import { GAMES } from "./games/index.js";
import { exportBackup } from "./store/backup.js";
import { dataPage } from "./pages/data.js";
import { closeDialogs } from "./ui/dialog.js";
import { engine } from "./engine/engine.js";
import { BadInput } from "./store/formats.js";
import { historyPage } from "./pages/history.js";
import { homePage } from "./pages/home.js";
import { notify } from "./ui/notices.js";
import { workOffline } from "./pages/offline.js";
import { showPage } from "./ui/page.js";
import { linkPage, openFile } from "./pages/share.js";
import { statisticsPage } from "./pages/statistics.js";
import { storageEvents, storageTrouble } from "./store/storage.js";
import { lessonsPage } from "./pages/lessons.js";
import { matchPage } from "./pages/match.js";
import { replayPage } from "./pages/replay.js";

/** @type {Record<string, Page>} */
const PAGES = {
  "": homePage,
  history: historyPage,
  statistics: statisticsPage,
  data: dataPage,
  replay: replayPage,
  link: linkPage,
};

let leaving = new AbortController();

async function route() {
  leaving.abort();
  closeDialogs();
  leaving = new AbortController();
  const { signal } = leaving;
  const host = document.createElement("div");
  document.getElementById("app")?.replaceChildren(host);
  const [name, ...parts] = location.hash.replace(/^#\/?/, "").split("/");
  try {
    if (Object.hasOwn(GAMES, name)) {
      await (parts[0] === "lessons" ? lessonsPage : matchPage)(host, signal, name, ...parts);
    } else if (Object.hasOwn(PAGES, name)) {
      await PAGES[name](host, signal, ...parts);
    } else {
      throw new BadInput("There is no such page in Teahouse.");
    }
    if (document.activeElement === document.body)
      host.querySelector("h1")?.focus({ preventScroll: true });
  } catch (error) {
    // A page that waits for the engine shows its failure in place, with a way to try again.
    if (signal.aborted || host.querySelector(".loading[role=alert]")) return;
    const fresh = document.createElement("div");
    host.replaceWith(fresh);
    const cause = /** @type {Error} */ (error).message;
    showPage(
      fresh,
      "That did not open",
      html`<p role="alert">${cause}</p><p>Your games are safe.</p>`,
    );
  }
}

storageEvents.addEventListener("trouble", () => {
  const text = `This browser’s storage ${storageTrouble}. You can play on, but export your games before you leave.`;
  notify(text, { label: "Export", run: exportBackup });
});

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file || /** @type {Element} */ (event.target).matches("input[type=file]")) return;
  event.preventDefault();
  openFile(file);
});
addEventListener("paste", (event) => {
  const { clipboardData, target } = /** @type {ClipboardEvent} */ (event);
  const typing = /** @type {Element} */ (target).matches?.(
    "input, textarea:not([data-opens-paste])",
  );
  const [file, text] = [clipboardData?.files[0], clipboardData?.getData("text")];
  if (typing || !(file || text?.trim())) return;
  event.preventDefault();
  openFile(file ?? new Blob([text ?? ""]));
});

addEventListener("hashchange", route);
route();
engine.start().then(workOffline, () => {});
