"""A beginner: bids by the height of its cards, and minds only its own bid."""

from ...core.game import Json
from ...core.rng import Rng
from ..cards import BY_NAME, play_text
from .habits import SURE, expected_tricks, usual_play

_HIGH_CARD = 14


def choose(view: Json, rng: Rng, work: float) -> str:
    legal: list[str] = view["legal"]
    if len(legal) == 1:
        return legal[0]
    seat, players = view["seat"], len(view["bids"])
    if view["blind"]:
        seen = [BY_NAME[name.lower()] for cards in view["visible"] for name in cards]
        return "bid 1" if max(seen) < _HIGH_CARD - players else "bid 0"
    hand = [BY_NAME[name.lower()] for name in view["hand"]]
    if view["phase"] == "bid":
        expected = expected_tricks(hand, players)
        return min(legal, key=lambda bid: abs(int(bid.split()[1]) * SURE - expected))
    best = max((play["value"] for play in view["trick"]), default=-1)
    wanted = view["bids"][seat] - view["won"][seat]
    return play_text(usual_play(hand, wanted, best, len(view["trick"]) == players - 1))
