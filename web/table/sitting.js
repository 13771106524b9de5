// A person at a table of the engine's: what they see, what they are in the middle of, and the beat
// of everyone else's moves. A match and a lesson differ in who makes those moves.

import { dialogs, isDialogOpen } from "../ui/dialog.js";
import { engine, Refusal } from "../engine/engine.js";
import { engineStatus } from "../engine/loading.js";
import { seatNames, settingsEvents } from "../store/settings.js";
import { newId } from "../store/storage.js";
import { beat, sleep } from "../session/pace.js";
import { idle, stillScene } from "./scene.js";
import { TableScreen } from "./screen.js";

export class Sitting {
  key = newId();
  /** The engine's latest snapshot. @type {Json} */
  picture = null;
  doing = idle();
  seat = 0;
  round = 0;
  /** Whether the engine has this table open. */
  opened = false;
  paused = false;
  /** Whether the rest of the round is being skipped. */
  hurrying = false;
  /** Words from the coach, which stand in for the prompt. */
  coaching = "";
  /** Rises whenever a planned move is no longer wanted. */
  #plan = 0;
  /** The position at which the next move has been planned already. */
  #planned = "";
  #acting = false;
  /** @type {{question: string, answer: Json}} */
  #advice = { question: "", answer: null };
  /** @type {Promise<unknown>} */
  #keeping = Promise.resolve();

  /** @param {HTMLElement} host @param {Game} game @param {AbortSignal} signal */
  constructor(host, game, signal) {
    this.game = game;
    this.signal = signal;
    this.screen = new TableScreen(host, game, signal);
    for (const source of [dialogs, settingsEvents, engine]) {
      source.addEventListener("change", () => this.changed(), { signal });
    }
    document.addEventListener("visibilitychange", () => this.changed(), { signal });
    signal.addEventListener("abort", () => engine.close(this.key));
  }

  /** @returns {Scene} */
  get scene() {
    return {
      ...stillScene(this.picture, seatNames(this.seat, this.picture.view.counts.length)),
      live: true,
      doing: this.doing,
      advice: this.#advice.answer,
      act: (action) => this.choose(action),
      changed: () => this.changed(),
    };
  }

  /** The next move that is not the person's to choose. @returns {Promise<Move | null>} */
  async nextMove() {
    return null;
  }

  /** What goes around the scene. @param {Scene} scene @returns {Omit<import("./screen.js").Frame, "scene">} */
  frame(scene) {
    const ready = this.opened && engine.state === "ready";
    return {
      tools: [],
      prompt: this.game.prompt(scene),
      coaching: this.coaching,
      buttons: this.game.buttons(scene),
      chips: this.game.chips?.(scene),
      instead: ready ? undefined : engineStatus(),
    };
  }

  /** Called with each new snapshot, before it is shown. @param {Json} _picture @returns {Promise<boolean>} whether to go on */
  async keep(_picture) {
    return true;
  }

  /** The person's own action. @param {string} action */
  async choose(action) {
    if (this.opened) await this.act([this.seat, action], true);
  }

  /** @param {Move} move @param {boolean} chosen by the person */
  async act([actor, action], chosen) {
    if (this.#acting) return chosen && this.screen.refuse("The table moved on just before that");
    this.#acting = true;
    const { key, seat, round } = this;
    try {
      const request = { key, position: this.picture.position, actor, action, seat, round };
      const picture = await engine.call("act", request);
      if (chosen) this.decided();
      await this.adopt(picture, this.picture.events.length, chosen && action !== "tichu");
    } catch (error) {
      if (error instanceof Refusal && !this.signal.aborted) this.screen.refuse(error.message);
      else if (engine.state !== "failed" && !this.signal.aborted) throw error;
    } finally {
      this.#acting = false;
    }
    this.#planned = "";
    this.#advance();
  }

  /** Called when the engine has accepted the person's action. */
  decided() {
    this.coaching = "";
  }

  /** Fetches the snapshot of the round on show. @param {number} [told] how many of its events are old news */
  async refresh(told = Infinity) {
    const { key, seat, round } = this;
    this.#planned = "";
    await this.adopt(await engine.call("snapshot", { key, seat, round }), told);
  }

  /** @param {Json} picture @param {number} told @param {boolean} spent whether the selection has been used */
  async adopt(picture, told, spent = false) {
    // In turn, or a snapshot that is slow to save would be shown after a later one.
    const keeping = this.#keeping.then(() => this.keep(picture));
    this.#keeping = keeping.catch(() => {});
    if (!(await keeping) || this.signal.aborted) return;
    this.picture = picture;
    const { selected, gifts, holding, asking } = idle();
    if (spent) Object.assign(this.doing, { selected, gifts, holding, asking });
    this.heard(picture.events.slice(told));
    this.changed();
  }

  /** @param {Json[]} events */
  heard(events) {
    this.screen.announce(events, this.scene);
  }

  changed() {
    if (!this.picture || this.signal.aborted) return;
    this.#seekAdvice();
    const { scene } = this;
    this.screen.show({ scene, ...this.frame(scene) });
    this.#advance();
  }

  #seekAdvice() {
    const asked = this.opened ? this.game.question(this.scene) : null;
    const question = asked ? JSON.stringify([this.picture.position, this.round, asked]) : "";
    if (question === this.#advice.question) return;
    // The old answer stays up meanwhile, marked, so that nothing flickers.
    const advice = {
      question,
      answer: asked && this.#advice.answer && { ...this.#advice.answer, stale: true },
    };
    this.#advice = advice;
    if (!asked) return;
    const request = { key: this.key, seat: this.seat, question: asked };
    engine.call("advise", request).then(
      (answer) => {
        advice.answer = answer;
        if (this.#advice === advice) this.changed();
      },
      () => {},
    );
  }

  get halted() {
    const { doing, picture } = this;
    const waits =
      this.paused || doing.holding || doing.prelude !== null || isDialogOpen() || document.hidden;
    return waits || !this.opened || this.signal.aborted || picture.view.phase === "over";
  }

  async #advance() {
    const automatic = !this.halted && this.game.automatic(this.scene);
    const pace = this.hurrying ? 0 : beat();
    const situation = this.halted ? "" : `${this.picture.position} ${automatic} ${pace}`;
    if (this.#acting || (situation && situation === this.#planned)) return;
    this.#planned = situation;
    const [plan, started] = [++this.#plan, performance.now()];
    if (!situation) return;
    const others = await this.nextMove().catch(() => null);
    /** @type {Move | null} */
    const move = others ?? (automatic ? [this.seat, automatic] : null);
    if (!move || plan !== this.#plan) return;
    // Thinking is part of the pause, so its length tells nothing.
    const pause = this.hurrying ? 0 : this.game.pause(this.scene, move, pace);
    await sleep(pause - (performance.now() - started));
    if (
      plan === this.#plan &&
      !this.halted &&
      this.#planned.startsWith(`${this.picture.position} `)
    ) {
      await this.act(move, false);
    }
  }
}
