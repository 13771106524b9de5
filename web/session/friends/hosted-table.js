// What a table of friends adds to its host: the lobby, who is here and ready, and what each is told.

import { cleanSetup } from "../../store/saves.js";
import { newId, randomNumber } from "../../store/storage.js";
import { reportFailure } from "../../ui/failures.js";
import { message, Refusal } from "../../ui/words.js";
import { Host } from "../host.js";
import { progressAt } from "../hosted-match.js";
import { lengthOf } from "../pace.js";
import { withoutSheets } from "../sheets.js";
import { membersIn, occupantsIn, profileAt, profilesIn, seatOf } from "./chairs.js";
import { LastCaller } from "./last-call.js";
import { LONGEST_HOLD, LONGEST_READING, LONGEST_RETURN, Presence } from "./presence.js";
import { noteReceived, owedTo, recordRounds } from "./results.js";
import { Seating } from "./seating.js";
import { tableSnapshot } from "./snapshot.js";
import { sleepUnthrottled, Timer } from "./timers.js";
import { firstNumberOf, nameOfDeal, nameOfRounds } from "./wire.js";

/** @import { Engine } from "../../engine/client.js" */
/** @import { Conventions, FriendsTable, Hosted, HouseRules, Member, NumberedRequest, Profile, TableRequest } from "../../store/table-types.js" */
/** @import { GameEntry } from "../../table/types.js" */
/** @import { Setup } from "../../types.js" */
/** @import { Due, Knock, KnownSheets, LastCall, SeatChange, TableSnapshot } from "./types.js" */

/**
 * @typedef {object} Dependencies
 * @property {Engine} engine
 * @property {GameEntry} entry
 * @property {() => Promise<void>} store throws if another tab has taken the table over
 * @property {(key: string, what: Due) => void} tell
 * @property {(knock: Knock | null) => void} knocksChanged with any that is news to the host
 * @property {AbortSignal} signal
 */

export class HostedTable {
  /**
   * By key.
   * @type {Map<string, Presence>}
   */
  #presences = new Map();
  /** Runs from when the first person is ready for the next round. */
  #reading = new Timer();
  /** @type {TableSnapshot["botFault"]} */
  #botFault = null;
  /** @type {SeatChange[]} */
  #seatChanges = [];
  /** Whether the people have yet to be sent the latest finished rounds. */
  #hasNewRounds = false;
  /** Whether any relay is up. */
  #isReachable = false;
  #lastCaller;
  #seating;
  #host;
  #number;
  #hosted;
  #dependencies;

