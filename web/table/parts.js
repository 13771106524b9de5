// The HTML around the canvas: seats, buttons, and the real buttons that lie over the pieces.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { icon } from "../ui/icons.js";

/** @typedef {(button: Button, event: MouseEvent) => void} Press */

/** An off button keeps its place and its focus, and can say why it is off. @param {Button} button @param {Press} press */
export const buttonOf = (button, press) => html`<button
  class=${button.kind ?? nothing}
  style=${button.share ? `flex-grow:${button.share}` : nothing}
  aria-disabled=${!button.run}
  aria-pressed=${button.pressed ?? nothing}
  aria-label=${button.spoken ? [button.label, button.note, button.spoken].filter(Boolean).join(" ") : nothing}
  @click=${(/** @type {MouseEvent} */ event) => press(button, event)}
>${button.label}${button.note ? html` <small>${button.note}</small>` : nothing}</button>`;

/** @typedef {Button & {icon: Parameters<typeof icon>[0], roomy?: boolean}} Tool */

/** @param {Tool} tool @param {Press} press */
export const toolOf = (tool, press) => html`<button
  class="icon ${tool.roomy ? "roomy" : ""}"
  title=${tool.label}
  aria-label=${tool.label}
  aria-disabled=${!tool.run}
  @click=${(/** @type {MouseEvent} */ event) => press(tool, event)}
>${icon(tool.icon)}</button>`;

/** @param {Game} game @param {Scene} scene @param {number} seat @param {Place} place */
export function seatOf(game, scene, seat, place) {
  const { facts, badge, last } = game.plate(scene, seat);
  const { waiting } = scene.view;
  const moving =
    waiting.length === 1 &&
    waiting[0] === seat &&
    scene.doing.prelude === null &&
    !scene.view.offer;
  return html`<div class="seat ${place}" role="group" aria-label=${scene.names[seat]}>
    <div class="plate ${moving ? "moving" : ""}" data-zone="plate-${seat}">
      <b class="name">${moving ? html`<span role="img" aria-label="To move:">▶ </span>` : nothing}${scene.names[seat]}</b>
      <span class="facts">${facts}</span>
      <span class="last">${last}</span>
      ${badge ? html`<span class="badge">${badge}</span>` : nothing}
    </div>
    <div class="cards" data-zone="cards-${seat}"></div>
    <div class="pool" data-zone="pool-${seat}"></div>
  </div>`;
}

/** The hand is one tab stop; the arrow keys move within it. @param {Piece[]} pieces @param {string} focused */
export function twinOf(pieces, focused) {
  const stop = pieces.some((piece) => piece.id === focused) ? focused : pieces[0]?.id;
  /** @param {Piece} piece */
  const twin = (piece) => {
    const { x, y, w, h } = piece.hit ?? piece;
    return html`<button
      class="piece"
      data-piece=${piece.id}
      tabindex=${piece.id === stop ? 0 : -1}
      aria-label=${piece.label ?? ""}
      aria-pressed=${piece.pressed ?? nothing}
      style="left:${x}px;top:${y}px;width:${w}px;height:${h}px"
    ></button>`;
  };
  return html`${repeat(pieces, (piece) => piece.id, twin)}`;
}
