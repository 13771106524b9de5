// When a bot's move is shown tells nothing of its hand, and changes no move.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Host } from "../../web/session/host.js";
import { progressAt } from "../../web/session/hosted-match.js";
import { LocalConnection, occupantsOf, UNAIDED } from "../../web/session/local.js";
import { beat } from "../../web/session/pace.js";
import { changeSettings } from "../../web/store/settings.js";
import { pythonEngine } from "./python.js";

const PACES = ["relaxed", "normal", "quick", "instant"];

/**
 * Hosts these moves on a simulated clock, each `taken` milliseconds in the thinking. Returns how
 * long after the one before each was shown.
 */
async function gapsBefore(context, pace, moves) {
  let [now, step] = [0, 0];
  context.mock.method(performance, "now", () => now);
  const change = () => ({
    record: { keep: 0, text: "" },
    updates: [{ step, sheets: [], view: { seat: 0 } }],
  });
  const shown = [];
  let finish;
  const finished = new Promise((done) => (finish = done));
  const engine = {
    stalls: 0,
    open: async () => change(),
    callWhenIdle: async () => {},
    async call(op) {
      if (op === "submit") return ++step && change();
      if (step === moves.length) return finish() ?? { move: null, faults: [] };
      const { taken, beats = 1, stalls = 0, ...move } = moves[step];
      now += taken;
      engine.stalls += stalls;
      return { move: { ...move, pause: { beats, window: false }, exposed: [] }, faults: [] };
    },
  };
  const host = new Host(
    engine,
    { save: async () => {}, publish: () => shown.push(now) },
    {
      tempo: () => "paced",
      timing: () => ({ pace, window: 0 }),
      async sleep(time) {
        now += Math.max(0, time);
      },
    },
  );
  await host.change(() => host.openMatch({ progress: progressAt("") }));
  await finished;
  return shown.slice(1).map((time, index) => time - shown[index]);
}

const forced = (foreseen = false) => ({ choice: "forced", foreseen, taken: 0 });
const declined = (taken, foreseen = false) => ({ choice: "declined", foreseen, taken });

for (const pace of PACES) {
  test(`at ${pace} speed, forced passes take the times that chosen ones do`, async (context) => {
    const thinking = [60, 200, 900, 2000];
    let draws = 0;
    context.mock.method(Math, "random", () => (draws++ % thinking.length) / thinking.length);
    const moves = [...thinking.map((time) => declined(time)), ...thinking.map(() => forced())];
    const expected = thinking.map((time) => Math.max(time, beat(pace)));
    assert.deepEqual(await gapsBefore(context, pace, moves), [...expected, ...expected]);
  });
}

test("no move waits for a time that says nothing of it", async (context) => {
  const play = { choice: "chosen", foreseen: true, taken: 2000 };
  const moves = [declined(2000), play, forced(true), declined(5), { ...play, taken: 5 }];
  const gaps = await gapsBefore(context, "normal", moves);
  assert.deepEqual(gaps.slice(2), Array(3).fill(beat("normal")));
});

test("a very short wait is not repeated, and a very long one only in part", async (context) => {
  assert.deepEqual(await gapsBefore(context, "instant", [declined(20), forced()]), [20, 0]);
  const gaps = await gapsBefore(context, "normal", [declined(60_000), forced()]);
  assert.deepEqual(gaps, [60_000, 4000]);
});

test("a wait for a download or a restart is not repeated", async (context) => {
  const moves = [{ ...declined(3000), stalls: 1 }, forced(), forced()];
  assert.deepEqual(await gapsBefore(context, "instant", moves), [3000, 0, 0]);
});

test("thinking about a sealed answer is part of the pause that follows it", async (context) => {
  const sealed = { choice: "chosen", taken: 200, beats: 0 };
  const gaps = await gapsBefore(context, "normal", [sealed, sealed, forced(), forced()]);
  assert.deepEqual(gaps, [200, 200, beat("normal") - 400, beat("normal")]);
});

let intercept = () => {};
const engine = pythonEngine({ intercept: (request) => intercept(request) });
// Whatever the caller leads, the person is on turn, and their partner must bomb it.
const hands = ["Kj Ks 2j 5s 8p", "2r 7j Jj Qs Aj 6p", "9j 9s 9p 9r 3r Tp Qp", "4r 7p"];
const setup = { hands, lead: 3, calls: { 3: "tichu" } };

/** The person moves the moment that it is their turn. */
async function recordAt(pace) {
  changeSettings({ pace });
  const options = { rounds: 1 };
  const progress = progressAt(
    await engine.call("create", { game: "tichu", options, seed: 1, setup }),
  );
  const seats = occupantsOf([null, "expert", "medium", "medium"]);
  const spec = { game: "tichu", progress, salt: 1, seating: () => ({ seats, rules: UNAIDED }) };
  const leaving = new AbortController();
  const table = { seat: 0, open: async () => ({ spec, cause: { kind: "dealt" } }) };
  const connection = new LocalConnection(engine, table, leaving.signal);
  const refusals = [];
  await new Promise((done) => {
    connection.subscribe({
      updated({ view, token, round_over }) {
        if (round_over) done();
        if (view.waiting.join() !== "0" || view.legal.join() === "take") return;
        connection.act(token, view.legal[0], true).catch(({ reason }) => refusals.push(reason.key));
      },
      stateChanged() {},
    });
    connection.open().then(() => connection.setTempo("paced"));
  });
  leaving.abort();
  assert.deepEqual(refusals, ["tichu-overtaken-by-play"]);
  return progress.record;
}

test("a match is the same at every speed, with and without thinking ahead", async (context) => {
  const FASTER = 100;
  const wait = setTimeout;
  context.mock.method(globalThis, "setTimeout", (run, time = 0) => wait(run, time / FASTER));
  const records = new Set();
  for (const answer of [undefined, '{"ok": null}', '{"fault": "ValueError: met ahead"}']) {
    let asked = 0;
    intercept = ({ op }) => (op === "think_ahead" && ++asked ? answer : undefined);
    for (const pace of PACES) records.add(await recordAt(pace));
    assert.ok(asked);
  }
  assert.equal(records.size, 1);
  assert.match([...records].join(), /2: play 9j 9s 9p 9r/);
});
