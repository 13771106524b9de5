// JSON from outside: a file or a link.

import { message, Refusal } from "../ui/words.js";

const MAX_DEPTH = 16;
/** A backup holds reviews, whose sentences hold messages within messages. */
const MAX_BACKUP_DEPTH = 32;

/**
 * Each bracket that is not inside a string, with the depth of nesting after it.
 * @param {string} text @param {number} start
 */
function* bracketsIn(text, start) {
  let [depth, quoted] = [0, false];
  for (let at = start; at < text.length; at++) {
    const letter = text[at];
    if (quoted && letter === "\\") at++;
    else if (letter === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (letter === "]" || letter === "}") yield { at, depth: --depth };
    else if (letter === "[" || letter === "{") yield { at, depth: ++depth };
  }
}

/**
 * JSON.parse, with a clear refusal and a limit on nesting.
 * @param {string} text @param {"file" | "link"} source @returns {unknown}
 */
export function parseJson(text, source, limit = MAX_DEPTH) {
  for (const { depth } of bracketsIn(text, 0)) {
    if (depth > limit) throw new Refusal(message("store-too-deep", { source, limit }));
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(message("store-not-json", { source }));
  }
}

/** Just past the object that opens at `start`. One that is cut short runs to the end. @param {string} text @param {number} start */
function endOfObject(text, start) {
  for (const { at, depth } of bracketsIn(text, start)) if (depth === 0) return at + 1;
  return text.length;
}

/** The text of the outermost object around that place, if any. @param {string} text @param {number} place */
function objectAround(text, place) {
  const opening = /\{[\s>\p{Cf}]*"/gu;
  for (let found = opening.exec(text); found && found.index < place; found = opening.exec(text)) {
    opening.lastIndex = endOfObject(text, found.index);
    if (opening.lastIndex > place) return text.slice(found.index, opening.lastIndex);
  }
  return "";
}

/**
 * Parses the object around a place in a file, whatever stands before and after it.
 * @param {string} text @param {number} place @returns {unknown}
 */
export function parseObjectAround(text, place) {
  const object = objectAround(text, place);
  try {
    return parseJson(object, "file", MAX_BACKUP_DEPTH);
  } catch {
    // Mail quotes each line, and web pages indent with no-break spaces. A name may hold one on
    // purpose, so only what will not parse is tidied.
    const tidied = object.replace(/\n[\s>\p{Cf}]*/gu, "\n").replaceAll("\u00a0", " ");
    return parseJson(tidied, "file", MAX_BACKUP_DEPTH);
  }
}

/** One field of data that has not been checked. @param {unknown} value @param {string} name @returns {unknown} */
export const fieldOf = (value, name) =>
  typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
