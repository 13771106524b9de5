"""Plays each choice out over likely deals: first to make its own bid, then to drown the others."""

from ...core.game import Json
from ...core.rng import Rng
from ..apply import penalty
from ..cards import card_of
from .habits import SURE, expected_tricks, usual_play
from .worlds import World, blind_win_odds, likely_worlds

_WORLDS = 60
# What a lost score card is worth: one's own, the leading rival's, and anyone else's.
_OWN, _LEADER, _RIVAL = 12, 3, 2


def choose(view: Json, rng: Rng, work: float) -> str:
    legal: list[str] = view["legal"]
    if len(legal) == 1:
        return legal[0]
    if view["blind"]:
        wins, losses = blind_win_odds(view)
        return "bid 1" if wins > losses else "bid 0"
    worlds = likely_worlds(view, rng, max(1, round(_WORLDS * work)))
    stakes = _stakes(view)

    def worth(action: str) -> int:
        number = int(action.split()[1].removeprefix("Fool="))
        total = 0
        for world in worlds:
            if view["phase"] == "bid":
                bids = _all_bids(view, world, number)
                won = _play_out(view, world, bids, (view["dealer"] + 1) % len(bids), None)
            else:
                bids = view["bids"]
                won = _play_out(view, world, bids, view["seat"], number)
            for stake, bid, tricks in zip(stakes, bids, won, strict=True):
                total += stake * penalty(view["options"], bid - tricks)
        return total

    return max(legal, key=worth)


def _stakes(view: Json) -> list[int]:
    seat, piles = view["seat"], view["piles"]
    lead = max(pile for other, pile in enumerate(piles) if other != seat)
    stakes = [_LEADER if pile == lead else _RIVAL for pile in piles]
    if piles[seat] < lead:
        # Drowning a seat that is one card from the Ace would end a game that is being lost.
        stakes = [0 if pile <= 2 < lead else s for s, pile in zip(stakes, piles, strict=True)]
    stakes[seat] = -_OWN
    return stakes


def _all_bids(view: Json, world: World, own_bid: int) -> list[int]:
    """The bids heard, the own one, and those to expect from the seats still to speak."""
    players, size = len(world), view["size"]
    bids: list[int] = [bid or 0 for bid in view["bids"]]
    seat = view["seat"]
    bids[seat] = own_bid
    while seat != view["dealer"]:
        seat = (seat + 1) % players
        barred = size - sum(bids) if view["options"]["hook"] and seat == view["dealer"] else -1
        expected = expected_tricks(world[seat], players)
        bids[seat] = min((abs(b * SURE - expected), b) for b in range(size + 1) if b != barred)[1]
    return bids


def _play_out(view: Json, world: World, bids: list[int], seat: int, first: int | None) -> list[int]:
    """The tricks that each seat ends with, if `seat` plays `first` and habit does the rest."""
    hands, won, players = [list(hand) for hand in world], list(view["won"]), len(world)
    played = len(view["trick"])
    best, winner = max(((play["value"], play["seat"]) for play in view["trick"]), default=(-1, 0))
    while hand := hands[seat]:
        played += 1
        if first is None:
            value = usual_play(hand, bids[seat] - won[seat], best, played == players)
        else:
            value, first = first, None
        hand.remove(card_of(value))
        if value > best:
            best, winner = value, seat
        seat = (seat + 1) % players
        if played == players:
            won[winner] += 1
            seat, played, best = winner, 0, -1
    return won
