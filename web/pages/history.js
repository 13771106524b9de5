import { html, nothing } from "lit-html";
import { GAMES } from "../games/index.js";
import { onFile } from "../ui/files.js";
import { allResults } from "../store/history.js";
import { KIND_NAMES } from "./home.js";
import { showPage } from "../ui/page.js";
import { levelName } from "./setup-dialog.js";
import { openFile } from "./share.js";

const PAGE = 40;

/** @param {Result} result */
function row({ id, game, kind, level, ended, finished, won, undone, score }) {
  const outcome = !finished ? "Unfinished" : !level ? "" : won ? "Won" : "Lost";
  const when = new Date(ended).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [
    /** @type {Json} */ (KIND_NAMES)[kind],
    level && levelName(level),
    undone && "with undo",
    when,
  ];
  return html`<li>
    <span><b>${GAMES[game].title}</b> ${outcome} ${score}<small>${facts.filter(Boolean).join(" · ")}</small></span>
    <a class="button" href="#/replay/${id}">Replay</a>
  </li>`;
}

/** @type {Page} */
export async function historyPage(host, signal) {
  const results = await allResults();
  /** @param {number} count */
  const show = (count) =>
    showPage(
      host,
      "History and replays",
      html`<section class="panel">
          <h2>Open a game</h2>
          <p>Replay and review a Teahouse record or a Brettspielwelt Tichu log. Pick the file, drop it on this page, or paste its text.</p>
          <input type="file" aria-label="A record or a log" @change=${onFile(openFile)} />
          <textarea rows="1" aria-label="Paste a record or a log" placeholder="Or paste it here" data-opens-paste></textarea>
        </section>
        <h2>Your games</h2>
        ${results.length ? html`<ul class="rows">${results.slice(0, count).map(row)}</ul>` : html`<p class="muted">Games that you finish appear here.</p>`}
        ${results.length > count ? html`<button @click=${() => show(count + 5 * PAGE)}>Show older games</button>` : nothing}`,
    );
  if (!signal.aborted) show(PAGE);
}
