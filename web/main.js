// Starts the engine, and shows the page that the address names. This alone lists the games.

import { engine } from "./engine/engine.js";
import { stillOpening, tellsEngineFailure } from "./engine/loading.js";
import { partsSettled } from "./engine/parts.js";
import { mahjong } from "./games/mahjong/index.js";
import { riichi } from "./games/riichi/index.js";
import { tiar } from "./games/tiar/index.js";
import { tichu } from "./games/tichu/index.js";
import { loadAboutPage } from "./pages/about/load.js";
import { lessonsPage } from "./pages/coach/lessons.js";
import { puzzlesPage } from "./pages/coach/puzzles.js";
import { showFailure } from "./pages/common/failure.js";
import { loadAllWords, withDownloads } from "./pages/common/game-downloads.js";
import { startLanguage } from "./pages/common/language.js";
import { dataPage } from "./pages/data/data.js";
import { watchForFiles } from "./pages/data/open-file.js";
import { linkPage } from "./pages/data/share.js";
import { watchStorageTrouble } from "./pages/data/storage-trouble.js";
import { loadDrillPages } from "./pages/drills/load.js";
import { loadFriendsPages } from "./pages/friends/load.js";
import { historyPage } from "./pages/history/history.js";
import { statisticsPage } from "./pages/history/load.js";
import { replayPage } from "./pages/history/replay.js";
import { homePage } from "./pages/home/home.js";
import { loadPadPages } from "./pages/pad/load.js";
import { matchPage } from "./pages/play/match-page.js";
import { loadPositionPages } from "./pages/position/load.js";
import { workOffline } from "./pages/start-up/offline.js";
import { tablesClosed } from "./session/local.js";
import { unlockSoundInTaps } from "./stage/sound.js";
import { allFarewells } from "./store/farewells.js";
import { restoreSetAside } from "./store/migrations/set-aside.js";
import { removalsDone } from "./store/removal.js";
import { settings } from "./store/settings.js";
import { closeDialogs } from "./ui/dialog.js";
import { showWorded } from "./ui/rewording.js";
import { ignoreStrayTaps } from "./ui/taps.js";
import { message, Refusal, speakOf } from "./ui/words.js";

/** @import { Page, PageContext } from "./pages/types.js" */

const games = Object.fromEntries(
  [tichu, mahjong, riichi, tiar].map((game) => [game.id, withDownloads(game)]),
);

/**
 * @param {Page} page one that may speak of any game
 * @returns {Page}
 */
const ofAllGames =
  (page) =>
  async (context, ...parts) => {
    await loadAllWords(games);
    context.signal.throwIfAborted();
    return page(context, ...parts);
  };

/** @type {Record<string, Page>} */
const PAGES = {
  "": homePage,
  history: ofAllGames(historyPage),
  statistics: ofAllGames(statisticsPage),
  puzzles: ofAllGames(puzzlesPage),
  data: ofAllGames(dataPage),
  replay: replayPage,
  link: linkPage,
};

let leaving = new AbortController();

/** @param {PageContext} context */
function openPage(context) {
  const [name, ...parts] = location.hash.replace(/^#\/?/, "").split("/");
  if (Object.hasOwn(PAGES, name)) return PAGES[name](context, ...parts);
  if (!Object.hasOwn(games, name)) throw new Refusal(message("ui-no-such-page"));
  const [section, ...rest] = parts;
  if (section === "about") return loadAboutPage().then(({ aboutPage }) => aboutPage(context, name));
  if (section === "friends")
    return loadFriendsPages().then(({ friendsPage }) => friendsPage(context, name, ...rest));
  if (section === "drills")
    return loadDrillPages().then(({ drillsPage }) => drillsPage(context, name, ...rest));
  if (section === "pad")
    return loadPadPages().then(({ padPage }) => padPage(context, name, ...rest));
  if (section === "position")
    return loadPositionPages().then(({ positionPage }) => positionPage(context, name, ...rest));
  return (section === "lessons" ? lessonsPage : matchPage)(context, name, ...parts);
}

async function route() {
  leaving.abort();
  closeDialogs();
  speakOf("");
  leaving = new AbortController();
  const { signal } = leaving;
  const host = document.createElement("div");
  document.getElementById("app")?.replaceChildren(host);
  showWorded(stillOpening, host);
  try {
    // A move or a removal made just before leaving a page is stored before the next page reads.
    await Promise.all([tablesClosed(), removalsDone()]);
    signal.throwIfAborted();
    await openPage({ host, signal, games });
    if (document.activeElement === document.body)
      host.querySelector("h1")?.focus({ preventScroll: true });
  } catch (error) {
    if (signal.aborted || tellsEngineFailure(host)) return;
    const fresh = document.createElement("div");
    host.replaceWith(fresh);
    showFailure(fresh, error);
  }
}

/** A table that was left while no relay was in reach has yet to tell the others. */
async function resumeFarewells() {
  if ((await allFarewells()).length) await (await loadFriendsPages()).deliverFarewells();
}

async function start() {
  const speaking = startLanguage();
  // A failure is told by whichever page needs the engine.
  const engineStart = engine.start().catch(() => {});
  await Promise.all([speaking, restoreSetAside()]);
  ignoreStrayTaps();
  unlockSoundInTaps(() => settings.sound);
  watchStorageTrouble();
  watchForFiles(games);
  let opening = route();
  addEventListener("hashchange", () => {
    opening = route();
  });
  resumeFarewells().catch(() => {});
  workOffline(engineStart.then(() => opening.then(partsSettled)));
}

// In these two cases, found by pages/boot.js, index.html is already saying why nothing starts.
const { dataset } = document.documentElement;
if (dataset.start !== "too-old" && dataset.start !== "no-styles") {
  start().then(() => {
    dataset.start = "done";
  }, reportError);
}
