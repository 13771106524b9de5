// Reviews take a while to make, so they are kept. One that cannot be read is simply made again.

import { opened, REVIEW, versioned } from "./formats.js";
import { codeOf } from "./hash.js";
import { roundsOf } from "./records.js";
import { read, readAll, write } from "./storage.js";

/**
 * The round's actions are in the key, because an undo can change a round that has been reviewed.
 * @param {StoredGame} game @param {number} round @param {number} seat
 */
function keyOf(game, round, seat) {
  const played = codeOf(JSON.stringify(roundsOf(game.record)[round] ?? null));
  return `review:${game.id}-${round}-${seat}-${played}`;
}

/** The keys of every review of that game. @param {string} id */
export async function reviewKeysOf(id) {
  const ids = [...(await readAll("review")).keys()];
  const own = ids.filter((review) => review.replace(/-\d+-\d+(-\w+)?$/, "") === id);
  return own.map((review) => `review:${review}`);
}

/** @param {StoredGame} game @param {number} round @param {number} seat @returns {Promise<StoredReview | undefined>} */
export async function loadReview(game, round, seat) {
  return opened(REVIEW, await read(keyOf(game, round, seat))).value;
}

/** @param {StoredGame} game @param {number} round @param {number} seat @param {StoredReview} review */
export async function storeReview(game, round, seat, review) {
  await write([[keyOf(game, round, seat), versioned(REVIEW, review)]]);
}

/** Their mean accuracy, from 0 to 100, or null if there are none. @param {Verdict[]} verdicts */
export function accuracyOf(verdicts) {
  if (!verdicts.length) return null;
  return verdicts.reduce((sum, { accuracy }) => sum + accuracy, 0) / verdicts.length;
}
