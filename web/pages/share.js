// Offering a link, and opening one or a file.

import { html } from "lit-html";
import { engine } from "../engine/engine.js";
import { awaitEngine } from "../engine/loading.js";
import { codeOf } from "../store/hash.js";
import { keepOpenedGame } from "../store/history.js";
import { GUEST } from "../store/kinds.js";
import { challengeLink, linkRefusal, readLink, replayLink } from "../store/links.js";
import { cleanSetup, newSave } from "../store/saves.js";
import { settings } from "../store/settings.js";
import { openDialog } from "../ui/dialog.js";
import { notify } from "../ui/notices.js";
import { message, Refusal, say, t } from "../ui/words.js";
import { goTo, startSideGame, untilLeft } from "./navigation.js";

const MAX_FILE_MEGABYTES = 4;
const LONGEST_NAME = 40;
const WARNINGS_SHOWN = 4;
const STAND_IN = "medium";

/** @param {string} title @param {string} text @param {Promise<string>} making the link */
async function offer(title, text, making) {
  const signal = untilLeft();
  const link = await making;
  if (signal.aborted) return;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      notify(t("share-copied"));
    } catch {
      notify(t("share-not-copied"));
    }
  };
  const select = (/** @type {Event} */ { target }) =>
    /** @type {HTMLInputElement} */ (target).select();
  const body = html`<p>${text}</p>
    <input class="wide" aria-label=${t("share-link")} readonly .value=${link} @focus=${select} />`;
  openDialog(title, () => body, {
    footer: () =>
      html`<button class="primary" autofocus @click=${copy}>${t("share-copy")}</button>`,
  });
}

/** @param {string} game its id @param {Deals} deals */
export function shareChallenge(game, { seed, salt, setup, standing }) {
  const [ownName] = settings.names;
  const link = challengeLink({
    game,
    seed,
    salt,
    setup,
    rival: { name: ownName || null, standing },
  });
  return offer(t("share-challenge"), t("share-challenge-help"), link);
}

/**
 * Leaves out the seed, and any round not on show.
 * @param {StoredGame} game @param {number} seat @param {number} rounds how many to share @param {number} round
 */
export function shareReplay({ record, names }, seat, rounds, round) {
  const { seed: _, ...data } = JSON.parse(record);
  const shared = JSON.stringify({ ...data, rounds: data.rounds.slice(0, rounds) });
  const link = replayLink({ record: shared, seat, round, names });
  return offer(t("share-replay"), t("share-replay-help"), link);
}

/** @param {string | null | undefined} name */
const tidyName = (name) => name?.trim().slice(0, LONGEST_NAME) || null;

/**
 * Has the engine read a record or a log, and adds it to the history.
 * @param {Blob} file @param {"imported" | "shared"} kind
 * @param {Pick<PageContext, "games" | "signal">} context @param {ReplayLink} [link]
 */
async function keepRecord(file, kind, { games, signal }, link) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  signal.throwIfAborted();
  const converted = await engine.call("convert", {}, { bytes, signal });
  signal.throwIfAborted();
  const { record, game, seats, summary, warnings } = converted;
  if (!Object.hasOwn(games, game)) throw new Refusal(message("share-unknown-game"));
  const id = `${kind}-${codeOf(record)}`;
  const given = link?.names ?? converted.names;
  const names = Array.from({ length: seats }, (_, seat) => tidyName(given[seat]));
  const seat = (link?.seat ?? 0) % seats;
  await keepOpenedGame({ id, game, record, seat, own: null, names, deals: null }, kind, summary);
  signal.throwIfAborted();
  return { id, seat, warnings };
}

/** @param {Message[]} warnings */
function warningWords(warnings) {
  const sentences = warnings
    .slice(0, WARNINGS_SHOWN)
    .map((warning) => t("share-warning", { warning }));
  const count = warnings.length - WARNINGS_SHOWN;
  if (count > 0) sentences.push(t("share-more-warnings", { count }));
  return sentences.join(" ");
}

/** Opens a record or a Brettspielwelt log for replay. @param {Blob} file @param {Record<string, GameEntry>} games */
export async function openFile(file, games) {
  const signal = untilLeft();
  try {
    if (file.size > MAX_FILE_MEGABYTES * 1e6) {
      throw new Refusal(message("share-too-large", { limit: MAX_FILE_MEGABYTES }));
    }
    if (engine.state !== "ready") notify(t("share-awaits-engine"));
    const { id, warnings } = await keepRecord(file, "imported", { games, signal });
    goTo(`#/replay/${id}`);
    if (warnings.length) notify(warningWords(warnings), undefined, true);
  } catch (error) {
    if (signal.aborted) return;
    const cause =
      error instanceof Refusal ? say(error.reason) : t("pages-unreadable", { error: `${error}` });
    openDialog(t("share-file-refused"), () => html`<p role="alert">${cause}</p>`);
  }
}

/** @param {Record<string, GameEntry>} games @param {string} id @param {ChallengeLink} link */
function challengeSave(games, id, { game, seed, salt, setup: given, rival }) {
  if (!Object.hasOwn(games, game)) throw linkRefusal(message("store-fault-unknown-game"));
  const entry = games[game];
  const setup = cleanSetup(entry, given);
  // A link never seats anyone's code.
  for (const { key } of entry.botFields()) if (setup[key] === GUEST) setup[key] = STAND_IN;
  const friend = { name: tidyName(rival.name), standing: rival.standing };
  return newSave(entry, "challenge", setup, { id, seed, salt, rival: friend });
}

/** @param {PageContext} context */
export async function linkPage({ host, signal, games }, code = "") {
  const link = await readLink(code);
  signal.throwIfAborted();
  if ("challenge" in link)
    return startSideGame(challengeSave(games, link.id, link.challenge), true);
  await awaitEngine(host, signal);
  const { replay } = link;
  const { id, seat } = await keepRecord(
    new Blob([replay.record]),
    "shared",
    { games, signal },
    replay,
  );
  goTo(`#/replay/${id}/${replay.round}/seat-${seat}`, true);
}
