"""The last two seats of a round, with both hands open.

One is the partner of the seat that went out first, so its team keeps its tricks whatever happens.
The other, the chaser, scores only by going out. So one number, the chaser's points, tells the
result, and yes-or-no questions about it are far quicker to answer than a search for the best score.
"""

from collections.abc import Callable
from functools import lru_cache
from math import inf
from typing import NamedTuple

from ...core.memo import Memo, memo
from ..rules.cards import (
    COUNTERS,
    DOG,
    DRAGON,
    DRAGON_RANK,
    MAHJONG,
    OF_RANK,
    PHOENIX,
    RANKS,
    Cards,
    each,
    points,
    rank_of,
)
from .choices import DOG_LEAD, NOTHING, PAIR, SINGLE, STRAIGHT, Move, legal_moves, plays
from .partition import leads_of, partition

# The top of a trick whose Dragon was passed. Its player gives the trick away, or bombs it.
_OWN_DRAGON = Move(SINGLE, 1, DRAGON_RANK, 0)
# The wish between the Mahjong's being played and a rank's being named.
_UNNAMED = -1
# Listing an option takes about as long as looking at so many positions.
_COST_OF_AN_OPTION = 1
_NOT_ASKED = (None, inf)
_points = Memo(points, 1 << 12)
_leads_of = Memo(leads_of, 1 << 12)
# In a partition's costs, for the order of the options: what a pass loses, and a card shed gains.
_PASS_COST, _CARD_WORTH = 70, 15


class _Option(NamedTuple):
    """What a move leaves. If `top` is NOTHING, the trick has gone to the mover's opponent."""

    top: Move
    rest: Cards
    points: int
    wish: int
    moves_again: bool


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


@memo(1 << 12)
def _range_of(counters: Cards) -> tuple[int, int]:
    return points(counters & PHOENIX), points(counters & ~PHOENIX)


def point_range(cards: Cards, pot: int) -> tuple[int, int]:
    """The fewest and the most points that a seat could still take."""
    fewest, most = _range_of[cards & COUNTERS]
    return (fewest + pot, most) if pot < 0 else (fewest, most + pot)


@memo(1 << 12)
def _cost(hand: Cards) -> float:
    return partition(hand).cost + _CARD_WORTH * hand.bit_count() if hand else -inf


@lru_cache(maxsize=1 << 12)
def _beats(hand: Cards, top: Move) -> bool:
    """The Dog counts as beaten, since it may lose the lead."""
    return top.kind == DOG_LEAD or bool(plays(hand, top))


def _runs_out(hand: Cards, opposing: Cards) -> bool:
    """Whether a hand with the lead can go out before the other plays a card."""
    risked = False
    for lead in _leads_of[hand]:
        if _beats(opposing, lead):
            if risked:
                return False
            risked = True
    return True


@lru_cache(maxsize=1 << 12)
def _options(hand: Cards, top: Move, wish: int, leads_after_dog: bool) -> tuple[_Option, ...]:
    """The likeliest first: those that leave the hand that is cheapest to be rid of."""
    moves = [*plays(hand, top), NOTHING] if top == _OWN_DRAGON else legal_moves(hand, top, wish)
    if hand & PHOENIX:
        moves += [swap for move in moves for swap in with_phoenix(move, wish)]
    if len(moves) > 1:
        moves.sort(key=lambda move: _cost[hand ^ move.cards] + _PASS_COST * (move is NOTHING))
    options = []
    for move in moves:
        cards = move.cards
        if cards == DOG:
            options.append(_Option(NOTHING, hand ^ cards, 0, wish, leads_after_dog))
        elif cards:
            wish_left = _UNNAMED if cards & MAHJONG else 0 if cards & OF_RANK[wish] else wish
            # The suits on the table do not matter, so positions that differ only in those are one.
            played = Move(move.kind, move.size, move.rank, cards & DRAGON)
            options.append(
                _Option(played, hand ^ cards, _points[cards & COUNTERS], wish_left, False)
            )
        else:
            left = _OWN_DRAGON if top.cards == DRAGON else NOTHING
            options.append(_Option(left, hand, 0, wish, top == _OWN_DRAGON))
    return tuple(options)


