// Where Tichu's cards lie.

import { spread, TOWARDS } from "../../stage/spread.js";
import { backId, dealtFrom, handPieces, seatPieces } from "../../table/pieces.js";
import { arranged, isMyMove, seated } from "../../table/scene.js";
import { bySuit, cardsOf } from "./cards.js";
import { deck } from "./deck.js";
import { giftsOf, slotPieces } from "./exchange.js";

export const SORTS = ["rank", "suit", "plays"];

/** @param {Scene} scene */
export const places = (scene) =>
  seated(
    scene,
    scene.settings.mirror ? ["me", "left", "top", "right"] : ["me", "right", "top", "left"],
  );

/** @param {Scene} scene @returns {string[]} */
export function handOrder(scene) {
  const { view, doing, advice } = scene;
  const hand = view.hand.filter((/** @type {string} */ card) => !giftsOf(scene).includes(card));
  const sorted = [hand, bySuit(hand), arranged(hand, advice?.grouped ?? [])][doing.sort];
  return arranged(sorted, doing.order);
}

/** The Dog and a round's last play close their trick at once, and would never be seen. @param {Scene} scene @returns {Json[]} */
export function playsOnShow({ view, events }) {
  const lingers =
    view.phase === "over" || events.findLast((event) => event.type !== "call")?.type === "dog";
  return !view.trick.length && lingers
    ? events.filter((event) => event.type === "play").slice(-1)
    : view.trick;
}

/** Each play lies towards its seat. Beaten ones shrink and dim. @param {Scene} scene @param {Zones} zones @returns {Piece[]} */
function trickPieces(scene, zones) {
  const [plays, { centre }] = [playsOnShow(scene), zones];
  return plays.flatMap(({ seat, cards }, index) => {
    const beaten = index < plays.length - 1;
    const widest = Math.min(104, centre.h * deck.ratio * 0.8, centre.w / 4.4) * (beaten ? 0.68 : 1);
    const spots = spread(centre, cards.length, {
      ratio: deck.ratio,
      widest,
      shown: 0.42,
      loose: 0.5,
    });
    const [across, down] = TOWARDS[places(scene)[seat]];
    const [first, pull] = [spots[0], beaten ? 1 : 0.36];
    const dx = across * pull * Math.min(first.x - centre.x, 200);
    const dy = down * pull * Math.min(first.y - centre.y, 130);
    const covered = plays.slice(index + 1).some((later) => later.seat === seat);
    return spots.map((spot, place) => ({
      ...spot,
      x: spot.x + dx,
      y: spot.y + dy,
      angle: covered ? 0.07 : 0,
      id: cards[place],
      face: cards[place],
      deck,
      dim: beaten,
      swept: true,
      replaces: backId(seat, scene.view.counts[seat] + place),
      from: zones[`plate-${seat}`],
    }));
  });
}

/** @param {Scene} scene @param {Zones} zones @returns {Piece[]} */
function ownPieces(scene, zones) {
  const { view } = scene;
  const items = handOrder(scene).map((card) => ({ id: card, face: card }));
  const fit = { widest: 112, capacity: 14, shown: 0.46, loose: 0.86, rows: 2, rowStep: 0.62 };
  const marking = scene.guided && isMyMove(scene) && view.phase === "play";
  const playable = new Set(marking ? view.legal.flatMap(cardsOf) : view.hand);
  const pieces = handPieces(scene, deck, zones.hand, items, fit).map((piece) => {
    const [gift, dim] = [view.received.indexOf(piece.id), !playable.has(piece.id)];
    const given =
      gift < 0 ? {} : { from: zones[`plate-${(view.seat + gift + 1) % 4}`], delay: 0.8 };
    return { ...piece, ...given, dim, label: dim ? `${piece.label}, not playable` : piece.label };
  });
  return dealtFrom(pieces, zones.centre);
}

/** @param {Scene} scene @param {Zones} zones @returns {Layout} */
export function layout(scene, zones) {
  const { view, hands, events } = scene;
  const others = places(scene).flatMap((place, seat) => {
    if (place === "me") return [];
    return dealtFrom(
      seatPieces(deck, zones[`cards-${seat}`], seat, view.counts[seat], hands?.[seat], 14),
      zones.centre,
    );
  });
  const closing = events.findLast((event) => event.type === "trick" || event.type === "dog");
  const gifts = slotPieces(scene, zones).map((piece) => ({
    ...piece,
    swept: piece.face !== "slot",
  }));
  const taker = closing?.type === "trick" ? closing.to : (closing?.seat ?? view.seat ^ 2);
  return {
    pieces: [...others, ...trickPieces(scene, zones), ...gifts, ...ownPieces(scene, zones)],
    exit: zones[`plate-${taker}`],
  };
}
