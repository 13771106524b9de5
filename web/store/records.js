// The little that the store reads of a record. Whether it is legal is for the engine to say.

import { codeOf } from "./hash.js";
import { fieldOf } from "./json.js";

/** None if the record is damaged, which is for the engine to explain. @param {string} record @returns {unknown[]} */
export function roundsOf(record) {
  try {
    const rounds = fieldOf(JSON.parse(record), "rounds");
    return Array.isArray(rounds) ? rounds : [];
  } catch {
    return [];
  }
}

/** A code for a round as it was played, which an undo changes. @param {unknown} round one of `roundsOf` */
export const playedCode = (round) => codeOf(JSON.stringify(round ?? null));

/** @param {unknown} round @returns {unknown[]} */
function actionsOf(round) {
  const actions = fieldOf(round, "actions");
  return Array.isArray(actions) ? actions : [];
}

/** The seat that acted at that step, or NaN if there is none. @param {string} record @param {number} round @param {number} step */
export const actorAt = (record, round, step) =>
  Number.parseInt(String(actionsOf(roundsOf(record)[round])[step]), 10);

/** Every deal and action, in order. @param {string} record */
const stepsOf = (record) =>
  roundsOf(record)
    .flatMap((round) => [{ deal: fieldOf(round, "deal") }, ...actionsOf(round)])
    .map((step) => JSON.stringify(step));

/** Whether the one record holds all of the other. Null is a match not yet dealt. @param {string | null} record @param {string | null} part */
export function contains(record, part) {
  if (part === null || record === part) return true;
  const [steps, first] = [stepsOf(record ?? ""), stepsOf(part)];
  return first.length > 0 && first.every((step, index) => step === steps[index]);
}

/** False too if the record cannot be read. @param {string} record @param {number} seat */
export function hasOnlyOthersMoves(record, seat) {
  const rounds = roundsOf(record);
  const movers = rounds.flatMap(actionsOf).map((action) => Number.parseInt(String(action), 10));
  return rounds.length > 0 && movers.every((mover) => mover >= 0 && mover !== seat);
}
