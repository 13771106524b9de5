// A stored game, opened in the engine to be looked at and reviewed.

import { loadReview, storeReview } from "../store/reviews.js";
import { newId } from "../store/storage.js";

/** @typedef {Awaited<ReturnType<typeof openRecording>>} Recording */

/** @param {import("../engine/client.js").Engine} engine @param {StoredGame} game @param {AbortSignal} left */
export async function openRecording(engine, game, left) {
  const key = newId();
  const request = { key, record: game.record, game: game.game, seats: game.names.length };
  const outline = await engine.open("open_replay", () => request, left);
  return {
    ...outline,

    /** @param {Omit<Operations["moment"]["request"], "key">} place */
    momentAt: (place) => engine.call("moment", { key, ...place }, { signal: left }),

    /** The record up to that step, to play on from. @param {number} round @param {number} step @param {number} seed */
    branch: (round, step, seed) =>
      engine.call("branch", { key, round, step, seed }, { signal: left }),

    /**
     * The engine judges one decision at a time, so that a review can be stopped.
     * @param {number} round @param {number} seat @param {(share: number) => void} progress @param {AbortSignal} signal
     */
    async review(round, seat, progress, signal) {
      const stored = await loadReview(game, round, seat);
      if (stored) return stored;
      const steps = await engine.call("decisions", { key, seat, round }, { signal });
      const verdicts = [];
      for (const step of steps) {
        verdicts.push(await engine.call("judge", { key, round, step }, { signal }));
        progress(verdicts.length / steps.length);
      }
      const review = await engine.call("sum_up", { key, verdicts }, { signal });
      await storeReview(game, round, seat, review);
      return review;
    },
  };
}
