"""What the bots read off a view."""

from collections.abc import Sequence

from ...core.game import Json
from ..cards import cards_named

# The best value in a trick that nobody has played to.
NO_VALUE = -1


def own_cards(view: Json) -> list[int]:
    return cards_named(view["hand"])


def bidding_order(view: Json) -> list[int]:
    players = len(view["bids"])
    return [(view["dealer"] + 1 + step) % players for step in range(players)]


def bids_before(view: Json, seat: int) -> list[int]:
    order = bidding_order(view)
    return [view["bids"][earlier] for earlier in order[: order.index(seat)]]


def barred_bid(view: Json, earlier: Sequence[int]) -> int | None:
    """The bid that the hook forbids to the seat that speaks after these bids."""
    hooked = view["options"]["hook"] and len(earlier) == len(view["bids"]) - 1
    return view["size"] - sum(earlier) if hooked else None


def tricks_wanted(view: Json) -> list[int]:
    """For each seat. It is below zero for one that has taken too many."""
    return [(bid or 0) - won for bid, won in zip(view["bids"], view["won"], strict=True)]


def top_of_trick(view: Json) -> tuple[int, int]:
    """The best value in the trick so far, and the seat that played it."""
    plays = [(play["value"], play["seat"]) for play in view["trick"]]
    return max(plays, default=(NO_VALUE, view["seat"]))


def all_plays(view: Json) -> list[Json]:
    return [*view["trick"], *(play for trick in view["tricks"] for play in trick["plays"])]
