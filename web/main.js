// Starts the engine, and shows the page that the address names. This alone lists the games.

import { html } from "lit-html";
import { engine } from "./engine/engine.js";
import { mahjong } from "./games/mahjong/index.js";
import { tiar } from "./games/tiar/index.js";
import { tichu } from "./games/tichu/index.js";
import english from "./locales/en/index.js";
import { dataPage, watchStorageTrouble } from "./pages/data.js";
import { historyPage } from "./pages/history.js";
import { homePage } from "./pages/home.js";
import { lessonsPage } from "./pages/lessons.js";
import { matchPage } from "./pages/match.js";
import { workOffline } from "./pages/offline.js";
import { watchForFiles } from "./pages/opening.js";
import { replayPage } from "./pages/replay.js";
import { linkPage } from "./pages/share.js";
import { statisticsPage } from "./pages/statistics.js";
import { sessionsClosed } from "./session/local.js";
import { restoreSetAside } from "./store/recovery.js";
import { closeDialogs } from "./ui/dialog.js";
import { explainFailure } from "./ui/failures.js";
import { showPage } from "./ui/page.js";
import { ignoreStrayTaps } from "./ui/taps.js";
import { addMessages, message, Refusal, t } from "./ui/words.js";

/** @type {Record<string, GameEntry>} */
const games = { tichu, mahjong, tiar };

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

/** @param {PageContext} context */
function openPage(context) {
  const [name, ...parts] = location.hash.replace(/^#\/?/, "").split("/");
  if (Object.hasOwn(PAGES, name)) return PAGES[name](context, ...parts);
  if (!Object.hasOwn(games, name)) throw new Refusal(message("ui-no-such-page"));
  const [section] = parts;
  return (section === "lessons" ? lessonsPage : matchPage)(context, name, ...parts);
}

async function route() {
  leaving.abort();
  closeDialogs();
  leaving = new AbortController();
  const { signal } = leaving;
  const host = document.createElement("div");
  document.getElementById("app")?.replaceChildren(host);
  try {
    // A move made just before leaving a table is saved before any page reads the saves.
    await sessionsClosed();
    await restoreSetAside();
    signal.throwIfAborted();
    await openPage({ host, signal, games });
    if (document.activeElement === document.body)
      host.querySelector("h1")?.focus({ preventScroll: true });
  } catch (error) {
    // A page that waits for the engine shows its failure in place, with a way to try again.
    if (signal.aborted || host.querySelector(".loading[role=alert]")) return;
    const fresh = document.createElement("div");
    host.replaceWith(fresh);
    const body = html`<p role="alert">${explainFailure(error)}</p><p>${t("ui-games-are-safe")}</p>`;
    showPage(fresh, t("ui-did-not-open"), body);
  }
}

english.forEach(addMessages);
ignoreStrayTaps();
watchStorageTrouble();
watchForFiles(games);
addEventListener("hashchange", route);
route();
engine.start().then(workOffline, () => {});
