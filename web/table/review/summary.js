// The figures of a review: accuracy for the round and the match, and the round's mistakes.

import { html, nothing } from "lit-html";
import { isComplete } from "../../session/reviewer.js";
import { accuracyOf } from "../../store/reviews.js";
import { numeral, t } from "../../ui/words.js";
import { matchTotals, mistakesIn } from "./findings.js";

/** It is rounded down, so that 100% means that nothing was lost. @param {number | null} accuracy */
const percent = (accuracy) =>
  accuracy === null ? "–" : t("review-percent", { number: Math.floor(accuracy) });

/** @param {string} figure @param {string} label */
const cell = (figure, label) => html`<p><b>${figure}</b> <span>${label}</span></p>`;

/** @param {import("./findings.js").Reviews} reviews @param {number} round @param {Game["unit"]} unit */
export function summaryOf(reviews, round, unit) {
  const review = reviews[round];
  const verdicts = review?.verdicts ?? [];
  const { accuracy, covered } = matchTotals(reviews);
  const rounds = reviews.length;
  const count = mistakesIn(verdicts).length;
  const done = isComplete(review);
  const match =
    covered === rounds
      ? t("review-match-accuracy")
      : t("review-match-accuracy-part", { unit, covered, rounds });
  const mistakes = done ? t("review-mistakes", { count }) : t("review-mistakes-so-far", { count });
  const share = review?.steps.length ? verdicts.length / review.steps.length : 0;
  return html`<div class="totals">
    ${cell(percent(accuracyOf(verdicts)), t("review-round-accuracy", { unit }))}
    ${cell(percent(accuracy), match)}
    ${cell(numeral(count), mistakes)}
    ${done ? nothing : html`<progress aria-label=${t("review-progress", { unit })} value=${share}></progress>`}
  </div>`;
}
