// Tichu's score sheet: where each point came from.

import { html, nothing } from "lit-html";
import { allDo, numeral, signed, whose } from "../../ui/words.js";
import { picture } from "../../stage/picture.js";
import { deck } from "./deck.js";
import { CALLS, sides } from "./words.js";

/** @param {Scene} scene @param {Json} sheet */
export function sheetTitle(scene, { round, winners }) {
  if (!winners.length) return `Round ${round}`;
  return winners.length === 4 ? "The match is tied" : `${allDo(scene, winners, "win")} the match`;
}

/** @param {Scene} scene @param {Json} line */
function reasonFor(scene, { kind, seat, points }) {
  const owner = whose(scene, seat);
  if (kind in CALLS) return `${owner} ${CALLS[kind]}, ${points > 0 ? "made" : "lost"}`;
  return {
    double_victory: "Double victory: out first and second",
    tricks: `${owner} tricks`,
    last_tricks: `${owner} tricks, to the first out`,
    last_hand: `${owner} last cards, to the opponents`,
  }[/** @type {string} */ (kind)];
}

/** @param {Scene} scene @param {Json} sheet */
export function sheet(scene, { lines, points, scores }) {
  const teams = scene.view.seat % 2 ? [1, 0] : [0, 1];
  /** @param {Json} line */
  const row = (line) => html`<tr>
    <th scope="row">${reasonFor(scene, line)}${line.cards?.length ? picture(deck, line.cards, 22) : nothing}</th>
    ${teams.map((team) => html`<td>${team === line.team ? numeral(line.points) : ""}</td>`)}
  </tr>`;
  return html`<table class="sheet">
    <tr><td></td>${teams.map((team) => html`<th scope="col">${sides(scene)[team]}</th>`)}</tr>
    ${lines.filter((/** @type {Json} */ line) => line.cards?.length !== 0).map(row)}
    <tr class="sum"><th scope="row">This round</th>${teams.map((team) => html`<td>${signed(points[team])}</td>`)}</tr>
    <tr class="total"><th scope="row">Match</th>${teams.map((team) => html`<td>${numeral(scores[team])}</td>`)}</tr>
  </table>`;
}

/** @param {Json[]} sheets @param {number} seat @returns {Tally} */
export function tally(sheets, seat) {
  const own = sheets.flatMap((played) => played.lines).filter((line) => line.seat === seat);
  /** @param {string} kind @returns {[number, number]} */
  const record = (kind) => {
    const calls = own.filter((line) => line.kind === kind);
    return [calls.filter((line) => line.points > 0).length, calls.length];
  };
  return { "Tichus made": record("tichu"), "Grand Tichus made": record("grand") };
}
