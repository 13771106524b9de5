// After a hand: the winning hand in its groups, everyone's tiles, and the match standing.

import { html, nothing } from "lit-html";
import { allDo, counted } from "../../ui/words.js";
import { picture } from "../../stage/picture.js";
import { deck } from "./deck.js";
import { outcome } from "./words.js";

/** @param {Scene} scene @param {Json} sheet */
export function sheetTitle(scene, { round, winner, winners }) {
  if (winners.length)
    return `${allDo(scene, winners, winners.length > 1 ? "share" : "win")} the match`;
  return winner === null
    ? `Hand ${round} is drawn`
    : `${allDo(scene, [winner], "win")} hand ${round}`;
}

/** @param {string} title @param {string[]} tiles */
const figure = (title, tiles) =>
  tiles.length
    ? html`<figure>${picture(deck, tiles, 32)}<figcaption>${title}</figcaption></figure>`
    : nothing;

/** @param {Scene} scene @param {Json} sheet */
export function sheet(scene, sheet) {
  const { winner, win, hands, exposed, wins } = sheet;
  /** @param {string[]} tiles */
  const group = (tiles) => figure(tiles[0] === tiles[1] ? "Pung" : "Chow", tiles);
  /** @param {string} name @param {number} seat */
  const row = (name, seat) => html`<div class="face-row">
    <span><b>${name}</b> ${counted(wins[seat], "win")}</span>
    <div class="groups">${
      seat === winner
        ? [
            ...[...exposed[seat], ...win.groups].map(group),
            figure("Pair", win.pair),
            figure("Spare", win.spare),
          ]
        : [hands[seat], ...exposed[seat]].map((tiles) => picture(deck, tiles, 21))
    }</div>
  </div>`;
  const rows = scene.names.map(row);
  return html`<p>${outcome(scene, sheet)}</p>${rows.slice(winner ?? 0)}${rows.slice(0, winner ?? 0)}`;
}

/** @param {Json[]} sheets @param {number} seat @returns {Tally} */
export const tally = (sheets, seat) => ({
  "Hands won": [sheets.filter(({ winner }) => winner === seat).length, sheets.length],
});