  /**
   * @param {FriendsTable} table it is kept up to date
   * @param {Hosted} hosted its own
   * @param {Dependencies} dependencies
   */
  constructor(table, hosted, dependencies) {
    const { engine, entry, tell, signal } = dependencies;
    this.table = table;
    this.#hosted = hosted;
    this.#dependencies = dependencies;
    this.#number = firstNumberOf(table.epoch);
    this.#seating = new Seating(entry, hosted, table.keys.public);
    this.#presenceOf(table.keys.public).online = true;
    this.#lastCaller = new LastCaller(
      () => ++this.#number,
      (keys) => {
        // The table may now be waiting for someone who is offline.
        if (keys.some((key) => !this.#presenceOf(key).seemsHere)) this.#republish();
        for (const key of keys) tell(key, "state");
      },
    );
    this.#host = new Host(
      engine,
      {
        save: () => this.#save(),
        publish: () => this.#publish(),
        botFailed: (fault) => {
          this.#botFault = { ...fault, number: ++this.#number };
        },
      },
      {
        tempo: () => (this.#isHeld ? "held" : "paced"),
        timing: () => hosted.rules,
        sleep: sleepUnthrottled,
        lastCall: (seats, pause) =>
          this.#lastCaller.callAfterPause(this.#keysAt(seats), this.#window, pause),
      },
    );
    signal.addEventListener("abort", () => this.#endMatch());
  }

  /** A match goes on once its guests have had time to be heard. */
  open() {
    return this.#change(async () => {
      if (!this.#hosted.match) return;
      await this.#openMatch(this.#hosted.match);
      for (const { key } of this.#playing) {
        const { online, expected } = this.#presenceOf(key);
        if (!online) expected.start(LONGEST_RETURN, () => this.#change(() => {}));
      }
    });
  }

  // What the transport asks

  /** @param {string} key */
  isSeated = (key) => seatOf(this.#hosted.chairs, key) >= 0;

  /** @param {string} key */
  whyUnseated = (key) => this.#seating.whyUnseated(key);

  get guestKeys() {
    const keys = membersIn(this.#hosted.chairs).map(({ key }) => key);
    return keys.filter((key) => key !== this.table.keys.public);
  }

  /**
   * What that person was last told.
   * @param {string} key
   * @param {KnownSheets} [known] these are left out
   */
  snapshotFor(key, known) {
    const told = this.#presences.get(key)?.told;
    if (!told) return undefined;
    const { table, update } = told.snapshot;
    const count = known?.match === table.match ? known.count : 0;
    const snapshot = { ...told.snapshot, update: update && withoutSheets(update, count) };
    return { revision: told.revision, snapshot };
  }

  /**
   * The next finished rounds that the person lacks.
   * @param {string} key
   * @param {string} recorded names the last that they have
   */
  roundsFor(key, recorded) {
    noteReceived(this.#hosted, key, recorded);
    return owedTo(this.#hosted, key).at(0);
  }

  /**
   * @param {string} key
   * @param {string} match the last in which the person's browser gave a hint
   */
  noteHint(key, match) {
    const member = this.#hosted.chairs[seatOf(this.#hosted.chairs, key)]?.member;
    if (member && match === this.#hosted.match?.id) member.hintedIn = match;
  }

  /**
   * @param {string} key
   * @returns {LastCall | null}
   */
  lastCallTo(key) {
    const call = this.#lastCaller.dueFrom(key);
    return call ? { ...call, revision: this.#presenceOf(key).told?.revision ?? 0 } : null;
  }

  /**
   * @param {string} key
   * @param {number} number
   */
  answerLastCall(key, number) {
    this.#lastCaller.answer(key, number);
  }

  /** @param {boolean} isReachable */
  setReachable(isReachable) {
    if (isReachable === this.#isReachable) return;
    this.#isReachable = isReachable;
    this.#change(() => {}).catch(reportFailure);
  }

  /**
   * Seats a stranger if there is room.
   * @param {string} key
   * @param {Profile} profile
   * @param {Conventions} conventions
   * @returns {Promise<ReturnType<Seating["admit"]>>}
   */
  async welcome(key, profile, conventions) {
    if (this.#presences.get(key)?.online) return null;
    /** @type {ReturnType<Seating["admit"]>} */
    let barred = null;
    await this.#change(() => {
      const applicant = { key, profile, conventions };
      barred = this.isSeated(key) ? null : this.#seating.admit(applicant);
      if (barred === "full" || barred === "begun") this.#knock({ ...applicant, why: barred });
      if (barred) return false;
      this.#noteOnline(key);
    });
    return barred;
  }

  /**
   * @param {string} key
   * @param {Profile} profile
   * @param {"older" | "newer"} why their version, beside ours
   */
  async noteOtherProtocol(key, profile, why) {
    this.#knock({ key, profile, conventions: null, why });
    await this.noteOffline(key, false);
  }

  /**
   * @param {string} key
   * @param {boolean} isGone whether they no longer knock either
   */
  noteOffline(key, isGone = true) {
    if (isGone && this.#seating.knocks.delete(key)) this.#dependencies.knocksChanged(null);
    return this.#change(() => {
      const presence = this.#presences.get(key);
      if (!presence?.online) return false;
      presence.online = false;
    });
  }

  /** @param {string} key */
  noteLeft(key) {
    return this.#change(() => this.#unseat(seatOf(this.#hosted.chairs, key), "left"));
  }

  /**
   * A request that comes twice is carried out once.
   * @param {string} key
   * @param {NumberedRequest} numbered
   */
  async carryOut(key, { number, request }) {
    const presence = this.#presences.get(key);
    if (!presence || number <= presence.begun) return;
    presence.begun = number;
    try {
      if (request.kind === "act") await this.#letOthersCutIn(key, request);
      await this.#change(async () => {
        const seat = seatOf(this.#hosted.chairs, key);
        const member = this.#hosted.chairs[seat]?.member;
        if (!member || number <= member.done) return false;
        member.refusal = await this.#grant(request, seat, member).then(
          () => null,
          (error) => {
            if (!(error instanceof Refusal)) throw error;
            return error.reason;
          },
        );
        member.done = number;
        return true;
      });
    } catch (error) {
      // It comes again, and may do better.
      presence.begun = 0;
      throw error;
    }
  }

  // What the host may do besides

  /** Those who want a seat and have none. */
  get knocks() {
    return [...this.#seating.knocks.values()];
  }

  /** Why the bots have stopped, until `retry`. */
  get trouble() {
    return this.#host.trouble;
  }

  retry() {
    this.#host.retry();
  }

  /** @param {Setup} values */
  chooseOptions(values) {
    return this.#changeLobby(({ setup }) =>
      this.#seating.fit(cleanSetup(this.#dependencies.entry, { ...setup, ...values })),
    );
  }

  /** @param {Partial<HouseRules>} rules */
  chooseRules(rules) {
    return this.#change(async () => {
      Object.assign(this.#hosted.rules, rules);
      await this.#match?.reseat();
    });
  }

  /**
   * @param {number} seat
   * @param {string} level
   */
  chooseLevel(seat, level) {
    return this.#changeLobby(({ chairs }) => Object.assign(chairs[seat], { level }));
  }

  /**
   * @param {number} first
   * @param {number} second
   */
  swapSeats(first, second) {
    return this.#changeLobby(({ chairs }) => {
      [chairs[first], chairs[second]] = [chairs[second], chairs[first]];
    });
  }

  /** @param {number} seat a guest's */
  remove(seat) {
    return this.#change(() => this.#unseat(seat, "removed"));
  }

  /**
   * Seats someone who knocks in place of a bot or a guest.
   * @param {string} key theirs
   * @param {number} seat
   * @param {boolean} isSamePerson whether that guest is only moving to another browser
   */
  giveSeat(key, seat, isSamePerson) {
    return this.#change(async () => {
      const knock = this.#seating.knocks.get(key);
      const before = this.#hosted.chairs[seat].member?.key;
      if (knock?.why !== "full" && knock?.why !== "begun")
        throw new Refusal(message("friends-no-longer-waiting"));
      if (before === this.table.keys.public) return false;
      const match = this.#match;
      const now = match ? { round: match.progress.round, step: match.common.step } : undefined;
      this.#seating.give(knock, seat, now, isSamePerson);
      if (before) {
        this.#lastCaller.transfer(before, key);
        this.#dismiss(before);
      }
      if (!before || !isSamePerson) this.#noteSeatChange("joined", seat);
      this.#noteOnline(key);
      await match?.reseat();
    });
  }

