// Offering a link, and opening one or a file.

import { html } from "lit-html";
import { GAMES } from "../games/index.js";
import { hashOf } from "./daily.js";
import { openDialog } from "../ui/dialog.js";
import { asLatin1, engine, Refusal } from "../engine/engine.js";
import { BadInput, GUEST } from "../store/formats.js";
import { goTo, keepGame, loadKept, startSideGame } from "../store/history.js";
import { makeLink, readLink } from "../store/links.js";
import { awaitEngine } from "../engine/loading.js";
import { notify } from "../ui/notices.js";
import { cleanSetup, newSave } from "../store/saves.js";
import { DEFAULTS, settings } from "../store/settings.js";

const MAX_FILE = 4_000_000;
const LONGEST_NAME = 40;

/** @param {string} title @param {string} text @param {string} link */
function offer(title, text, link) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      notify("The link is copied.");
    } catch {
      notify("This browser would not copy it: select the link and copy it yourself.");
    }
  };
  const select = (/** @type {Json} */ event) => event.target.select();
  const body = html`<p>${text}</p>
    <input class="wide" aria-label="Link" readonly .value=${link} @focus=${select} />`;
  openDialog(title, () => body, {
    footer: () => html`<button class="primary" autofocus @click=${copy}>Copy the link</button>`,
  });
}

/** @param {string} game @param {NonNullable<Kept["deals"]>} deals */
export async function shareChallenge(game, { seed, setup, standing }) {
  const name = settings.names[0] === DEFAULTS.names[0] ? "Your friend" : settings.names[0];
  const link = await makeLink("challenge", { game, seed, setup, rival: { name, standing } });
  offer(
    "Challenge a friend",
    "They play the same deals against the same bots, and then see both results.",
    link,
  );
}

/** Leaves out the seed, and any round not on show. @param {Kept} kept @param {number} rounds @param {number} round */
export async function shareReplay({ record, seat, names }, rounds, round) {
  const { seed: _, ...data } = JSON.parse(record);
  const shared = JSON.stringify({ ...data, rounds: data.rounds.slice(0, rounds) });
  const link = await makeLink("replay", { record: shared, seat, round, names });
  offer("Share this replay", "The whole game is inside the link, with every hand.", link);
}

/** @param {string} latin1 @param {"imported" | "shared"} kind @param {{seat?: number, names?: string[]}} given */
async function keepRecord(latin1, kind, given = {}) {
  const { record, warnings, names, game, seats, sheet } = await engine.call("convert", { latin1 });
  const id = `${kind}-${hashOf(record).toString(36)}`;
  const named = Array.from({ length: seats }, (_, seat) => {
    const name = (given.names ?? names)[seat]?.trim().slice(0, LONGEST_NAME);
    return name && name !== DEFAULTS.names[0] ? name : `Seat ${seat + 1}`;
  });
  const kept = { id, game, record, seat: (given.seat ?? 0) % seats, names: named, deals: null };
  const facts = {
    kind,
    finished: !!sheet?.winners.length,
    score: sheet ? GAMES[game].totals(sheet).join(" : ") : "",
  };
  if (!(await loadKept(id))) await keepGame(kept, facts);
  return { id, warnings };
}

/** Opens a record or a Brettspielwelt log for replay. @param {Blob} file */
export async function openFile(file) {
  try {
    if (file.size > MAX_FILE) throw new BadInput("The record is too large: the limit is 4 MB");
    if (engine.state !== "ready") notify("The file will open as soon as the engine has started.");
    const { id, warnings } = await keepRecord(await asLatin1(file), "imported");
    goTo(`#/replay/${id}`);
    const more = warnings.length > 4 ? ` And ${warnings.length - 4} more.` : "";
    if (warnings.length) notify(`${warnings.slice(0, 4).join(". ")}.${more}`, undefined, true);
  } catch (error) {
    const known = error instanceof Refusal || error instanceof BadInput;
    const cause = known
      ? error.message
      : `It could not be read: ${/** @type {Error} */ (error).message}`;
    openDialog("That file cannot be opened", () => html`<p role="alert">${cause}</p>`);
  }
}

/** @type {Page} */
export async function linkPage(host, signal, code = "") {
  const data = await readLink(code);
  if (data.kind === "challenge") {
    const game = GAMES[data.game];
    const setup = cleanSetup(game, data.setup);
    // A link never seats anyone's code.
    for (const key of ["level", "partner"]) if (setup[key] === GUEST) setup[key] = "medium";
    const rival = { name: data.rival.name.slice(0, LONGEST_NAME), standing: data.rival.standing };
    const id = `challenge-${hashOf(code).toString(36)}`;
    return startSideGame(newSave(game, "challenge", setup, { id, seed: data.seed, rival }), true);
  }
  await awaitEngine(host, signal);
  const { id } = await keepRecord(await asLatin1(new Blob([data.record])), "shared", data);
  if (!signal.aborted) goTo(`#/replay/${id}/${data.round}`, true);
}
