// Where the tiles lie.

import { part, spread } from "../../stage/spread.js";
import { backId, handPieces } from "../../table/pieces.js";
import { seated } from "../../table/scene.js";
import { t } from "../../ui/words.js";
import { deck } from "./deck.js";
import { freshId, handOrder } from "./hand.js";
import { copiesOf, idsOf, tileId, tileOf, tileWords } from "./tiles.js";
import { dealtTo, dicePieces, lastDrawnId, measure, wallPieces } from "./wall.js";

const { ratio } = deck;
const FULL_HAND = 14;
const GROUP_SIZE = 3;
const DISCARDS_A_ROW = 6;
const HAND_FIT = { widest: 72, capacity: FULL_HAND, loose: 1, rows: 2, rowStep: 1.12 };
const OPEN_FIT = { widest: 36, rows: 3, loose: 1 };
const CONCEALED_FIT = { widest: 24, shown: 0.3, loose: 1, capacity: FULL_HAND };
const GROUPS_FIT = { ratio: GROUP_SIZE * ratio, widest: 108, rows: 3, loose: 1.08, anchor: 0 };
// Shares of a seat's zone: for the backs beside exposed groups, and between the two.
const BACKS_SHARE = 0.36;
const GAP_SHARE = 0.02;
/** Each seat's discards within the wall, as shares of that square. @type {Record<Place, Rect>} */
const POOLS = {
  me: { x: 0.14, y: 0.71, w: 0.72, h: 0.29 },
  top: { x: 0.14, y: 0, w: 0.72, h: 0.29 },
  left: { x: 0, y: 0.3, w: 0.38, h: 0.4 },
  right: { x: 0.62, y: 0.3, w: 0.38, h: 0.4 },
};

/** @param {MahjongScene} scene */
export const places = (scene) => seated(scene, ["me", "right", "top", "left"]);

/** @param {number} seat @param {number} place */
const discardId = (seat, place) => `discard:${seat}:${place}`;

/** Where a tile that has just come into a hand came from. @param {MahjongScene} scene */
function sourceId({ view, events }) {
  const last = events.at(-1);
  const claim = last?.type === "round_end" ? last.win : last;
  const source = claim && "source" in claim ? claim.source : null;
  return source === null ? lastDrawnId(view) : discardId(source, view.discards[source].length);
}

/** The seat whose last discard is the latest tile played. Nobody, once it is claimed or the hand is over. @param {MahjongScene} scene */
function ringedSeat({ events }) {
  const latest = events.findLast(({ type }) => type !== "draw");
  return latest?.type === "discard" ? latest.seat : null;
}

/** The hand as far as the opening has dealt it. @param {MahjongScene} scene @param {Rect} zone @returns {Piece[]} */
function dealtPieces(scene, zone) {
  const deal = scene.events.find((event) => event.type === "deal");
  const sources = dealtTo(scene, scene.view.seat);
  const items = idsOf(deal?.hand ?? []).map((id) => ({ id, face: tileOf(id) }));
  return handPieces(scene, deck, zone, items, HAND_FIT)
    .slice(0, sources.length)
    .map((piece, place) => ({ ...piece, label: undefined, replaces: sources[place] }));
}

/** @param {MahjongScene} scene @param {Zones} zones @returns {Piece[]} */
function ownPieces(scene, zones) {
  // The new tile stands apart, in room that is kept for it.
  const gap = Math.min(18, zones.hand.w / 40);
  const zone = { ...zones.hand, w: zones.hand.w - gap };
  if (scene.opening !== null) return dealtPieces(scene, zone);
  const [order, fresh] = [handOrder(scene), freshId(scene)];
  const items = order.map((id) => {
    const tile = tileWords(tileOf(id));
    return { id, face: tileOf(id), label: id === fresh ? t("mahjong-new-tile", { tile }) : tile };
  });
  // An empty place keeps the others still when the new tile comes.
  const awaitsTile = order.length % GROUP_SIZE === 1;
  return handPieces(scene, deck, zone, awaitsTile ? [...items, items[0]] : items, HAND_FIT)
    .slice(0, items.length)
    .map((piece) => {
      const shift = piece.id === fresh && order.at(-1) === fresh ? gap : 0;
      const hit = piece.hit && { ...piece.hit, x: piece.hit.x + shift };
      return { ...piece, x: piece.x + shift, hit, replaces: sourceId(scene) };
    });
}

