// A match against bots, saved after every action.

import { html } from "lit-html";
import { expertStanding } from "../pages/daily.js";
import { engine } from "../engine/engine.js";
import { fileSave, goTo } from "../store/history.js";
import { askToKeepStorage } from "../pages/offline.js";
import { openRules } from "./rules-dialog.js";
import { storeSave } from "../store/saves.js";
import { botMove } from "./bots.js";
import { openLog, openMenu } from "./menu.js";
import { beat, sleep } from "../session/pace.js";
import { idle } from "./scene.js";
import { afterRound, openSheet } from "./sheet.js";
import { Sitting } from "./sitting.js";

export class Match extends Sitting {
  /** Whether another tab has played on in this game. */
  overtaken = false;
  #busy = false;
  /** @type {Set<string>} */
  #explained = new Set();
  /** @type {Promise<unknown>} */
  #saving = Promise.resolve();

  /** @param {HTMLElement} host @param {Game} game @param {AbortSignal} signal @param {Save} save */
  constructor(host, game, signal, save) {
    super(host, game, signal);
    this.save = save;
    this.seat = save.seat;
    this.round = save.round;
  }

  async open() {
    const { game, save } = this;
    const fresh = !save.record;
    save.record ??= await engine.call("create", {
      game: game.id,
      options: game.options(save.setup),
      seed: save.seed,
    });
    await engine.open(this.key, /** @type {string} */ (save.record));
    if (this.signal.aborted) return engine.close(this.key);
    const outline = await engine.call("outline", { key: this.key, seat: this.seat });
    if (outline.game !== game.id || outline.seats !== save.levels.length) {
      throw new RangeError("its record is of another game");
    }
    this.round = Math.min(this.round, outline.steps.length - 1);
    this.opened = true;
    await this.refresh(fresh ? 0 : Infinity);
    if (!fresh && this.picture?.view.phase === "over") this.#closeRound(0);
  }

  /** @override */
  get scene() {
    return { ...super.scene, guided: this.save.kind === "guided", setup: this.save.setup };
  }

  /** @override */
  get halted() {
    return this.overtaken || this.#busy || super.halted;
  }

  /** @override */
  nextMove() {
    return botMove(this.key, this.save, this.scene.names);
  }

  /** @override @param {string} action */
  async choose(action) {
    if (!this.overtaken && !this.#busy) await super.choose(action);
  }

  /** @override */
  decided() {
    super.decided();
    this.save.marks.push(this.picture.position);
    this.paused = false;
  }

  /** @override @param {Json} snapshot */
  async keep({ record, ...picture }) {
    const { save, round } = this;
    const unchanged =
      save.record === record && save.round === round && save.picture?.position === picture.position;
    if (this.signal.aborted || unchanged) return true;
    Object.assign(save, { record, round, picture });
    // The history comes first: a save that is over is taken to be in it.
    if (picture.winners.length) await fileSave(save);
    if (picture.sheets.length) askToKeepStorage();
    return this.#store();
  }

  /** @override @param {Json[]} events */
  heard(events) {
    if (!this.hurrying) super.heard(events);
    for (const event of this.save.kind === "guided" ? events : []) {
      const words = this.game.explain(event);
      if (!words || this.#explained.has(words)) continue;
      this.#explained.add(words);
      this.coaching = this.paused ? `${this.coaching} ${words}` : words;
      this.paused = true;
    }
    if (events[0]?.type === "deal") this.#playPrelude();
    if (events.at(-1)?.type === "round_end") this.#closeRound(2 * beat());
  }

  /** @override @param {Scene} scene @returns {Omit<import("./screen.js").Frame, "scene">} */
  frame(scene) {
    const frame = { ...super.frame(scene), tools: this.#tools(scene) };
    const { view } = scene;
    if (this.overtaken) {
      const instead = html`<button class="primary" @click=${() => goTo(location.hash)}>Continue here</button>`;
      return {
        ...frame,
        coaching: "This game has gone on in another tab. Nothing was overwritten.",
        instead,
      };
    }
    if (view.phase === "over") {
      const prompt = this.game.sheetTitle(scene, scene.sheets[view.round - 1]);
      return { ...frame, prompt, coaching: "", chips: [], buttons: afterRound(this) };
    }
    if (this.paused) {
      /** @type {Button} */
      const resume = {
        label: this.coaching ? "Go on" : "Resume",
        kind: "primary",
        run: () => this.#pause(false),
      };
      return { ...frame, prompt: "Paused", buttons: [resume] };
    }
    if (view.out?.includes(this.seat) && !view.waiting.includes(this.seat)) {
      const run = () => {
        this.hurrying = true;
        this.changed();
      };
      return {
        ...frame,
        buttons: [{ label: "Skip to the end of the round", kind: "primary", run }],
      };
    }
    return frame;
  }

  async nextRound() {
    await this.#exclusively(async () => {
      if (this.picture.view.phase !== "over" || this.picture.winners.length) return;
      this.round++;
      this.save.marks = [];
      this.doing = { ...idle(), sort: this.doing.sort };
      await this.refresh(0);
    });
  }

  /** For the daily deal, plays the expert's match if that is still to do. */
  async findRival() {
    if (this.save.kind !== "daily" || this.save.rival) return;
    this.save.rival = { name: "The expert", standing: await expertStanding(this.game, this.save) };
    if (!this.signal.aborted) await this.#store();
  }

  async #store() {
    const storing = this.#saving.then(() => storeSave(this.save));
    this.#saving = storing;
    this.overtaken ||= !(await storing);
    if (this.overtaken) this.changed();
    return !this.overtaken;
  }

