// The engine, as the page sees it: one request at a time, searches in slices, and a restart if the
// worker is lost.

import pLimit from "p-limit";
import { isCalledOff } from "../ui/failures.js";
import { message, Refusal, say, t } from "../ui/words.js";
import { fetchPart } from "./parts.js";
import { within } from "./watchdog.js";

/** @import { Message, Operations } from "./protocol.js" */
/** @import { EngineWorker } from "./worker.js" */

/**
 * @typedef {{name: string, bytes: Uint8Array}} Wheel
 * @typedef {{number: number, restarted: boolean}} Job one call, through all of its slices
 */

const TIMEOUT = 10_000;
// A file at the size limit, or a hard decision in a review, takes this long on a slow phone.
const LONG_TIMEOUT = 120_000;
/** @type {Set<keyof Operations>} */
const LONG_JOBS = new Set([
  "convert",
  "open_table",
  "open_replay",
  "branch",
  "judge",
  "decision_cards",
]);
/**
 * Only the bots' own turn runs code that is not ours.
 * @type {Set<keyof Operations>}
 */
const BOTS_JOBS = new Set(["plan", "cut_in_before"]);
// Each slice is answered in time, so they are counted too: this many take two minutes or more.
const MOST_SLICES = 8000;
const UNFINISHED = Symbol("unfinished");

/** The answer to a request that must be made again, once the worker has that part of the engine. */
class Need {
  /** @param {string} part */
  constructor(part) {
    this.part = part;
  }
}

/** The engine raised an exception. It is still running, and nothing stored is to blame. */
export class EngineFault extends Error {}

/** It is worded only when it is shown, since it may come before the person's language has. */
export class StartFailure extends Error {
  /** @param {Message} reason */
  constructor(reason) {
    super();
    this.reason = reason;
  }

  /** @override */
  get message() {
    return say(this.reason);
  }
}

export class Engine extends EventTarget {
  /** @type {"idle" | "starting" | "ready" | "failed"} */
  state = "idle";
  progress = 0;
  /**
   * Why it could not start.
   * @type {Message | string}
   */
  cause = "";
  /** How often a request has had to wait for a download, or for a new worker. */
  stalls = 0;
  /**
   * A wheel that the person picked, and its bot.
   * @type {(Wheel & {bot: string}) | null}
   */
  customBot = null;
  /**
   * For each open table, how to open it again in a new worker.
   * @type {Map<string, (worker: EngineWorker) => Promise<unknown>>}
   */
  #reopeners = new Map();
  /**
   * The parts that the worker has been given, and a new one must be.
   * @type {Map<string, Uint8Array>}
   */
  #parts = new Map();
  /** @type {Promise<EngineWorker> | null} */
  #worker = null;
  #inTurn = pLimit(1);
  /**
   * The calls under way, other than those that wait for the engine to be idle.
   * @type {Set<Promise<unknown>>}
   */
  #underWay = new Set();
  /**
   * The calls that wait for the engine to be idle, other than those that come last.
   * @type {Set<Promise<unknown>>}
   */
  #whenIdle = new Set();
  #jobsBegun = 0;
  #startWorker;
  #tell;

  /**
   * @param {typeof import("./worker.js").startWorker} startWorker
   * @param {(status: Message) => void} tell
   */
  constructor(startWorker, tell) {
    super();
    this.#startWorker = startWorker;
    this.#tell = tell;
  }

  start() {
    this.#worker ??= this.#start();
    return this.#worker;
  }

