// Stepping through a game: #/replay/ID/ROUND for one in the history, or ~SLOT for one in progress.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { GAMES } from "../games/index.js";
import { isDialogOpen } from "../ui/dialog.js";
import { engine } from "../engine/engine.js";
import { BadInput, faultIn } from "../store/formats.js";
import { loadKept, startSideGame } from "../store/history.js";
import { icon } from "../ui/icons.js";
import { awaitEngine } from "../engine/loading.js";
import { lastSetup, loadSave, newSave, routeOf } from "../store/saves.js";
import { seatNames, settingsEvents } from "../store/settings.js";
import { shareChallenge, shareReplay } from "./share.js";
import { newId, randomNumber } from "../store/storage.js";
import { capital } from "../ui/words.js";
import { openLog, openMenu } from "../table/menu.js";
import { openReview } from "./review.js";
import { stillScene } from "../table/scene.js";
import { TableScreen } from "../table/screen.js";

class Replay {
  key = newId();
  round = 0;
  step = 0;
  hands = false;
  note = "";
  /** How many actions each round has. @type {number[]} */
  steps = [];
  /** @type {Json[]} */
  sheets = [];
  #fetching = false;
  #wanted = "";

  /** @param {HTMLElement} host @param {AbortSignal} signal @param {Kept} kept @param {string} [back] the match's route */
  constructor(host, signal, kept, back) {
    this.kept = kept;
    this.back = back;
    this.signal = signal;
    this.seat = kept.seat;
    this.game = GAMES[kept.game];
    this.screen = new TableScreen(host, this.game, signal);
  }

  /** Scrubbing outruns the engine, so only the latest wish is fetched. @param {Partial<Replay>} changes */
  async go(changes) {
    Object.assign(this, { note: "", ...changes });
    this.step = Math.max(0, Math.min(this.step, this.steps[this.round]));
    const { key, seat, round, step, hands } = this;
    this.#wanted = JSON.stringify({ key, seat, round, step, hands });
    if (this.#fetching) return;
    this.#fetching = true;
    for (let shown = ""; shown !== this.#wanted && !this.signal.aborted; ) {
      shown = this.#wanted;
      const moment = await engine.call("moment", JSON.parse(shown));
      const sheets = this.sheets.slice(0, moment.view.round - Number(moment.view.phase !== "over"));
      if (!this.signal.aborted) this.#show(stillScene({ ...moment, sheets }, this.kept.names));
    }
    this.#fetching = false;
  }

  review() {
    return openReview(this, ({ step, made_name, better_name, reason }) =>
      this.go({
        step,
        hands: false,
        note: `Chosen: ${made_name}. Better: ${better_name}. ${reason}`,
      }),
    );
  }

  async #playFromHere() {
    const { game, seat, round, key } = this;
    const position = this.steps.slice(0, round).reduce((sum, count) => sum + count, this.step);
    const seed = randomNumber();
    const record = await engine.call("cut", { key, position, seed });
    const setup = { ...lastSetup(game), players: this.kept.names.length };
    await startSideGame(newSave(game, "practice", setup, { seat, seed, record, round }));
  }

  /** @param {Scene} scene */
  #show(scene) {
    const { game, kept, screen } = this;
    const { deals } = kept;
    /** @type {[string, () => unknown][]} */
    const more = [
      [`Review this ${game.round}`, () => this.review()],
      [
        "Share this replay",
        () => shareReplay({ ...kept, seat: this.seat }, this.steps.length, this.round),
      ],
    ];
    if (deals) more.push(["Challenge a friend", () => shareChallenge(game.id, deals)]);
    const lines = scene.events.slice(-4).map((event) => game.tell(event, scene));
    screen.show({
      scene,
      back: this.back ?? "#/history",
      tools: [
        { label: `Review this ${game.round}`, icon: "hint", key: "h", run: () => this.review() },
        { label: "Log and scores", icon: "log", key: "l", run: () => openLog(game, scene) },
        { label: "Menu", icon: "menu", key: "m", run: () => openMenu(screen, kept.record, more) },
      ],
      chips: [
        {
          label: "All hands",
          key: "a",
          kind: "minor",
          pressed: this.hands,
          run: () => this.go({ hands: !this.hands }),
        },
        {
          label: "Play from here",
          run: scene.view.phase !== "over" && (() => this.#playFromHere()),
          why: `This ${game.round} is over`,
        },
      ],
      prompt: lines.findLast(Boolean) ?? "",
      coaching: this.note,
      buttons: [],
      instead: this.#controls(),
    });
  }

