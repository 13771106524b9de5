"""The last two seats of a round, with both hands open.

One is the partner of the seat that went out first, so its team keeps its tricks whatever happens.
The other, the chaser, scores only by going out. So one number, the chaser's points, tells the
result, and yes-or-no questions about it are far quicker to answer than a search for the best score.
"""

from collections.abc import Callable
from functools import lru_cache
from math import inf

from ..rules.cards import COUNTERS, DOG, DRAGON, MAHJONG, PHOENIX, Cards, each, points, rank_of
from .choices import NOTHING, PAIR, STRAIGHT, Move, plays

_points = lru_cache(maxsize=1 << 12)(points)


def with_phoenix(move: Move, kept_rank: int = 0) -> list[Move]:
    """The same play with the Phoenix in place of a card, to be rid of its minus points."""
    if move.cards & PHOENIX or not PAIR <= move.kind <= STRAIGHT:
        return []
    one_of_each_rank = {rank_of(card): card for card in each(move.cards & ~MAHJONG)}
    return [
        move._replace(cards=move.cards ^ card | PHOENIX)
        for rank, card in one_of_each_rank.items()
        if rank != kept_rank
    ]


def point_range(cards: Cards, pot: int) -> tuple[int, int]:
    """The fewest and the most points that a seat could still take."""
    fewest = min(pot, 0) + _points(cards & PHOENIX)
    return fewest, max(pot, 0) + _points(cards & COUNTERS & ~PHOENIX)


@lru_cache(maxsize=1 << 13)
def _plays(hand: Cards, top: Move) -> list[tuple[Move, Cards, int]]:
    """Each play with the hand that it leaves and its points, long before short and low first."""
    moves = plays(hand, top)
    if hand & PHOENIX:
        moves += [swap for move in moves for swap in with_phoenix(move)]
    moves.sort(key=lambda move: (-move.size, move.rank))
    # The suits on the table do not matter, so positions that differ only in those become one.
    return [
        (move._replace(cards=move.cards & (DOG | DRAGON)), hand ^ move.cards, points(move.cards))
        for move in moves
    ]


class Duel:
    """It knows no wishes, and no bomb on one's own trick."""

    def __init__(
        self, spend: Callable[[int], None], chaser_after_dog: bool, last_will_do: bool
    ) -> None:
        """`last_will_do`: whether the chaser, to avoid minus points, is content to be last."""
        # Whoever leads the Dog, the lead goes to the seat that follows the two empty ones.
        self._chaser_after_dog = chaser_after_dog
        self._spend, self._last_will_do = spend, last_will_do
        # For each position: the most points shown to be in reach, and the fewest shown not to be.
        self._asked: dict[tuple[object, ...], tuple[float | None, float]] = {}

    def reaches(
        self, chaser: Cards, other: Cards, chasers_turn: bool, top: Move, pot: int, need: float
    ) -> bool:
        """Whether the chaser can be sure to go out and take `need` more points on the way."""
        if need != -inf:
            fewest, most = point_range(chaser | other, pot)
            if need > most and not self._last_will_do:
                return False
            if need <= fewest:
                if self._last_will_do:
                    return True
                need = -inf
        if need == -inf:
            pot = 0
        key = chaser, other, chasers_turn, top, pot
        reached, missed = self._asked.get(key, (None, inf))
        if reached is not None and need <= reached:
            return True
        if need >= missed:
            return False
        self._spend(1)
        if chasers_turn:
            answer = self._by_some_move(chaser, other, top, pot, need)
        else:
            answer = self._against_every_move(chaser, other, top, pot, need)
        self._asked[key] = (need, missed) if answer else (reached, need)
        return answer

    def _by_some_move(self, chaser: Cards, other: Cards, top: Move, pot: int, need: float) -> bool:
        for move, rest, worth in _plays(chaser, top):
            if not rest:
                trick = 0 if move.cards == DRAGON else pot + worth
                reached = trick + _points(other & COUNTERS) >= need
            elif move.cards == DOG:
                reached = self.reaches(rest, other, self._chaser_after_dog, NOTHING, 0, need)
            else:
                reached = self.reaches(rest, other, False, move, pot + worth, need)
            if reached:
                return True
        if top is NOTHING:
            return False
        # The other seat gives a Dragon's trick to the chaser, who may yet lose it.
        given = pot if top.cards == DRAGON else 0
        return self.reaches(chaser, other, False, NOTHING, 0, need - given)

    def _against_every_move(
        self, chaser: Cards, other: Cards, top: Move, pot: int, need: float
    ) -> bool:
        for move, rest, worth in _plays(other, top):
            if not rest:
                reached = self._last_will_do
            elif move.cards == DOG:
                reached = self.reaches(chaser, rest, self._chaser_after_dog, NOTHING, 0, need)
            else:
                reached = self.reaches(chaser, rest, True, move, pot + worth, need)
            if not reached:
                return False
        if top is NOTHING:
            return True
        taken = 0 if top.cards == DRAGON else pot
        return self.reaches(chaser, other, True, NOTHING, 0, need - taken)