  /** @param {Scene} scene @returns {import("./parts.js").Tool[]} */
  #tools({ view }) {
    const ready = this.opened && !this.overtaken;
    const undoes = ready && this.save.marks.length > 0 && !this.picture.winners.length;
    const hints =
      ready &&
      view.legal.length + view.waiting.includes(this.seat) > 0 &&
      this.doing.prelude === null;
    const { paused } = this;
    return [
      {
        label: "Undo",
        icon: "undo",
        key: "u",
        run: undoes && (() => this.#undo()),
        why: "There is nothing to undo",
      },
      {
        label: "Hint",
        icon: "hint",
        key: "h",
        run: hints && (() => this.#hint()),
        why: "You have nothing to decide now",
      },
      {
        label: paused ? "Resume" : "Pause",
        icon: paused ? "play" : "pause",
        key: "k",
        run: () => this.#pause(!paused),
      },
      {
        label: "Log and scores",
        icon: "log",
        key: "l",
        roomy: true,
        run: () => openLog(this.game, this.scene),
      },
      { label: "Rules", icon: "rules", key: "r", roomy: true, run: () => openRules(this.game) },
      { label: "Menu", icon: "menu", key: "m", run: () => openMenu(this.screen, this.save.record) },
    ];
  }

  /** @param {boolean} paused */
  #pause(paused) {
    Object.assign(this, { paused, coaching: "" });
    this.changed();
  }

  /** Runs a job with the bots stopped. @param {() => Promise<void>} job */
  async #exclusively(job) {
    if (this.#busy || this.overtaken) return;
    this.#busy = true;
    try {
      await job();
    } finally {
      this.#busy = false;
      this.changed();
    }
  }

  #undo() {
    return this.#exclusively(async () => {
      const position = this.save.marks.pop();
      await engine.open(this.key, await engine.call("cut", { key: this.key, position }));
      Object.assign(this.doing, { ...idle(), sort: this.doing.sort, order: this.doing.order });
      Object.assign(this, { coaching: "", paused: false });
      this.hurrying = false;
      this.save.undone = true;
      this.screen.speak("Your last decision is undone.");
      await this.refresh();
    });
  }

  #hint() {
    return this.#exclusively(async () => {
      const { action, name, reason, chances } = await engine.call("hint", {
        key: this.key,
        seat: this.seat,
      });
      const call =
        !action?.includes("tichu") && chances.tichu ? ` A Tichu now: ${chances.tichu}%.` : "";
      Object.assign(this, { coaching: `${name}. ${reason}${call}`, paused: false });
      if (action) this.game.suggest(this.scene, action);
    });
  }

  async #playPrelude() {
    const [{ doing }, steps] = [this, beat() ? (this.game.prelude?.(this.scene) ?? []) : []];
    for (const [step, time] of steps.entries()) {
      doing.prelude = step;
      if (step) this.changed();
      await sleep(time);
      if (doing.prelude === null) return;
    }
    doing.prelude = null;
    if (steps.length) this.changed();
  }

  /** @param {number} delay to let the last play be seen */
  async #closeRound(delay) {
    this.hurrying = false;
    this.paused = false;
    const { picture } = this;
    await sleep(delay);
    const due = this.game.sheetOpens || picture.winners.length;
    if (
      due &&
      this.picture === picture &&
      !this.signal.aborted &&
      !document.querySelector("dialog")
    )
      openSheet(this);
  }
}
