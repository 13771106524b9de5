// After a round: its score sheet, all of its hands, and the ways on from there.

import { html, nothing } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { engine } from "../engine/engine.js";
import { goTo, startMatch } from "../store/history.js";
import { lastSetup, slotOf } from "../store/saves.js";
import { shareChallenge } from "../pages/share.js";
import { numeral } from "../ui/words.js";
import { picture } from "../stage/picture.js";

/** @typedef {import("./match.js").Match} Match */

/** @param {Match} match @returns {Button} */
function onward(match) {
  const { game, save } = match;
  if (!match.picture.winners.length) {
    return { label: `Next ${game.round}`, kind: "primary", run: () => match.nextRound() };
  }
  if (save.kind !== "match") return { label: "Done", kind: "primary", run: () => goTo("#/") };
  return { label: "Play again", kind: "primary", run: () => startMatch(game, lastSetup(game)) };
}

/** @param {Match} match @returns {Button[]} */
export const afterRound = (match) => [
  { label: "Score sheet", run: () => openSheet(match) },
  onward(match),
];

/** @param {Match} match */
export function openSheet(match) {
  const { game, save, scene, round } = match;
  const [sheet, next] = [scene.sheets[round], onward(match)];
  const over = sheet.winners.length > 0;
  const standing = game.standing(sheet, save.seat);
  const challenge = () => shareChallenge(game.id, { seed: save.seed, setup: save.setup, standing });
  const body =
    () => html`${over ? comparison(game, save, standing) : nothing} ${game.sheet(scene, sheet)}
    <div class="offers">
      <button @click=${() => openHands(match)}>Show all hands</button>
      <a class="button" href="#/replay/~${slotOf(save)}/${round}/review">Review this ${game.round}</a>
      ${over && save.kind !== "practice" ? html`<button @click=${challenge}>Challenge a friend</button>` : nothing}
    </div>`;
  const goOn = () => {
    dialog.close();
    if (next.run) next.run();
  };
  const dialog = openDialog(game.sheetTitle(scene, sheet), body, {
    footer: () => html`<button class="primary" autofocus @click=${goOn}>${next.label}</button>`,
  });
  if (over) match.findRival().then(dialog.update, () => {});
}

/** @param {Game} game @param {Save} save @param {number} standing */
function comparison(game, { rival, kind }, standing) {
  if (!rival) {
    return kind === "daily"
      ? html`<p class="verdict" role="status">The expert is playing your seat…</p>`
      : nothing;
  }
  const gap = standing - rival.standing;
  const verdict =
    gap > 0 ? "You did better." : gap < 0 ? `${rival.name} did better.` : "You are level.";
  return html`<p class="verdict" role="status"><b>${verdict}</b> On the same deals, in ${game.standingUnit}:
    you ${numeral(standing)}, ${rival.name.replace(/^(The|Your) /, (word) => word.toLowerCase())} ${numeral(rival.standing)}.</p>`;
}

/** @param {Match} match */
async function openHands({ game, key, seat, round, scene }) {
  const { steps } = await engine.call("outline", { key, seat });
  const step = game.handsAt(scene.view, steps[round]);
  const { hands } = await engine.call("moment", { key, seat, round, step, hands: true });
  const rows = hands.map((/** @type {string[]} */ faces, /** @type {number} */ other) => ({
    seat: other,
    faces,
  }));
  openDialog("All hands", () => faceRows(game, scene, rows));
}

/** @param {Game} game @param {Scene} scene @param {{seat: number, faces: string[]}[]} rows */
export const faceRows = (game, scene, rows) =>
  html`${rows.map(({ seat, faces }) => html`<div class="face-row"><b>${scene.names[seat]}</b>${picture(game.deck, faces)}</div>`)}`;
