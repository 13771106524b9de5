import { html, nothing } from "lit-html";
import { GAMES } from "../games/index.js";
import { lineChart } from "../ui/chart.js";
import { GUEST, LEVELS } from "../store/formats.js";
import { allResults } from "../store/history.js";
import { showPage } from "../ui/page.js";
import { levelName } from "./setup-dialog.js";

const COUNTED = ["match", "daily", "challenge"];
const WINDOW = 10;

/** @param {Result[]} results */
function levelFigures(results) {
  const totals = new Map([
    ["Matches won", [results.filter((result) => result.won).length, results.length]],
  ]);
  for (const [label, [made, tried]] of results.flatMap((result) => Object.entries(result.tally))) {
    const before = totals.get(label) ?? [0, 0];
    totals.set(label, [before[0] + made, before[1] + tried]);
  }
  const undone = results.filter((result) => result.undone);
  /** @param {[string, number[]]} total */
  const bar = ([label, [made, tried]]) => html`<tr>
    <th scope="row">${label}</th>
    <td class="bar-cell"><span style="width: ${tried ? (100 * made) / tried : 0}%"></span></td>
    <td>${made} of ${tried}</td>
    <td>${tried ? `${Math.round((100 * made) / tried)}%` : "–"}</td>
  </tr>`;
  return html`<table class="figures">
      <caption>Against ${levelName(results[0].level)}</caption>
      ${[...totals].map(bar)}
    </table>
    ${undone.length ? html`<p class="muted">Played with undo: ${undone.length}, of which ${undone.filter((r) => r.won).length} won.</p>` : nothing}`;
}

/** @param {Game} game @param {Result[]} results oldest first */
function gameFigures(game, results) {
  const levels = [...LEVELS, GUEST].map((level) =>
    results.filter((result) => result.level === level),
  );
  const form = results.map((_, index) => {
    const latest = results.slice(Math.max(0, index + 1 - WINDOW), index + 1);
    return Math.round((100 * latest.filter((result) => result.won).length) / latest.length);
  });
  const label = `Percent won of the last ${WINDOW} matches`;
  return html`<section class="panel">
    <h2>${game.title}</h2>
    ${results.length ? levels.filter((some) => some.length).map(levelFigures) : html`<p class="muted">No finished matches yet.</p>`}
    ${results.length > 1 ? lineChart(`${label}: now ${form.at(-1)}`, [label], [form], 1) : nothing}
  </section>`;
}

/** @type {Page} */
export async function statisticsPage(host, signal) {
  const results = (await allResults())
    .filter((r) => r.finished && COUNTED.includes(r.kind))
    .reverse();
  const sections = Object.values(GAMES).map((game) =>
    gameFigures(
      game,
      results.filter((r) => r.game === game.id),
    ),
  );
  if (!signal.aborted) showPage(host, "Statistics", html`${sections}`);
}
