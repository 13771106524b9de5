// Where Tichu's cards lie.

import { spread, TOWARDS } from "../../stage/spread.js";
import { backId, dealtFrom, handPieces, seatPieces } from "../../table/pieces.js";
import { arranged, isMyMove, seated } from "../../table/scene.js";
import { t } from "../../ui/words.js";
import { bySuit, cardsOf, cardWords } from "./cards.js";
import { deck } from "./deck.js";
import { giftsOf, slotPieces } from "./exchange.js";
import { others, partner } from "./seats.js";

export const SORTS = ["tichu-sort-rank", "tichu-sort-suit", "tichu-sort-plays"];
const FULL_HAND = 14;
const HAND_FIT = {
  widest: 112,
  capacity: FULL_HAND,
  shown: 0.46,
  loose: 0.86,
  rows: 2,
  rowStep: 0.62,
};
/** How long a received card waits before it flies in. */
const GIFT_DELAY = 0.8;
/** The widest that a card of the trick may be: in pixels, and as shares of the centre. */
const TRICK_CARD = { pixels: 104, ofHeight: 0.8, acrossWidth: 4.4 };
const TRICK_FIT = { ratio: deck.ratio, shown: 0.42, loose: 0.5 };
/** The most that a play lies off the centre, in pixels. */
const REACH = { x: 200, y: 130 };
/** A play's size, and its share of that reach. */
const TOP_PLAY = { scale: 1, pull: 0.36 };
const BEATEN_PLAY = { scale: 0.68, pull: 1 };
/** A play under a later one of the same seat is turned, so that it shows. */
const COVERED_ANGLE = 0.07;

/** @param {TichuScene} scene */
export const places = (scene) =>
  seated(
    scene,
    scene.settings.mirror ? ["me", "left", "top", "right"] : ["me", "right", "top", "left"],
  );

/** @param {TichuScene} scene @returns {string[]} */
export function handOrder(scene) {
  const { view, arrangement, aid } = scene;
  const gifts = giftsOf(scene);
  const byRank = view.hand.filter((card) => !gifts.includes(card));
  const ways = [byRank, bySuit(byRank), arranged(byRank, aid.grouped)];
  return arranged(ways[arrangement.sort] ?? byRank, arrangement.order);
}

/** The Dog and a round's last play close their trick at once, and would never be seen. @param {TichuScene} scene @returns {TichuPlay[]} */
export function playsOnShow({ view, events }) {
  const lingers =
    view.phase === "over" || events.findLast((event) => event.type !== "call")?.type === "dog";
  return !view.trick.length && lingers
    ? events.filter((event) => event.type === "play").slice(-1)
    : view.trick;
}

/** Each play lies towards its seat. Beaten ones shrink and dim. @param {TichuScene} scene @param {Zones} zones @returns {Piece[]} */
function trickPieces(scene, zones) {
  const [plays, { centre }] = [playsOnShow(scene), zones];
  const { pixels, ofHeight, acrossWidth } = TRICK_CARD;
  const widest = Math.min(pixels, centre.h * deck.ratio * ofHeight, centre.w / acrossWidth);
  return plays.flatMap(({ seat, cards }, index) => {
    const beaten = index < plays.length - 1;
    const { scale, pull } = beaten ? BEATEN_PLAY : TOP_PLAY;
    const spots = spread(centre, cards.length, { ...TRICK_FIT, widest: widest * scale });
    const [across, down] = TOWARDS[places(scene)[seat]];
    const [first] = spots;
    const dx = across * pull * Math.min(first.x - centre.x, REACH.x);
    const dy = down * pull * Math.min(first.y - centre.y, REACH.y);
    const covered = plays.slice(index + 1).some((later) => later.seat === seat);
    return spots.map((spot, place) => ({
      ...spot,
      x: spot.x + dx,
      y: spot.y + dy,
      angle: covered ? COVERED_ANGLE : 0,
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

/** @param {TichuScene} scene @param {Zones} zones @returns {Piece[]} */
function ownPieces(scene, zones) {
  const { view } = scene;
  const items = handOrder(scene).map((card) => ({ id: card, face: card }));
  const marking = scene.guided && isMyMove(scene) && view.phase === "play";
  const playable = new Set(marking ? view.legal.flatMap(cardsOf) : view.hand);
  const pieces = handPieces(scene, deck, zones.hand, items, HAND_FIT).map((piece) => {
    const giver = others(view.seat).find((_, gift) => view.received[gift] === piece.id);
    const given = giver === undefined ? {} : { from: zones[`plate-${giver}`], delay: GIFT_DELAY };
    const dim = !playable.has(piece.id);
    const label = dim ? t("tichu-not-playable", { card: cardWords(piece.id) }) : piece.label;
    return { ...piece, ...given, dim, label };
  });
  return dealtFrom(pieces, zones.centre);
}

/** @param {TichuScene} scene @param {Zones} zones @returns {Layout} */
export function layout(scene, zones) {
  const { view, hands, events } = scene;
  const otherHands = places(scene).flatMap((place, seat) => {
    if (place === "me") return [];
    return dealtFrom(
      seatPieces(deck, zones[`cards-${seat}`], seat, view.counts[seat], hands?.[seat], FULL_HAND),
      zones.centre,
    );
  });
  const closing = events.findLast((event) => event.type === "trick" || event.type === "dog");
  const taker = closing?.type === "trick" ? closing.to : (closing?.seat ?? partner(view.seat));
  return {
    pieces: [
      ...otherHands,
      ...trickPieces(scene, zones),
      ...slotPieces(scene, zones),
      ...ownPieces(scene, zones),
    ],
    exit: zones[`plate-${taker}`],
  };
}
