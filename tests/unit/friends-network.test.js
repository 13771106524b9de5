// Nobody loses a move, a claim or a result because of the network.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { mahjong } from "../../web/games/mahjong/index.js";
import { tiar } from "../../web/games/tiar/index.js";
import { tichu } from "../../web/games/tichu/index.js";
import { deliverFarewells, leaveTable } from "../../web/session/friends/farewell.js";
import { allFarewells } from "../../web/store/farewells.js";
import { loadGame, loadResult } from "../../web/store/history.js";
import { changeSettings, settings } from "../../web/store/settings.js";
import { read, write } from "../../web/store/storage.js";
import { historyId, loadTable } from "../../web/store/tables.js";
import {
  broker,
  connect,
  dealt,
  engine,
  hooks,
  host,
  isAwaited,
  join,
  knock,
  plainAction,
  playOn,
  reload,
  sit,
  stopAll,
  until,
} from "./friends.js";

afterEach(stopAll);

/** Many times a window's length, which the tests' timers shorten. */
const A_LONG_WHILE = 250;
const WINDOW_MS = 300;
const WINDOW = { window: WINDOW_MS / 1000 };
const roundOver = ({ round_over }) => round_over;
const actionsOf = ({ stored }) =>
  JSON.parse(stored.hosted.match.progress.record).rounds.flatMap(({ actions }) => actions);

async function dealtAs(entry, relay, people, options, setup) {
  const record = await engine.call("create", { game: entry.id, options, seed: 1, setup });
  hooks.intercept = ({ op }) => (op === "create" ? JSON.stringify({ ok: record }) : undefined);
  const all = await dealt(entry, relay, people, options, WINDOW);
  hooks.intercept = () => {};
  return all;
}

/** Loses what that person sends, or is sent, until the function that it returns is called. */
function cutOff(relay, { stored }, ...ends) {
  relay.mistreat = (deliver, message) =>
    ends.some((end) => message[end] === stored.keys.public) || deliver();
  return () => {
    relay.mistreat = (deliver) => deliver();
  };
}

const act = (session, action) => connect(session).act(session.update.token, action, true);

/** The host is about to discard 5p, which the guest can pung. */
async function beforePung(relay) {
  const others = "2m 5m 8m 2p 8p 2s 5s 8s 1z 2z 3z 4z 6z";
  const hands = [
    "5p 1m 4m 7m 1p 9p 1s 4s 7s 1z 2z 3z 4z 5z",
    "5p 5p 3m 6m 9m 3s 6s 9s 1z 2z 3z 4z 7z",
    others,
    others,
  ];
  const options = { groups: 4, claims: "traditional", hands: 1 };
  return dealtAs(mahjong, relay, 2, options, { hands, wall: "9m 9p 9s 7z" });
}
const mayPung = ({ update }) => update.view.legal.includes("pung");

for (const [trouble, ends] of [
  ["cannot be heard", ["sender"]],
  ["can neither hear nor be heard", ["sender", "receiver"]],
]) {
  test(`a pung stands if its guest ${trouble} from just after the discard`, async () => {
    const relay = broker();
    const [hostess, guest] = await beforePung(relay);
    act(hostess, "discard 5p");
    await until(guest, mayPung);
    const mend = cutOff(relay, guest, ...ends);
    const claiming = act(guest, "pung");
    await sleep(A_LONG_WHILE);
    mend();
    await claiming;
    assert.ok(actionsOf(hostess).includes("1: pung"));
  });
}

test("a window waits for a guest who has not heard of it, and says who is missed", async () => {
  const relay = broker();
  const [hostess, guest] = await beforePung(relay);
  const mend = cutOff(relay, guest, "sender", "receiver");
  await act(hostess, "discard 5p");
  await until(hostess, ({ table }) => table.seats[1].missed);
  mend();
  await until(guest, mayPung);
  await act(guest, "pung");
  assert.ok(actionsOf(hostess).includes("1: pung"));
});

