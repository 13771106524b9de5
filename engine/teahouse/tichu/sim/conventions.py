"""What partners have agreed about gifts and wishes. tools/train/tichu/position.h mirrors this."""

from typing import NamedTuple

from ..rules.cards import Cards, rank_of
from .bits import SUITED

# What a seat gives its partner.
GIFT_RULES = BEST_UNLESS_CALLING, ALWAYS_BEST, OWN_JUDGEMENT = range(3)


class Conventions(NamedTuple):
    gift: int = BEST_UNLESS_CALLING
    odd_and_even: bool = True
    # After a lone Mahjong, it wishes for the rank that it gave the next seat.
    wishes_for_gift: bool = True


USUAL = Conventions()


def are_misplaced(to_next: Cards, to_previous: Cards) -> bool:
    """Whether the odd and even rule wants the two gifts the other way round.

    An odd card goes to the next seat and an even one to the seat before, which also gets the lower
    of two even cards and the higher of two odd. The rule says nothing of the special cards.
    """
    if (to_next | to_previous) & ~SUITED:
        return False
    following, previous = rank_of(to_next), rank_of(to_previous)
    if following % 2 != previous % 2:
        return previous % 2 == 1
    return following > previous if following % 2 else following < previous
