// For timing.py: the page's own host and real Pyodide play a match on a simulated clock. A request
// to the engine lasts so many times its processor time, whatever else this machine is doing.
// Usage: node --import ./tests/unit/setup.js timing-simulated.js TRIAL PACKAGES

import { loadPyodide } from "pyodide";
import { Engine } from "../../web/engine/client.js";
import { progressAt } from "../../web/session/hosted-match.js";
import { LocalConnection, occupantsOf, UNAIDED } from "../../web/session/local.js";
import { changeSettings } from "../../web/store/settings.js";

// In milliseconds. A slowed page takes about that long to draw one move and save the next.
const PAGE_TIME = 60;
const ANSWERING = 1000;
// How often the person passes when they can. Otherwise they pick any move.
const PASSES = 0.3;

const [trial, packages] = process.argv.slice(2);
const { game, options, pace, seed, slowdown } = JSON.parse(trial);
const python = await loadPyodide();
python.mountNodeFS("/project", process.cwd());
python.mountNodeFS("/packages", packages);
// Python's own clock reads `performance.now`, which is to be simulated.
const realTime = performance.now.bind(performance);
python.globals.set("real_time", realTime);
const handleAtOnce = python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path += ["/project/engine", "/packages"]
from teahouse import bridge
# The site has these compiled already.
import teahouse.${game}.bots, teahouse.${game}.live
bridge.monotonic = lambda: ${slowdown} * real_time() / 1000
bridge.handle
`);

/** @import { Update } from "../../web/engine/protocol.js" */
/** @import { LocalTable } from "../../web/session/local.js" */

let now = 0;
/** @type {{due: number, run: () => void}[]} */
const timers = [];
/** @type {(run: () => void, time?: number) => void} */
const schedule = (run, time = 0) => void timers.push({ due: now + time, run });
Object.assign(globalThis, { setTimeout: schedule });
performance.now = () => now;
/** @type {(time: number) => Promise<void>} */
const sleep = (time) => new Promise((done) => schedule(done, time));

/** @param {string} request */
async function handle(request) {
  const [before, started] = [process.cpuUsage(), realTime()];
  const answer = handleAtOnce(request);
  const { user, system } = process.cpuUsage(before);
  // Each is too long at times: one counts Node's other threads, and one the machine's other work.
  const time = Math.min((user + system) / 1000, realTime() - started);
  await sleep(slowdown * time);
  return answer;
}

/** @param {Update} update */
function actionAt({ view }) {
  const { phase, hand, legal } = /** @type {typeof view & {phase: string, hand: string[]}} */ (
    view
  );
  if (phase === "exchange") return `give ${hand.slice(0, 3).join(" ")}`;
  if (legal.includes("pass") && Math.random() < PASSES) return "pass";
  const actions = legal.filter((action) => action !== "tichu" && action !== "grand");
  return actions[Math.floor(Math.random() * actions.length)];
}

async function play() {
  changeSettings({ pace });
  const worker = { handle, install: async () => "", terminate() {} };
  const engine = new Engine(async () => worker, console.error);
  const progress = progressAt(await engine.call("create", { game, options, seed }));
  const seats = occupantsOf([null, "expert", "expert", "expert"]);
  const spec = { game, progress, salt: seed, seating: () => ({ seats, rules: UNAIDED }) };
  /** @type {{time: number, pressed: number, position: number}[]} */
  const saves = [];
  let [pressed, roundStart] = [0, 0];
  /** @type {Update[]} */
  const updates = [];
  /** @type {LocalTable} */
  const table = {
    seat: 0,
    open: async () => ({ spec, cause: { kind: "dealt" } }),
    async save(_, update) {
      await sleep(PAGE_TIME);
      saves.push({ time: now, pressed, position: roundStart + update.step });
      if (update.round_over) roundStart += update.step;
      updates[0] = update;
      return true;
    },
  };
  const connection = new LocalConnection(engine, table, new AbortController().signal);
  await connection.open();
  connection.setTempo("paced");

  const isAsked = (/** @type {Update} */ { view, round_over }) => {
    const isMadeForThem = `${view.legal}` === (game === "tichu" ? "take" : "pass");
    return round_over || (view.waiting.includes(0) && !isMadeForThem);
  };
  while (!updates[0].summary.outcome) {
    const [seen] = updates;
    await sleep(isAsked(seen) ? ANSWERING : PAGE_TIME);
    const [update] = updates;
    if (!isAsked(seen) || update.token !== seen.token || !isAsked(update)) continue;
    pressed = now;
    if (update.round_over) await connection.nextRound();
    // A bot's bomb may come first.
    else await connection.act(update.token, actionAt(update), false).catch(() => {});
  }
  return { record: progress.record, saves };
}

let isOver = false;
const playing = play().finally(() => {
  isOver = true;
});
while (!isOver) {
  await new Promise(setImmediate);
  const next = timers.sort((a, b) => a.due - b.due).shift();
  now = next?.due ?? now;
  next?.run();
}
console.log(JSON.stringify(await playing));
