// What a mahjong table says.

import { html, nothing } from "lit-html";
import { capital, counted, does, whom, whose } from "../../ui/words.js";
import { picture } from "../../stage/picture.js";
import { isMyMove, lastWords } from "../../table/scene.js";
import { drawsNext } from "./controls.js";
import { deck } from "./deck.js";
import { TILES, tileOf, tileWords, WINDS } from "./tiles.js";

/** @param {Scene} scene */
export const headline = ({ view, doing }) => html`<b>Hand ${view.round} of ${view.options.hands}</b>
  <small>${view.options.groups} groups and a pair${doing.prelude === null ? ` · wall ${view.wall}` : ""}</small>`;

/** @param {Scene} scene @param {number} seat */
export function plate({ view, events }, seat) {
  const last = lastWords(events.slice(-4), seat, ({ type, claim, tile }) => {
    if (type !== "claim") return undefined;
    return claim === "take" ? `Took ${tileWords(tile)}` : capital(claim);
  });
  const facts = html`<b>${WINDS[(seat - view.dealer + 4) % 4]}</b> · ${counted(view.wins[seat], "win")}`;
  return { facts, last, badge: seat === view.dealer ? "Dealer" : undefined };
}

export const centre = () => "";

/** How far the hand is from ready: as it stands, or after the selected discard. @param {Scene} scene */
function aid({ advice, doing, settings, guided }) {
  if (!advice || advice.stale || !(settings.mahjongAid || guided)) return nothing;
  const after = advice.after[tileOf(doing.selected[0] ?? "")];
  const { shanten, useful } = after ?? advice.now;
  if (shanten < 0) return nothing;
  const unseen = Object.values(useful).reduce((sum, copies) => sum + copies, 0);
  const standing = shanten ? `${shanten} from ready` : "ready";
  const tiles = Object.entries(useful).map(
    ([tile, copies]) => html`<span>${picture(deck, [tile], 17)}<sub>${copies}</sub></span>`,
  );
  return html`<span class="aid">${after ? `Then ${standing}` : capital(standing)}${tiles.length ? html`. Useful (${unseen} unseen): ${tiles}` : "."}</span>`;
}

/** @param {Scene} scene */
function task(scene) {
  const { view } = scene;
  if (!isMyMove(scene) || view.legal.join() === "pass") return "";
  if (view.legal.includes("win"))
    return html`<b>${view.offer ? "That tile completes your hand!" : "Your hand is complete!"}</b>`;
  if (!view.offer)
    return scene.doing.selected.length
      ? "Tap it again to discard it."
      : html`<b>Your turn.</b> Discard a tile.`;
  return html`<b>${does(scene, view.offer.seat, "discard")} the ${tileWords(view.offer.tile)}.</b> Claim it, or ${drawsNext(view) ? "draw" : "pass"}.`;
}

/** @param {Scene} scene */
export function prompt(scene) {
  const { view, doing } = scene;
  if (doing.prelude === null) return html`${task(scene)} ${aid(scene)}`;
  const total = view.dice[0] + view.dice[1];
  const steps = [
    "The wall is built: 17 stacks a side.",
    `${does(scene, view.dealer, "throw")} ${total}.`,
    `The wall is broken ${total} stacks from the dealer’s right.`,
  ];
  return (
    steps[doing.prelude] ??
    "Four tiles each, three times over, and then one each. The dealer takes one more."
  );
}

/** @param {Json} event @param {Scene} scene */
export function tell(event, scene) {
  const { seat } = event;
  const tile = `the ${tileWords(event.tile)}`;
  switch (event.type) {
    case "deal":
      return `Hand ${event.round}. ${does(scene, event.dealer, "deal")}.`;
    case "draw":
      return `${does(scene, seat, "draw")}${event.tile ? ` ${tile}` : ""}.`;
    case "discard":
      return `${does(scene, seat, "discard")} ${tile}.`;
    case "claim":
      return `${does(scene, seat, event.claim === "take" ? "take" : "claim")} ${tile}${event.claim === "take" ? "" : ` for a ${event.claim}`}.`;
    default:
      return outcome(scene, event);
  }
}

/** @param {Scene} scene @param {Json} sheet */
export function outcome(scene, { winner, win }) {
  if (!win) return "The wall is empty, and the hand is drawn.";
  const source = win.source === null ? "from the wall" : `discarded by ${whom(scene, win.source)}`;
  return `${does(scene, winner, "win")}${win.tile ? ` on the ${tileWords(win.tile)}, ${source}` : ""}.`;
}

/** @param {Json} event @param {Scene} scene @returns {Cue} */
export function cue({ type, claim, winner }, scene) {
  if (type === "claim" && claim !== "take") return { sound: "call", banner: `${capital(claim)}!` };
  if (type !== "round_end")
    return { sound: type === "deal" ? "deal" : type === "draw" ? undefined : "tile" };
  return {
    sound: winner === scene.view.seat ? "win" : "loss",
    banner: winner === null ? "Drawn" : "Mahjong!",
  };
}

/** @type {Record<string, string>} */
const EXPLAINED = {
  discard:
    "After each discard, the others may claim it. If nobody does, the next seat draws from the wall.",
  take: "The next seat may take any discard instead of drawing. The tile stays hidden in that hand.",
  pung: "Anyone who holds two alike may claim a discard for a pung. It is laid face up, and play jumps to them.",
  chow: "The next seat may claim a discard for three in a row, which is laid face up.",
};

/** @param {Json} event */
export const explain = ({ type, claim }) => EXPLAINED[claim ?? type];

/** @param {Scene} scene */
export function tableWords(scene) {
  const { view } = scene;
  /** @param {string[]} tiles */
  const named = (tiles) => tiles.map(tileWords).join(", ") || "none";
  const seats = scene.names.map(
    (_, seat) =>
      `${whose(scene, seat)} groups: ${named(view.exposed[seat].flat())}; discards: ${named(view.discards[seat])}.`,
  );
  const offer = view.offer ? `On offer: the ${tileWords(view.offer.tile)}. ` : "";
  return `${offer}The wall has ${counted(view.wall, "tile")}. ${seats.join(" ")}`;
}

/** @param {Scene} scene */
export const scoreWords = ({ view, names }) =>
  names.map((name, seat) => `${name}: ${counted(view.wins[seat], "win")}.`).join(" ");

/** @param {Scene} scene */
export const lastTrick = ({ view, names }) =>
  names
    .map((_, seat) => ({ seat, faces: view.discards[seat] }))
    .filter(({ faces }) => faces.length);

/** @param {Scene} scene @returns {[string, number][]} */
export function unseen({ view }) {
  const seen = [view.hand, view.discards, view.exposed, view.taken.toSpliced(view.seat, 1)].flat(3);
  return TILES.map((tile) => [
    tileWords(tile) ?? "",
    4 - seen.filter((other) => other === tile).length,
  ]);
}
