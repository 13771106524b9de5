// What cannot be opened is moved out of the way unchanged, and never deleted.

import { message } from "../ui/words.js";
import { ASIDE, opened, versioned } from "./formats.js";
import { codeOf } from "./hash.js";
import { readAll } from "./storage.js";

/** Keyed by what it holds, so that nothing is set aside twice. @param {Aside} aside @returns {Write} */
export const asideWrite = (aside) => [
  `aside:${codeOf(JSON.stringify([aside.value]))}`,
  versioned(ASIDE, aside),
];

/** @returns {Promise<Aside[]>} */
export async function allAsides() {
  return [...(await readAll("aside")).values()].map((stored) => {
    const { value, fault } = opened(ASIDE, stored);
    return fault ? { what: message("store-aside-unknown"), cause: fault, value: stored } : value;
  });
}