test("a window that nobody answers closes, and a bot in a missed seat frees it", async () => {
  for (const isMissed of [false, true]) {
    const relay = broker();
    const [hostess, guest] = await beforePung(relay);
    if (isMissed) guest.stop("idle");
    await act(hostess, "discard 5p");
    if (isMissed) await until(hostess, ({ table }) => table.seats[1].missed);
    if (isMissed) await hostess.host.handToBot(1);
    await until(hostess, ({ update }) => update.view.offer?.seat !== 0);
    assert.equal(actionsOf(hostess).filter((action) => action.startsWith("1: p")).length, 1);
  }
});

test("a window that waits for a guest goes with their seat to another browser", async () => {
  const relay = broker();
  const [hostess, old] = await beforePung(relay);
  old.stop("idle");
  await act(hostess, "discard 5p");
  await until(hostess, ({ table }) => table.seats[1].missed);
  const fresh = await until(await knock(hostess, relay), ({ barred }) => barred === "begun");
  const mend = cutOff(relay, fresh, "receiver");
  await hostess.host.giveSeat(fresh.stored.keys.public, 1, true);
  await sleep(A_LONG_WHILE);
  mend();
  await until(fresh, ({ update }) => update);
  assert.ok(mayPung(fresh));
  await act(fresh, "pung");
  assert.ok(actionsOf(hostess).includes("1: pung"));
});

test("a window in which the host's page was frozen is still owed in full", async () => {
  const FROZEN_MS = 700;
  const relay = broker();
  const [hostess, guest] = await beforePung(relay);
  cutOff(relay, guest, "receiver");
  hooks.intercept = ({ op }) => {
    if (op !== "plan" || !actionsOf(hostess).length) return;
    hooks.intercept = () => {};
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FROZEN_MS);
  };
  await act(hostess, "discard 5p");
  const call = () => hostess.host.lastCallTo(guest.stored.keys.public);
  while (!call()) await sleep(1);
  assert.deepEqual([call().decision, call().position], [WINDOW_MS, WINDOW_MS]);
});

test("a claim that has been begun is held, until it is made or given up", async () => {
  for (const isMade of [true, false]) {
    const [hostess, guest] = await beforePung(broker());
    act(hostess, "discard 5p");
    await until(guest, mayPung);
    guest.setClaiming(true);
    await sleep(A_LONG_WHILE);
    assert.ok(mayPung(guest));
    guest.setClaiming(false);
    if (isMade) await act(guest, "pung");
    await until(hostess, () => actionsOf(hostess).includes(isMade ? "1: pung" : "1: pass"));
  }
});

const BOMB = "play 9j 9s 9p 9r";
for (const [mover, people] of [
  ["a bot", 2],
  ["a person", 3],
]) {
  test(`a bomb that is held up stands against the next play of ${mover}`, async () => {
    const relay = broker();
    const hands = ["2j 3j", "As Kj", "9j 9s 9p 9r 2s", "Ap Qj"];
    const [hostess, bomber, next] = await dealtAs(tichu, relay, people, {}, { hands, lead: 0 });
    const mend = cutOff(relay, bomber, "sender");
    act(hostess, "play 2j");
    await until(bomber, ({ update }) => update.view.legal.includes(BOMB));
    const bombing = act(bomber, BOMB);
    const playing = next && until(next, isAwaited).then(() => act(next, "play Kj"));
    const refusal = playing?.catch(({ reason }) => reason.key);
    await sleep(A_LONG_WHILE);
    mend();
    await bombing;
    assert.deepEqual(actionsOf(hostess).slice(0, 2), ["0: play 2j", `2: ${BOMB}`]);
    assert.equal(await refusal, next && "tichu-overtaken-by-play");
  });
}

