import { html, nothing, render } from "lit-html";
import { GAMES } from "../games/index.js";
import { picture } from "../stage/picture.js";
import { dailyId } from "./daily.js";
import { putAway, startMatch } from "../store/history.js";
import { icon } from "../ui/icons.js";
import { offline, risksErasure } from "./offline.js";
import { openRules } from "../table/rules-dialog.js";
import { allSaves, isOver, lastSetup, routeOf } from "../store/saves.js";
import { changeSettings, settings, settingsEvents } from "../store/settings.js";
import { openSettings } from "./settings-dialog.js";
import { levelName, openSetup } from "./setup-dialog.js";
import { capital } from "../ui/words.js";

export const KIND_NAMES = {
  match: "Match",
  daily: "Daily deal",
  challenge: "Challenge",
  practice: "Practice game",
  guided: "Guided round",
  imported: "Opened from a file",
  shared: "Opened from a link",
};

/** @type {Page} */
export async function homePage(host, signal) {
  document.title = "Teahouse";
  /** @type {Save[]} */
  let saves = [];
  const show = () => signal.aborted || render(home(saves, refresh), host);
  async function refresh() {
    saves = await allSaves();
    show();
  }
  settingsEvents.addEventListener("change", show, { signal });
  offline.addEventListener("change", show, { signal });
  await refresh();
  performance.mark("home-drawn");
  // Finished side games are in the history already. Today's daily deal stays, to show its result.
  const done = saves.filter(
    (s) => s.kind !== "match" && isOver(s) && s.id !== dailyId(GAMES[s.game]),
  );
  for (const save of done) await putAway(save);
}

/** @param {Save[]} saves @param {() => void} refresh */
function home(saves, refresh) {
  const side = saves.filter((save) => save.kind !== "match" && !isOver(save));
  /** @param {Save} save */
  const sideRow = (save) => html`<li>
    <span><b>${GAMES[save.game].title}</b> · ${KIND_NAMES[save.kind]}${save.rival ? ` from ${save.rival.name}` : ""}</span>
    <button @click=${() => putAway(save).then(refresh)}>Put away</button>
    <a class="button" href=${routeOf(save)}>Resume</a>
  </li>`;
  return html`<main class="page home">
    <header class="masthead">
      <img src="icon.svg" alt="" width="64" height="64" />
      <div><h1 tabindex="-1">Teahouse</h1><p>Three fine games, good company, and no connection needed.</p></div>
      <button class="icon" aria-label="Settings" @click=${openSettings}>${icon("settings")}</button>
    </header>
    ${settings.welcomed ? nothing : welcome()}
    <div class="games">${Object.values(GAMES).map((game) => gameCard(game, saves))}</div>
    ${side.length ? html`<section><h2>Also in progress</h2><ul class="rows">${side.map(sideRow)}</ul></section>` : nothing}
    <nav aria-label="More">
      <a href="#/history">History and replays</a> <a href="#/statistics">Statistics</a>
      <a href="#/data">Your data</a> <a href="licences.txt">Licences</a>
    </nav>
    <p class="muted footnote" role="status">
      ${offline.ready ? "✓ Ready to play offline." : nothing}
      ${risksErasure ? "To keep your games on this device, tap Share, then Add to Home Screen: otherwise Safari may erase them after a week away." : nothing}
    </p>
  </main>`;
}

const welcome = () => html`<section class="welcome" aria-label="Welcome">
  <p><b>New to a game?</b> Learn it by playing, in a few minutes:</p>
  ${Object.values(GAMES).map((game) => html`<a class="button" href="#/${game.id}/lessons">${game.title}</a>`)}
  <button class="icon" aria-label="No lesson, thanks" @click=${() => changeSettings({ welcomed: true })}>${icon("close")}</button>
</section>`;

/** @param {Game} game @param {Save[]} saves */
function gameCard(game, saves) {
  const setup = lastSetup(game);
  const save = saves.find((s) => s.game === game.id && s.kind === "match" && !isOver(s));
  const dailyDone = saves.some((s) => s.id === dailyId(game) && isOver(s));
  const facts = save
    ? `${capital(game.round)} ${save.round + 1} in progress · ${levelName(save.setup.level)}`
    : `${game.duration(setup)} · ${levelName(setup.level)}`;
  return html`<section class="game-card" data-game=${game.id} aria-label=${game.title}>
    <div class="emblem" aria-hidden="true">${picture(game.deck, game.emblem, 76)}</div>
    <div class="about"><h2>${game.title}</h2><p>${game.blurb}</p><p class="muted">${facts}</p></div>
    <div class="start">
      ${
        save
          ? html`<a class="button primary" href=${routeOf(save)} aria-label="Resume ${game.title}">Resume</a>`
          : html`<button class="primary" aria-label="Play ${game.title}" @click=${() => startMatch(game, lastSetup(game))}>Play</button>`
      }
      <button @click=${() => openSetup(game)}>${save ? "New game" : "Options"}</button>
    </div>
    <div class="more">
      <a href="#/${game.id}/lessons">Learn</a>
      <button class="link" @click=${() => openRules(game)}>Rules</button>
      <a href="#/${game.id}/daily">Daily deal${dailyDone ? " ✓" : ""}</a>
    </div>
  </section>`;
}
