// Asking the engine for the bots' next move.

import { engine } from "../engine/engine.js";
import { GUEST } from "../store/formats.js";
import { notify } from "../ui/notices.js";

const SLOW = 600;
const QUICK = 150;
const LEAST_WORK = 0.1;
// How much searching this device has time for.
let work = 1;
let toldOfAbsence = false;

/** @param {string} key @param {Save} save @param {string[]} names @returns {Promise<Move | null>} */
export async function botMove(key, save, names) {
  // Results that are compared must come from the same bots on every device.
  const fixed = save.kind === "daily" || save.kind === "challenge";
  const levels = save.levels.map((level) =>
    level === GUEST ? (engine.guest?.bot ?? "medium") : level,
  );
  if (save.levels.includes(GUEST) && !engine.guest && !toldOfAbsence) {
    toldOfAbsence = true;
    notify("Your own bot is not loaded, so Medium sits in for it.");
  }
  const { move, faults, seconds } = await engine.call("think", {
    key,
    levels,
    work: fixed ? 1 : work,
  });
  if (1000 * seconds > SLOW) work = Math.max(LEAST_WORK, work * 0.6);
  else if (1000 * seconds < QUICK) work = Math.min(1, work * 1.02);
  for (const { seat, cause } of faults) {
    notify(`${names[seat]}’s bot ${cause}. Another bot made that move.`);
  }
  return move;
}
