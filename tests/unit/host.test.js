// What holds at every table. Each test runs over both transports: alone, and as a guest of a friend.

import assert from "node:assert/strict";
import { afterEach, describe, test } from "node:test";
import { tiar } from "../../web/games/tiar/index.js";
import { tichu } from "../../web/games/tichu/index.js";
import { matchConnection } from "../../web/session/saved-match.js";
import { conventionsOf } from "../../web/store/conventions.js";
import { loadGame, storedGameOf } from "../../web/store/history.js";
import { cleanSetup, loadSave, newSave } from "../../web/store/saves.js";
import { changeSettings } from "../../web/store/settings.js";
import { loadTable } from "../../web/store/tables.js";
import { say } from "../../web/ui/words.js";
import {
  broker,
  connect,
  engine,
  hooks,
  host,
  join,
  plainAction,
  stopAll,
  until,
} from "./friends.js";

const leaving = [];
afterEach(() => {
  hooks.intercept = () => {};
  changeSettings({ setups: {} });
  for (const left of leaving.splice(0)) left.abort();
  stopAll();
});

async function alone(entry, choices) {
  const setup = cleanSetup(entry, { level: "easy", partner: "easy", ...choices });
  const save = newSave(entry, "practice", setup, { seed: 1 });
  leaving.push(new AbortController());
  const connection = matchConnection(engine, save, entry, leaving.at(-1).signal);
  return {
    connection,
    hostConnection: connection,
    stored: () => loadSave(save.id),
    inHistory: async () => storedGameOf(save),
  };
}

/** The host sits to the guest's left and lets a bot play, so that the guest is among bots too. */
async function asGuest(entry, choices) {
  const relay = broker();
  const hostess = await host(entry, relay, choices);
  changeSettings({ setups: { [entry.id]: choices } });
  const guest = await join(hostess, relay);
  if (entry.partnership) await hostess.host.swapSeats(1, 2);
  await hostess.host.chooseRules({ undo: true, hints: true });
  await hostess.host.start();
  await hostess.host.handToBot(0);
  await Promise.all([guest, hostess].map((one) => until(one, ({ update }) => update)));
  const connection = connect(guest);
  return {
    connection,
    hostConnection: connect(hostess),
    stored: async () => (await loadTable(hostess.stored.id)).hosted.match.progress,
    async inHistory() {
      await until(guest, ({ stored }) => stored.recorded);
      return loadGame(connection.historyId);
    },
  };
}

async function sit(transport, entry, choices = {}) {
  const seat = { ...(await transport(entry, choices)), update: null, causes: [], failedBots: [] };
  const { connection } = seat;
  let wake = () => {};
  connection.subscribe({
    updated(update, cause) {
      seat.update = update;
      seat.causes.push(cause);
      wake();
    },
    stateChanged: () => wake(),
    botFailed: (failed) => seat.failedBots.push(failed),
  });
  seat.until = async (holds) => {
    while (!holds(seat.update)) await new Promise((done) => (wake = done));
  };
  seat.act = (action) => connection.act(seat.update.token, action, true);
  seat.actions = async () =>
    JSON.parse((await seat.stored()).record).rounds.flatMap(({ actions }) => actions);
  await connection.open();
  connection.setTempo("paced");
  return seat;
}

const isOwnMove = ({ view }) =>
  view.waiting.join() === `${view.seat}` && view.legal.join() !== "take";

async function finishRound(seat) {
  for (;;) {
    await seat.until((update) => update.round_over || isOwnMove(update));
    if (seat.update.round_over) return;
    await seat.act(plainAction(seat.update));
  }
}

/** Answers in the engine's place, the first time that it is asked for that. */
function once(wanted, answer) {
  hooks.intercept = (request) => {
    if (request.op !== wanted) return undefined;
    hooks.intercept = () => {};
    return answer(request);
  };
}

