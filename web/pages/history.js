import { html, nothing } from "lit-html";
import { allResults } from "../store/history.js";
import { onFile } from "../ui/files.js";
import { showPage } from "../ui/page.js";
import { numeral, t } from "../ui/words.js";
import { kindName, levelName, titleOf } from "./labels.js";
import { openFile } from "./share.js";

const FIRST_ROWS = 40;
const MORE_ROWS = 200;

/** @param {Result} result */
function outcomeWords({ finished, outcome }) {
  if (!finished) return t("history-unfinished");
  return outcome ? t(`history-${outcome}`) : "";
}

/** @param {Result} result */
function row(result) {
  const { id, game, kind, level, ended, undos, totals } = result;
  const when = new Date(ended).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [kindName(kind), level && levelName(level), undos && t("history-with-undo")];
  const score = totals.map(numeral).join(" : ");
  return html`<li>
    <span><b>${titleOf(game)}</b> ${outcomeWords(result)} ${score}<small>${facts.filter(Boolean).join(" · ")} · <time>${when}</time></small></span>
    <a class="button" href="#/replay/${id}">${t("history-replay")}</a>
  </li>`;
}

/** @param {PageContext} context */
export async function historyPage({ host, signal, games }) {
  const results = (await allResults()).filter(({ game }) => Object.hasOwn(games, game));
  /** @param {number} count */
  const show = (count) =>
    showPage(
      host,
      t("history-title"),
      html`<section class="panel">
          <h2>${t("history-open")}</h2>
          <p>${t("history-open-help")}</p>
          <input type="file" aria-label=${t("history-file")} @change=${onFile((file) => openFile(file, games))} />
          <textarea rows="1" aria-label=${t("history-paste")} placeholder=${t("history-paste-here")} data-opens-paste></textarea>
        </section>
        <h2>${t("history-your-games")}</h2>
        ${results.length ? html`<ul class="rows">${results.slice(0, count).map(row)}</ul>` : html`<p class="muted">${t("history-empty")}</p>`}
        ${results.length > count ? html`<button @click=${() => show(count + MORE_ROWS)}>${t("history-older")}</button>` : nothing}`,
    );
  if (!signal.aborted) show(FIRST_ROWS);
}
