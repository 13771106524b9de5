// What a Tichu table says.

import { html, nothing } from "lit-html";
import { capital, counted, does, listed, numeral, whom } from "../../ui/words.js";
import { isMyMove, lastWords } from "../../table/scene.js";
import { aRank, cardWords, RANKS, rankIndex, rankWord, SPECIALS } from "./cards.js";
import { isGiving, slots } from "./exchange.js";
import { playsOnShow } from "./layout.js";

/** @type {Record<string, string>} */
export const CALLS = { tichu: "Tichu", grand: "Grand Tichu" };
const PLACES = ["first", "second", "third"];

/** @param {Scene} scene */
export const sides = ({ names }) => [0, 1].map((team) => `${names[team]} & ${names[team + 2]}`);

/** @param {Scene} scene */
export function headline({ view }) {
  const { target, rounds } = view.options;
  const [us, them] = [view.scores[view.seat % 2], view.scores[1 - (view.seat % 2)]];
  return html`<b>We ${numeral(us)} · They ${numeral(them)}</b>
    <small>Round ${view.round}${target ? `, playing to ${target}` : ` of ${rounds}`}</small>`;
}

/** @param {Scene} scene @param {number} seat */
export function plate({ view, events }, seat) {
  const thisTrick = events.slice(
    events.findLastIndex((event) => event.type === "trick" || event.type === "deal_rest") + 1,
  );
  const last = lastWords(thisTrick, seat, ({ type, name }) => {
    if (type === "play") return name.length < 8 ? `Played ${name}` : capital(name);
    return { pass: "Passed", no_grand: "No Grand" }[/** @type {string} */ (type)];
  });
  const place = view.out.indexOf(seat);
  const call = view.calls[seat];
  const fate = view.out.length ? (place === 0 ? " ✓" : " ✗") : "";
  const cards = place < 0 ? counted(view.counts[seat], "card") : `Out ${PLACES[place]}`;
  return {
    facts: html`<b>${cards}</b>${view.taken[seat] ? ` · ${numeral(view.taken[seat])} pts` : ""}`,
    badge: call ? `${capital(call)}${fate}` : undefined,
    last: last || (seat === (view.seat ^ 2) ? "Partner" : ""),
  };
}

/** @param {Scene} scene */
export function centre(scene) {
  const { view, names } = scene;
  if (view.phase === "exchange") return slots(scene);
  const top = playsOnShow(scene).at(-1);
  return html`<div class="captions">
    ${top ? html`<span><b>${names[top.seat]}:</b> ${top.name}</span>` : nothing}
    ${view.trick.length ? html`<span>${numeral(view.trick_points)} points</span>` : nothing}
    ${view.wish ? html`<span class="bright">Wish: ${rankWord(view.wish)}</span>` : nothing}
  </div>`;
}

/** @param {Scene} scene */
function exchangePrompt(scene) {
  const { selected, gifts } = scene.doing;
  if (!isGiving(scene)) return "The others are choosing their gifts.";
  if (gifts.includes(selected[0]))
    return "Tap it again to take it back, or tap a slot or card to swap.";
  if (selected.length) return "Now tap where it goes.";
  return gifts.every(Boolean)
    ? "Give these, or tap one to change it."
    : "Choose a card for each player.";
}

/** @param {Scene} scene */
export function prompt(scene) {
  const { view, advice, doing, events } = scene;
  if (view.phase === "exchange") return exchangePrompt(scene);
  if (view.phase === "grand")
    return isMyMove(scene)
      ? "Call Grand Tichu on these eight, or see the rest?"
      : "The others are deciding.";
  if (doing.selected.length && (advice?.name || advice?.reason)) {
    return html`${advice.name ? html`<b>${capital(advice.name)}.</b> ` : nothing}${advice.reason ? `${advice.reason}.` : ""}`;
  }
  const news =
    events.at(-1).type === "exchange"
      ? `You received ${listed(view.received.map(cardWords))}. `
      : "";
  if (!isMyMove(scene) || view.phase === "take")
    return view.bombs.length ? "You can bomb this trick." : news;
  if (view.phase !== "play") return "";
  if (!view.trick.length) return html`${news}<b>Your lead.</b>`;
  if (!view.legal.includes("pass"))
    return html`<b>Your turn.</b> The wish binds you to play ${aRank(view.wish)}.`;
  const able = view.legal.some((/** @type {string} */ action) => action.startsWith("play"));
  return html`<b>Your turn.</b> ${able ? `Beat ${view.trick.at(-1).name}, or pass.` : "Nothing of yours beats it."}`;
}

