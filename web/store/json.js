// JSON from outside: a file or a link.

import { message, Refusal } from "../ui/words.js";

const MAX_DEPTH = 16;

/** @param {string} text */
function isTooDeep(text) {
  let [depth, quoted] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (quoted && letter === "\\") at++;
    else if (letter === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (letter === "]" || letter === "}") depth--;
    else if ((letter === "[" || letter === "{") && ++depth > MAX_DEPTH) return true;
  }
  return false;
}

/**
 * JSON.parse, with a clear refusal and a limit on nesting.
 * @param {string} text @param {"file" | "link"} source @returns {unknown}
 */
export function parseJson(text, source) {
  if (isTooDeep(text)) throw new Refusal(message("store-too-deep", { source, limit: MAX_DEPTH }));
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(message("store-not-json", { source }));
  }
}

/** One field of data that has not been checked. @param {unknown} value @param {string} name @returns {unknown} */
export const fieldOf = (value, name) =>
  typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
