import { html, nothing } from "lit-html";
import { allResults } from "../store/history.js";
import { GUEST } from "../store/kinds.js";
import { lineChart } from "../ui/chart.js";
import { showPage } from "../ui/page.js";
import { t } from "../ui/words.js";
import { countOf, FORM_WINDOW, formOf, isRated, talliesOf } from "./figures.js";
import { levelName, titleOf } from "./labels.js";

/** @param {[key: string, Tally]} tally */
function bar([key, { made, tried }]) {
  const percent = tried ? (100 * made) / tried : 0;
  return html`<tr>
    <th scope="row">${t(key)}</th>
    <td class="bar-cell"><span style="width: ${percent}%"></span></td>
    <td>${t("statistics-made-of", { made, tried })}</td>
    <td>${tried ? t("statistics-percent", { percent: Math.round(percent) }) : "–"}</td>
  </tr>`;
}

/** @param {string} level @param {Result[]} all */
function levelFigures(level, all) {
  const results = all.filter((result) => result.level === level);
  if (!results.length) return nothing;
  const undone = results.filter(({ undos }) => undos > 0);
  const withUndo = { count: undone.length, won: countOf(undone, "won") };
  return html`<table class="figures">
      <caption>${t("statistics-against", { level: levelName(level) })}</caption>
      ${[...talliesOf(results)].map(bar)}
    </table>
    ${undone.length ? html`<p class="muted">${t("statistics-with-undo", withUndo)}</p>` : nothing}`;
}

/** @param {number[]} form a percentage for each match */
export function formWords(form) {
  const [count, percent] = [Math.min(form.length, FORM_WINDOW), form[form.length - 1]];
  return {
    label: t("statistics-form", { count }),
    title: t("statistics-form-now", { count, percent }),
  };
}

/** @param {Result[]} results oldest first */
function formChart(results) {
  const form = formOf(results);
  const { label, title } = formWords(form);
  return lineChart(title, [label], [form], 1);
}

/** @param {GameEntry} entry @param {Result[]} all oldest first */
function gameFigures({ id: game, botLevels }, all) {
  const results = all.filter((result) => result.game === game);
  return html`<section class="panel">
    <h2>${titleOf(game)}</h2>
    ${[...botLevels, GUEST].map((level) => levelFigures(level, results))}
    ${results.length ? nothing : html`<p class="muted">${t("statistics-empty")}</p>`}
    ${results.length > 1 ? formChart(results) : nothing}
  </section>`;
}

/** @param {PageContext} context */
export async function statisticsPage({ host, signal, games }) {
  const results = (await allResults()).filter(isRated).reverse();
  if (signal.aborted) return;
  const sections = Object.values(games).map((entry) => gameFigures(entry, results));
  showPage(host, t("statistics-title"), html`${sections}`);
}
