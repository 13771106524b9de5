// Where Tiar's cards lie.

import { part, spread, TOWARDS } from "../../stage/spread.js";
import { backId, dealtFrom, handPieces, seatPieces } from "../../table/pieces.js";
import { arranged, seated } from "../../table/scene.js";
import { deck, faceOf, HIDDEN, PILE_SUITS } from "./deck.js";

export const SORTS = ["tiar-sort-low", "tiar-sort-high"];
/** The opening's steps: everyone draws a card, and then the lowest is marked. */
export const OPENING = { draw: 0, dealer: 1 };
const OPENING_MILLISECONDS = [1700, 1500];
const MOST_CARDS = 5;
/** A middle lower than this, in pixels, has the trick in one row. */
const FLAT_HEIGHT = 210;
const WIDEST_IN_TRICK = 92;
/** A trick's card: its most width and height as shares of the middle, and its offset in cards. */
const CROSS = { width: 1 / 3.5, height: 0.49, across: 1.14, slant: 0, down: 0.52 };
const ROW = { width: 1 / 4.6, height: 0.76, across: 1.65, slant: 0.55, down: 0.15 };
/** @type {Record<number, Place[]>} */
const SEATING = { 2: ["me", "top"], 3: ["me", "left", "right"], 4: ["me", "left", "top", "right"] };
const { ratio } = deck;

/** @param {TiarScene} scene */
export const places = (scene) => seated(scene, SEATING[scene.view.counts.length]);

/** @param {TiarScene} scene */
export const opening = ({ view }) => (view.draw.length ? OPENING_MILLISECONDS : []);

/** @param {TiarScene} scene @returns {string[]} */
export function handOrder({ view, arrangement }) {
  const highFirst = SORTS[arrangement.sort % SORTS.length] === "tiar-sort-high";
  return arranged(highFirst ? view.hand.toReversed() : view.hand, arrangement.order);
}

/** A card's place in the middle, towards its seat. @param {Rect} centre @param {Place} place */
function spotFor(centre, place) {
  const [across, down] = TOWARDS[place];
  const shape = centre.h < FLAT_HEIGHT ? ROW : CROSS;
  const room = Math.min(centre.w * shape.width, centre.h * shape.height * ratio);
  const w = Math.floor(Math.min(WIDEST_IN_TRICK, room));
  const h = w / ratio;
  const x = centre.x + (centre.w - w) / 2 + (shape.across * across - shape.slant * down) * w;
  const y = centre.y + (centre.h - h) / 2 + shape.down * down * h;
  return { x, y, w, h };
}

/**
 * A finished trick stays, with its winner marked, until the next card is played.
 * @param {TiarScene} scene @param {Zones} zones @returns {Piece[]}
 */
function trickPieces(scene, zones) {
  const { view } = scene;
  const finished = view.trick.length ? undefined : view.tricks.at(-1);
  return (finished?.plays ?? view.trick).map((play) => ({
    ...spotFor(zones.centre, places(scene)[play.seat]),
    id: play.card,
    face: faceOf(play),
    deck,
    ring: play.seat === finished?.winner,
    dim: !!finished && play.seat !== finished.winner,
    swept: view.phase !== "over",
    replaces: play.seat === view.seat ? HIDDEN : backId(play.seat, view.counts[play.seat]),
    from: zones[`plate-${play.seat}`],
  }));
}

/** The viewed seat has the suit that was chosen, and the others follow on. @param {TiarScene} scene @param {number} seat */
function pileSuit({ view, setup }, seat) {
  const suits = Object.keys(PILE_SUITS);
  const chosen = Math.max(0, suits.indexOf(String(setup.suit)));
  return suits[(chosen + seat - view.seat + suits.length) % suits.length];
}

/**
 * The cards just lost slide off the pile.
 * @param {TiarScene} scene @param {Rect} zone @param {number} seat @returns {Piece[]}
 */
function pilePieces(scene, zone, seat) {
  const [spot] = spread(part(zone, 0, 0.06, 1, 0.94), 1, { ratio, widest: 52, anchor: 0 });
  const height = scene.view.piles[seat];
  const latest = scene.events.at(-1);
  const lost = latest?.type === "round_end" ? latest.lost[seat] : 0;
  /** @param {number} card @param {Partial<Piece>} pose */
  const piece = (card, pose) => ({
    ...spot,
    id: `pile:${seat}:${card}`,
    face: `${pileSuit(scene, seat)}:${card}`,
    deck,
    ...pose,
  });
  const under = [3, 2, 1]
    .filter((depth) => depth < height)
    .map((depth) => piece(height - depth, { y: spot.y + 2 * depth }));
  const gone = Array.from({ length: lost }, (_, index) =>
    piece(height + index + 1, {
      x: spot.x + spot.w * 0.55,
      y: spot.y + spot.h * 0.2,
      angle: 0.35 + 0.1 * index,
      dim: true,
    }),
  );
  return [...under, ...gone, piece(height, {})];
}

/** The cards drawn for the first deal. @param {TiarScene} scene @param {Zones} zones @returns {Piece[]} */
function drawnPieces(scene, zones) {
  const { draw, dealer } = scene.view;
  const marksDealer = scene.opening === OPENING.dealer;
  return draw.map((face, seat) => ({
    ...spotFor(zones.centre, places(scene)[seat]),
    id: `draw:${seat}`,
    face,
    deck,
    from: zones.centre,
    delay: seat,
    ring: marksDealer && seat === dealer,
    dim: marksDealer && seat !== dealer,
  }));
}

/** @param {TiarScene} scene @param {Zones} zones @param {number} seat @returns {Piece[]} */
function heldPieces(scene, zones, seat) {
  const { view, hands } = scene;
  if (seat !== view.seat) {
    const faces = hands?.[seat] ?? view.visible[seat];
    return seatPieces(deck, zones[`cards-${seat}`], seat, view.counts[seat], faces, MOST_CARDS);
  }
  const items = (hands?.[seat] ?? handOrder(scene)).map((card) => ({ id: card, face: card }));
  const fit = { widest: 104, capacity: MOST_CARDS, loose: 1.08 };
  return handPieces(scene, deck, zones.hand, items, fit);
}

/** @param {TiarScene} scene @param {Zones} zones @returns {Layout} */
export function layout(scene, zones) {
  const { view } = scene;
  const seats = [...view.counts.keys()];
  const piles = seats.flatMap((seat) => pilePieces(scene, zones[`pool-${seat}`], seat));
  if (scene.opening !== null) return { pieces: [...piles, ...drawnPieces(scene, zones)] };
  const dealer = zones[`plate-${view.dealer}`];
  const held = seats.flatMap((seat) => dealtFrom(heldPieces(scene, zones, seat), dealer));
  return {
    pieces: [...piles, ...trickPieces(scene, zones), ...held],
    exit: zones[`plate-${view.tricks.at(-1)?.winner}`],
  };
}