/** Two parts of a zone: side by side if it is wide, and otherwise one above the other. @param {Rect} zone @param {number} share the first's */
function divided(zone, share) {
  const [start, rest] = [share + GAP_SHARE, 1 - GAP_SHARE - share];
  return zone.w > 3.4 * zone.h
    ? [part(zone, 0, 0, share), part(zone, start, 0, rest)]
    : [part(zone, 0, 0, 1, share), part(zone, 0, start, 1, rest)];
}

/** @param {MahjongScene} scene @param {Rect} zone @param {number} seat @returns {Piece[]} */
function exposedPieces(scene, zone, seat) {
  const groups = scene.view.exposed[seat];
  return spread(zone, groups.length, GROUPS_FIT).flatMap((spot, index) =>
    groups[index].map((face, place) => ({
      ...part(spot, place / GROUP_SIZE, 0, 1 / GROUP_SIZE),
      id: `exposed:${seat}:${GROUP_SIZE * index + place}`,
      face,
      deck,
      replaces: sourceId(scene),
    })),
  );
}

/** A seat's concealed tiles, unless it is the viewer's, then its exposed groups. @param {MahjongScene} scene @param {Rect} zone @param {number} seat @returns {Piece[]} */
function seatPieces(scene, zone, seat) {
  const { view, events, hands } = scene;
  if (seat === view.seat) {
    const [, laid] = divided(zone, 0);
    return exposedPieces(scene, laid, seat);
  }
  const last = events.at(-1);
  const faces = (last?.type === "round_end" ? last.hands : hands)?.[seat];
  const dealt = scene.opening === null ? null : dealtTo(scene, seat);
  const count = dealt?.length ?? view.counts[seat];
  const exposed = view.exposed[seat].flat().length;
  const besideGroups = faces ? count / (count + exposed) : BACKS_SHARE;
  const [held, laid] = divided(zone, exposed ? besideGroups : 1);
  const fit = { ratio, anchor: 0, ...(faces ? OPEN_FIT : CONCEALED_FIT) };
  const concealed = spread(held, count, fit).map((spot, place) => ({
    ...spot,
    id: backId(seat, place),
    face: faces?.[place] ?? "back",
    deck,
    replaces: dealt?.[place] ?? sourceId(scene),
  }));
  return [...concealed, ...exposedPieces(scene, laid, seat)];
}

/** The tile on offer lies large in the middle, until it is claimed or joins its seat's discards. @param {MahjongScene} scene @param {Zones} zones @param {number} seat @param {Place} place @returns {Piece[]} */
function discardPieces(scene, zones, seat, place) {
  const { view } = scene;
  const { inside } = measure(zones.centre);
  // Some screens give each seat's discards a box of their own.
  const boxed = zones[`pool-${seat}`].h > 0;
  const pool = POOLS[place];
  const zone = boxed ? zones[`pool-${seat}`] : part(inside, pool.x, pool.y, pool.w, pool.h);
  const most = Math.max(1, ...view.discards.map((row) => row.length));
  const fit = {
    ratio,
    widest: boxed ? 30 : inside.w / 9,
    capacity: DISCARDS_A_ROW * Math.ceil(most / DISCARDS_A_ROW),
    rows: 6,
    loose: 1,
    filling: true,
    anchor: boxed ? 0 : 0.5,
  };
  const tiles = view.discards[seat];
  const [large] = spread(zones.centre, 1, { ratio, widest: boxed ? 48 : inside.w * 0.18 });
  return spread(zone, tiles.length, fit).map((spot, index) => {
    const face = tiles[index];
    const ring = index === tiles.length - 1 && ringedSeat(scene) === seat;
    const replaces =
      place === "me" ? tileId(face, copiesOf(view.hand, face)) : backId(seat, view.counts[seat]);
    const rect = ring && view.offer ? large : spot;
    return { ...rect, id: discardId(seat, index), face, deck, ring, replaces };
  });
}

/** @param {MahjongScene} scene @param {Zones} zones @returns {Layout} */
export function layout(scene, zones) {
  const seats = places(scene).flatMap((place, seat) => [
    ...seatPieces(scene, zones[`cards-${seat}`], seat),
    ...discardPieces(scene, zones, seat, place),
  ]);
  return {
    pieces: [
      ...wallPieces(scene, zones.centre),
      ...dicePieces(scene, zones),
      ...seats,
      ...ownPieces(scene, zones),
    ],
  };
}