for (const transport of [alone, asGuest]) {
  describe(transport.name, () => {
    test("an action counts whatever the bots did since it was chosen, and is saved first", async () => {
      const seat = await sit(transport, tichu);
      const { token, view } = seat.update;
      await seat.until(isOwnMove);
      await seat.connection.act(token, "no-grand", true);
      assert.equal((await seat.actions())[3], `${view.seat}: no-grand`);
      assert.ok(seat.causes.some(({ kind, action }) => kind === "acted" && action === "no-grand"));
    });

    test("an illegal action is refused with its reason, and changes nothing", async () => {
      const seat = await sit(transport, tiar);
      await seat.until(isOwnMove);
      const before = await seat.actions();
      await assert.rejects(seat.act("bid 99"), ({ reason }) => /bid/i.test(say(reason)));
      assert.deepEqual(await seat.actions(), before);
    });

    test("a lost worker costs neither the action nor the undo, which names the action", async () => {
      const seat = await sit(transport, tiar);
      await seat.until(isOwnMove);
      const [before, action] = [await seat.actions(), plainAction(seat.update)];
      await seat.act(action);
      await seat.until(isOwnMove);
      once("undo", () => {
        throw new Error("the worker died");
      });
      await seat.connection.undo();
      assert.deepEqual([await seat.actions(), (await seat.stored()).undos], [before, 1]);
      assert.deepEqual([seat.causes.at(-1).kind, seat.causes.at(-1).action], ["undone", action]);
    });

    test("the person's conventions reach their partner, their hints and their review", async () => {
      const requests = {};
      hooks.intercept = (request) => {
        requests[request.op === "reseat" ? "open_table" : request.op] = request;
      };
      const seat = await sit(transport, tichu, { calls: "bold" });
      await seat.connection.askHint(new AbortController().signal);
      const own = seat.update.view.seat;
      const isBold = requests.open_table.seats.map(({ conventions: c }) => c?.calls === "bold");
      assert.deepEqual(isBold, own ? [false, true, false, true] : [true, false, true, false]);
      assert.equal(requests.hint.conventions.calls, "bold");
      await finishRound(seat);
      assert.equal(conventionsOf(tichu, await seat.inHistory(), own).calls, "bold");
    });

    test("a bot that fails is told of, once", async () => {
      const seat = await sit(transport, tiar);
      await seat.until(isOwnMove);
      const [call, cause] = [engine.call, { key: "verbatim", args: { text: "failed" } }];
      engine.call = async (op, ...rest) => {
        const answer = await call.call(engine, op, ...rest);
        if (op !== "plan" || !answer.move) return answer;
        engine.call = call;
        return { ...answer, faults: [{ seat: 3, cause }] };
      };
      await finishRound(seat);
      assert.deepEqual(seat.failedBots, [3]);
    });

    test("a fault in the bots' turn is told, and the table goes on when asked", async (context) => {
      const logged = context.mock.method(console, "error", () => {});
      const seat = await sit(transport, tiar);
      await seat.until(isOwnMove);
      const fault = '{"fault": "ValueError: ours"}';
      once("submit", () => {
        hooks.intercept = ({ op }) => (op === "plan" ? fault : undefined);
      });
      await seat.act(plainAction(seat.update));
      const { connection, hostConnection } = seat;
      await seat.until(() => connection.state.kind === "troubled" || connection.table?.botsStopped);
      assert.match(say(hostConnection.state.cause), /ValueError: ours/);
      assert.equal(logged.mock.callCount(), 1);
      hooks.intercept = () => {};
      hostConnection.retry();
      await finishRound(seat);
    });

    test("a hint that is dropped stops its search, and holds up no action", async () => {
      const seat = await sit(transport, tichu);
      const slice = () => new Promise((done) => setImmediate(done, '{"unfinished": true}'));
      hooks.intercept = ({ op }) => (op === "hint" ? slice() : undefined);
      const wanted = new AbortController();
      const hint = seat.connection.askHint(wanted.signal);
      await seat.act("no-grand");
      wanted.abort();
      await assert.rejects(hint, { name: "AbortError" });
    });

    test("the seat has every sheet, and a finished round's hands, but is sent each once", async () => {
      const seat = await sit(transport, tiar, { pile: 14 });
      let mostSent = 0;
      hooks.intercept = ({ op, update }) => {
        if (op === "receive") mostSent = Math.max(mostSent, update.sheets.length);
      };
      for (let round = 1; round <= 4; round++) {
        await seat.until((update) => update.view.round === round);
        assert.equal(seat.update.showdown, null);
        await finishRound(seat);
        const { sheets, showdown } = seat.update;
        assert.deepEqual(
          sheets.map((sheet) => sheet.round),
          [1, 2, 3, 4].slice(0, round),
        );
        assert.equal(showdown.length, 4);
        await seat.connection.nextRound();
      }
      assert.ok(mostSent <= 2);
      assert.equal(JSON.parse((await seat.stored()).record).rounds.length, 5);
    });
  });
}
