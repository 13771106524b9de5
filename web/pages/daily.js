// The daily deal: the same for everyone, and scored against the expert in the same seat.

import { engine } from "../engine/engine.js";
import { cleanSetup, newSave } from "../store/saves.js";

/** A short, stable number for any text. @param {string} text */
export function hashOf(text) {
  let [a, b] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    a = Math.imul(a ^ text.charCodeAt(at), 0x01000193);
    b = Math.imul(b ^ (a >>> 7), 0x85ebca6b) + 1;
  }
  return (b >>> 12) * 2 ** 32 + (a >>> 0);
}

/** The day changes at midnight UTC, so that everyone has the same deal at once. @param {Game} game */
export const dailyId = (game) => `daily-${game.id}-${new Date().toISOString().slice(0, 10)}`;

/** @param {Game} game */
export function dailySave(game) {
  const id = dailyId(game);
  return newSave(game, "daily", cleanSetup(game, game.daily), { id, seed: hashOf(id) });
}

/** Plays the same deals with the expert in the person's seat. @param {Game} game @param {Save} save */
export async function expertStanding(game, { seed, setup, levels, seat }) {
  const key = `expert-${seed}`;
  await engine.open(
    key,
    await engine.call("create", { game: game.id, options: game.options(setup), seed }),
  );
  try {
    const request = { key, levels: levels.map((level) => level ?? "expert"), moves: 3 };
    while (!(await engine.call("autoplay", request)).over);
    return game.standing((await engine.call("outline", { key, seat })).sheets.at(-1), seat);
  } finally {
    engine.close(key);
  }
}
