"""Where the unseen cards are likely to lie, from the gifts, calls, passes and plays.

A small network scores each seat's holding so many cards of each rank. A deal that fits the hands'
sizes is as likely as e to the sum of its scores. tools/train/tichu/imitation.py trains it.
"""

from array import array
from bisect import bisect
from functools import cache
from itertools import accumulate
from math import exp, factorial
from operator import mul
from typing import NamedTuple

from ...core.network import OUTPUT_ONE, Lanes, packed_rows
from ...core.rng import Rng
from ..rules.cards import OF_RANK, Card, each
from ..sim.determinize import Knowledge
from ..sim.position import GIFTS, Position
from .clues import Clue, clues_to
from .input_layout import COUNT_ROWS, SUITS
from .networks import weights_of

WIDE = 96
# The odds of holding a rank that the seat failed to play when it was wished for. They are not 0, so
# that some deal fits even a position that was set up.
_RULED_OUT = 1e-12

# How many hidden cards the first two of the other seats get. The third gets the rest.
Split = tuple[int, int]


class _Rank(NamedTuple):
    hidden: list[Card]
    odds: dict[Split, float]


@cache
def _network() -> tuple[list[int], list["array[int]"]]:
    """The first layer's rows, and the weights of the score for each rank and number of cards."""
    data, first_bytes = weights_of("belief"), Clue.ROWS * WIDE
    last = array("h", data[first_bytes:])
    outputs = [last[WIDE * output : WIDE * (output + 1)] for output in range(COUNT_ROWS)]
    return packed_rows(data[:first_bytes], WIDE), outputs


class Beliefs:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._known = knowledge, knowledge.position.copy()
        hands, others = self._known.hands, knowledge.others
        for other in others:
            hands[other] = self._known.gift(knowledge.seat, other) & knowledge.unseen
        self._hidden = knowledge.unseen & ~sum(hands)
        first, second, third = (knowledge.counts[seat] - self._known.size(seat) for seat in others)
        self._wanted = first, second
        # Before the exchange there are no clues. In a position that was set up, some unseen cards
        # are in nobody's hand.
        dealt_out = first + second + third == self._hidden.bit_count()
        self._informed = dealt_out and self._known.gifts_made == GIFTS
        self._ranks = self._weigh_ranks() if self._informed else []
        self._cards_from = [*accumulate(len(rank.hidden) for rank in self._ranks)]
        self._choices: dict[tuple[int, int, int], tuple[list[Split], list[float]]] = {}

    def sample_position(self, rng: Rng) -> Position:
        """One way that the cards may lie, drawn by its likelihood."""
        if not self._informed:
            return self._knowledge.sample_position(rng)
        world, (first_wants, second_wants) = self._known.copy(), self._wanted
        first, second, third = self._knowledge.others
        for place in reversed(range(len(self._ranks))):
            splits, totals = self._ways(place, first_wants, second_wants)
            to_first, to_second = splits[bisect(totals, rng.fraction() * totals[-1])]
            cards = rng.shuffled(self._ranks[place].hidden)
            world.hands[first] |= sum(cards[:to_first])
            world.hands[second] |= sum(cards[to_first : to_first + to_second])
            world.hands[third] |= sum(cards[to_first + to_second :])
            first_wants, second_wants = first_wants - to_first, second_wants - to_second
        return world

    def _ways(self, place: int, first: int, second: int) -> tuple[list[Split], list[float]]:
        """With that rank and the lower ones left, of which two seats want so many cards: the rank's
        possible splits, and the running total of their weights."""
        key = place, first, second
        if key not in self._choices:
            below = self._cards_from[place - 1] if place else 0
            splits, weights = [], []
            for split, odds in self._ranks[place].odds.items():
                first_left, second_left = first - split[0], second - split[1]
                if first_left >= 0 and second_left >= 0 and first_left + second_left <= below:
                    rest = self._ways(place - 1, first_left, second_left)[1][-1] if place else 1
                    splits.append(split)
                    weights.append(odds * rest)
            self._choices[key] = splits, [*accumulate(weights)]
        return self._choices[key]

    def _weigh_ranks(self) -> list[_Rank]:
        rows, _ = _network()
        lanes, others = Lanes(WIDE, "H", 0), self._knowledge.others
        clues = [clues_to(self._knowledge, other) for other in others]
        levels = [list(lanes.rectified(sum(rows[row] for row in active))) for active in clues]
        ranks = []
        for rank, cards in enumerate(OF_RANK):
            if hidden := each(self._hidden & cards):
                count = len(hidden)
                first, second, third = (
                    self._odds(other, active, rank, count)
                    for other, active in zip(others, levels, strict=True)
                )
                odds = {
                    (to_first, to_second): (
                        first[to_first] * second[to_second] * third[count - to_first - to_second]
                    )
                    for to_first in range(count + 1)
                    for to_second in range(count + 1 - to_first)
                }
                ranks.append(_Rank(hidden, odds))
        return ranks

    def _odds(self, other: int, levels: list[int], rank: int, hidden: int) -> list[float]:
        """For the seat's holding none of the rank's hidden cards, one of them, and so on."""
        _, outputs = _network()
        known = (self._known.hands[other] & OF_RANK[rank]).bit_count()
        lacks = self._knowledge.lacks[other] & OF_RANK[rank]
        found = []
        for more in range(hidden + 1):
            count = known + more
            score = count and sum(map(mul, levels, outputs[SUITS * rank + count - 1]))
            odds = _RULED_OUT if lacks and more else exp(score / OUTPUT_ONE)
            found.append(odds / factorial(more))
        return found
