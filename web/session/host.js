// The host of any table, alone or among friends. It makes changes one at a time, has each saved
// before anyone is told of it, and paces the moves that no person chooses.

import pLimit from "p-limit";
import { explainFailure, isCalledOff } from "../ui/failures.js";
import { HostedMatch } from "./hosted-match.js";
import { lengthOf } from "./pace.js";
import { ThinkingTimes } from "./thinking-times.js";

/** @import { Engine } from "../engine/client.js" */
/** @import { Message, SeatFault } from "../engine/protocol.js" */
/** @import { MatchSpec } from "./hosted-match.js" */
/** @import { Cause, Tempo, Timing } from "./types.js" */

/**
 * What carries a table's changes to its people.
 * @typedef {object} Transport
 * @property {() => Promise<void>} save
 * @property {(cause: Cause | null) => void} publish null if the match has not changed
 * @property {(fault: SeatFault) => void} botFailed another bot has stood in for that move
 */

/**
 * @typedef {object} PausePolicy
 * @property {() => Tempo} tempo call `replan` when it changes
 * @property {() => Timing} timing
 * @property {(time: number, signal: AbortSignal) => Promise<void>} sleep
 * @property {(seats: number[], pause: number) => Promise<void>} [lastCall] resolves once those
 *   people have had their chance to cut in. `pause` names the pause that came before
 */

export class Host {
  /** @type {HostedMatch | null} */
  match = null;
  /**
   * Why the bots have stopped, until `retry`.
   * @type {Message | null}
   */
  trouble = null;
  #inTurn = pLimit(1);
  /** What the next move is being planned for, and the means to call that off. */
  #planning = { tempo: "held", position: "", revision: 0, since: 0, ended: new AbortController() };
  #thinkingTimes = new ThinkingTimes();
  #engine;
  #transport;
  #pauses;

  /**
   * @param {Engine} engine
   * @param {Transport} transport
   * @param {PausePolicy} pauses
   */
  constructor(engine, transport, pauses) {
    this.#engine = engine;
    this.#transport = transport;
    this.#pauses = pauses;
  }

  /**
   * Runs a job after those before it, and changes nothing else.
   * @template T
   * @param {() => T | Promise<T>} job
   */
  inTurn(job) {
    return this.#inTurn(job);
  }

  /**
   * Runs a job in its turn, then saves and publishes.
   * @param {() => Promise<Cause | boolean>} job false if there is nothing to save or to tell
   */
  change(job) {
    return this.#inTurn(async () => {
      try {
        const cause = await job();
        if (!cause) return;
        await this.#transport.save();
        this.#transport.publish(cause === true ? null : cause);
      } finally {
        this.replan();
      }
    });
  }

  /**
   * Within a change: the match takes the place of any other.
   * @param {MatchSpec} spec
   */
  async openMatch(spec) {
    const match = new HostedMatch(this.#engine, spec);
    await match.open().catch((error) => {
      match.close();
      throw error;
    });
    this.closeMatch();
    this.match = match;
    return match;
  }

  closeMatch() {
    this.match?.close();
    this.match = null;
    this.trouble = null;
    this.#thinkingTimes = new ThinkingTimes();
    this.replan();
  }

  /**
   * Within a change, before a person's move: makes any moves out of turn that the bots would have
   * made had the person been slower. Returns whether there were any.
   * @param {number} seat
   * @param {string} token
   * @returns {Promise<boolean>}
   */
  async letBotsCutIn(seat, token) {
    const { match } = this;
    if (!match) return false;
    const { move, faults } = await match.cutInBefore(seat, token);
    if (!move) return false;
    this.#tellOf(faults);
    await match.submit(move.seat, move);
    await this.letBotsCutIn(seat, token);
    return true;
  }

  retry() {
    if (!this.trouble) return;
    this.trouble = null;
    this.#transport.publish(null);
    this.replan();
  }

  /** Plans the next move afresh, unless the plan under way still holds. */
  replan() {
    const [match, before] = [this.match, this.#planning];
    const tempo = match && !this.trouble ? this.#pauses.tempo() : "held";
    const { position = "", revision = 0 } = match ?? {};
    const isSamePause = tempo === before.tempo && position === before.position;
    if (isSamePause && revision === before.revision) return;
    before.ended.abort();
    // A sealed answer does not begin the pause again, or its length would tell of the answer.
    const since = isSamePause ? before.since : performance.now();
    const ended = new AbortController();
    this.#planning = { tempo, position, revision, since, ended };
    // A fault that is met ahead is met again by `plan`, if its move comes to be.
    match?.thinkAhead(ended.signal).catch(() => {});
    if (!match || tempo === "held") return;
    this.#playNextMove(match, since, tempo === "hurried", ended.signal).catch((error) => {
      if (isCalledOff(error) || match !== this.match) return;
      this.trouble = explainFailure(error);
      this.replan();
      this.#transport.publish(null);
    });
  }

  /**
   * @param {HostedMatch} match
   * @param {number} since when the position came to be on show
   * @param {boolean} hurried
   * @param {AbortSignal} signal
   */
  async #playNextMove(match, since, hurried, signal) {
    // The change that led here finishes first, since it may yet change the tempo.
    await this.#inTurn(() => {});
    signal.throwIfAborted();
    const { timing, sleep, lastCall } = this.#pauses;
    const [started, { stalls }] = [performance.now(), this.#engine];
    const { move, faults } = await match.plan(signal);
    this.#tellOf(faults);
    if (!move) return;
    if (this.#engine.stalls === stalls) this.#thinkingTimes.note(move, performance.now() - started);
    const thinking = this.#thinkingTimes.leastFor(move);
    // Thinking is part of the pause, so its length tells nothing.
    const due = Math.max(since + lengthOf(move.pause, timing()), started + thinking);
    await sleep(hurried ? 0 : due - performance.now(), signal);
    if (move.exposed.length) await lastCall?.(move.exposed, since);
    await this.change(async () => {
      // A person may have cut in while this waited its turn. The bots then think again.
      if (signal.aborted) return false;
      const { position } = match;
      await match.submit(move.seat, move);
      // A move with no pause of its own, such as a sealed answer, is thought of in the next one's.
      if (!move.pause.beats && !signal.aborted) this.#planning.position = match.position;
      return match.position !== position && { kind: "moved" };
    });
  }

  /** @param {SeatFault[]} faults */
  #tellOf(faults) {
    for (const fault of faults) this.#transport.botFailed(fault);
  }
}
