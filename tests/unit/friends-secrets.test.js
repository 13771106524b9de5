// What relays and guests can learn or do at a table of friends: nothing beyond their own seat.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { mahjong } from "../../web/games/mahjong/index.js";
import { riichi } from "../../web/games/riichi/index.js";
import { tiar } from "../../web/games/tiar/index.js";
import { tichu } from "../../web/games/tichu/index.js";
import { partsFor } from "../../web/session/friends/bundle.js";
import { cipherWith, joined, SEAL_BYTES } from "../../web/session/friends/cipher.js";
import {
  GUESTS_BOX,
  leavingBoxOf,
  readInvitation,
  tidyCode,
  topicOf,
} from "../../web/session/friends/invitation.js";
import { rateLimiter } from "../../web/session/friends/rate-limiter.js";
import { newHostedTable } from "../../web/session/friends/tables.js";
import {
  BRIEF_ROOM,
  firstNumberOf,
  GUEST_ROOM,
  roomFor,
  VERSION,
} from "../../web/session/friends/wire.js";
import { fromBase64Url, pack } from "../../web/store/packing.js";
import {
  broker,
  connect,
  dealt,
  engine,
  hooks,
  host,
  join,
  playOn,
  stopAll,
  until,
} from "./friends.js";

afterEach(stopAll);

const bySeat = (all) => all.toSorted((a, b) => a.table.own - b.table.own);

/** Messages that cross on the way are answered or merged as timing has it, so none may be under way. */
async function quiet({ traffic }) {
  for (let sent = -1; sent < traffic.length; await sleep(40)) sent = traffic.length;
}

/** All that seat 1 is told, and the sizes of everyone's messages, as four people make these moves. */
async function overheard(entry, options, setup, moves) {
  const record = await engine.call("create", { game: entry.id, options, seed: 1, setup });
  hooks.intercept = ({ op }) => (op === "create" ? JSON.stringify({ ok: record }) : undefined);
  const relay = broker();
  const all = bySeat(await dealt(entry, relay, 4));
  hooks.intercept = () => {};
  await quiet(relay);
  const [told, dealtAt] = [[], relay.traffic.length];
  all[1].addEventListener("update", () => told.push(all[1].update));
  const steps = moves.split("; ").map((move) => move.split(": "));
  for (const [index, [seat, action]] of steps.entries()) {
    const [mover, connection] = [all[seat], connect(all[seat])];
    await until(mover, ({ update }) => update.view.legal.includes(action));
    // On a busy machine the relay may be quiet only because the host has yet to send this.
    const moment = ({ update: { step, view } }) => `${step} ${view.phase}`;
    await Promise.all(all.map((one) => until(one, (seen) => moment(seen) === moment(mover))));
    await quiet(relay);
    // The last is only waited for, so that the table is at rest.
    if (index === steps.length - 1) break;
    await connection.act(mover.update.token, action, true);
    await Promise.all(
      all.map((one) => until(one, ({ update }) => update.step >= mover.update.step)),
    );
  }
  const invitation = await readInvitation(all[0].stored.invitation);
  const bundles = await topicOf(invitation, GUESTS_BOX);
  const sizes = all.slice(1).map(({ stored: { keys } }) => ({
    // A brief part may share its message with the next snapshot, as timing has it.
    heard: relay.traffic
      .filter(({ topic }) => topic === bundles)
      .flatMap(({ bytes }) => partsFor(keys.public, bytes).map(({ length }) => length))
      .filter((length) => length > BRIEF_ROOM + SEAL_BYTES)
      .slice(-told.length),
    said: relay.traffic
      .slice(dealtAt)
      .filter(({ sender }) => sender === keys.public)
      .map(({ bytes }) => bytes.length),
  }));
  stopAll();
  return { told, sizes };
}