test("a bot's bomb comes before the pass of a guest who does not wait for it", async () => {
  const relay = broker();
  const hands = ["2j 3j", "As Kj", "Ap Qj", "9j 9s 9p 9r 2s"];
  const setup = { hands, lead: 0, calls: { 0: "tichu" } };
  const record = await engine.call("create", { game: "tichu", options: {}, seed: 1, setup });
  const hostess = await host(tichu, relay);
  await join(hostess, relay);
  const next = await join(hostess, relay, "Nadia");
  await hostess.host.chooseLevel(3, "medium");
  hooks.intercept = ({ op }) => (op === "create" ? JSON.stringify({ ok: record }) : undefined);
  await hostess.host.start();
  // The bots' own turn is kept from ever coming.
  hooks.intercept = ({ op }) =>
    op === "plan" ? '{"ok": {"move": null, "faults": []}}' : undefined;
  await until(hostess, ({ update }) => update);
  await act(hostess, "play 2j");
  await until(next, isAwaited);
  const refusal = await act(next, "pass").catch(({ reason }) => reason.key);
  hooks.intercept = () => {};
  assert.deepEqual(actionsOf(hostess), ["0: play 2j", `3: ${BOMB}`]);
  assert.equal(refusal, "tichu-overtaken-by-play");
});

test("with no relay in reach the bots wait, and then go on", async () => {
  const relay = broker();
  const setup = { hands: ["1 2", "3 4", "5 6", "7 8"], dealer: 0 };
  const [hostess, guest] = await dealtAs(tiar, relay, 2, {}, setup);
  hooks.intercept = ({ op }) => void (op === "submit" && relay.setUp(false));
  const bidding = act(guest, "bid 0");
  await until(hostess, ({ update }) => update.step === 1);
  hooks.intercept = () => {};
  await sleep(A_LONG_WHILE);
  assert.deepEqual(actionsOf(hostess), ["1: bid 0"]);
  relay.setUp(true);
  await Promise.all([bidding, until(hostess, isAwaited)]);
});

test("a move made while the host is away outlasts the guest's reload, in its own match only", async () => {
  for (const isRematch of [false, true]) {
    const relay = broker();
    let [hostess, guest] = await dealt(tichu, relay, 2);
    hostess.stop("idle");
    act(guest, "grand").catch(() => {});
    guest.stop("idle");
    hostess = await reload(hostess, relay);
    if (isRematch) await hostess.host.returnToLobby().then(() => hostess.host.start());
    guest = await sit(tichu, await loadTable(guest.stored.id), relay);
    const refusals = [];
    guest.addEventListener("refused", ({ detail }) => refusals.push(detail.key));
    await until(guest, ({ update, isSending }) => update && !isSending);
    assert.equal(actionsOf(hostess).includes("2: grand"), !isRematch);
    assert.deepEqual(refusals, isRematch ? ["action-match-over"] : []);
  }
});

/** The guest's last move is made, and they hear no more. */
async function endedUnheard(relay) {
  const setup = { hands: ["5", "9"], dealer: 0 };
  const [hostess, guest] = await dealtAs(tiar, relay, 2, { players: 2, pile: 2 }, setup);
  const id = historyId(guest.table.match, 1);
  guest.stop("idle");
  await hostess.host.handToBot(1);
  await playOn(hostess);
  return { hostess, guest, id };
}

test("a guest who is away over a match's end and the rematch gets the result", async () => {
  const relay = broker();
  const { hostess, guest, id } = await endedUnheard(relay);
  await connect(hostess).nextRound();
  await playOn(hostess, roundOver);
  const back = await reload(guest, relay);
  await until(back, ({ stored }) => stored.recorded.startsWith(hostess.table.match));
  assert.equal((await loadResult(id)).finished, true);
});

test("so does one who comes back only after the table is closed", async () => {
  const relay = broker();
  const { hostess, guest, id } = await endedUnheard(relay);
  assert.equal(await hostess.leave(), true);
  await until(await reload(guest, relay), ({ ending }) => ending === "closed");
  assert.equal((await loadResult(id)).finished, true);
});