  #controls() {
    /** @param {string} label @param {string[]} options @param {number} chosen @param {(index: number) => void} pick */
    const select = (
      label,
      options,
      chosen,
      pick,
    ) => html`<select aria-label=${label} @change=${(/** @type {Json} */ event) => pick(event.target.selectedIndex)}>
      ${options.map((option, index) => html`<option .selected=${live(index === chosen)}>${option}</option>`)}
    </select>`;
    const rounds = this.steps.map((_, index) => `${capital(this.game.round)} ${index + 1}`);
    const scrub = (/** @type {Json} */ event) => this.go({ step: event.target.valueAsNumber });
    return html`<div class="scrubber">
      ${select(capital(this.game.round), rounds, this.round, (round) => this.go({ round, step: 0 }))}
      ${select("Seat", this.kept.names, this.seat, (seat) => this.go({ seat }))}
      <button class="icon" aria-label="Step back" @click=${() => this.go({ step: this.step - 1 })}>${icon("back")}</button>
      <input type="range" aria-label="Step" min="0" max=${this.steps[this.round]} .value=${live(String(this.step))} @input=${scrub} />
      <button class="icon" aria-label="Step forward" @click=${() => this.go({ step: this.step + 1 })}>${icon("forward")}</button>
    </div>`;
  }
}

/** @param {string} id @returns {Promise<{kept: Kept, back?: string}>} */
async function find(id) {
  const save = id.startsWith("~") ? await loadSave(id.slice(1)) : undefined;
  if (save?.record) {
    const names = seatNames(save.seat, save.levels.length);
    return { kept: { ...save, record: save.record, names, deals: null }, back: routeOf(save) };
  }
  const kept = await loadKept(id);
  const fault = kept ? faultIn("game", kept) : "it is not stored in this browser";
  if (!kept || fault) throw new BadInput(`That game cannot be replayed: ${fault}.`);
  return { kept };
}

/** @type {Page} */
export async function replayPage(host, signal, id = "", round = "0", then = "") {
  const { kept, back } = await find(id);
  await awaitEngine(host, signal);
  const replay = new Replay(host, signal, kept, back);
  await engine.open(replay.key, kept.record);
  signal.addEventListener("abort", () => engine.close(replay.key));
  const { steps, sheets, game, seats } = await engine.call("outline", {
    key: replay.key,
    seat: kept.seat,
  });
  if (game !== kept.game || seats !== kept.names.length)
    throw new BadInput("That game’s record is damaged.");
  // The round being played stays secret, and one that was only dealt is not worth showing.
  const count = back ? sheets.length : Math.max(1, steps.length - Number(steps.at(-1) === 0));
  if (!count) throw new BadInput("A round can be replayed once it is over.");
  const first = Math.max(0, Math.min(Math.trunc(Number(round)) || 0, count - 1));
  await replay.go({ steps: steps.slice(0, count), sheets, round: first });
  /** @param {KeyboardEvent} event */
  const onKey = ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const typing = /** @type {Element} */ (target).matches("input, select");
    if (by && !typing && !isDialogOpen()) replay.go({ step: replay.step + by });
  };
  addEventListener("keydown", onKey, { signal });
  settingsEvents.addEventListener("change", () => replay.go({}), { signal });
  if (then === "review") replay.review().catch(() => {});
}