const SWAPS = [
  [
    tichu,
    { rounds: 1 },
    // With the second, seat 2 has a bomb and scores of straights.
    [
      ["2j 3j", "4j 5s Kj", "6j 9j 9s 9p Ts Tp Jj Js Qj Qp Ks 2s Dog", "7j 9r Phx Aj"],
      ["2j 3j", "4j 5s Kj", "6j 9j 9s 9p Ts Tp Jj Js Qj Qp Ks 9r Phx", "7j 2s Dog Aj"],
    ].map((hands) => ({ hands, lead: 0 })),
    "0: play 2j; 1: play 4j; 2: play 6j; 3: play 7j; 0: pass; 1: pass; 2: pass; 3: play Aj",
  ],
  [
    mahjong,
    { groups: 4, claims: "traditional", hands: 1 },
    // With the second, seat 2 could pung the first discard.
    [
      ["5p 9p", "5p 8p"],
      ["5p 5p", "9p 8p"],
    ].map(([second, third]) => ({
      hands: [
        "5p 1m 4m 7m 1p 9p 1s 4s 7s 1z 2z 3z 4z 5z",
        "2m 5m 8m 2p 8p 2s 5s 8s 1z 2z 3z 4z 6z",
        `${second} 3m 6m 9m 3s 6s 9s 1z 2z 3z 4z 7z`,
        `${third} 2m 5m 8m 2s 5s 8s 1z 2z 3z 4z 6z`,
      ],
      wall: "9m 1p 9s 7z",
    })),
    "0: discard 5p; 1: discard 6z; 2: discard 7z; 3: discard 6z; 0: discard 5z",
  ],
  [
    riichi,
    { hands: 1 },
    // With the second, seat 2 could pung the first discard.
    [
      ["5p 9p", "0p 8p"],
      ["5p 0p", "9p 8p"],
    ].map(([second, third]) => ({
      hands: [
        "5p 1m 4m 7m 1p 9p 1s 4s 7s 1z 2z 3z 4z",
        "2m 5m 8m 2p 8p 2s 5s 8s 1z 2z 3z 4z 6z",
        `${second} 3m 6m 9m 3s 6s 9s 1z 2z 3z 4z 7z`,
        `${third} 2m 5m 8m 2s 5s 8s 1z 2z 3z 4z 6z`,
      ],
      wall: "5z 9m 1p 9s 7z 4p",
    })),
    "0: discard 5p; 1: discard 6z; 2: discard 7z; 3: discard 6z; 0: discard 5z",
  ],
  [
    tiar,
    {},
    [
      ["1 2 3 4 5", "6 7 8 9 10", "11 12 13 14 15", "16 17 18 19 Fool"],
      ["1 2 3 4 5", "6 7 8 9 10", "11 12 13 14 Fool", "16 17 18 19 15"],
    ].map((hands) => ({ hands, dealer: 3 })),
    "0: bid 0; 1: bid 1; 2: bid 1; 3: bid 2; 0: play 1; 1: play 6; 2: play 11; 3: play 16; 3: play 17",
  ],
];

for (const [entry, options, setups, moves] of SWAPS) {
  test(`hidden cards change no message's content, size or number in ${entry.id}`, async (context) => {
    // There are then no heartbeats, whose number depends only on time.
    globalThis.longestTimer = 500;
    context.after(() => delete globalThis.longestTimer);
    const first = await overheard(entry, options, setups[0], moves);
    assert.deepEqual(await overheard(entry, options, setups[1], moves), first);
    assert.ok(first.told.length >= moves.split(";").length - 1);
    assert.ok(first.sizes.every(({ heard, said }) => heard.length > 3 && said.length > 1));
  });
}

/** As after so many reloads. */
const laterNumber = ({ stored }, reloads) => firstNumberOf(stored.epoch + reloads);

for (const [entry, options] of [
  [tichu, { target: 500 }],
  [mahjong, { groups: 4, claims: "traditional" }],
  [tiar, {}],
  [riichi, {}],
]) {
  test(`no hand of ${entry.id} outgrows its padding`, async () => {
    const [session] = await dealt(entry, broker(), 1, options);
    const told = [];
    session.addEventListener("update", () =>
      told.push(session.host.snapshotFor(session.stored.keys.public)),
    );
    await playOn(session, ({ sheets, summary }) => sheets.length > 2 || summary.outcome);
    const heading = {
      ...VERSION,
      call: {
        number: laterNumber(session, 9),
        revision: laterNumber(session, 9),
        position: 2999,
        decision: 2999,
      },
      number: laterNumber(session, 9),
      heard: laterNumber(session, 8),
      kind: "snapshot",
    };
    let least = Number.POSITIVE_INFINITY;
    for (const { revision, snapshot } of told) {
      least = Math.min(
        least,
        roomFor(snapshot.update) - (await pack({ ...heading, revision, snapshot })).length,
      );
    }
    // What is left is for four long names and a refusal.
    assert.ok(least > 200, `${least} bytes to spare`);
    assert.ok(told.length > 50);
  });
}

