// The three gifts: choosing and rearranging them, and looking at them later.

import { html } from "lit-html";
import { openDialog } from "../../ui/dialog.js";
import { picture } from "../../stage/picture.js";
import { spread } from "../../stage/spread.js";
import { deck } from "./deck.js";

/** A gift's number is its seat's distance from the giver, less one. @param {Scene} scene @param {number} gift */
const receiver = ({ view, names }, gift) => names[(view.seat + gift + 1) % 4];

/** From left to right, as the receivers sit. @param {Scene} scene */
const slotOrder = ({ settings }) => (settings.mirror ? [0, 1, 2] : [2, 1, 0]);

/** @param {Scene} scene @returns {(string | null)[]} */
export function giftsOf({ view, doing }) {
  if (view.phase !== "exchange") return [];
  return view.given.length ? view.given : doing.gifts;
}

/** @param {Scene} scene */
export const isGiving = ({ view }) => view.phase === "exchange" && !view.given.length;

/** @param {Scene} scene */
export const slots = (scene) =>
  html`<div class="slots">${slotOrder(scene).map(
    (gift) =>
      html`<div><div data-zone="slot-${gift}"></div><span>${receiver(scene, gift)}</span></div>`,
  )}</div>`;

/** @param {Scene} scene @param {Zones} zones @returns {Piece[]} */
export function slotPieces(scene, zones) {
  const gifts = giftsOf(scene);
  return (gifts.length ? slotOrder(scene) : []).map((gift) => {
    const card = gifts[gift];
    const id = card ?? `slot-${gift}`;
    const [spot] = spread(zones[`slot-${gift}`], 1, { ratio: deck.ratio, widest: 96, anchor: 1 });
    const pressed = scene.doing.selected.includes(id);
    const label = `For ${receiver(scene, gift)}: ${card ? deck.words(card) : "empty"}`;
    return { ...spot, id, face: card ?? "slot", deck, label, pressed, ring: pressed };
  });
}

/** @param {Scene} scene @param {string | undefined} id @returns {number} -1 if it is in no slot */
const slotOf = ({ doing }, id = "") =>
  id.startsWith("slot-") ? Number(id[5]) : doing.gifts.indexOf(id);

/** Moves a card into a slot, or back into the hand. Two gifts change places. @param {Scene} scene @param {string} id @param {number} to */
function move(scene, id, to) {
  const [{ gifts }, from] = [scene.doing, slotOf(scene, id)];
  const card = from < 0 ? id : gifts[from];
  if (from >= 0) gifts[from] = gifts[to] ?? null;
  if (to >= 0) gifts[to] = card;
  scene.doing.selected = [];
  scene.changed();
}

/** @param {Scene} scene */
const firstEmpty = (scene) => slotOrder(scene).find((gift) => !scene.doing.gifts[gift]) ?? -1;

/** A card goes to the marked slot, or else the first empty one. @param {Scene} scene @param {string} id */
export function pressGift(scene, id) {
  const [marked] = scene.doing.selected;
  const [slot, markedSlot] = [slotOf(scene, id), slotOf(scene, marked)];
  if (marked === id) return move(scene, id, -1);
  if (marked && slot >= 0) return move(scene, marked, slot);
  if (slot < 0 && (markedSlot >= 0 || firstEmpty(scene) >= 0)) {
    return move(scene, id, markedSlot >= 0 ? markedSlot : firstEmpty(scene));
  }
  scene.doing.selected = [id];
  scene.changed();
}

/** @param {Scene} scene @param {string} id @param {string} [target] */
export function dropGift(scene, id, target) {
  const to = slotOf(scene, target);
  move(scene, id, to < 0 && slotOf(scene, id) < 0 ? firstEmpty(scene) : to);
}

/** @param {Scene} scene */
export function openGifts(scene) {
  /** @param {string} title @param {string[]} cards */
  const row = (title, cards) =>
    html`<tr><th scope="row">${title}</th>${slotOrder(scene).map((gift) => html`<td>${picture(deck, [cards[gift]], 56)}</td>`)}</tr>`;
  const body = html`<table class="sheet gifts">
    <tr><td></td>${slotOrder(scene).map((gift) => html`<th scope="col">${receiver(scene, gift)}</th>`)}</tr>
    ${row("Given", scene.view.given)} ${row("Received", scene.view.received)}
  </table>`;
  openDialog("The exchange", () => body);
}
