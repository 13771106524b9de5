// Where the tiles lie.

import { part, spread } from "../../stage/spread.js";
import { backId, handPieces } from "../../table/pieces.js";
import { arranged, seated } from "../../table/scene.js";
import { deck } from "./deck.js";
import { idsOf, tileOf } from "./tiles.js";
import { ALL_TILES, dealtTo, dicePieces, measure, wallId, wallPieces } from "./wall.js";

export const SORTS = ["suit", "groups"];
const { ratio } = deck;
// Each seat's discards within the wall, as shares of that square.
const POOLS = {
  me: [0.14, 0.71, 0.72, 0.29],
  top: [0.14, 0, 0.72, 0.29],
  left: [0, 0.3, 0.38, 0.4],
  right: [0.62, 0.3, 0.38, 0.4],
};

/** @param {Scene} scene */
export const places = (scene) => seated(scene, ["me", "right", "top", "left"]);

/** @param {Scene} scene */
const freshId = ({ view }) =>
  view.phase === "turn" ? idsOf(view.hand).findLast((id) => tileOf(id) === view.fresh) : undefined;

/** Sorted, with the new tile last. @param {Scene} scene */
export function handOrder(scene) {
  const { view, doing, advice } = scene;
  const grouped = SORTS[doing.sort] === "groups" ? idsOf(advice?.grouped ?? []) : [];
  const order = arranged(arranged(idsOf(view.hand), grouped), doing.order);
  const fresh = freshId(scene);
  return fresh && !doing.order.includes(fresh)
    ? [...order.filter((id) => id !== fresh), fresh]
    : order;
}

/** @param {Json} view @param {number} seat */
const nextDiscardId = (view, seat) => `discard:${seat}:${view.discards[seat].length}`;

/** Where a tile that has just come into a hand came from. @param {Scene} scene */
function sourceId({ view, events }) {
  const last = events.at(-1);
  const source = last.source ?? last.win?.source;
  return Number.isInteger(source) ? nextDiscardId(view, source) : wallId(ALL_TILES - 1 - view.wall);
}

/** @param {Scene} scene @param {Zones} zones @returns {Piece[]} */
function ownPieces(scene, zones) {
  const { view, doing, events } = scene;
  const fit = { widest: 72, capacity: 14, loose: 1, rows: 2, rowStep: 1.12 };
  // The new tile stands apart, in room that is kept for it.
  const gap = Math.min(18, zones.hand.w / 40);
  const zone = { ...zones.hand, w: zones.hand.w - gap };
  if (doing.prelude !== null) {
    const sources = dealtTo(scene, view.seat);
    const items = idsOf(events[0].hand).map((id) => ({ id, face: tileOf(id) }));
    const pieces = handPieces(scene, deck, zone, items, fit).slice(0, sources.length);
    return pieces.map((piece, place) => ({
      ...piece,
      label: undefined,
      replaces: wallId(sources[place]),
    }));
  }
  const [order, fresh] = [handOrder(scene), freshId(scene)];
  const items = order.map((id) => ({
    id,
    face: tileOf(id),
    label: `${deck.words(tileOf(id))}${id === fresh ? ", new" : ""}`,
  }));
  // An empty place keeps the others still when the new tile comes.
  const padded = order.length % 3 === 1 ? [...items, items[0]] : items;
  return handPieces(scene, deck, zone, padded, fit)
    .slice(0, items.length)
    .map((piece) => {
      const shift = piece.id === fresh && order.at(-1) === fresh ? gap : 0;
      const hit = piece.hit && { ...piece.hit, x: piece.hit.x + shift };
      return { ...piece, x: piece.x + shift, hit, replaces: sourceId(scene) };
    });
}

/** A seat's concealed tiles, unless it is the viewer's, then its exposed groups. @param {Scene} scene @param {Rect} zone @param {number} seat @returns {Piece[]} */
function seatPieces(scene, zone, seat) {
  const { view, doing, events, hands } = scene;
  const shown = (view.phase === "over" ? events.at(-1).hands : hands)?.[seat];
  const dealt = doing.prelude === null ? null : dealtTo(scene, seat);
  const count = seat === view.seat ? 0 : (dealt?.length ?? view.counts[seat]);
  const open = view.exposed[seat].flat();
  const crowded = zone.w > 3.4 * zone.h;
  const share =
    seat === view.seat ? 0 : open.length ? (shown ? count / (count + open.length) : 0.36) : 1;
  const [held, laid] = crowded
    ? [part(zone, 0, 0, share), part(zone, share + 0.02, 0, 0.98 - share)]
    : [part(zone, 0, 0, 1, share), part(zone, 0, share + 0.02, 1, 0.98 - share)];
  const fit = shown
    ? { widest: 36, rows: 3, loose: 1 }
    : { widest: 24, shown: 0.3, loose: 1, capacity: 14 };
  const concealed = spread(held, count, { ratio, anchor: 0, ...fit }).map((spot, place) => ({
    ...spot,
    id: backId(seat, place),
    face: shown?.[place] ?? "back",
    replaces: dealt ? wallId(dealt[place]) : sourceId(scene),
  }));
  const groups = spread(laid, open.length / 3, {
    ratio: 3 * ratio,
    widest: 108,
    rows: 3,
    loose: 1.08,
    anchor: 0,
  });
  const exposed = groups.flatMap((group, index) =>
    [0, 1, 2].map((place) => ({
      ...part(group, place / 3, 0, 1 / 3),
      id: `exposed:${seat}:${3 * index + place}`,
      face: open[3 * index + place],
      replaces: sourceId(scene),
    })),
  );
  return [...concealed, ...exposed].map((piece) => ({ ...piece, deck }));
}

/** The tile on offer lies large in the middle, until it is claimed or joins its seat's discards. @param {Scene} scene @param {Zones} zones @param {number} seat @param {Place} place @returns {Piece[]} */
function discardPieces({ view, events }, zones, seat, place) {
  const { inside } = measure(zones.centre);
  const boxed = zones[`pool-${seat}`].h > 0;
  const zone = boxed ? zones[`pool-${seat}`] : part(inside, ...POOLS[place]);
  const most = Math.max(1, ...view.discards.map((/** @type {string[]} */ row) => row.length));
  const fit = {
    ratio,
    widest: boxed ? 30 : inside.w / 9,
    capacity: 6 * Math.ceil(most / 6),
    rows: 6,
    loose: 1,
    filling: true,
    anchor: boxed ? 0 : 0.5,
  };
  /** @type {string[]} */
  const tiles = view.discards[seat];
  const latest = events.findLast((event) => event.type === "discard" || event.type === "claim");
  const [large] = spread(zones.centre, 1, { ratio, widest: boxed ? 48 : inside.w * 0.18 });
  const copies = view.hand.filter((/** @type {string} */ tile) => tile === tiles.at(-1)).length;
  return spread(zone, tiles.length, fit).map((spot, index) => {
    const ring = index === tiles.length - 1 && latest.type === "discard" && latest.seat === seat;
    const replaces = place === "me" ? `${tiles[index]}#${copies}` : backId(seat, view.counts[seat]);
    return {
      ...(ring && view.offer ? large : spot),
      id: `discard:${seat}:${index}`,
      face: tiles[index],
      deck,
      ring,
      replaces,
    };
  });
}

/** @param {Scene} scene @param {Zones} zones @returns {Layout} */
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
