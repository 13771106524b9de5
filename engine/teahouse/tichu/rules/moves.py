"""The move generator: builds each play straight from the hand's ranks, with no subset search."""

from collections.abc import Iterator
from itertools import combinations

from .cards import ACE, MAHJONG, OF_RANK, OF_SUIT, PHOENIX, RANKS, Cards, each
from .combos import (
    BOMB,
    FULL_HOUSE,
    PAIR,
    SINGLE,
    STAIRS,
    STRAIGHT,
    TRIPLE,
    Combo,
    beats,
    is_one_suit,
    single,
)

# _CHOICES[n][suits]: the ways to pick n of the suits that a rank is held in.
_CHOICES = [[[sum(c) for c in combinations(each(s), n)] for s in range(16)] for n in range(4)]
_LOW_BITS = OF_SUIT[0]

# Cards, and the rank that a Phoenix among them stands for (or 0).
Part = tuple[Cards, int]


def plays(hand: Cards, top: Combo | None) -> list[Combo]:
    """Every play from the hand that beats `top`, or every lead. The wish is not considered."""
    found: list[Combo] = []
    kind = top.kind if top else None
    lowest = int(top.rank) + 1 if top else 2
    if kind in (None, SINGLE):
        found += [play for card in each(hand) if beats(play := single(card, top), top)]
    for alike, size in ((PAIR, 2), (TRIPLE, 3)):
        if kind in (None, alike):
            found += [
                Combo(alike, size, rank, cards, wild)
                for rank in range(lowest, ACE + 1)
                for cards, wild in _alike(hand, rank, size)
            ]
    if kind in (None, FULL_HOUSE):
        found += _full_houses(hand, lowest)
    if kind in (None, STAIRS):
        found += _runs(hand, STAIRS, top)
    if kind in (None, STRAIGHT):
        found += _runs(hand, STRAIGHT, top)
    return found + bombs(hand, top)


def bombs(hand: Cards, top: Combo | None = None) -> list[Combo]:
    """Every bomb in the hand that beats `top`, weakest first."""
    found = []
    for low in each(hand & hand >> 1 & hand >> 2 & hand >> 3 & _LOW_BITS):
        found.append(Combo(BOMB, 4, low.bit_length() >> 2, low * 15))
    suited = hand & ~MAHJONG & PHOENIX - 1 & ~15
    for low in each(suited & suited >> 4 & suited >> 8 & suited >> 12 & suited >> 16):
        cards, card = low * 0x1111, low << 16
        while suited & card:
            cards |= card
            found.append(Combo(BOMB, cards.bit_count(), (card.bit_length() - 1) >> 2, cards))
            card <<= 4
    return sorted(bomb for bomb in found if beats(bomb, top))


def _alike(hand: Cards, rank: int, count: int) -> list[Part]:
    shift = 4 * rank
    suits = hand >> shift & 15
    parts = [(choice << shift, 0) for choice in _CHOICES[count][suits]]
    if hand & PHOENIX and rank > 1:
        parts += [(choice << shift | PHOENIX, rank) for choice in _CHOICES[count - 1][suits]]
    return parts


def _joined(firsts: list[Part], seconds: list[Part]) -> list[Part]:
    return [(a | b, x or y) for a, x in firsts for b, y in seconds if not (x and y)]


def _full_houses(hand: Cards, lowest: int) -> Iterator[Combo]:
    for rank in range(lowest, ACE + 1):
        if triples := _alike(hand, rank, 3):
            for other in RANKS:
                if other != rank and hand & OF_RANK[other]:
                    for cards, wild in _joined(triples, _alike(hand, other, 2)):
                        yield Combo(FULL_HOUSE, 5, rank, cards, wild)


def _runs(hand: Cards, kind: str, top: Combo | None) -> Iterator[Combo]:
    width, shortest = (2, 2) if kind == STAIRS else (1, 5)
    steps = [_alike(hand, rank, width) if rank else [] for rank in range(ACE + 1)]
    length = top.size // width if top else 0
    first = int(top.rank) - length + 2 if top else 1
    for low in range(first, ACE + 2 - (length or shortest)):
        parts: list[Part] = [(0, 0)]
        for high in range(low, low + length if top else ACE + 1):
            if not (parts := _joined(parts, steps[high])):
                break
            if high - low + 1 >= (length or shortest):
                for cards, wild in parts:
                    if not is_one_suit(cards):
                        yield Combo(kind, (high - low + 1) * width, high, cards, wild)
