// How much searching this device has time for.

// In milliseconds for one move.
const SLOW = 600;
const QUICK = 150;
const LEAST = 0.1;
const CUT = 0.6;
const RECOVERY = 1.02;

export const effort = {
  work: 1,
  /** @param {number} time that a bot's move took */
  learn(time) {
    if (time > SLOW) this.work = Math.max(LEAST, this.work * CUT);
    else if (time < QUICK) this.work = Math.min(1, this.work * RECOVERY);
  },
};
