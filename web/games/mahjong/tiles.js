// How the tiles are named.

export const WINDS = ["East", "South", "West", "North"];
const HONOURS = [
  ...WINDS.map((wind) => `${wind} wind`),
  "white dragon",
  "green dragon",
  "red dragon",
];
/** @type {Record<string, string>} */
const SUITS = { m: "crak", p: "dot", s: "bam" };

export const TILES = [..."mpsz"].flatMap((suit) =>
  [..."123456789".slice(0, suit === "z" ? 7 : 9)].map((rank) => rank + suit),
);

/** @param {string} tile */
export function tileWords(tile) {
  if (!TILES.includes(tile)) return undefined;
  return tile[1] === "z" ? HONOURS[Number(tile[0]) - 1] : `${tile[0]} of ${SUITS[tile[1]]}s`;
}

/** Tiles that are alike are told apart by number, as in "5p#0". @param {string[]} tiles */
export const idsOf = (tiles) =>
  tiles.map(
    (tile, place) => `${tile}#${tiles.slice(0, place).filter((other) => other === tile).length}`,
  );

/** @param {string} id */
export const tileOf = (id) => id.slice(0, 2);
