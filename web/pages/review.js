// Reviewing one seat's round: the engine judges a decision at a time, so it can be stopped.

import { html, nothing } from "lit-html";
import { hashOf } from "./daily.js";
import { openDialog } from "../ui/dialog.js";
import { engine } from "../engine/engine.js";
import { faultIn, VERSION } from "../store/formats.js";
import { read, write } from "../store/storage.js";
import { counted } from "../ui/words.js";

/**
 * @param {{key: string, kept: Kept, round: number, seat: number, game: Game, back?: string}} subject
 * @param {(mistake: Json) => void} showMistake
 */
export async function openReview({ key, kept, round, seat, game, back }, showMistake) {
  // The actions are in the key because an undo can change a round that has been reviewed.
  const played = hashOf(JSON.stringify(JSON.parse(kept.record).rounds[round])).toString(36);
  const storageKey = `review:${kept.id}-${round}-${seat}-${played}`;
  let report = await read(storageKey);
  if (faultIn("review", report)) report = null;
  let [progress, cancelled] = [0, false];

  /** @param {Json} mistake */
  const row = (mistake) => {
    const show = () => {
      dialog.close();
      showMistake(mistake);
    };
    const unit = `${report.unit.startsWith("%") ? "" : " "}${report.unit}`;
    return html`<li>
      <span>Chosen: ${mistake.made_name}.<br /><b>Better: ${mistake.better_name}</b>, by ${mistake.loss} ± ${mistake.error}${unit}.
        <small>${mistake.reason}</small></span>
      <button @click=${show}>Show</button>
    </li>`;
  };
  const body = () => {
    if (!report)
      return html`<div class="loading"><p>Weighing each decision…</p><progress aria-label="Review" value=${progress}></progress></div>`;
    const { decisions, mistakes } = report;
    const found = mistakes.length ? counted(mistakes.length, "clear mistake") : "No clear mistakes";
    return html`<p class="verdict" role="status"><b>${found}</b> in ${counted(decisions, "decision")}.</p>
      <ul class="rows">${mistakes.map(row)}</ul>
      <p class="muted">Judged only by what this seat could know. Each ± is a 95% interval, and a difference within the noise is not called a mistake.</p>`;
  };
  const dialog = openDialog(`Review: ${kept.names[seat]}, ${game.round} ${round + 1}`, body, {
    footer: ({
      close,
    }) => html`<button @click=${close}>${report ? "See the replay" : "Cancel"}</button>
      ${back ? html`<a class="button primary" href=${back}>Back to the match</a>` : nothing}`,
    closed: () => {
      cancelled = true;
    },
  });
  if (report) return;

  const steps = await engine.call("decisions", { key, seat, round });
  const verdicts = [];
  for (const step of steps) {
    if (cancelled) return;
    verdicts.push(await engine.call("judge", { key, round, step }));
    progress = verdicts.length / steps.length;
    dialog.update();
  }
  report = { version: VERSION, ...(await engine.call("summary", { game: game.id, verdicts })) };
  await write([[storageKey, report]]);
  dialog.update();
}