class Duel:
    def __init__(self, spend: Callable[[int], None], chaser_after_dog: bool) -> None:
        # Whoever leads the Dog, the lead goes to the seat that follows the two empty ones.
        self._spend, self._chaser_after_dog = spend, chaser_after_dog
        # Whether the chaser, to avoid minus points, is content to be last.
        self.last_will_do = False
        # For each position: the most points shown to be in reach, and the fewest shown not to be.
        self._asked: dict[tuple[object, ...], tuple[float | None, float]] = {}
        # A seat's options, with the one that worked last at the front. Tricks that leave it the
        # same options share a list, and so are one position.
        self._by_trick: dict[tuple[object, ...], list[_Option]] = {}
        self._lists: dict[tuple[_Option, ...], list[_Option]] = {}

    def reaches(
        self,
        chaser: Cards,
        other: Cards,
        chasers_turn: bool,
        top: Move,
        wish: int,
        pot: int,
        need: float,
    ) -> bool:
        """Whether the chaser can be sure to go out and take `need` more points on the way."""
        last_will_do = self.last_will_do
        if need != -inf:
            fewest, most = point_range(chaser | other, pot)
            if need > most and not last_will_do:
                return False
            if need <= fewest:
                if last_will_do:
                    return True
                need = -inf
        hand = chaser if chasers_turn else other
        if wish == _UNNAMED:
            wishes = (0, *(rank for rank in RANKS if hand & OF_RANK[rank]))
            answers = (self.reaches(chaser, other, chasers_turn, top, w, pot, need) for w in wishes)
            return all(answers) if chasers_turn else any(answers)
        if top is NOTHING and not wish:
            if chasers_turn:
                haul = _points[(chaser & ~DRAGON | other) & COUNTERS]
                if haul >= need and _runs_out(chaser, other):
                    return True
            elif not last_will_do and _runs_out(other, chaser):
                return False
        trick = hand, top, wish, chasers_turn
        options = self._by_trick.get(trick) or self._list_options(*trick)
        key = id(options), chaser, other, chasers_turn, need != -inf and pot, last_will_do
        reached, missed = self._asked.get(key, _NOT_ASKED)
        if reached is not None and need <= reached:
            return True
        if need >= missed:
            return False
        self._spend(1)
        # A copy, since a position further on may reorder the same list.
        for option in options[:]:
            left, rest, worth, wish, moves_again = option
            if not rest:
                taken = 0 if left.cards == DRAGON else pot + worth
                answer = taken + _points[other & COUNTERS] >= need if chasers_turn else last_will_do
            elif not chasers_turn:
                # It gives a Dragon's trick to the chaser, who may yet lose it.
                if left is NOTHING:
                    answer = self.reaches(chaser, rest, not moves_again, left, wish, 0, need - pot)
                else:
                    answer = self.reaches(chaser, rest, True, left, wish, pot + worth, need)
            elif left is NOTHING:
                answer = self.reaches(rest, other, moves_again, left, wish, 0, need)
            else:
                answer = self.reaches(rest, other, False, left, wish, pot + worth, need)
            if answer == chasers_turn:
                if option is not options[0]:
                    options.remove(option)
                    options.insert(0, option)
                break
        self._asked[key] = (need, missed) if answer else (reached, need)
        return answer

    def _list_options(self, hand: Cards, top: Move, wish: int, chasers_turn: bool) -> list[_Option]:
        options = _options(hand, top, wish, chasers_turn == self._chaser_after_dog)
        shared = self._lists.setdefault(options, [*options])
        self._by_trick[hand, top, wish, chasers_turn] = shared
        self._spend(_COST_OF_AN_OPTION * len(options))
        return shared
