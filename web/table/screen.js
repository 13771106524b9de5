// A table on screen. HTML lays out the zones, the game fills them with pieces, and the stage draws.

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { icon } from "../ui/icons.js";
import { fontsReady } from "../stage/faces.js";
import { watchGestures } from "../stage/gestures.js";
import { playSound } from "../stage/sound.js";
import { Stage } from "../stage/stage.js";
import { watchKeys } from "./keys.js";
import { flight } from "../session/pace.js";
import { buttonOf, seatOf, toolOf, twinOf } from "./parts.js";

/**
 * What a match, a lesson or a replay puts around the scene.
 * @typedef {object} Frame
 * @property {Scene} scene
 * @property {import("./parts.js").Tool[]} tools
 * @property {Html} prompt
 * @property {Button[]} buttons
 * @property {Html} [instead] shown in place of the buttons
 * @property {Button[]} [chips]
 * @property {string} [coaching]
 * @property {string} [back] where the corner button goes
 */

const DOUBLE_TAP = 350;
const SPOKEN_LINES = 12;

export class TableScreen {
  /** @type {Frame | undefined} */
  frame;
  /** Those that can be pressed. @type {Piece[]} */
  pieces = [];
  /** @type {Zones} */
  #zones = {};
  #focused = "";
  #lastTap = -Infinity;
  #refusal = "";
  #banner = { text: "", count: 0 };
  #fontsIn = false;
  #stage;
  #parts;

