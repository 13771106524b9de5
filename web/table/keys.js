// Playing by keyboard, and the sheet that lists the keys.

import { html } from "lit-html";
import { isDialogOpen, openDialog } from "../ui/dialog.js";
import { settings } from "../store/settings.js";

/** @typedef {import("./screen.js").TableScreen} TableScreen */

/** Keys that read something out. @type {Record<string, [string, (game: Game, scene: Scene) => string]>} */
const READERS = {
  c: [
    "Read your hand",
    (game, { view }) => `Your hand: ${view.hand.map(game.deck.words).join(", ") || "empty"}.`,
  ],
  v: ["Read the table", (game, scene) => game.tableWords(scene)],
  x: ["Read the score", (game, scene) => game.scoreWords(scene)],
};
const MOVING = [
  ["← →", "Move along your hand"],
  ["Shift ← →", "Move a card within your hand"],
  ["Space", "Select or unselect"],
  ["Enter", "Play what is selected"],
  ["Esc", "Clear the selection"],
  ["Tab", "Go to the buttons"],
];

/** @param {TableScreen} screen */
function keyed({ frame }) {
  const all = frame
    ? [...(frame.instead ? [] : frame.buttons), ...(frame.chips ?? []), ...frame.tools]
    : [];
  return all.filter((button) => button.key);
}

/** @param {TableScreen} screen */
export function openKeys(screen) {
  const rows = [
    ...(screen.frame?.scene.live ? MOVING : [["← →", "Step back and forward"]]),
    ...keyed(screen).map(({ key = "", label }) => [key.toUpperCase(), label]),
    ...Object.entries(READERS).map(([key, [label]]) => [key.toUpperCase(), label]),
    ["?", "This sheet"],
  ];
  const row = (/** @type {string[]} */ [key, label]) =>
    html`<tr><th scope="row"><kbd>${key}</kbd></th><td>${label}</td></tr>`;
  openDialog("Keys", () => html`<table class="keys">${rows.map(row)}</table>`);
}

/** @param {TableScreen} screen @param {AbortSignal} signal */
export function watchKeys(screen, signal) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const typing = /** @type {Element} */ (event.target).matches?.("input, select, textarea");
    if (isDialogOpen() || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    // A key held down must not answer the next question too.
    const repeats = event.repeat && !event.key.startsWith("Arrow") && event.key !== "Tab";
    if (repeats ? event.key === "Enter" : handle(screen, event)) event.preventDefault();
  };
  addEventListener("keydown", listener, { signal });
}

/** @param {TableScreen} screen @param {KeyboardEvent} event @returns {boolean} whether the key was used */
function handle(screen, event) {
  const { frame, game } = screen;
  if (!frame) return false;
  const key = event.key.toLowerCase();
  if (frame.scene.live && handleHand(screen, frame, event)) return true;
  if (!settings.shortcuts) return false;
  const button = keyed(screen).find((candidate) => candidate.key === key);
  if (button) screen.press(button, new MouseEvent("click"));
  else if (key === "?") openKeys(screen);
  else if (Object.hasOwn(READERS, key)) screen.speak(READERS[key][1](game, frame.scene));
  else return false;
  return true;
}

/** @param {TableScreen} screen @param {import("./screen.js").Frame} frame @param {KeyboardEvent} event */
function handleHand(screen, { scene, buttons, instead }, { key, shiftKey, target }) {
  const element = /** @type {HTMLElement} */ (target);
  const id = element.dataset?.piece;
  const step = { ArrowLeft: -1, ArrowRight: 1, Home: -99, End: 99 }[key];
  const choices = [...(element.closest?.(".choice")?.querySelectorAll("button") ?? [])];
  if (step && choices.length) {
    choices
      .at(
        (choices.indexOf(/** @type {HTMLButtonElement} */ (element)) + Math.sign(step)) %
          choices.length,
      )
      ?.focus();
  } else if (step && shiftKey && id) {
    screen.reorder(id, Math.max(0, screen.game.handOrder(scene).indexOf(id) + step));
  } else if (step) {
    screen.focusPiece(id ? screen.pieces.findIndex((piece) => piece.id === id) + step : -99 * step);
  } else if (key === "Escape") {
    Object.assign(scene.doing, { selected: [], asking: false, holding: false });
    scene.changed();
  } else if (key === "Enter" && (id || !element.matches?.("button, a"))) {
    const primary = instead ? undefined : buttons.find((button) => button.kind === "primary");
    // With nothing to play, Enter on a card selects it, as on any button.
    if (!primary || (id && !primary.run)) return false;
    screen.press(primary, new MouseEvent("click"));
  } else {
    return false;
  }
  return true;
}
