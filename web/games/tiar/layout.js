// Where Tiar's cards lie.

import { part, spread, TOWARDS } from "../../stage/spread.js";
import { backId, dealtFrom, handPieces, seatPieces } from "../../table/pieces.js";
import { arranged, seated } from "../../table/scene.js";
import { deck, PILE_SUITS } from "./deck.js";

export const SORTS = ["low first", "high first"];
const { ratio } = deck;
/** @type {Record<number, Place[]>} */
const SEATING = { 2: ["me", "top"], 3: ["me", "left", "right"], 4: ["me", "left", "top", "right"] };

/** @param {Scene} scene */
export const places = (scene) => seated(scene, SEATING[scene.view.counts.length]);

/** @param {Scene} scene @returns {string[]} */
export const handOrder = ({ view, doing }) =>
  arranged(doing.sort ? view.hand.toReversed() : view.hand, doing.order);

/** @param {Json} play */
export const faceOf = ({ card, value }) => (card === "Fool" ? `Fool=${value}` : card);

/** A card's place in the middle, towards its seat. @param {Rect} centre @param {Place} place */
function spotFor(centre, place) {
  const [across, down] = TOWARDS[place];
  const flat = centre.h < 210;
  const w = Math.floor(
    Math.min(92, centre.w / (flat ? 4.6 : 3.5), centre.h * ratio * (flat ? 0.76 : 0.49)),
  );
  const h = w / ratio;
  const x =
    centre.x + (centre.w - w) / 2 + (flat ? 1.65 * across - 0.55 * down : 1.14 * across) * w;
  return { x, y: centre.y + (centre.h - h) / 2 + down * h * (flat ? 0.15 : 0.52), w, h };
}

/** A finished trick stays, with its winner marked, until the next card is played. @param {Scene} scene @param {Zones} zones @returns {Piece[]} */
function trickPieces(scene, zones) {
  const { view } = scene;
  const done = view.trick.length ? undefined : view.tricks.at(-1);
  return (done?.plays ?? view.trick).map((/** @type {Json} */ play) => ({
    ...spotFor(zones.centre, places(scene)[play.seat]),
    id: play.card,
    face: faceOf(play),
    deck,
    ring: play.seat === done?.winner,
    dim: !!done && play.seat !== done.winner,
    swept: view.phase !== "over",
    replaces: play.seat === view.seat ? "?" : backId(play.seat, view.counts[play.seat]),
    from: zones[`plate-${play.seat}`],
  }));
}

/** The cards just lost slide off the pile. @param {Scene} scene @param {Rect} zone @param {number} seat @returns {Piece[]} */
function pilePieces({ view, setup, events }, zone, seat) {
  const suits = Object.keys(PILE_SUITS);
  const suit = suits[(Math.max(0, suits.indexOf(setup.suit)) + seat - view.seat + 4) % 4];
  const [spot] = spread(part(zone, 0, 0.06, 1, 0.94), 1, { ratio, widest: 52, anchor: 0 });
  const [height, lost] = [view.piles[seat], view.phase === "over" ? events.at(-1).lost[seat] : 0];
  /** @param {number} card @param {Partial<Piece>} pose */
  const piece = (card, pose) => ({
    ...spot,
    id: `pile:${seat}:${card}`,
    face: `${suit}:${card}`,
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

/** @param {Scene} scene @param {Zones} zones @returns {Layout} */
export function layout(scene, zones) {
  const { view, hands, doing } = scene;
  const piles = places(scene).flatMap((_, seat) => pilePieces(scene, zones[`pool-${seat}`], seat));
  if (doing.prelude !== null) {
    const drawn = places(scene).map((place, seat) => ({
      ...spotFor(zones.centre, place),
      id: `draw:${seat}`,
      face: view.draw[seat],
      deck,
      from: zones.centre,
      delay: seat,
      ring: doing.prelude === 1 && seat === view.dealer,
      dim: doing.prelude === 1 && seat !== view.dealer,
    }));
    return { pieces: [...piles, ...drawn] };
  }
  const held = places(scene).flatMap((place, seat) => {
    const items = (hands?.[seat] ?? handOrder(scene)).map((card) => ({ id: card, face: card }));
    const pieces =
      place === "me"
        ? handPieces(scene, deck, zones.hand, items, { widest: 104, capacity: 5, loose: 1.08 })
        : seatPieces(
            deck,
            zones[`cards-${seat}`],
            seat,
            view.counts[seat],
            hands?.[seat] ?? view.visible[seat],
            5,
          );
    return dealtFrom(pieces, zones[`plate-${view.dealer}`]);
  });
  return {
    pieces: [...piles, ...trickPieces(scene, zones), ...held],
    exit: zones[`plate-${view.tricks.at(-1)?.winner}`],
  };
}
