// Backups, what has been set aside, and seating a bot of one's own.

import { html, nothing } from "lit-html";
import { exportBackup, importBackup } from "../store/backup.js";
import { confirmed } from "../ui/dialog.js";
import { asLatin1, engine } from "../engine/engine.js";
import { download, onFile } from "../ui/files.js";
import { BadInput } from "../store/formats.js";
import { showPage } from "../ui/page.js";
import { readAll, storageTrouble } from "../store/storage.js";

const MAX_WHEEL = 20_000_000;

/** @param {File} file @returns {Promise<string>} what was done */
async function seatBot(file) {
  if (!/^[\w.+!-]+-none-any\.whl$/.test(file.name)) {
    throw new BadInput(
      `${file.name} is not a pure-Python wheel: its name must end in -none-any.whl.`,
    );
  }
  if (file.size > MAX_WHEEL) throw new BadInput("That wheel is too large: the limit is 20 MB.");
  const warning = `${file.name} is a program. It will run in this page, where it could read or change your saved games. Go on only if you wrote it or trust whoever did.`;
  if (!(await confirmed("This file is code", warning, "Run it"))) return "";
  try {
    await engine.seatGuest({ name: file.name, bytes: await asLatin1(file), bot: "" });
  } catch (error) {
    await engine.seatGuest(null);
    throw new BadInput(
      `Python's full library could not be fetched: ${/** @type {Error} */ (error).message}.`,
    );
  }
  if (!engine.guest) throw new BadInput(`That wheel cannot be seated: ${engine.cause}.`);
  return `${engine.guest.bot} is ready. Choose “Your bot” in a game’s options.`;
}

/** @type {Page} */
export async function dataPage(host, signal) {
  /** @type {Record<string, string>} */
  const said = {};
  /** @param {string} topic @param {(file: File) => Promise<string>} job */
  const reporting = (topic, job) =>
    onFile(async (file) => {
      said[topic] = "Working…";
      show();
      said[topic] = await job(file).catch((error) => error.message);
      await show();
    });
  /** @param {Json} aside */
  const asideRow = ({ what, cause, value }) => html`<li>
    <span><b>${what}</b><small>Set aside because ${cause}.</small></span>
    <button @click=${() => download("teahouse-set-aside.json", JSON.stringify(value))}>Export</button>
  </li>`;
  async function show() {
    const aside = [...(await readAll("aside")).values()];
    const kept = await navigator.storage?.persisted?.().catch(() => false);
    const promise = kept
      ? "It has agreed to keep them."
      : "It may erase them if it runs short of room.";
    if (signal.aborted) return;
    showPage(
      host,
      "Your data",
      html`<section class="panel">
          <h2>Backup</h2>
          <p>Your games, history, statistics and settings are stored in this browser alone.
            ${storageTrouble ? `Its storage ${storageTrouble}, so export them before you leave.` : promise}</p>
          <p><button class="primary" @click=${exportBackup}>Export everything</button></p>
          <label>Import a backup. It adds to what is here. <input type="file" @change=${reporting("backup", importBackup)} /></label>
          <p role="status">${said.backup}</p>
        </section>
        ${aside.length ? html`<section class="panel"><h2>Set aside</h2><ul class="rows">${aside.map(asideRow)}</ul></section>` : nothing}
        <section class="panel">
          <h2>A bot of your own</h2>
          <p>For programmers: play against a bot written in Python. It stays until you close or reload this page.</p>
          <label>The bot’s wheel <input type="file" accept=".whl" @change=${reporting("bot", seatBot)} /></label>
          <p role="status">${said.bot}</p>
        </section>`,
    );
  }
  await show();
}
