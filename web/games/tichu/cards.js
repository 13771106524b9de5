// How the cards are named and sorted.

export const RANKS = [..."23456789TJQKA"];
/** @type {Record<string, string>} */
export const SUITS = { j: "Jade", s: "Sword", p: "Pagoda", r: "Star" };
/** @type {Record<string, string>} */
export const SPECIALS = { Dog: "Dog", Mah: "Mahjong", Phx: "Phoenix", Drg: "Dragon" };
/** @type {Record<string, string>} */
const LONG_RANKS = { T: "10", J: "Jack", Q: "Queen", K: "King", A: "Ace" };

/** @param {string} rank */
export const rankWord = (rank) => LONG_RANKS[rank] ?? rank;
/** @param {string} rank */
export const rankIndex = (rank) => (rank === "T" ? "10" : rank);
/** @param {string} rank */
export const aRank = (rank) => `${"8A".includes(rank) ? "an" : "a"} ${rankWord(rank)}`;

/** @param {string} card */
export function cardWords(card) {
  if (Object.hasOwn(SPECIALS, card)) return SPECIALS[card];
  return /^[2-9TJQKA][jspr]$/.test(card) ? `${SUITS[card[1]]} ${rankWord(card[0])}` : undefined;
}

/** The cards that an action names. @param {string} action */
export const cardsOf = (action) =>
  action
    .split(" ")
    .slice(1)
    .map((word) => word.split("=")[0]);

/** @param {string[]} byRank */
export function bySuit(byRank) {
  /** @param {string} card */
  const suit = (card) => (card in SPECIALS ? 4 : Object.keys(SUITS).indexOf(card[1]));
  return byRank.toSorted((a, b) => suit(a) - suit(b));
}
