// After a hand of Tiar: bids against tricks, the piles, and at the end why the winner won.

import { html, nothing } from "lit-html";
import { capital, does, listed, whom } from "../../ui/words.js";
import { outcome } from "./words.js";

/** @param {Scene} scene @param {Json} sheet */
export const sheetTitle = (scene, sheet) =>
  sheet.winners.length ? `${does(scene, sheet.winners[0], "win")} the game` : outcome(scene, sheet);

/** @param {Scene} scene @param {Json} sheet */
function ending(scene, { highest, winners, piles, dealer }) {
  const tied = capital(listed(highest.map((/** @type {number} */ seat) => whom(scene, seat))));
  const why =
    highest.length > 1
      ? `${tied} are level on ${piles[winners[0]]}. The tie goes to the first of them going right from the dealer (${whom(scene, dealer)}), who comes last.`
      : "The highest pile wins.";
  return html`<p class="verdict">An Ace is showing, so the game is over. ${why}</p>`;
}

/** @param {Scene} scene @param {Json} sheet */
export function sheet(scene, sheet) {
  const { bids, won, lost, piles, winners } = sheet;
  /** @param {string} name @param {number} seat */
  const row = (name, seat) => html`<tr class=${winners.includes(seat) ? "total" : ""}>
    <th scope="row">${name}</th><td>${bids[seat]}</td><td>${won[seat]}</td><td>${lost[seat] ? `−${lost[seat]}` : "made"}</td><td>${piles[seat]}</td>
  </tr>`;
  return html`${winners.length ? ending(scene, sheet) : nothing}
    <table class="sheet">
      <tr><td></td>${["Bid", "Won", "Result", "Pile"].map((title) => html`<th scope="col">${title}</th>`)}</tr>
      ${scene.names.map(row)}
    </table>`;
}

/** @param {Json[]} sheets @param {number} seat @returns {Tally} */
export const tally = (sheets, seat) => ({
  "Bids made": [sheets.filter(({ bids, won }) => bids[seat] === won[seat]).length, sheets.length],
});
