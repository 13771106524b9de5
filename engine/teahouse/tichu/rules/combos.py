"""What a set of cards is, and what beats what."""

from typing import NamedTuple

from .cards import (
    DOG,
    DRAGON,
    MAHJONG,
    OF_SUIT,
    PHOENIX,
    RANKS,
    Card,
    Cards,
    each,
    rank_of,
)

DOG_LEAD = "dog"
SINGLE = "single"
PAIR = "pair"
TRIPLE = "triple"
FULL_HOUSE = "full_house"
STAIRS = "stairs"
STRAIGHT = "straight"
BOMB = "bomb"


class Combo(NamedTuple):
    kind: str
    size: int
    # The top rank, or a full house's triple. A lone Phoenix has a half rank.
    rank: float
    cards: Cards
    # The rank that the Phoenix stands for; 0 where it is not wild.
    wild: int = 0


def beats(combo: Combo, top: Combo | None) -> bool:
    if top is None:
        return True
    if combo.kind == BOMB:
        return top.kind != BOMB or (combo.size, combo.rank) > (top.size, top.rank)
    return combo.kind == top.kind and combo.size == top.size and combo.rank > top.rank


def single(card: Card, top: Combo | None) -> Combo:
    if card == DOG:
        return Combo(DOG_LEAD, 1, 0, card)
    if card != PHOENIX:
        return Combo(SINGLE, 1, rank_of(card), card)
    rides = top is not None and top.kind == SINGLE and top.cards != DRAGON
    return Combo(SINGLE, 1, top.rank + 0.5 if top and rides else 1.5, card)


def is_one_suit(cards: Cards) -> bool:
    return any(cards & suit == cards for suit in OF_SUIT)


def readings(cards: Cards, top: Combo | None = None) -> list[Combo]:
    """Every combination that uses just these cards, whether or not it beats `top`."""
    size = cards.bit_count()
    if size == 1:
        return [single(cards, top)]
    if not cards or cards & (DOG | DRAGON):
        return []
    ranks = [rank_of(card) for card in each(cards & ~PHOENIX)]
    if not cards & PHOENIX:
        shape = _shape(ranks)
        if shape is None:
            return []
        kind = BOMB if shape[0] == STRAIGHT and is_one_suit(cards) else shape[0]
        return [Combo(kind, size, shape[1], cards)]
    found = []
    for wild in RANKS:
        shape = _shape(sorted([*ranks, wild]))
        if shape and shape[0] != BOMB and (shape[0] == STRAIGHT or not cards & MAHJONG):
            found.append(Combo(shape[0], size, shape[1], cards, wild))
    return found


def _shape(ranks: list[int]) -> tuple[str, int] | None:
    """The kind and rank of two or more sorted ranks."""
    size, low, high = len(ranks), ranks[0], ranks[-1]
    if low == high:
        return ((PAIR, TRIPLE, BOMB)[size - 2], high) if size <= 4 else None
    run = list(range(low, high + 1)) if high - low < size else []
    if size >= 5 and ranks == run:
        return STRAIGHT, high
    if ranks[::2] == run == ranks[1::2]:
        return STAIRS, high
    if size == 5 and sorted([ranks.count(low), ranks.count(high)]) == [2, 3]:
        return FULL_HOUSE, ranks[2]
    return None
