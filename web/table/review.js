// The dialog that reviews one seat's round. Closing it, or leaving the page, stops the work.

import { html, nothing } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { explainFailure, isCalledOff } from "../ui/failures.js";
import { say, t } from "../ui/words.js";

/**
 * @typedef {object} Subject
 * @property {string} title
 * @property {(progress: (share: number) => void, signal: AbortSignal) => Promise<StoredReview>} review
 * @property {(mistake: StoredMistake) => void} show
 * @property {string} [back] the route of the match, if it is in progress
 */

/** @param {Subject} subject */
export function openReview({ title, review, show, back }) {
  const closing = new AbortController();
  /** @type {StoredReview | null} */
  let report = null;
  let failure = "";
  let progress = 0;

  /** @param {StoredMistake} mistake */
  const row = (mistake) => {
    const showIt = () => {
      dialog.close();
      show(mistake);
    };
    return html`<li>
      <span>${t("review-chosen", { name: mistake.made_name })}<br />
        <b>${t("review-better", { name: mistake.better_name })}</b>${t("review-by", { margin: mistake.margin })}
        <small>${say(mistake.reason)}</small></span>
      <button @click=${showIt}>${t("review-show")}</button>
    </li>`;
  };
  const body = () => {
    if (failure) {
      return html`<p role="alert">${failure}</p><button @click=${work}>${t("ui-try-again")}</button>`;
    }
    if (!report) {
      return html`<div class="loading"><p>${t("review-working")}</p>
        <progress aria-label=${t("review-progress")} value=${progress}></progress></div>`;
    }
    const { decisions, mistakes } = report;
    return html`<p class="verdict" role="status">${t("review-found", { mistakes: mistakes.length, decisions })}</p>
      <ul class="rows">${mistakes.map(row)}</ul>
      <p class="muted">${t("review-method")}</p>`;
  };
  /** @param {import("../ui/dialog.js").Dialog} dialog */
  const footer = ({
    close,
  }) => html`<button @click=${close}>${t(report ? "review-see-replay" : "ui-cancel")}</button>
    ${back ? html`<a class="button primary" href=${back}>${t("review-back")}</a>` : nothing}`;
  const dialog = openDialog(title, body, { footer, closed: () => closing.abort() });

  /** @param {number} share */
  function advance(share) {
    progress = share;
    dialog.update();
  }
  async function work() {
    failure = "";
    advance(0);
    try {
      report = await review(advance, closing.signal);
    } catch (error) {
      if (isCalledOff(error)) return;
      failure = explainFailure(error);
    }
    dialog.update();
  }
  work();
}
