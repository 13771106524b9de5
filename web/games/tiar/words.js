// What a Tiar table says.

import { html, nothing } from "lit-html";
import { counted, does, listed, whom } from "../../ui/words.js";
import { isMyMove } from "../../table/scene.js";
import { deck, pileWord } from "./deck.js";
import { faceOf } from "./layout.js";

/** @param {Scene} scene */
export function headline({ view }) {
  const steps = [0, 1, 2, 3, 4, 5].map(
    (stage) => html`<i class=${stage <= view.stage ? "done" : ""}></i>`,
  );
  return html`<b>${view.name}${view.blind ? ", blind" : ""}</b>
    <small>Tiar ${view.tiar} <span class="steps" role="img" aria-label="hand ${view.stage + 1} of 6">${steps}</span></small>`;
}

/** @param {Scene} scene @param {number} seat */
export function plate({ view, doing }, seat) {
  const [bid, won] = [view.bids[seat], view.won[seat]];
  const missed =
    won > bid ||
    won +
      view.counts[seat] +
      Number(view.trick.some((/** @type {Json} */ play) => play.seat === seat)) <
      bid;
  const mark = missed ? " ✗" : won === bid ? " ✓" : "";
  const facts =
    bid === null
      ? "No bid yet"
      : view.phase === "bid"
        ? html`<b>Bid ${bid}</b>`
        : html`<b>Bid ${bid}, won ${won}${mark}</b>`;
  const deals = seat === view.dealer && doing.prelude !== 0;
  return { facts, last: `Pile ${view.piles[seat]}`, badge: deals ? "Dealer" : undefined };
}

/** @param {Json} view */
function bidsWords({ bids, size, phase }) {
  const total = bids.reduce(
    (/** @type {number} */ sum, /** @type {number | null} */ bid) => sum + (bid ?? 0),
    0,
  );
  const balance =
    total === size ? "level" : `${Math.abs(total - size)} ${total > size ? "over" : "under"}`;
  return `${total} bid for ${counted(size, "trick")}${phase === "bid" ? " so far" : `: ${balance}`}`;
}

/** @param {Scene} scene */
export const centre = ({ view, doing }) =>
  html`<div class="captions">${doing.prelude === null ? html`<span>${bidsWords(view)}</span>` : nothing}</div>`;

/** @param {Scene} scene */
export function prompt(scene) {
  const { view, doing, advice } = scene;
  if (doing.prelude !== null)
    return doing.prelude
      ? `${does(scene, view.dealer, "draw")} lowest, and will deal.`
      : "Everyone draws a card. The lowest deals.";
  if (!isMyMove(scene)) return "";
  if (view.phase === "bid") {
    const question = view.blind
      ? "You see their cards, but not your own. Will you win the trick?"
      : "How many tricks will you take?";
    return html`<b>Your bid.</b> ${advice?.reason ? `${advice.reason}.` : question}`;
  }
  const wanted = view.bids[view.seat] - view.won[view.seat];
  const aim =
    wanted < 0
      ? "Your bid is lost: try to spoil theirs."
      : wanted
        ? `You need ${counted(wanted, "more trick")}.`
        : "You want no more tricks.";
  return html`<b>Your ${view.trick.length ? "turn" : "lead"}.</b> ${aim}`;
}

/** @param {Scene} scene @param {Json} sheet */
export function outcome(scene, { lost }) {
  const losers = scene.names.map((_, seat) => seat).filter((seat) => lost[seat]);
  if (!losers.length) return "Everyone made their bid.";
  return `Missed: ${listed(losers.map((seat) => `${whom(scene, seat)}${lost[seat] > 1 ? ` (${lost[seat]} cards)` : ""}`))}.`;
}

/** @param {Json} event @param {Scene} scene */
export function tell(event, scene) {
  const { seat } = event;
  switch (event.type) {
    case "deal":
      return `${does(scene, event.dealer, "deal")} ${event.name}. ${visibleWords(scene, event.visible)}`.trim();
    case "bid":
      return `${does(scene, seat, "bid")} ${event.bid}.`;
    case "play":
      return `${does(scene, seat, "play")} the ${deck.words(faceOf(event))}.`;
    case "trick":
      return `${does(scene, seat, "win")} the trick.`;
    default:
      return outcome(scene, event);
  }
}

/** @param {Scene} scene @param {string[][]} visible */
const visibleWords = (scene, visible) =>
  visible
    .flatMap(([card], seat) => (card ? [`${does(scene, seat, "hold")} the ${card}.`] : []))
    .join(" ");

/** @param {Json} event @param {Scene} scene @returns {Cue} */
export function cue({ type, lost, name, round }, { view }) {
  if (type === "round_end") return { sound: lost[view.seat] ? "loss" : "win" };
  if (type === "deal") return { sound: "deal", banner: round > 1 ? name : undefined };
  return { sound: type === "trick" ? "sweep" : type === "bid" ? "tile" : "card" };
}

/** @param {Json} event */
export function explain({ type, card, hand }) {
  if (type === "bid")
    return "A bid is the exact number of tricks that a player means to take. One too many is as bad as one too few.";
  if (type === "trick") return "The highest card wins the trick, and its player leads the next.";
  if (card === "Fool") return "The Fool is 0 or 22, as its holder chooses.";
  return hand?.[0] === "?" ? "In the blind hand you see everyone’s card but your own." : undefined;
}

/** @param {Scene} scene */
export function tableWords(scene) {
  const { view, names } = scene;
  const trick = view.trick.map(
    (/** @type {Json} */ play) => `${deck.words(faceOf(play))} from ${whom(scene, play.seat)}`,
  );
  const seats = names.map(
    (name, seat) =>
      `${name}: ${view.bids[seat] === null ? "no bid" : `bid ${view.bids[seat]}, won ${view.won[seat]}`}.`,
  );
  return `On the table: ${listed(trick) || "nothing"}. ${bidsWords(view)}. ${seats.join(" ")} ${visibleWords(scene, view.visible)}`;
}

/** @param {Scene} scene */
export const scoreWords = ({ view, names }) =>
  names
    .map(
      (name, seat) =>
        `${name}: pile of ${view.piles[seat]}, showing the ${pileWord(view.piles[seat])}.`,
    )
    .join(" ");

/** @param {Scene} scene */
export const lastTrick = ({ view }) =>
  (view.tricks.at(-1)?.plays ?? []).map((/** @type {Json} */ play) => ({
    seat: play.seat,
    faces: [faceOf(play)],
  }));

/** @param {Scene} scene @returns {[string, number][]} */
export function unseen({ view, events }) {
  const seen = [...view.hand, ...view.visible.flat(), ...events.map((event) => event.card)];
  const pack = [...Array.from({ length: 21 }, (_, index) => `${index + 1}`), "Fool"];
  return pack.map((card) => [card, Number(!seen.includes(card))]);
}