/** @param {Json} event @param {Scene} scene */
export function tell(event, scene) {
  const { seat } = event;
  switch (event.type) {
    case "deal":
      return `Round ${event.round} is dealt.`;
    case "deal_rest":
      return `Your last six cards are ${listed(event.cards.map(cardWords))}.`;
    case "call":
      return `${does(scene, seat, "call")} ${CALLS[event.call]}.`;
    case "gifts_returned":
      return "After that call, everyone chooses their gifts again.";
    case "exchange": {
      /** @param {string} card @param {number} gift */
      const from = (card, gift) =>
        `the ${cardWords(card)} from ${scene.names[(scene.view.seat + gift + 1) % 4]}`;
      return `You receive ${listed(event.received.map(from))}. ${does(scene, event.lead, "lead")}.`;
    }
    case "play":
      return `${does(scene, seat, "play")} ${event.name}.`;
    case "pass":
      return `${does(scene, seat, "pass")}.`;
    case "wish":
      return `${does(scene, seat, "ask")} for ${event.rank ? aRank(event.rank) : "nothing"}.`;
    case "out":
      return `${does(scene, seat, "go")} out ${PLACES[event.place - 1]}.`;
    case "dog":
      return `The lead goes to ${whom(scene, event.to)}.`;
    case "trick": {
      const gift = event.to === seat ? "" : `, which goes to ${whom(scene, event.to)}`;
      return `${does(scene, seat, "win")} a trick of ${numeral(event.points)} points${gift}.`;
    }
    case "round_end":
      return `The round is over. ${scoreWords(scene)}`;
    default:
      return null;
  }
}

/** @param {Json} event @param {Scene} scene @returns {Cue} */
export function cue(event, scene) {
  const team = scene.view.seat % 2;
  if (event.type === "call")
    return { sound: "call", banner: `${scene.names[event.seat]}: ${CALLS[event.call]}!` };
  if (event.kind === "bomb") return { sound: "bomb", banner: "Bomb!", shake: true };
  if (event.type === "round_end") {
    const banner = event.lines[0].kind === "double_victory" ? "Double victory!" : undefined;
    return { sound: event.points[team] >= event.points[1 - team] ? "win" : "loss", banner };
  }
  /** @type {Record<string, Cue["sound"]>} */
  const sounds = {
    deal: "deal",
    deal_rest: "deal",
    exchange: "sweep",
    play: "card",
    trick: "sweep",
  };
  return { sound: sounds[event.type] };
}

/** @type {Record<string, string>} */
const EXPLAINED = {
  call: "A call bets on going out first: 100 points for a Tichu and 200 for a Grand, won or lost.",
  exchange:
    "The gifts have changed hands, and whoever holds the Mahjong leads. On your turn, dimmed cards cannot be played.",
  wish: "The Mahjong earns a wish. Whoever can play that rank must do so, until someone has.",
  dog: "The Dog wins nothing: it hands the lead to the partner.",
  bomb: "A bomb beats anything but a higher bomb, and may be thrown out of turn.",
  Phx: "The Phoenix is wild in a combination, and half a rank above the last card alone. It costs 25 points.",
  Drg: "The Dragon is the highest single card, but its trick must be given to an opponent.",
  trick:
    "Everyone else passed, so the last play wins the trick and leads. Fives, Tens and Kings score.",
  out: "A player is out. If their partner is next out, that team scores 200.",
};

/** @param {Json} event */
export function explain({ type, kind, cards }) {
  if (type !== "play") return EXPLAINED[type];
  return kind === "bomb"
    ? EXPLAINED.bomb
    : EXPLAINED[cards.find((/** @type {string} */ card) => card in EXPLAINED)];
}

/** @param {Scene} scene */
export function tableWords(scene) {
  const { view, names } = scene;
  const top = view.trick.at(-1);
  const seats = names.map(
    (name, seat) =>
      `${name}: ${counted(view.counts[seat], "card")}${view.calls[seat] ? `, called ${CALLS[view.calls[seat]]}` : ""}.`,
  );
  return [
    top
      ? `To beat: ${top.name}, from ${whom(scene, top.seat)}, with ${view.trick_points} points in the trick.`
      : "The table is empty.",
    ...(view.wish ? [`The wish is for ${aRank(view.wish)}.`] : []),
    ...seats,
  ].join(" ");
}

/** @param {Scene} scene */
export const scoreWords = (scene) =>
  sides(scene)
    .map((side, team) => `${side}: ${numeral(scene.view.scores[team])}.`)
    .join(" ");

/** @param {Scene} scene */
export function lastTrick({ events }) {
  const before = events.slice(
    0,
    Math.max(
      0,
      events.findLastIndex((event) => event.type === "trick"),
    ),
  );
  const start = before.findLastIndex((event) => event.type === "trick" || event.type === "dog");
  return before
    .slice(start + 1)
    .filter((event) => event.type === "play")
    .map(({ seat, cards }) => ({ seat, faces: cards }));
}

/** @param {Scene} scene @returns {[string, number][]} */
export function unseen({ view }) {
  /** @type {string[]} */
  const seen = [...view.hand, ...view.played];
  /** @param {string} rank */
  const left = (rank) => 4 - seen.filter((card) => card.length === 2 && card[0] === rank).length;
  return [
    ...RANKS.map((rank) => /** @type {[string, number]} */ ([rankIndex(rank), left(rank)])),
    ...Object.entries(SPECIALS).map(
      ([card, name]) => /** @type {[string, number]} */ ([name, Number(!seen.includes(card))]),
    ),
  ];
}