  /**
   * Throws a Refusal for the engine's "no". Once `signal` is aborted, the request is not sent, or
   * its answer not given. Between the slices of a search, any other requests go first.
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Operations[Op]["request"]} request
   * @param {{signal?: AbortSignal, bytes?: Uint8Array}} [more]
   * @returns {Promise<Operations[Op]["answer"]>}
   */
  call(op, request, more = {}) {
    return listedIn(this.#underWay, this.#inSlices(op, request, more));
  }

  /**
   * As `call`, for work that can wait. It gets no slice while any call is under way, or while the
   * page is hidden.
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Operations[Op]["request"]} request
   * @param {AbortSignal} signal
   */
  callWhenIdle(op, request, signal) {
    const waitsFor = [this.#underWay];
    return listedIn(this.#whenIdle, this.#inSlices(op, request, { signal, waitsFor }));
  }

  /**
   * As `callWhenIdle`, but it waits for those calls too.
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Operations[Op]["request"]} request
   * @param {AbortSignal} signal
   */
  callLast(op, request, signal) {
    return this.#inSlices(op, request, { signal, waitsFor: [this.#underWay, this.#whenIdle] });
  }

  /**
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Operations[Op]["request"]} request
   * @param {{signal?: AbortSignal, bytes?: Uint8Array, waitsFor?: Set<Promise<unknown>>[]}} more
   * @returns {Promise<Operations[Op]["answer"]>}
   */
  async #inSlices(op, request, { signal, bytes, waitsFor }) {
    const job = { number: ++this.#jobsBegun, restarted: false };
    for (let slice = 0; slice < MOST_SLICES; slice++) {
      if (waitsFor) await untilIdle(waitsFor, signal);
      const answer = await this.#inTurn(async () => {
        await this.start();
        signal?.throwIfAborted();
        const asking = this.#askOrRestart(op, request, job, bytes);
        return asking.finally(() => signal?.throwIfAborted());
      });
      if (answer instanceof Need) {
        // Leaving a page ends its waits for a part, but work with a signal of its own may outlive it.
        await this.#supply(answer.part).catch((error) => {
          if (!signal || signal.aborted || !isCalledOff(error)) throw error;
        });
      } else if (answer !== UNFINISHED) return answer;
    }
    throw new EngineFault(t("engine-silent"));
  }

  /**
   * Opens a table in the engine, and keeps it open through restarts until `signal` is aborted.
   * @template {"open_table" | "open_replay" | "open_position"} Op
   * @param {Op} op
   * @param {() => Operations[Op]["request"]} request as the table now stands
   * @param {AbortSignal} signal
   */
  async open(op, request, signal) {
    const { key } = request();
    signal.throwIfAborted();
    signal.addEventListener("abort", () => {
      this.#reopeners.delete(key);
      if (this.state === "ready") this.call("close", { key }).catch(() => {});
    });
    const answer = await this.call(op, request(), { signal });
    this.#reopeners.set(key, (worker) => ask(worker, op, request()));
    return answer;
  }

  /**
   * Restarts with the wheel installed.
   * @param {Wheel} wheel
   * @returns {Promise<string>} its bot
   */
  installCustomBot(wheel) {
    return this.#inTurn(async () => {
      this.customBot = { ...wheel, bot: "" };
      try {
        await this.#restart();
        return this.customBot.bot;
      } catch (error) {
        this.customBot = null;
        await this.#restart();
        if (error instanceof Refusal) throw error;
        throw new Refusal(message("engine-no-full-library", { cause: causeOf(error) }));
      }
    });
  }

  /**
   * Outside the queue, so that a slow download holds up nothing else.
   * @param {string} name
   */
  async #supply(name) {
    this.stalls++;
    const bytes = await fetchPart(name);
    await this.call("add_part", { name }, { bytes });
    this.#parts.set(name, bytes);
  }

  /**
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Operations[Op]["request"]} request
   * @param {Job} job
   * @param {Uint8Array} [bytes]
   */
  async #askOrRestart(op, request, job, bytes) {
    const slice = { ...request, job: job.number };
    // The device may only be slow, so the second try gets longer. There is no third.
    const askAgain = async () => ask(await this.start(), op, slice, bytes, LONG_TIMEOUT);
    if (job.restarted) return askAgain();
    try {
      return await ask(await this.start(), op, slice, bytes);
    } catch (error) {
      if (!isLoss(error)) throw error;
      const dropsCustomBot = BOTS_JOBS.has(op) && !!this.customBot;
      if (dropsCustomBot) this.customBot = null;
      await this.#restart();
      const key = dropsCustomBot ? "engine-restarted-without-guest" : "engine-restarted";
      this.#tell(message(key, { cause: causeOf(error) }));
    }
    job.restarted = true;
    return askAgain();
  }

  async #restart() {
    this.stalls++;
    (await this.#worker?.catch(() => null))?.terminate();
    this.#worker = null;
    await this.start();
  }

  async #start() {
    this.#report({ state: "starting", progress: 0 });
    /** @type {EngineWorker | undefined} */
    let worker;
    try {
      worker = await this.#startWorker(!!this.customBot, {
        progress: (progress) => this.#report({ progress }),
        damaged: () => this.#tell(message("engine-snapshot-damaged")),
      });
      await ask(worker, "ping", {});
      for (const [name, bytes] of this.#parts) await ask(worker, "add_part", { name }, bytes);
      if (this.customBot) this.customBot.bot = await install(worker, this.customBot);
      for (const reopen of this.#reopeners.values()) await reopen(worker);
    } catch (error) {
      worker?.terminate();
      const cause = error instanceof StartFailure ? error.reason : causeOf(error);
      this.#report({ state: "failed", cause });
      throw error;
    }
    if (!performance.getEntriesByName("engine-ready").length) performance.mark("engine-ready");
    this.#report({ state: "ready" });
    return worker;
  }

  /** @param {Partial<Pick<Engine, "state" | "progress" | "cause">>} status */
  #report(status) {
    Object.assign(this, status);
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * Whether the worker itself is gone or broken.
 * @param {unknown} error
 */
