// Stepping through a game, from any seat.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { settingsEvents } from "../store/settings.js";
import { isDialogOpen } from "../ui/dialog.js";
import { reportFailure } from "../ui/failures.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { openLog } from "./log.js";
import { openMenu } from "./menu.js";
import { openReview } from "./review.js";
import { stillScene } from "./scene.js";
import { TableScreen } from "./screen.js";

/**
 * @typedef {{seat: number, round: number, step: number, hands: boolean}} Viewpoint
 * @typedef {object} Showing
 * @property {Game} game
 * @property {import("../session/replay.js").Recording} recording
 * @property {number[]} steps how many actions each round on show has
 * @property {Player[]} players
 * @property {string} back where the corner button goes
 * @property {boolean} inProgress whether that is the match itself
 * @property {(viewpoint: Viewpoint) => import("./menu.js").MenuItem[]} menu
 * @property {(viewpoint: Viewpoint) => void} playFrom
 */

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

export class Replay {
  /** @type {Viewpoint} */
  #wanted = { seat: 0, round: 0, step: 0, hands: false };
  #note = "";
  #fetching = false;
  #showing;
  #screen;

  /** @param {HTMLElement} host @param {AbortSignal} signal @param {Showing} showing */
  constructor(host, signal, showing) {
    this.#showing = showing;
    this.#screen = new TableScreen(host, showing.game, signal);
    /** @param {KeyboardEvent} event */
    const onKey = ({ key, target }) => {
      const by = ARROWS[key];
      const typing = /** @type {Element} */ (target).matches("input, select");
      if (by && !typing && !isDialogOpen()) this.#stepBy(by);
    };
    addEventListener("keydown", onKey, { signal });
    settingsEvents.addEventListener("change", () => this.#move({}, this.#note), { signal });
  }

  /** Scrubbing outruns the engine, so only the latest wish is fetched. @param {Partial<Viewpoint>} changes */
  async go(changes, note = "") {
    const wanted = { ...this.#wanted, ...changes };
    const step = Math.max(0, Math.min(wanted.step, this.#showing.steps[wanted.round]));
    this.#wanted = { ...wanted, step };
    this.#note = note;
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      for (let shown = null; shown !== this.#wanted; ) {
        shown = this.#wanted;
        this.#show(await this.#showing.recording.momentAt(shown));
      }
    } finally {
      this.#fetching = false;
    }
  }

  review() {
    const { game, recording, players, back, inProgress } = this.#showing;
    const { seat, round } = this.#wanted;
    openReview({
      title: t("review-title", { name: players[seat].name, unit: game.unit, number: round + 1 }),
      review: (progress, signal) => recording.review(round, seat, progress, signal),
      show: ({ step, made_name: made, better_name: better, reason }) =>
        this.#move({ step, hands: false }, t("review-note", { made, better, reason })),
      back: inProgress ? back : undefined,
    });
  }

  /** @param {Partial<Viewpoint>} changes @param {string} [note] */
  #move(changes, note) {
    this.go(changes, note).catch(reportFailure);
  }

  /** @param {number} by */
  #stepBy(by) {
    this.#move({ step: this.#wanted.step + by });
  }

  /** @param {ReplayMoment} moment */
  #show(moment) {
    const { game, players, back, menu, playFrom } = this.#showing;
    const { unit } = game;
    const scene = { ...stillScene(moment, players), hands: moment.hands };
    const review = { label: t("table-review", { unit }), run: () => this.review() };
    const showMenu = () =>
      openMenu(this.#screen, [{ ...review, first: true }, ...menu(this.#wanted)]);
    const latest = scene.events.findLast((event) => game.tell(event, scene));
    this.#screen.show({
      scene,
      back,
      tools: [
        { ...review, icon: "hint", key: "h" },
        { label: t("table-log"), icon: "log", key: "l", run: () => openLog(game, scene) },
        { label: t("table-menu"), icon: "menu", key: "m", run: showMenu },
      ],
      chips: [
        {
          label: t("table-all-hands"),
          key: "a",
          kind: "minor",
          pressed: this.#wanted.hands,
          run: () => this.#move({ hands: !this.#wanted.hands }),
        },
        {
          label: t("replay-play-from-here"),
          run: !scene.roundOver && (() => playFrom(this.#wanted)),
          why: t("table-round-is-over", { unit }),
        },
      ],
      prompt: (latest && game.tell(latest, scene)) ?? "",
      coaching: this.#note,
      buttons: [],
      instead: this.#controls(),
    });
  }

  #controls() {
    const { game, steps, players } = this.#showing;
    const { unit } = game;
    const wanted = this.#wanted;
    const rounds = steps.map((_, index) => t("replay-round", { unit, number: index + 1 }));
    const names = players.map(({ name }) => name);
    /** @param {Event} event */
    const scrub = ({ target }) =>
      this.#move({ step: /** @type {HTMLInputElement} */ (target).valueAsNumber });
    return html`<div class="scrubber">
      ${select(t("table-round", { unit }), rounds, wanted.round, (round) => this.#move({ round, step: 0 }))}
      ${select(t("replay-seat"), names, wanted.seat, (seat) => this.#move({ seat }))}
      <button class="icon" aria-label=${t("replay-step-back")} @click=${() => this.#stepBy(-1)}>${icon("back")}</button>
      <input type="range" aria-label=${t("replay-step")} min="0" max=${steps[wanted.round]} .value=${live(String(wanted.step))} @input=${scrub} />
      <button class="icon" aria-label=${t("replay-step-forward")} @click=${() => this.#stepBy(1)}>${icon("forward")}</button>
    </div>`;
  }
}

/** @param {string} label @param {string[]} options @param {number} chosen @param {(index: number) => void} pick */
function select(label, options, chosen, pick) {
  /** @param {Event} event */
  const onChange = ({ target }) => pick(/** @type {HTMLSelectElement} */ (target).selectedIndex);
  return html`<select aria-label=${label} @change=${onChange}>
    ${options.map((option, index) => html`<option .selected=${live(index === chosen)}>${option}</option>`)}
  </select>`;
}