/** Sends as the guest whose keys seal it, under any public key. */
async function forge({ stored }, relay, data, sender = stored.keys.public) {
  const invitation = await readInvitation(stored.invitation);
  const cipher = await cipherWith(stored.keys, invitation.hostKey, invitation.secret);
  const usual = {
    ...VERSION,
    answered: 0,
    profile: stored.profile,
    revision: 0,
    recorded: "",
    hintedIn: "",
    conventions: null,
    sheets: { match: null, count: 0 },
  };
  const sealed = await cipher.seal(
    { ...usual, number: laterNumber({ stored }, 5), ...data },
    GUEST_ROOM,
  );
  await relay.send(
    await topicOf(invitation, invitation.hostKey),
    joined(fromBase64Url(sender), sealed),
  );
}

test("a guest can neither read another's messages nor act for their seat", async () => {
  const relay = broker();
  const [hostess, honest, sly] = await dealt(tichu, relay, 3);
  const invitation = await readInvitation(sly.stored.invitation);
  const cipher = await cipherWith(sly.stored.keys, invitation.hostKey, invitation.secret);
  for (const reader of [honest, sly]) {
    const parts = relay.traffic.flatMap(({ bytes }) => partsFor(reader.stored.keys.public, bytes));
    assert.ok(parts.length > 1);
    for (const part of parts) assert.equal((await cipher.open(part)) !== null, reader === sly);
  }
  const asked = {
    kind: "act",
    match: sly.table.match,
    token: honest.update.token,
    action: "grand",
    undoable: true,
  };
  const request = { number: laterNumber(sly, 5), request: asked };
  for (const victim of [honest, hostess])
    await forge(sly, relay, { request }, victim.stored.keys.public);
  await relay.send(await topicOf(invitation, "closed"), invitation.secret);
  const leaving = await topicOf(invitation, leavingBoxOf(honest.stored.keys.public));
  relay.send(leaving, await cipher.seal({ kind: "left" }, BRIEF_ROOM));
  await forge(sly, relay, { request });
  await until(honest, ({ update }) => update.view.calls[sly.table.own]);
  assert.deepEqual(
    [honest.update.view.calls[0], honest.update.view.calls[2], honest.ending],
    [null, null, null],
  );
});

test("rubbish, wrong shapes and huge messages change nothing, and the host is told of another protocol", async () => {
  const relay = broker();
  const hostess = await host(tiar, relay);
  const guest = await join(hostess, relay);
  const topics = new Set(relay.traffic.map(({ topic }) => topic));
  for (const topic of topics) {
    for (const size of [0, 1, SEAL_BYTES, 200, 50_000])
      await relay.send(topic, new Uint8Array(size).fill(4));
  }
  const requests = [
    { kind: "say", phrase: "free chat" },
    { kind: "profile", profile: { name: "x", portrait: "<svg>" } },
    { kind: "profile", profile: { name: "x".repeat(3_000_000), portrait: "owl" } },
    { kind: "start" },
  ];
  for (const [number, request] of requests.entries()) {
    await forge(guest, relay, {
      number: laterNumber(guest, 5) + number,
      request: { number: laterNumber(guest, 5), request },
    });
  }
  await forge(guest, relay, { number: laterNumber(guest, 6), protocol: undefined, request: null });
  await until(hostess, ({ host }) => host.knocks.length);
  assert.deepEqual(
    hostess.host.knocks.map(({ profile, why }) => [profile.name, why]),
    [["Gwendolyn", "older"]],
  );
  const { seats, match } = hostess.table;
  assert.deepEqual([seats[1].name, seats[1].said, match], ["Gwendolyn", null, null]);
});

test("a rate limiter lets a burst through, and no more", () => {
  const may = rateLimiter({ burst: 3, perSecond: 0 });
  assert.deepEqual([may(), may(), may(), may()], [true, true, true, false]);
});

test("an invitation opens as a message mangles it, and one that cannot says why", async () => {
  const { invitation, keys } = await newHostedTable(tiar, { name: "", portrait: "fox" });
  const mangled = `${invitation.slice(0, 40)}%0D%0A> ${invitation.slice(40)}). See you`;
  assert.equal((await readInvitation(tidyCode(mangled))).hostKey, keys.public);
  for (const [code, cause] of [
    ["", /cut short/],
    [invitation.slice(0, -9), /cut short/],
    [`Z${invitation.slice(1)}`, /newer version/],
    [invitation.slice(0, 60) + "A".repeat(50), /damaged/],
  ]) {
    await assert.rejects(readInvitation(code), cause);
  }
});
