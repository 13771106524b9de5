// When thinking outlasts a pause, a late move would show that the bot had a choice. So a forced
// move is made to take as long as one of the latest in which a bot chose not to play.

/** @import { PlannedMove } from "../engine/protocol.js" */

const TIMES_KEPT = 24;
// In milliseconds. A wait for a frozen page is not worth repeating in full.
const LONGEST = 4000;
// Any move may wait about this long for the engine, so to repeat it would mark the forced ones.
const SHORTEST = 50;

export class ThinkingTimes {
  /**
   * Kept apart, since a person can tell which of their moves the bots will not have foreseen.
   * @type {Record<"foreseen" | "unforeseen", number[]>}
   */
  #latest = { foreseen: [], unforeseen: [] };

  /**
   * @param {PlannedMove} move
   * @param {number} taken how long the engine thought, in milliseconds
   */
  note(move, taken) {
    if (move.choice !== "declined") return;
    const times = this.#timesLike(move);
    times.push(Math.min(taken, LONGEST));
    if (times.length > TIMES_KEPT) times.shift();
  }

  /**
   * How long the move must seem to have taken, in milliseconds.
   * @param {PlannedMove} move
   */
  leastFor(move) {
    const times = this.#timesLike(move);
    if (move.choice !== "forced" || !times.length) return 0;
    const drawn = times[Math.floor(Math.random() * times.length)];
    return drawn < SHORTEST ? 0 : drawn;
  }

  /** @param {PlannedMove} move */
  #timesLike({ foreseen }) {
    return this.#latest[foreseen ? "foreseen" : "unforeseen"];
  }
}
