"""Plays each choice out over likely deals, for the best chance of winning the match."""

from collections.abc import Iterator
from functools import lru_cache
from math import exp, sqrt

from ...core.game import Json
from ...core.rng import Rng
from ..apply import penalty
from ..cards import FOOL
from .beliefs import barred_bid, bidding_order, likely_deals
from .one_card import win_chance
from .playbook import Playout, bid_situation, book_bid, entry_of, playbook

# Playouts for one decision, by the number of cards in hand.
_PLAYOUTS = {2: 500, 3: 1100, 4: 1400, 5: 1500}
_ROUNDS = 4
_CERTAIN = 1_000_000

# For each seat, the tricks by which it missed its bid.
Outcome = tuple[int, ...]


def choose(view: Json, rng: Rng, work: float) -> str:
    legal: list[str] = view["legal"]
    if len(legal) == 1:
        return legal[0]
    if view["size"] == 1 and view["phase"] == "bid":
        wins, fool = win_chance(view)
        if fool < 1:
            return "bid 1" if wins + fool / 2 > 0.5 else "bid 0"
        # The Fool makes either bid, and as a 22 it drowns whoever else bid 1.
        return "bid 1" if any(view["bids"]) or view["seat"] != view["dealer"] else "bid 0"
    if len(view["hand"]) == 1 and (wanted := _wanted(view)[view["seat"]]) in (0, 1):
        return legal[wanted]
    return ranked(view, rng, work)[0]


def ranked(view: Json, rng: Rng, work: float) -> list[str]:
    """The choices, best first. The weakest are dropped as the playouts go on."""
    trial, worth = Trial(view, rng), _MatchChances(view)
    actions: list[str] = list(view["legal"])
    totals = dict.fromkeys(actions, 0)
    budget = work * _PLAYOUTS[max(2, len(view["hand"]))] / _ROUNDS
    dropped: list[str] = []
    for still_to_come in reversed(range(_ROUNDS)):
        for _ in range(1 + int(budget / len(actions))):
            for action, outcome in zip(actions, trial.outcomes(actions), strict=True):
                totals[action] += worth[outcome]
        actions.sort(key=lambda action: -totals[action])
        kept = max(2, still_to_come + 1)
        actions, dropped = actions[:kept], actions[kept:] + dropped
    return actions + dropped


def _wanted(view: Json) -> list[int]:
    return [(bid or 0) - won for bid, won in zip(view["bids"], view["won"], strict=True)]


class Trial:
    """Tries choices side by side, on one likely deal after another."""

    def __init__(self, view: Json, rng: Rng) -> None:
        self._view, self._book = view, playbook()
        self._deals: Iterator[list[list[int]]] = likely_deals(view, rng)
        self._order, self._wanted = bidding_order(view), _wanted(view)
        self._heard = [view["bids"][s] for s in self._order[: self._order.index(view["seat"])]]
        self._top = max(((play["value"], play["seat"]) for play in view["trick"]), default=(-1, 0))

    def outcomes(self, actions: list[str]) -> list[Outcome]:
        view, hands = self._view, next(self._deals)
        numbers = [int(action.replace("=", " ").split()[-1]) for action in actions]
        if view["phase"] == "bid":
            return [self._after_bid(Playout(hands, [], self._order[0]), bid) for bid in numbers]
        playout = Playout(hands, self._wanted, view["seat"])
        playout.best, playout.winner = self._top
        playout.behind -= len(view["trick"])
        entries = [entry_of(hands[view["seat"]], value) for value in numbers]
        return [tuple(playout.finish(self._book, entry)) for entry in entries]

    def _after_bid(self, playout: Playout, bid: int) -> Outcome:
        view, bids, players = self._view, [*self._heard, bid], len(self._order)
        for seat in self._order[len(bids) :]:
            fool = playout.hands[seat][0] == FOOL
            seen = bid_situation(players, view["size"], bids, playout.strengths[seat], fool)
            bids.append(book_bid(self._book, seen, barred_bid(view, bids), view["size"]))
        playout.wanted = [bids[self._order.index(seat)] for seat in range(players)]
        return tuple(playout.finish(self._book))


class _MatchChances(dict[Outcome, int]):
    def __init__(self, view: Json) -> None:
        self._view = view

    def __missing__(self, outcome: Outcome) -> int:
        view = self._view
        lost = [penalty(view["options"], short) for short in outcome]
        piles = tuple(max(1, pile - cards) for pile, cards in zip(view["piles"], lost, strict=True))
        chance = match_chance(piles, view["seat"], view["dealer"])
        # Even a match that looks won or lost is worth playing well.
        worth = self[outcome] = chance - _CERTAIN // 200 * lost[view["seat"]]
        return worth


@lru_cache(maxsize=4096)
def match_chance(piles: tuple[int, ...], seat: int, dealer: int) -> int:
    """A lead counts for more, the nearer the lowest pile is to the Ace."""
    if min(piles) == 1:
        order = [(dealer - 1 - step) % len(piles) for step in range(len(piles))]
        return _CERTAIN * (max(order, key=piles.__getitem__) == seat)
    steepness = 1.6 / sqrt(min(piles) - 1)
    shares = [round(_CERTAIN * exp(steepness * (pile - max(piles)))) for pile in piles]
    return _CERTAIN * shares[seat] // sum(shares)
