// Checks for what the page stores and shares. Each says what is wrong, or nothing.

import { GAMES } from "../games/index.js";

export const VERSION = 1;
export const LEVELS = ["random", "easy", "medium", "expert"];
/** The level of a seat played by a wheel that the person picked. */
export const GUEST = "guest";

/** @typedef {(value: Json) => boolean} Test */

/** @type {Test} */
export const isText = (value) => typeof value === "string";
/** @type {Test} */
const isFlag = (value) => typeof value === "boolean";
/** @type {Test} */
export const isObject = (value) => !!value && typeof value === "object" && !Array.isArray(value);
/** @type {Test} */
export const isWhole = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Test} */
export const isSeat = (value) => isWhole(value) && value < 4;
/** @type {Test} */
export const isGame = (value) => isText(value) && Object.hasOwn(GAMES, value);
/** @type {Test} */
const isId = (value) => isText(value) && /^[\w-]{1,80}$/.test(value);
/** @param {Test} test @returns {Test} */
export const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @param {Test} test @returns {Test} */
const orNull = (test) => (value) => value === null || test(value);
/** @param {Record<string, Test>} shape @returns {Test} */
const shaped = (shape) => (value) => isObject(value) && !wrongField(value, shape);
/** @param {Json} value @param {Record<string, Test>} shape */
const wrongField = (value, shape) => Object.keys(shape).find((key) => !shape[key](value[key]));

const isRival = shaped({ name: isText, standing: Number.isFinite });
const isVerdict = shaped({
  step: isWhole,
  made_name: isText,
  better_name: isText,
  reason: isText,
  loss: Number.isFinite,
  error: Number.isFinite,
});

/** @type {Record<string, Record<string, Test>>} */
export const SHAPES = {
  save: {
    id: isId,
    game: isGame,
    kind: (kind) => ["match", "daily", "challenge", "practice", "guided"].includes(kind),
    seat: isSeat,
    seed: isWhole,
    setup: isObject,
    levels: listOf(orNull((level) => [...LEVELS, GUEST].includes(level))),
    record: orNull(isText),
    round: isWhole,
    marks: listOf(isWhole),
    undone: isFlag,
    rival: orNull(isRival),
    updated: isWhole,
    stamp: isText,
  },
  game: {
    id: isId,
    game: isGame,
    record: isText,
    seat: isSeat,
    names: listOf(isText),
    deals: orNull(shaped({ seed: isWhole, setup: isObject, standing: Number.isFinite })),
  },
  result: {
    id: isId,
    game: isGame,
    kind: isText,
    level: isText,
    ended: isWhole,
    finished: isFlag,
    won: isFlag,
    undone: isFlag,
    score: isText,
    tally: (tally) => isObject(tally) && Object.values(tally).every(listOf(isWhole)),
  },
  review: { unit: isText, decisions: isWhole, mistakes: listOf(isVerdict) },
  aside: { what: isText, cause: isText },
  replay: { record: isText, seat: isSeat, round: isWhole, names: listOf(isText) },
  challenge: { game: isGame, seed: isWhole, setup: isObject, rival: isRival },
};

/** @param {string} kind @param {Json} value @returns {string | undefined} */
export function faultIn(kind, value) {
  if (!isObject(value) || !isWhole(value.version)) return "it is damaged";
  if (value.version > VERSION) return "it comes from a newer version of Teahouse";
  const field = wrongField(value, SHAPES[kind]);
  return field && `its "${field}" is damaged`;
}

const MAX_DEPTH = 16;

/** JSON.parse, with a clear message and a limit on nesting. @param {string} text @param {string} what */
export function parseJson(text, what) {
  let [depth, quoted] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (quoted && letter === "\\") at++;
    else if (letter === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (letter === "]" || letter === "}") depth--;
    else if ((letter === "[" || letter === "{") && ++depth > MAX_DEPTH) {
      throw new BadInput(`${what} is nested too deeply: the limit is ${MAX_DEPTH} levels.`);
    }
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new BadInput(`${what} is damaged: it is not valid JSON.`);
  }
}

/** A file or link that cannot be used. The message is fit to show. */
export class BadInput extends Error {}
