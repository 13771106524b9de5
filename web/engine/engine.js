// The engine, as the page sees it: one request at a time, and a restart if the worker is lost.

import { notify } from "../ui/notices.js";
import { startWorker } from "./worker.js";

/** The engine's own clear "no", fit to show to the person. */
export class Refusal extends Error {}

const PATIENCE = 10_000;
// A file at the size limit takes this long on a slow phone.
const LONG_PATIENCE = 120_000;
const LONG_JOBS = new Set(["convert", "load", "cut"]);

class Engine extends EventTarget {
  /** @type {"idle" | "starting" | "ready" | "failed"} */
  state = "idle";
  progress = 0;
  cause = "";
  /** A wheel that the person picked, and its bot. @type {{name: string, bytes: string, bot: string} | null} */
  guest = null;
  /** What each open table is restored from. @type {Map<string, string>} */
  #records = new Map();
  /** @type {Promise<import("./worker.js").PyWorker> | null} */
  #worker = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  start() {
    this.#worker ??= this.#start();
    return this.#worker;
  }

  /** @param {string} op @param {Json} request @returns {Promise<Json>} */
  call(op, request = {}) {
    const answer = this.#queue.then(() => this.#callTwice(op, request));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** @param {string} key @param {string} record */
  async open(key, record) {
    await this.call("load", { key, record });
    this.#records.set(key, record);
  }

  /** @param {string} key */
  close(key) {
    if (this.#records.delete(key)) this.call("close", { key }).catch(() => {});
  }

  /** Restarts with a wheel installed, or without one. @param {Engine["guest"]} guest */
  seatGuest(guest) {
    const seated = this.#queue.then(() => {
      this.guest = guest;
      return this.#restart();
    });
    this.#queue = seated.catch(() => {});
    return seated;
  }

  async #restart() {
    (await this.#worker?.catch(() => null))?.terminate();
    this.#worker = null;
    await this.start();
  }

  /** @param {string} op @param {Json} request */
  async #callTwice(op, request) {
    for (let tries = 1; ; tries++) {
      const worker = await this.start();
      try {
        const answer = await ask(worker, op, request);
        if (answer?.record && this.#records.has(request.key)) {
          this.#records.set(request.key, answer.record);
        }
        return answer;
      } catch (error) {
        if (error instanceof Refusal) throw error;
        const cause = causeOf(error);
        if (tries > 1) throw this.#fail(cause);
        const guest = op === "think" && this.guest ? " Your bot has left the table." : "";
        if (guest) this.guest = null;
        notify(`The engine stopped (${cause}) and was restarted. Nothing was lost.${guest}`);
        await this.#restart();
      }
    }
  }

  async #start() {
    this.#report({ state: "starting", progress: 0 });
    const { guest } = this;
    try {
      const worker = await startWorker(!!guest, {
        progress: (progress) => this.#report({ progress }),
        damaged: () =>
          notify("The quick-start copy was damaged and is being remade. Your games are safe."),
      });
      await ask(worker, "ping", {});
      if (guest) await this.#install(worker, guest);
      for (const [key, record] of this.#records) await ask(worker, "load", { key, record });
      if (!performance.getEntriesByName("engine-ready").length) performance.mark("engine-ready");
      this.#report({ state: "ready" });
      return worker;
    } catch (error) {
      throw this.#fail(causeOf(error));
    }
  }

  /** @param {import("./worker.js").PyWorker} worker @param {NonNullable<Engine["guest"]>} guest */
  async #install(worker, guest) {
    try {
      guest.bot = await within(LONG_PATIENCE, worker.sync.install(guest.name, guest.bytes));
      this.cause = "it has no entry point in the group teahouse.bots";
    } catch (error) {
      this.cause = causeOf(error);
    }
    if (!guest.bot) this.guest = null;
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#report({ state: "failed", cause });
    return new Error(cause);
  }

  /** @param {Partial<Pick<Engine, "state" | "progress" | "cause">>} news */
  #report(news) {
    Object.assign(this, news);
    this.dispatchEvent(new Event("change"));
  }
}

/** @template T @param {number} patience @param {Promise<T>} promise @returns {Promise<T>} */
function within(patience, promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, patience, new Error("it gave no answer"));
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @param {import("./worker.js").PyWorker} worker @param {string} op @param {Json} request */
async function ask(worker, op, request) {
  const answering = worker.sync.handle(JSON.stringify({ op, ...request }));
  const answer = JSON.parse(await within(LONG_JOBS.has(op) ? LONG_PATIENCE : PATIENCE, answering));
  if ("refused" in answer) throw new Refusal(answer.refused);
  return answer.ok;
}

/** A Python traceback names its cause near the end. @param {Json} error */
function causeOf(error) {
  const lines = String(error?.message ?? error)
    .trim()
    .split("\n");
  return (
    lines.findLast((line) => /^[\w.]+(Error|Exception)\b/.test(line)) ?? lines[lines.length - 1]
  );
}

/** Bytes cross to the engine as text, one character each. @param {Blob} file */
export async function asLatin1(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return text;
}

export const engine = new Engine();