  /** @param {HTMLElement} host @param {Game} game @param {AbortSignal} signal */
  constructor(host, game, signal) {
    this.game = game;
    document.title = `${game.title} · Teahouse`;
    render(
      html`<main class="table" data-game=${game.id}>
        <h1 class="unseen" tabindex="-1">${game.title}</h1>
        <div class="frame"></div>
        <canvas aria-hidden="true"></canvas>
        <div class="twin" role="group" aria-label="Your hand"></div>
        <div class="unseen" role="log" aria-label="What has happened"></div>
      </main>`,
      host,
    );
    this.root = /** @type {HTMLElement} */ (host.querySelector(".table"));
    const [, frame, canvas, twin, log] = /** @type {HTMLElement[]} */ ([...this.root.children]);
    this.#parts = { frame, twin, log };
    this.#stage = new Stage(/** @type {HTMLCanvasElement} */ (canvas));
    watchGestures(this.root, this.#stage, () => this.pieces, {
      press: (id) => this.#pressPiece(id),
      drop: (...where) => this.#drop(...where),
    });
    watchKeys(this, signal);
    twin.addEventListener("focusin", (/** @type {Json} */ { target }) => {
      this.#focused = target.dataset.piece;
      render(twinOf(this.pieces, this.#focused), twin);
    });
    const resizing = new ResizeObserver(() => this.#place(0));
    resizing.observe(this.root);
    signal.addEventListener("abort", () => resizing.disconnect());
    fontsReady.then(() => {
      this.#fontsIn = true;
      this.#place(0);
    });
  }

  /** @param {Frame} frame */
  show(frame) {
    const [focused, first] = [document.activeElement, !this.frame];
    const asked = this.root.querySelector(".choice");
    const place = this.pieces.findIndex((piece) => piece.id === this.#focused);
    const hadFocus = this.root.contains(focused);
    this.frame = frame;
    this.root.classList.toggle("open-hands", !!frame.scene.hands);
    render(this.#html(frame), this.#parts.frame);
    this.#refusal = "";
    this.#place(first ? 0 : flight());
    const asking = this.root.querySelector(".choice");
    if (asking && !asked) asking.querySelector("button")?.focus();
    else if (hadFocus && document.activeElement === document.body) {
      if (focused?.isConnected) /** @type {HTMLElement} */ (focused).focus();
      else this.focusPiece(place);
    }
  }

  /** Says why something cannot be done, until the next redraw. @param {string} reason */
  refuse(reason) {
    this.#refusal = reason;
    if (this.frame) this.show(this.frame);
  }

  /** Tells, sounds and flags what has just happened. @param {Json[]} events @param {Scene} scene */
  announce(events, scene) {
    for (const event of events) {
      const { sound, banner, shake } = this.game.cue(event, scene);
      this.speak(this.game.tell(event, scene));
      if (sound) playSound(sound);
      if (banner) this.#banner = { text: banner, count: this.#banner.count + 1 };
      if (shake && flight()) {
        const translate = ["0", "-6px 3px", "5px -3px", "-3px 2px", "0"];
        this.root.querySelector("canvas")?.animate({ translate }, 320);
      }
    }
  }

  /** @param {string | null} line */
  speak(line) {
    const { log } = this.#parts;
    if (line) log.append(Object.assign(document.createElement("p"), { textContent: line }));
    while (log.children.length > SPOKEN_LINES) log.firstElementChild?.remove();
  }

  /** @param {number} place */
  focusPiece(place) {
    const buttons = this.#parts.twin.querySelectorAll("button");
    const nearest = buttons[Math.max(0, Math.min(place, buttons.length - 1))];
    (
      nearest ??
      this.root.querySelector(".actions .primary") ??
      this.root.querySelector("h1")
    )?.focus();
  }

  /** @type {import("./parts.js").Press} */
  press = (button, event) => {
    const tapped = event.detail > 0;
    if (tapped && event.timeStamp - this.#lastTap < DOUBLE_TAP) return;
    // Stepping through sorts and plays is meant to be quick, and acts on nothing.
    if (tapped && button.run && button.kind !== "minor" && !("icon" in button))
      this.#lastTap = event.timeStamp;
    if (button.run) button.run();
    else if (button.why) this.refuse(button.why);
  };

  /** @param {string} id @param {number} to */
  reorder(id, to) {
    const scene = /** @type {Frame} */ (this.frame).scene;
    const order = this.game.handOrder(scene);
    if (!order.includes(id) || to < 0) return;
    scene.doing.order = order.filter((other) => other !== id).toSpliced(to, 0, id);
    scene.changed();
  }

  /** @param {string} id */
  #pressPiece(id) {
    this.#lastTap = -Infinity;
    if (this.frame) this.game.press(this.frame.scene, id);
  }

  /** @param {string} id @param {number} _x @param {number} y @param {Piece} [on] */
  #drop(id, _x, y, on) {
    const scene = /** @type {Frame} */ (this.frame).scene;
    const order = this.game.handOrder(scene);
    if (y < this.#zones.hand.y - 12 || !order.includes(id)) this.game.drop(scene, id, on?.id);
    else if (on) this.reorder(id, order.indexOf(on.id));
  }

  /** @param {number} time */
  #place(time) {
    if (!this.frame || !this.#fontsIn || !this.root.isConnected) return;
    const origin = this.root.getBoundingClientRect();
    for (const zone of this.root.querySelectorAll("[data-zone]")) {
      const { left, top, width: w, height: h } = zone.getBoundingClientRect();
      const name = zone.getAttribute("data-zone") ?? "";
      this.#zones[name] = { x: left - origin.left, y: top - origin.top, w, h };
    }
    const layout = this.game.layout(this.frame.scene, this.#zones);
    this.pieces = this.frame.scene.live ? layout.pieces.filter((piece) => piece.label) : [];
    this.#stage.show(layout, time);
    render(twinOf(this.pieces, this.#focused), this.#parts.twin);
    if (!performance.getEntriesByName("table-drawn").length) {
      requestAnimationFrame(() => performance.mark("table-drawn"));
    }
  }

  /** @param {Frame} frame */
  #html({ scene, tools, prompt, buttons, instead, chips = [], coaching, back }) {
    const { game, press } = this;
    const choice = scene.live && !instead ? game.choice?.(scene) : null;
    const { text, count } = this.#banner;
    return html`<header class="bar">
        <a class="button icon" href=${back ?? "#/"} aria-label=${back ? "Back" : "Home"}>${icon(back ? "back" : "home")}</a>
        <div class="headline">${game.headline(scene)}</div>
        ${tools.map((tool) => toolOf(tool, press))}
      </header>
      <div class="board">
        ${game.places(scene).map((place, seat) => seatOf(game, scene, seat, place))}
        <div class="centre"><div class="stage" data-zone="centre"></div>${game.centre(scene)}</div>
        <div class="chips">${chips.map((chip) => buttonOf(chip, press))}</div>
        ${text ? keyed(count, html`<div class="banner" aria-hidden="true">${text}</div>`) : nothing}
        ${
          choice
            ? html`<div class="choice" role="group" aria-label=${choice.title}>
                <p>${choice.title}</p>
                <div>${choice.buttons.map((button) => buttonOf(button, press))}</div>
              </div>`
            : nothing
        }
      </div>
      <div class="prompt ${coaching ? "coaching" : ""}" role="status">
        <p>${this.#refusal ? html`<b class="refusal">${this.#refusal}</b>` : coaching || prompt}</p>
      </div>
      <div class="hand" data-zone="hand"></div>
      <div class="actions">${instead ?? buttons.map((button) => buttonOf(button, press))}</div>`;
  }
}
