"""Shapes: kinds of play, with runs divided by length. The bots keep their tables by shape."""

from ..rules.cards import DECK
from ..rules.combos import SHORTEST_STRAIGHT
from .choices import BOMB, FULL_HOUSE, PAIR, STAIRS, STRAIGHT, TRIPLE

SHAPES = 10
(
    SINGLES,
    PAIRS,
    TRIPLES,
    FULL_HOUSES,
    TWO_PAIRS,
    LONG_STAIRS,
    STRAIGHTS_OF_FIVE,
    STRAIGHTS_OF_SIX,
    LONG_STRAIGHTS,
    BOMBS,
) = range(SHAPES)
SHORTEST_STAIRS = 4
_OF_KIND = {PAIR: PAIRS, TRIPLE: TRIPLES, FULL_HOUSE: FULL_HOUSES, BOMB: BOMBS}


def _shape(kind: int, size: int) -> int:
    if kind == STAIRS:
        return TWO_PAIRS if size == SHORTEST_STAIRS else LONG_STAIRS
    if kind == STRAIGHT:
        return min(STRAIGHTS_OF_FIVE + size - SHORTEST_STRAIGHT, LONG_STRAIGHTS)
    return _OF_KIND.get(kind, SINGLES)


# SHAPE[kind][size]
SHAPE = [[_shape(kind, size) for size in range(DECK.bit_count() + 1)] for kind in range(BOMB + 1)]
