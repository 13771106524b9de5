"""The two one-card hands, solved.

Whether a seat's card wins does not depend on later bids, the Fool apart. So each seat's best bid
follows from the best bids of the seats before it, with no iteration.
"""

from collections.abc import Callable
from functools import lru_cache

from ...core.game import Json
from ..cards import BY_NAME, FOOL, PACK
from .beliefs import bidding_order

# How much an earlier bid that was not the best one still counts for.
_SLIP = 0.04
Bids = tuple[int, ...]


def win_chance(view: Json) -> tuple[float, float]:
    """For the seat about to bid: the chance that its card wins, and that it is the Fool."""
    order = bidding_order(view)
    bids = tuple(view["bids"][seat] for seat in order[: order.index(view["seat"])])
    if not view["blind"]:
        card = BY_NAME[view["hand"][0].lower()]
        return (0.0, 1.0) if card == FOOL else (_open_chance(len(order), bids, card), 0.0)
    seen = tuple(BY_NAME[c.lower()] for seat in order for c in view["visible"][seat] or ["Fool"])
    return blind_chance(view["options"]["hook"], bids, seen)


def _fit(chance: float, bid: int) -> float:
    return 1.0 if (chance > 0.5) == bid else _SLIP


@lru_cache(maxsize=1024)
def _open_chance(players: int, bids: Bids, card: int) -> float:
    # For each other seat, how likely it is to hold each card.
    fits: list[Callable[[int], float]] = [
        lambda c, p=place: 0.5 if c == FOOL else _fit(_open_chance(players, bids[:p], c), bids[p])  # type: ignore[misc]
        for place in range(len(bids))
    ]
    fits += [lambda c: 1.0] * (players - 1 - len(bids))
    others = [c for c in PACK if c != card]
    weights = [[fit(c) for c in others] for fit in fits]
    # A Fool that bid 1 is 22, and one still to bid is as likely high as low.
    fool_low = [1.0 - bid for bid in bids] + [0.5] * (players - 1 - len(bids))
    lower = [
        [w * (low if c == FOOL else c < card) for c, w in zip(others, row, strict=True)]
        for row, low in zip(weights, fool_low, strict=True)
    ]
    return _ways(lower) / _ways(weights)


def _ways(rows: list[list[float]]) -> float:
    """The total weight of the ways to give each row a different card."""
    totals = [1.0] + [0.0] * ((1 << len(rows)) - 1)
    for column in zip(*rows, strict=True):
        for served in range(len(totals) - 1, 0, -1):
            for row, weight in enumerate(column):
                if served >> row & 1:
                    totals[served] += totals[served ^ 1 << row] * weight
    return totals[-1]


@lru_cache(maxsize=1 << 14)
def blind_chance(hook: bool, bids: Bids, seen: tuple[int, ...]) -> tuple[float, float]:
    """`seen` has the cards in bidding order. The bidder's own place in it means nothing."""
    place = len(bids)
    visible = [card for other, card in enumerate(seen) if other != place]
    wins = fool = total = 0.0
    for card in PACK:
        if card in visible:
            continue
        cards = (*seen[:place], card, *seen[place + 1 :])
        weight = 1.0
        for earlier, bid in enumerate(bids):
            hidden = (*cards[:earlier], FOOL, *cards[earlier + 1 :])
            won, free = blind_chance(hook, bids[:earlier], hidden)
            weight *= _fit(won + free / 2, bid)
        total += weight
        if card == FOOL:
            fool += weight
        elif card > max(visible) and (FOOL not in visible or _fool_stays_low(hook, bids, cards)):
            wins += weight
    return wins / total, fool / total


def _fool_stays_low(hook: bool, bids: Bids, cards: tuple[int, ...]) -> bool:
    """If the bidder, whose card is the highest number, bids 1."""
    holder = cards.index(FOOL)
    if holder < len(bids):
        return not bids[holder]
    # A hooked dealer must bid 1 after a single 1.
    return not (hook and holder == len(cards) - 1 and not any(bids))
