// The square wall, and the opening: the wall is built, the dice fall, it is broken and dealt.

import { deck, dice } from "./deck.js";

const SIDE = 17;
export const ALL_TILES = 136;
// The opening's steps: the wall, the dice, the break, twelve fours, and the last five tiles.
export const PRELUDE = [700, 1100, 800, ...Array(12).fill(190), 400];
const FIRST_DEALING = 3;

/** Which of the wall's tiles, counted from the break, a seat has been dealt by this step. @param {Scene} scene @param {number} seat */
export function dealtTo({ view, doing }, seat) {
  const turn = (seat - view.dealer + 4) % 4;
  const fours = [0, 16, 32].flatMap((lap) => [0, 1, 2, 3].map((tile) => lap + 4 * turn + tile));
  return [...fours, 48 + turn, ...(turn ? [] : [52])].filter(
    (tile) => tile < tilesGone(view, doing.prelude),
  );
}

/** @param {Json} view @param {number | null} step */
function tilesGone(view, step) {
  if (step === null || step === PRELUDE.length - 1) return ALL_TILES - view.wall;
  return Math.max(0, 4 * (step - FIRST_DEALING + 1));
}

/** @param {number} tile counted from the break */
export const wallId = (tile) => `wall:${tile}`;

/** The wall's outer square, the square within it, and a tile's width. @param {Rect} zone */
export function measure(zone) {
  const w = Math.max(
    1,
    Math.floor((2 * Math.min(zone.w, zone.h)) / (SIDE + 2 / deck.ratio + 0.5)) / 2,
  );
  /** @param {number} side */
  const square = (side) => ({
    x: zone.x + (zone.w - side) / 2,
    y: zone.y + (zone.h - side) / 2,
    w: side,
    h: side,
  });
  return { w, inside: square(w * (SIDE - 0.8)) };
}

/** @param {Scene} scene @param {Rect} zone @returns {Piece[]} */
export function wallPieces({ view, doing }, zone) {
  const { w } = measure(zone);
  const h = w / deck.ratio;
  const [first = 0, second = 0] = view.dice;
  // Stacks are counted clockwise from the right end of the viewer's side.
  const gap = ((view.seat - view.dealer + 4) % 4) * SIDE + first + second;
  const pieces = [];
  for (let tile = ALL_TILES - 1; tile >= tilesGone(view, doing.prelude); tile--) {
    const stack = (gap + (tile >> 1)) % (4 * SIDE);
    const [along, angle] = [(8 - (stack % SIDE)) * w, (Math.floor(stack / SIDE) * Math.PI) / 2];
    const broken = doing.prelude === 2 && tile < 4;
    const out = (SIDE * w + h) / 2 - (broken ? 0.8 * h : 0);
    const x = zone.x + (zone.w - w) / 2 + along * Math.cos(angle) - out * Math.sin(angle);
    const y = zone.y + (zone.h - h) / 2 + along * Math.sin(angle) + out * Math.cos(angle);
    const upper = tile % 2 === 0;
    pieces.push({
      id: wallId(tile),
      face: upper ? "back" : "lower",
      deck,
      x,
      y: y - (upper ? 0.2 * w : 0),
      w,
      h,
      angle,
      ring: broken,
      pops: true,
      delay: (stack + Number(upper) * 4) / 36,
    });
  }
  return pieces.sort((a, b) => b.face.length - a.face.length);
}

/** @param {Scene} scene @param {Zones} zones @returns {Piece[]} */
export function dicePieces({ view, doing }, zones) {
  const { inside } = measure(zones.centre);
  const w = Math.min(52, inside.w / 4.5);
  const [x, y] = [inside.x + inside.w / 2, inside.y + (inside.h - w) / 2];
  return (doing.prelude ? view.dice : []).map(
    (/** @type {number} */ pips, /** @type {number} */ die) => ({
      id: `die:${die}`,
      face: String(pips),
      deck: dice,
      x: x + (die ? 0.15 : -1.15) * w,
      y,
      w,
      h: w,
      angle: die ? 0.25 : -0.15,
      from: zones[`plate-${view.dealer}`],
    }),
  );
}