test("a closing that no relay could take is told on a later visit", async () => {
  const relay = broker();
  const [hostess, guest] = await dealt(tiar, relay, 2);
  const dead = broker();
  dead.setUp(false);
  assert.equal(await leaveTable(hostess.stored, dead.open), false);
  await until(hostess, ({ ending }) => ending === "left");
  assert.deepEqual([await loadTable(hostess.stored.id), guest.ending], [undefined, null]);
  await deliverFarewells(relay.open);
  await until(guest, ({ ending }) => ending === "closed");
  assert.deepEqual(await allFarewells(), []);
});

test("someone who leaves with no relay in reach learns when the others have been told", async () => {
  const relay = broker();
  const [hostess, guest] = await dealt(tiar, relay, 2);
  relay.setUp(false);
  let isDelivered = false;
  const isTold = await guest.leave(() => {
    isDelivered = true;
  });
  assert.deepEqual([isTold, isDelivered], [false, false]);
  relay.setUp(true);
  await until(hostess, ({ table }) => table.seatChanges[0]?.kind === "left");
  assert.equal(isDelivered, true);
});

test("a guest who leaves while the host is away is told of, and keeps the credit", async () => {
  const relay = broker();
  let [hostess, leaver, other] = await dealt(tiar, relay, 3);
  hostess.stop("idle");
  await leaver.leave();
  hostess = await reload(hostess, relay);
  await until(other, ({ table }) => table.seatChanges.length);
  const [{ kind, name, seat }] = other.table.seatChanges;
  assert.deepEqual([kind, name, other.table.seats[seat].who], ["left", "Gwendolyn1", "bot"]);
  await Promise.all([hostess, other].map((session) => playOn(session, roundOver)));
  await until(other, ({ stored }) => stored.recorded);
  const { names } = await loadGame(historyId(other.table.match, other.table.own));
  assert.equal(names[seat], "Gwendolyn1 / Oolong");
});

test("the host gives a latecomer a bot's seat, whose earlier moves are not theirs", async () => {
  const relay = broker();
  const [hostess] = await dealt(tiar, relay, 1);
  await playOn(hostess, ({ step }) => step >= 4);
  const late = await until(await knock(hostess, relay, "Cleo"), ({ barred }) => barred === "begun");
  await hostess.host.giveSeat(hostess.host.knocks[0].key, 2, false);
  await Promise.all([hostess, late].map((session) => playOn(session, roundOver)));
  await until(late, ({ stored }) => stored.recorded);
  const { names, own, branchedAt } = await loadGame(historyId(late.table.match, 2));
  assert.deepEqual([names[own], branchedAt.round, hostess.host.knocks], ["Jasmine / Cleo", 0, []]);
  assert.ok(branchedAt.step >= 4);
});

test("a seat moves to another browser only with the host's consent, and the old one is told", async () => {
  const relay = broker();
  const [hostess, old] = await dealt(tichu, relay, 2);
  const { hand } = old.update.view;
  const fresh = await until(await knock(hostess, relay), ({ barred }) => barred === "begun");
  assert.equal(fresh.update, null);
  await hostess.host.giveSeat(fresh.stored.keys.public, 2, true);
  await until(old, ({ ending }) => ending === "moved");
  await until(fresh, ({ update }) => update);
  assert.deepEqual([fresh.update.view.hand, fresh.table.seats[2].name], [hand, "Gwendolyn1"]);
  await act(fresh, plainAction(fresh.update));
});

test("someone who was away hears of everyone who left meanwhile", async () => {
  const relay = broker();
  const [hostess, away, ...leavers] = await dealt(tiar, relay, 4);
  away.stop("idle");
  for (const leaver of leavers) await leaver.leave();
  await until(hostess, ({ table }) => table.seats.filter(({ who }) => who === "bot").length === 2);
  const back = await until(await reload(away, relay), ({ table }) => table);
  const names = back.table.seatChanges.map(({ name }) => name);
  assert.deepEqual(names.toSorted(), ["Gwendolyn2", "Gwendolyn3"]);
});

