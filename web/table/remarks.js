// The coach's sentences with their cards or tiles, in a review and in a hint.

import { html, nothing } from "lit-html";
import { facesOf } from "../stage/picture.js";
import { say, t } from "../ui/words.js";

// In CSS pixels. The styles shrink them where room is short.
const SMALL_FACE = 26;

/** @param {Deck} deck @param {string[]} pieces */
const smallFaces = (deck, pieces) => (pieces.length ? facesOf(deck, pieces, SMALL_FACE) : nothing);

/** @param {Deck} deck @param {Remark} remark */
export const remarkOf = (deck, { text, pieces }) =>
  html`<span class="remark"><span>${say(text)}</span> ${smallFaces(deck, pieces)}</span>`;

/** The move's own pieces are not drawn: the hint selects them in the hand. @param {Deck} deck @param {Hint} hint */
export const hintOf = (deck, { name, reasons }) =>
  html`<span class="hint">
    <b>${t("table-hint-name", { name })}</b>
    ${reasons.map((reason) => remarkOf(deck, reason))}
  </span>`;
