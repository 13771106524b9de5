"""Guesses at the hidden cards, drawn from the unseen ones and weighted by the bids heard."""

from ...core.game import Json
from ...core.rng import Rng
from ..cards import BY_NAME, FOOL, PACK
from .habits import SURE, expected_tricks

# Each seat's remaining cards, sorted.
World = list[list[int]]

# This many deals are drawn for each one that is kept.
_DRAWS_A_WORLD = 6


def _cards(names: list[str]) -> list[int]:
    return [BY_NAME[name.lower()] for name in names]


def likely_worlds(view: Json, rng: Rng, count: int) -> list[World]:
    seat, players = view["seat"], len(view["bids"])
    played: World = [[] for _ in range(players)]
    for play in view["trick"] + [play for trick in view["tricks"] for play in trick["plays"]]:
        played[play["seat"]] += _cards([play["card"]])
    own = _cards(view["hand"])
    seen = {*own, *(card for cards in played for card in cards)}
    unseen = [card for card in PACK if card not in seen]

    weighted = []
    for _ in range(count * _DRAWS_A_WORLD):
        pack, world, weight = rng.shuffled(unseen), [], 1
        for other, held in enumerate(view["counts"]):
            world.append(own if other == seat else sorted(pack.pop() for _ in range(held)))
            if other != seat and view["bids"][other] is not None:
                weight *= _bid_likelihood(view, other, world[other] + played[other])
        weighted.append((weight, world))

    # Systematic resampling: evenly spaced marks along the summed weights.
    total = sum(weight for weight, _ in weighted)
    worlds: list[World] = []
    reached = 0
    for weight, world in weighted:
        reached += weight
        while (2 * len(worlds) + 1) * total < 2 * reached * count:
            worlds.append(world)
    return worlds


def _bid_likelihood(view: Json, seat: int, hand: list[int]) -> int:
    off = view["bids"][seat] * SURE - expected_tricks(hand, len(view["bids"]))
    # The Fool may have been meant as a 0, and a hooked dealer may have been pushed either way.
    if FOOL in hand and off < 0:
        off = min(0, off + SURE * 2 // 3)
    if view["options"]["hook"] and seat == view["dealer"]:
        off //= 2
    return 1 + 200 * 60**4 // (60**4 + off**4)  # type: ignore[no-any-return]


def blind_win_odds(view: Json) -> tuple[int, int]:
    """How strongly the bids so far suggest that the own, unseen card wins, and that it loses."""
    seat = view["seat"]
    seen = {other: _cards(cards)[0] for other, cards in enumerate(view["visible"]) if cards}
    # Another's Fool is 22 only if they bid 1, and is otherwise likelier to stay 0.
    highest = max(22 if card == FOOL and view["bids"][s] else card for s, card in seen.items())
    wins = losses = 0
    for card in PACK:
        if card == FOOL or card in seen.values():
            continue  # an own Fool follows the bid, so it favours neither
        weight = 1
        for other in seen:
            if (bid := view["bids"][other]) is not None:
                best_in_sight = max([card, *(c for s, c in seen.items() if s not in (other, seat))])
                weight *= 8 if bid == (best_in_sight <= 10) else 1
        if card > highest:
            wins += weight
        else:
            losses += weight
    return wins, losses