  /** @param {number} seat */
  handToBot(seat) {
    return this.#change(() => this.#standIn(this.#hosted.chairs[seat].member, true));
  }

  start() {
    return this.#changeLobby(() => this.#deal());
  }

  /** The rounds that were finished stay in everyone's history. */
  returnToLobby() {
    return this.#change(() => {
      this.#endMatch();
      this.#hosted.match = null;
      this.#seating.forgetMatch();
      for (const member of membersIn(this.#hosted.chairs)) member.standIn = false;
    });
  }

  get #match() {
    return this.#host.match;
  }

  /** Names the round on show. */
  get #round() {
    return nameOfDeal(this.#hosted.match?.id ?? "", this.#match?.common.view.round ?? 0);
  }

  /** The people who make their own moves. */
  get #playing() {
    return membersIn(this.#hosted.chairs).filter(({ standIn }) => !standIn);
  }

  /** With no relay in reach the match waits, unless no guest is playing in it. */
  get #isCutOff() {
    return !this.#isReachable && this.#playing.some(({ key }) => key !== this.table.keys.public);
  }

  get #isHeld() {
    return this.#isCutOff || [...this.#presences.values()].some(({ stopsTheBots }) => stopsTheBots);
  }

  /** In milliseconds. */
  get #window() {
    return lengthOf({ beats: 1, window: true }, this.#hosted.rules);
  }

  /** @param {number[]} seats */
  #keysAt(seats) {
    return seats.flatMap((seat) => this.#hosted.chairs[seat].member?.key ?? []);
  }

  /** @param {(hosted: Hosted) => unknown} job */
  #changeLobby(job) {
    return this.#change(async () => !this.#match && (await job(this.#hosted)));
  }

  /** @param {() => unknown} job it returns false if there is nothing to tell */
  #change(job) {
    return this.#host.change(async () => {
      this.#dependencies.signal.throwIfAborted();
      if ((await job()) === false) return false;
      await this.#goOnIfReady();
      return true;
    });
  }

  /** For a change that is not stored. It waits its turn, so that nothing unsaved is told. */
  #republish() {
    this.#host.inTurn(() => this.#dependencies.signal.aborted || this.#publish());
  }

  /**
   * It waits outside the queue of changes, so that a bomb can get in first.
   * @param {string} key
   * @param {Extract<TableRequest, {kind: "act"}>} move
   */
  async #letOthersCutIn(key, move) {
    const { answered } = await this.#host.inTurn(async () => {
      const seat = seatOf(this.#hosted.chairs, key);
      const isCurrent = seat >= 0 && move.match === this.#hosted.match?.id;
      const keys = this.#keysAt((isCurrent && (await this.#match?.exposedBy(seat, move))) || []);
      return { answered: keys.length && this.#lastCaller.call(keys, this.#window) };
    });
    await answered;
  }

  /**
   * @param {TableRequest} request
   * @param {number} seat
   * @param {Member} member
   */
  async #grant(request, seat, member) {
    const [match, presence] = [this.#match, this.#presenceOf(member.key)];
    if (request.kind === "say") return presence.say(request.phrase, ++this.#number);
    if (request.kind === "reclaim") return this.#standIn(member, false);
    if (request.kind === "profile")
      return Object.assign(member, profileAt(this.#hosted.chairs, member.key, request.profile));
    if (request.kind === "conventions") {
      // A change in mid-match would falsify its review.
      if (!match) member.conventions = request.conventions;
      return;
    }
    const isCurrent = match && request.match === this.#hosted.match?.id;
    if (request.kind === "ready") {
      const isDue =
        isCurrent && match.common.round_over && request.round === match.common.view.round;
      if (isDue) member.readyAfter = this.#round;
      return;
    }
    if (!isCurrent) throw new Refusal(message("action-match-over"));
    if (member.standIn) throw new Refusal(message("friends-bot-has-your-seat"));
    if (request.kind === "wait" && request.on) {
      if (request.token !== match.updates.get(seat)?.token)
        throw new Refusal(message("friends-too-late-to-wait"));
      return presence.hold.start(LONGEST_HOLD, () => this.#change(() => {}));
    }
    if (request.kind === "act") {
      await this.#host.letBotsCutIn(seat, request.token);
      await match.submit(seat, request);
    }
    if (request.kind === "undo") await match.undo(seat);
    presence.hold.stop();
  }

  /** @param {Knock} knock */
  #knock(knock) {
    if (this.#seating.knock(knock)) this.#dependencies.knocksChanged(knock);
  }

  /** @param {string} key */
  #noteOnline(key) {
    const presence = this.#presenceOf(key);
    presence.expected.stop();
    presence.online = true;
    this.#seating.knocks.delete(key);
    this.#dependencies.knocksChanged(null);
  }

  /**
   * @param {SeatChange["kind"]} kind
   * @param {number} seat with the person in it
   */
  #noteSeatChange(kind, seat) {
    const { name } = profilesIn(this.#hosted.chairs)[seat];
    const others = this.#seatChanges.filter((change) => change.seat !== seat);
    this.#seatChanges = [...others, { kind, seat, name, number: ++this.#number }];
  }

  /**
   * @param {number} seat
   * @param {"left" | "removed"} why
   */
  async #unseat(seat, why) {
    const key = this.#hosted.chairs[seat]?.member?.key;
    if (!key || key === this.table.keys.public) return false;
    this.#noteSeatChange(why, seat);
    this.#seating.unseat(seat, why);
    this.#dismiss(key);
    await this.#match?.reseat();
    return true;
  }

  /** @param {string} key of someone who has just lost their seat */
  #dismiss(key) {
    this.#presenceOf(key).stopWaiting();
    this.#presences.delete(key);
    this.#dependencies.tell(key, "state");
  }

  /**
   * @param {Member | null} member
   * @param {boolean} standIn
   */
  async #standIn(member, standIn) {
    if (!member || !this.#match || member.standIn === standIn) return;
    member.standIn = standIn;
    this.#presenceOf(member.key).stopWaiting();
    await this.#match.reseat();
  }

  async #deal() {
    const { engine, entry } = this.#dependencies;
    const options = entry.options(cleanSetup(entry, this.#hosted.setup));
    const record = await engine.call("create", { game: entry.id, options, seed: randomNumber() });
    await this.#openMatch({ id: newId(), salt: randomNumber(), progress: progressAt(record) });
    this.#seating.forgetMatch();
  }

  /** @param {NonNullable<Hosted["match"]>} stored */
  async #openMatch(stored) {
    const { entry, signal } = this.#dependencies;
    const { rules } = this.#hosted;
    const seating = () => ({
      seats: occupantsIn(entry, this.#hosted.chairs),
      rules: { undo: rules.undo, hints: rules.hints, concealed: true },
    });
    await this.#host.openMatch({ game: entry.id, ...stored, seating });
    this.#hosted.match = stored;
    this.#forgetRound();
    if (signal.aborted) this.#endMatch();
  }

  #endMatch() {
    this.#host.closeMatch();
    this.#forgetRound();
  }

  #forgetRound() {
    this.#reading.stop();
    for (const presence of this.#presences.values()) presence.stopWaiting();
  }

  /** @param {Member | null} member */
  #isReady = (member) => !!this.#match && member?.readyAfter === this.#round;

  /** Nobody who is away is waited for, and nobody for long. A rematch needs all who are here. */
  async #goOnIfReady(isTimeUp = false) {
    const match = this.#match;
    if (this.#isCutOff) return this.#reading.stop();
    if (!match || !membersIn(this.#hosted.chairs).some(this.#isReady)) return;
    const allReady = this.#playing.every(
      (member) => this.#isReady(member) || !this.#presenceOf(member.key).seemsHere,
    );
    if (match.common.summary.outcome) {
      if (allReady) await this.#deal();
    } else if (allReady || isTimeUp) {
      await match.nextRound();
      this.#forgetRound();
    } else {
      this.#reading.start(LONGEST_READING, () => this.#change(() => this.#goOnIfReady(true)));
    }
  }

  async #save() {
    const [match, hosted] = [this.#match, this.#hosted];
    const isRecorded = hosted.results.some((result) => nameOfRounds(result) === this.#round);
    if (hosted.match && match?.common.round_over && !isRecorded) {
      const occupants = occupantsIn(this.#dependencies.entry, hosted.chairs);
      await recordRounds(hosted, match, hosted.match.id, occupants);
      this.#hasNewRounds = true;
    }
    await this.#dependencies.store();
  }

  #publish() {
    const playing = this.#playing.map(({ key }) => key);
    this.#lastCaller.follow(this.#hosted.match?.id ?? null, this.#match?.common, playing);
    for (const { key, done, refusal = null } of membersIn(this.#hosted.chairs)) {
      const presence = this.#presenceOf(key);
      const table = tableSnapshot(this.#hosted, key, {
        hostKey: this.table.keys.public,
        host: this.#host,
        botFault: this.#botFault,
        seatChanges: this.#seatChanges,
        presenceOf: (other) => this.#presenceOf(other),
        isReady: this.#isReady,
        isCalled: (other) => !!this.#lastCaller.dueFrom(other),
      });
      const update = this.#match?.updates.get(table.own);
      const snapshot = { table, update, done, refusal };
      const text = JSON.stringify({ ...snapshot, update: { ...update, sheets: null } });
      const isNew = text !== presence.told?.text;
      if (isNew) presence.told = { revision: ++this.#number, text, snapshot };
      if (this.#hasNewRounds && presence.online) this.#dependencies.tell(key, "finishedRounds");
      if (isNew && presence.online) this.#dependencies.tell(key, "snapshot");
    }
    this.#hasNewRounds = false;
  }

  /** @param {string} key */
  #presenceOf(key) {
    const presence = this.#presences.get(key) ?? new Presence();
    this.#presences.set(key, presence);
    return presence;
  }
}