test("a hint still counts in the browser that the seat moves to", async () => {
  const relay = broker();
  const setup = { hands: ["5", "9"], dealer: 0 };
  const [hostess, old] = await dealtAs(tiar, relay, 2, { players: 2, pile: 2 }, setup);
  await old.keep({ hintedIn: old.table.match });
  await connect(old).say("think");
  const fresh = await until(await knock(hostess, relay), ({ barred }) => barred === "begun");
  await hostess.host.giveSeat(fresh.stored.keys.public, 1, true);
  await Promise.all([hostess, fresh].map((one) => playOn(one)));
  const results = [hostess, fresh].map(async (one, seat) => {
    await until(one, ({ stored }) => stored.recorded);
    return (await loadResult(historyId(one.table.match, seat))).hinted;
  });
  assert.deepEqual(await Promise.all(results), [false, true]);
});

test("a refusal is told though the host reloads before the guest hears it", async () => {
  const relay = broker();
  const [hostess, guest] = await dealt(tichu, relay, 2);
  const mend = cutOff(relay, guest, "receiver");
  const refused = assert.rejects(act(guest, "play Dog"), ({ reason }) => !!reason.key);
  while (!hostess.stored.hosted.chairs[2].member.done) await sleep(5);
  await hostess.keep();
  hostess.stop("idle");
  await sit(tichu, await loadTable(hostess.stored.id), relay);
  mend();
  await refused;
});

test("someone who stops waiting just before they are given a seat is known to have left", async () => {
  const relay = broker();
  const [hostess] = await dealt(tiar, relay, 1);
  const late = await until(await knock(hostess, relay), ({ barred }) => barred === "begun");
  const { key } = hostess.host.knocks[0];
  const leaving = late.leave();
  await hostess.host.giveSeat(key, 2, false);
  await leaving;
  await until(hostess, ({ table }) => table.seatChanges[0]?.kind === "left");
  assert.equal(hostess.table.seats[2].who, "bot");
});

test("a guest who missed a match's end gets its result in the browser that they move to", async () => {
  const relay = broker();
  const { hostess, guest, id } = await endedUnheard(relay);
  await connect(hostess).nextRound();
  const fresh = await until(await knock(hostess, relay), ({ barred }) => barred === "begun");
  await hostess.host.giveSeat(fresh.stored.keys.public, guest.table.own, true);
  await until(fresh, ({ stored }) => stored.recorded);
  assert.equal((await loadResult(id)).finished, true);
});

for (const [seat, who] of ["the host", "a guest"].entries()) {
  test(`${who} is heard again after a visit that a full disk did not store`, async (context) => {
    const relay = broker();
    const people = await dealt(tiar, relay, 2);
    const key = `table:${people[seat].stored.id}`;
    const onDisk = await read(key);
    people[seat] = await until(await reload(people[seat], relay), ({ update }) => update);
    await connect(people[1]).say("hello");
    people[seat].stop("idle");
    await write([[key, onDisk]]);
    const aMinuteLater = Date.now() + 60_000;
    context.mock.method(Date, "now", () => aMinuteLater);
    people[seat] = await until(await reload(people[seat], relay), ({ update }) => update);
    await connect(people[1]).say("thanks");
    await until(people[0], ({ table }) => table.seats[1].said?.phrase === "thanks");
  });
}

test("no bot takes the host's name", async (context) => {
  const { names, portraits } = settings;
  context.after(() => changeSettings({ names, portraits }));
  const relay = broker();
  const hostess = await host(tiar, relay, { players: 2 });
  await join(hostess, relay);
  changeSettings({ names: names.with(0, "Hortensia"), portraits: portraits.with(0, "frog") });
  await hostess.host.chooseOptions({ players: 4 });
  await until(hostess, ({ table }) => table.seats.length === 4);
  const seated = hostess.table.seats.map(({ name }) => name);
  assert.deepEqual(seated, ["Hortensia", "Gwendolyn", "Oolong", "Jasmine"]);
});
