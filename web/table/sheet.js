// After a round: its score sheet, all of its hands, and the ways on from there.

import { html, nothing } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { explainFailure, isCalledOff, reportFailure } from "../ui/failures.js";
import { WAKING } from "../ui/taps.js";
import { t } from "../ui/words.js";
import { faceRows } from "./log.js";

/**
 * @typedef {import("./match.js").MatchSeat} MatchSeat
 * @typedef {object} Comparison whom the match's result is set against
 * @property {boolean} isExpert
 * @property {() => Promise<Rival>} rival it may have to play its own match first
 */

/** @param {MatchSeat} seat @returns {Button} */
export function onward(seat) {
  if (seat.update?.summary.outcome) return seat.exits.afterMatch();
  const run = () => seat.connection.nextRound().catch(seat.failed);
  return { label: t("table-next-round", { unit: seat.game.unit }), kind: "primary", run };
}

/** @param {MatchSeat} seat */
export function openSheet(seat, { unasked = false } = {}) {
  const { game, scene, exits } = seat;
  const { outcome, standing } = /** @type {Update} */ (seat.update).summary;
  const round = scene.view.round - 1;
  const sheet = scene.sheets[round];
  const next = onward(seat);
  const comparison = outcome ? exits.comparison : null;
  /** @type {Html} */
  let verdict = comparison?.isExpert ? t("table-expert-playing") : "";

  const showHands = async () => {
    const rows = (await seat.connection.askShowdown()).map((faces, other) => ({
      seat: other,
      faces,
    }));
    openDialog(t("table-all-hands"), () => faceRows(game, scene, rows));
  };
  const body =
    () => html`${comparison ? html`<p class="verdict" role="status">${verdict}</p>` : nothing}
    ${game.sheet(scene, sheet)}
    <div class="offers">
      <button @click=${() => showHands().catch(reportFailure)}>${t("table-show-all-hands")}</button>
      <a class="button" href=${exits.reviewRoute(round)}>${t("table-review", { unit: game.unit })}</a>
      ${outcome && exits.challenge ? html`<button @click=${exits.challenge}>${t("table-challenge")}</button>` : nothing}
    </div>`;
  // A tap or a key meant for the table must not start the next match.
  let waking = unasked && !!outcome;
  const wake = () => {
    waking = false;
    dialog.update();
  };
  if (waking) setTimeout(wake, WAKING);
  const goOn = () => {
    if (waking) return;
    dialog.close();
    if (next.run) next.run();
  };
  const dialog = openDialog(game.sheetTitle(scene, sheet), body, {
    footer: () =>
      html`<button class="primary" autofocus aria-disabled=${waking} @click=${goOn}>${next.label}</button>`,
  });
  comparison
    ?.rival()
    .then(
      (rival) => compared(game, standing, rival, comparison.isExpert),
      (error) => (isCalledOff(error) ? "" : explainFailure(error)),
    )
    .then((words) => {
      verdict = words;
      dialog.update();
    });
}

/** @param {Game} game @param {number} own @param {Rival} rival @param {boolean} isExpert */
function compared(game, own, { name, standing }, isExpert) {
  const unnamed = isExpert ? "expert" : "friend";
  const who = { rival: name === null ? unnamed : "named", name: name ?? "" };
  const better = own > standing ? "table-you-did-better" : "table-rival-did-better";
  const figures = { ...who, unit: game.standingUnit(), own, theirs: standing };
  return html`<b>${t(own === standing ? "table-level" : better, who)}</b> ${t("table-same-deals", figures)}`;
}