const isLoss = (error) => !(error instanceof Refusal || error instanceof EngineFault);

/**
 * Keeps a call in that set until it ends.
 * @template T
 * @param {Set<Promise<unknown>>} list
 * @param {Promise<T>} call
 */
function listedIn(list, call) {
  const listed = call.finally(() => list.delete(listed));
  list.add(listed);
  return listed;
}

/**
 * @param {Set<Promise<unknown>>[]} waitsFor the calls that go first
 * @param {AbortSignal} [signal]
 */
async function untilIdle(waitsFor, signal) {
  const ahead = () => waitsFor.flatMap((list) => [...list]);
  while (ahead().length || document.hidden) {
    signal?.throwIfAborted();
    await (document.hidden ? nextVisibility(signal) : Promise.allSettled(ahead()));
    // One call often leads straight to another, which should find the engine free.
    await new Promise((done) => setTimeout(done));
  }
}

/** @param {AbortSignal} [signal] */
const nextVisibility = (signal) =>
  new Promise((resolve, reject) => {
    document.addEventListener("visibilitychange", resolve, { once: true, signal });
    signal?.addEventListener("abort", () => reject(signal.reason));
  });

const silence = () => new Error(t("engine-silent"));

/**
 * @template {keyof Operations} Op
 * @param {EngineWorker} worker
 * @param {Op} op
 * @param {Operations[Op]["request"]} request
 * @param {Uint8Array} [bytes]
 * @returns {Promise<Operations[Op]["answer"] | typeof UNFINISHED | Need>} only a request with a `job` is left unfinished
 */
async function ask(
  worker,
  op,
  request,
  bytes,
  timeout = LONG_JOBS.has(op) ? LONG_TIMEOUT : TIMEOUT,
) {
  const answering = worker.handle(JSON.stringify({ op, ...request }), bytes);
  /** @type {{ok: Operations[Op]["answer"]} | {unfinished: true} | {needs: string} | {refused: Message} | {fault: string}} */
  const answer = JSON.parse(await within(timeout, answering, silence));
  if ("refused" in answer) throw new Refusal(answer.refused);
  if ("fault" in answer) throw new EngineFault(causeOf(answer.fault), { cause: answer.fault });
  if ("needs" in answer) return new Need(answer.needs);
  return "unfinished" in answer ? UNFINISHED : answer.ok;
}

/**
 * @param {EngineWorker} worker
 * @param {Wheel} wheel
 */
async function install(worker, { name, bytes }) {
  const bot = await within(LONG_TIMEOUT, worker.install(name, bytes), silence).catch((error) => {
    throw new Refusal(message("verbatim", { text: causeOf(error) }));
  });
  if (!bot) throw new Refusal(message("engine-no-entry-point"));
  return bot;
}

/**
 * A Python traceback names its cause near the end.
 * @param {unknown} error
 */
function causeOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  const lines = text.trim().split("\n");
  return lines.findLast((line) => /^[\w.]+(Error|Exception)\b/.test(line)) ?? lines.at(-1) ?? "";
}
