"""What partners have agreed. tools/train/tichu/position.h mirrors this."""

from typing import NamedTuple

from ...core.game import Json
from ...core.registry import ConventionChoices
from ..rules.cards import Cards, rank_of
from .bits import SUITED

# What a seat gives its partner.
GIFT_RULES = BEST_UNLESS_CALLING, ALWAYS_BEST, OWN_JUDGEMENT = range(3)


class Conventions(NamedTuple):
    gift: int = BEST_UNLESS_CALLING
    odd_and_even: bool = True
    # After a lone Mahjong, it wishes for the rank that it gave the next seat.
    wishes_for_gift: bool = True
    # 1 for bold calls, and -1 for cautious ones.
    boldness: int = 0


USUAL = Conventions()
_GIFT_RULES = {
    "best_unless_calling": BEST_UNLESS_CALLING,
    "best": ALWAYS_BEST,
    "own": OWN_JUDGEMENT,
}
_BOLDNESS = {"normal": 0, "cautious": -1, "bold": 1}
# As `make_bot` takes them.
CONVENTIONS: ConventionChoices = {
    "gift": list(_GIFT_RULES),
    "odd_even": [True, False],
    "wish_gift": [True, False],
    "calls": list(_BOLDNESS),
}


def conventions_from(agreed: Json) -> Conventions:
    chosen: Json = {name: choices[0] for name, choices in CONVENTIONS.items()}
    chosen |= agreed
    gift, boldness = _GIFT_RULES[chosen["gift"]], _BOLDNESS[chosen["calls"]]
    return Conventions(gift, chosen["odd_even"], chosen["wish_gift"], boldness)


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
