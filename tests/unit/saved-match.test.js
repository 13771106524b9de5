// A saved match against bots: what is saved, and in what order. host.test.js has what every table shares.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mahjong } from "../../web/games/mahjong/index.js";
import { tiar } from "../../web/games/tiar/index.js";
import { tichu } from "../../web/games/tichu/index.js";
import { tablesClosed } from "../../web/session/local.js";
import { expertStanding, lastUpdateOf, matchConnection } from "../../web/session/saved-match.js";
import { loadResult } from "../../web/store/history.js";
import { cleanSetup, loadSave, newSave } from "../../web/store/saves.js";
import { changeSettings } from "../../web/store/settings.js";
import { pythonEngine } from "./python.js";

changeSettings({ pace: "instant" });

/** Runs just before each request reaches Python. */
let intercept = () => {};
const engine = pythonEngine({ intercept: (request) => intercept(request) });

const saveOf = (entry, kind = "practice", choices = {}) =>
  newSave(entry, kind, cleanSetup(entry, { level: "easy", partner: "easy", ...choices }), {
    seed: 1,
  });
const actionsOf = (save) => JSON.parse(save.record).rounds.flatMap(({ actions }) => actions);

async function sit(entry, save, tempo = "held") {
  const leaving = new AbortController();
  const session = matchConnection(engine, save, entry, leaving.signal);
  const seat = { session, update: null, causes: [], leave: () => leaving.abort() };
  let wake = () => {};
  session.subscribe({
    updated(update, cause) {
      seat.update = update;
      seat.causes.push(cause.kind);
      wake();
    },
    stateChanged: () => wake(),
  });
  seat.until = async (holds) => {
    while (!holds(seat.update)) await new Promise((done) => (wake = done));
  };
  seat.act = (action) => session.act(seat.update.token, action, true);
  await session.open();
  session.setTempo(tempo);
  return seat;
}

const isMyMove = ({ view }) => view.waiting.join() === "0";

async function playOut(seat) {
  for (;;) {
    await seat.until((update) => update.round_over || isMyMove(update));
    if (seat.update.summary.outcome) return;
    await (seat.update.round_over ? seat.session.nextRound() : seat.act(seat.update.view.legal[0]));
  }
}

test("a held table makes no move, and looking writes nothing but the mark of a hint", async () => {
  const save = saveOf(tichu);
  (await sit(tichu, save)).leave();
  const stored = await loadSave(save.id);
  const again = await sit(tichu, structuredClone(stored));
  await again.session.askHint(new AbortController().signal);
  again.leave();
  assert.deepEqual(again.causes, ["resumed"]);
  assert.deepEqual(await loadSave(save.id), { ...stored, hinted: true });
  assert.deepEqual(lastUpdateOf(stored), again.update);
  assert.equal(lastUpdateOf({ lastUpdate: { build: "another", update: {} } }), null);
});

test("an action and an arrangement made just before leaving are saved", async () => {
  const save = saveOf(tichu);
  const seat = await sit(tichu, save);
  seat.act("grand");
  const arrangement = {
    selected: [],
    order: [],
    sort: 2,
    placed: [],
    switches: {},
    asking: false,
    paused: true,
  };
  seat.session.remember(arrangement);
  seat.leave();
  await tablesClosed();
  const stored = await loadSave(save.id);
  assert.deepEqual([actionsOf(stored), stored.arrangement], [["0: grand"], arrangement]);
  assert.deepEqual(seat.causes, ["dealt", "acted"]);
});

test("a stale tab changes nothing, not even a finished game's last move", async () => {
  const save = saveOf(tiar, "challenge");
  const first = await sit(tiar, save, "paced");
  await first.until(isMyMove);
  const stale = await sit(tiar, await loadSave(save.id));
  await playOut(first);
  const [finished, result] = [await loadSave(save.id), await loadResult(save.id)];
  assert.equal(result.outcome, first.update.summary.outcome);
  await stale.act("bid 5");
  assert.equal(stale.session.state.kind, "overtaken");
  assert.deepEqual([await loadSave(save.id), await loadResult(save.id)], [finished, result]);
});

for (const entry of [mahjong, tiar]) {
  test(`the expert plays ${entry.id}'s daily deal to its end`, async () => {
    const save = saveOf(entry, "daily", entry.guided);
    const standing = await expertStanding(engine, save, entry, new AbortController().signal);
    assert.ok(Number.isInteger(standing) && Math.abs(standing) <= 2);
  });
}

test("the expert's match on a deal comes out the same each time, and stops when left", async () => {
  const save = saveOf(tichu, "daily", { rounds: 1 });
  const play = (signal) => expertStanding(engine, save, tichu, signal);
  const staying = new AbortController().signal;
  assert.equal(await play(staying), await play(staying));
  const leaving = new AbortController();
  intercept = ({ op }) => void (op === "play_on" && leaving.abort());
  await assert.rejects(play(leaving.signal), { name: "AbortError" });
  intercept = () => {};
});
