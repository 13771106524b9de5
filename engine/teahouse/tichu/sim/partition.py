"""The cheapest split of a hand into plays.

A play's cost is what it takes to be rid of it, in hundredths of a lead: a low single needs a whole
one, and the Dragon wins one back.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..rules.cards import ACE, DOG, DRAGON, DRAGON_RANK, PHOENIX, Cards, rank_of
from .choices import BOMB, FULL_HOUSE, JADE, SINGLE, STAIRS, STRAIGHT, SUITED
from .position import SHAPE

# COSTS[shape][rank]
COSTS = (
    (130, 60, 100, 96, 92, 87, 82, 76, 69, 61, 52, 42, 30, 10, -45, -75, -95),
    (0, 0, 100, 95, 90, 84, 78, 71, 63, 54, 43, 29, 8, -25, -75),
    (0, 0, 70, 65, 60, 54, 48, 42, 35, 28, 20, 11, 1, -10, -22),
    (0, 0, 60, 56, 52, 47, 42, 37, 31, 25, 18, 11, 3, -5, -14),
    (0, 0, 0, 70, 66, 61, 56, 50, 44, 37, 29, 20, 10, -1, -14),
    (0, 0, 0, 0, 22, 20, 18, 16, 14, 12, 10, 7, 4, 2, 0),
    (0, 0, 0, 0, 0, 58, 54, 49, 44, 38, 31, 24, 16, 7, -4),
    (0, 0, 0, 0, 0, 0, 40, 36, 32, 28, 23, 18, 12, 6, 0),
    (0, 0, 0, 0, 0, 0, 0, 20, 18, 16, 13, 10, 7, 4, 0),
    (0, 0, *[-100] * 13),
)

# Each rank's four bits hold its number of cards.
Tally = int
# (kind, size, rank, tally)
Part = tuple[int, int, int, Tally]


class Partition(NamedTuple):
    cost: int
    parts: tuple[Part, ...]


def tally(cards: Cards) -> Tally:
    cards -= cards >> 1 & 0x5555555555555555
    return (cards & 0x3333333333333333) + (cards >> 2 & 0x3333333333333333)


def partition(hand: Cards) -> Partition:
    cost, parts = _split(tally(hand & ~(DOG | DRAGON)))
    for card, rank in ((DOG, 0), (DRAGON, DRAGON_RANK)):
        if hand & card:
            cost += COSTS[0][rank]
            parts += ((SINGLE, 1, rank, card),)
    return Partition(cost, parts)


def ceilings(cards: Cards) -> tuple[int, ...]:
    """About the highest play of each shape that the cards can make, or 0."""
    counts, tops = tally(cards & SUITED), JADE << 3
    ones, twos, threes = (
        counts + 7 * JADE & tops,
        counts + 6 * JADE & tops,
        counts + 5 * JADE & tops,
    )
    stairs = twos & twos << 4
    five = ones & ones << 4 & ones << 8 & ones << 12 & ones << 16
    six = five & five << 4
    pair, triple = (ones, twos) if cards & PHOENIX else (twos, threes)
    sets = (cards, pair, triple, triple, stairs, stairs & stairs << 4, five, six, six & six << 4, 0)
    return tuple([rank_of(ranks | 1) for ranks in sets])


@lru_cache(maxsize=1 << 13)
def _split(counts: Tally) -> tuple[int, tuple[Part, ...]]:
    if not counts:
        return 0, ()
    least = 9999
    best: tuple[Part, ...] = ()
    for part in _first_parts(counts):
        cost, rest = _split(counts - part[3])
        cost += COSTS[SHAPE[part[0]][part[1]]][part[2]]
        if cost < least:
            least, best = cost, (part, *rest)
    return least, best


def _first_parts(counts: Tally) -> Iterator[Part]:
    """The plays that take in the lowest rank."""
    low = rank_of(counts & -counts)
    one = 1 << 4 * low
    count = counts >> 4 * low & 15
    for size in range(1, count + 1):
        yield BOMB if size == 4 else SINGLE + size - 1, size, low, size * one
    if low > ACE:
        return
    wild = counts & PHOENIX and low > 1
    if wild and count < 3:
        yield SINGLE + count, count + 1, low, count * one + PHOENIX
    for other in range(low + 1, ACE + 1) if count >= 2 else ():
        if (more := counts >> 4 * other & 15) >= 2:
            pairs = 2 * one + (2 << 4 * other)
            if more >= 3:
                yield FULL_HOUSE, 5, other, pairs + (1 << 4 * other)
            if count >= 3:
                yield FULL_HOUSE, 5, low, pairs + one
            if more == 2 and wild:
                yield FULL_HOUSE, 5, other, pairs + PHOENIX
    if count >= 2 or wild:
        yield from _runs(counts, STAIRS, 2, low)
    yield from _runs(counts, STRAIGHT, 1, low)


def _runs(counts: Tally, kind: int, width: int, low: int) -> Iterator[Part]:
    wild, used, size = counts & PHOENIX, 0, 0
    for high in range(low, ACE + 1):
        count = min(counts >> 4 * high & 15, width)
        if count < width:
            if count < width - 1 or not wild:
                return
            used, wild = used + PHOENIX, 0
        used += count << 4 * high
        size += width
        if size >= 6 - width:
            yield kind, size, high, used
        elif kind == STRAIGHT and size == 4 and high == ACE and wild:
            yield kind, 5, ACE, used + PHOENIX
