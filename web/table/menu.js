// The table's menu, and its dialog of log, last trick, scores and unseen cards.

import { html, nothing } from "lit-html";
import { lineChart } from "../ui/chart.js";
import { openDialog } from "../ui/dialog.js";
import { download } from "../ui/files.js";
import { choiceField, choicesOf, switchField } from "../ui/forms.js";
import { openGuide, openRules } from "./rules-dialog.js";
import { changeSettings, settings } from "../store/settings.js";
import { openSettings } from "../pages/settings-dialog.js";
import { openSetup } from "../pages/setup-dialog.js";
import { capital, numeral } from "../ui/words.js";
import { openKeys } from "./keys.js";
import { faceRows } from "./sheet.js";

/** @param {import("./screen.js").TableScreen} screen @param {string | null} record @param {[string, () => unknown][]} more */
export function openMenu(screen, record, more = []) {
  const { game } = screen;
  const scene = /** @type {import("./screen.js").Frame} */ (screen.frame).scene;
  /** @type {[string, () => unknown][]} */
  const items = [
    ...more,
    ["Log and scores", () => openLog(game, scene)],
    ["Rules", () => openRules(game)],
  ];
  for (const [title, page] of Object.entries(game.guides ?? {})) {
    items.push([title, () => openGuide(game, title, page)]);
  }
  items.push(["Settings", openSettings], ["Keys", () => openKeys(screen)]);
  if (record) items.push(["Export the record", () => download(`${game.id}.json`, record)]);
  if (scene.live) items.push(["New game", () => openSetup(game)]);
  openDialog("Menu", (dialog) => {
    /** @param {[string, () => unknown]} item */
    const button = ([label, run]) => {
      const choose = () => {
        dialog.close();
        run();
      };
      return html`<button @click=${choose}>${label}</button>`;
    };
    /** @param {boolean} sound */
    const setSound = (sound) => {
      changeSettings({ sound });
      dialog.update();
    };
    return html`<div class="menu">${items.map(button)}</div>${switchField("Sounds", settings.sound, setSound)}`;
  });
}

/** @param {Game} game @param {Scene} scene */
export function openLog(game, scene) {
  const last = game.id === "mahjong" ? "Discards" : "Last trick";
  /** @type {Record<string, () => Html>} */
  const tabs = {
    Log: () => logOf(game, scene),
    [last]: () => {
      const rows = game.lastTrick(scene);
      return rows.length ? faceRows(game, scene, rows) : html`<p class="muted">None yet.</p>`;
    },
    Scores: () => scoresOf(game, scene),
  };
  if (settings.countUnseen) tabs.Unseen = () => unseenOf(game, scene);
  const shown = { tab: "Log" };
  openDialog(`This ${game.round}`, (dialog) => {
    /** @param {Json} values */
    const change = (values) => {
      Object.assign(shown, values);
      dialog.update();
    };
    const choices = choicesOf(
      "tab",
      Object.keys(tabs).map((tab) => [tab, tab]),
    );
    return html`<div class="tabs">${choiceField("Show", choices, shown, change)}</div>
      <div class="tab-page">${tabs[shown.tab]()}</div>`;
  });
}

/** @param {Game} game @param {Scene} scene */
function logOf(game, scene) {
  const lines = scene.events.map((event) => game.tell(event, scene)).filter(Boolean);
  return html`<ol class="log" reversed>${lines.reverse().map((line) => html`<li>${line}</li>`)}</ol>`;
}

/** @param {Game} game @param {Scene} scene */
function scoresOf(game, scene) {
  const [sides, totals] = [game.sides(scene), scene.sheets.map(game.totals)];
  if (!totals.length)
    return html`<p class="muted">The first ${game.round} is still being played.</p>`;
  const lines = sides.map((_, side) => totals.map((row) => row[side]));
  /** @param {number[]} row @param {number} index */
  const tableRow = (row, index) =>
    html`<tr><th scope="row">${index + 1}</th>${row.map((total) => html`<td>${numeral(total)}</td>`)}</tr>`;
  return html`${totals.length > 1 ? lineChart("The totals in the table below", sides, lines, 1) : nothing}
    <table class="sheet">
      <tr><th scope="col">${capital(game.round)}</th>${sides.map((side) => html`<th scope="col">${side}</th>`)}</tr>
      ${totals.map(tableRow)}
    </table>`;
}

/** @param {Game} game @param {Scene} scene */
function unseenOf(game, scene) {
  /** @param {[string, number]} entry */
  const item = ([label, count]) =>
    html`<li class=${count ? "" : "gone"}>${label} <b>×${count}</b></li>`;
  return html`<ul class="counts">${game.unseen(scene).map(item)}</ul>`;
}
