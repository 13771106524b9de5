"""Deals that fit what a seat has seen, each as often as the bids and plays make it likely."""

from collections.abc import Iterator

from ...core.game import Json
from ...core.rng import Rng
from ..cards import BY_NAME, FOOL, PACK, card_of
from .habits import usual_play
from .playbook import STRENGTH, bid_situation, is_scarce, play_situation, playbook, value_of

# Nobody bids or plays just as the book does, so nothing is ruled out.
_STRENGTH_BLUR = ((-60, 2), (-30, 5), (0, 8), (30, 5), (60, 2))
_SWAPS_A_DEAL = 5
_FIRST_SWAPS = 40


def bidding_order(view: Json) -> list[int]:
    players = len(view["bids"])
    return [(view["dealer"] + 1 + step) % players for step in range(players)]


def barred_bid(view: Json, earlier: list[int]) -> int:
    hooked = view["options"]["hook"] and len(earlier) == len(view["bids"]) - 1
    return view["size"] - sum(earlier) if hooked else -1


class _Witness:
    """How well each possible hand explains what one other seat has done."""

    def __init__(self, view: Json, seat: int) -> None:
        self._view, self._bid, self._players = view, view["bids"][seat], len(view["bids"])
        order = bidding_order(view)
        self._earlier = [view["bids"][other] for other in order[: order.index(seat)]]
        # Its plays, latest first: (value, wanted, best, behind, scarce).
        self._plays: list[tuple[int, int, int, int, bool]] = []
        self._known: dict[int, float] = {}
        wanted = [bid or 0 for bid in view["bids"]]
        for number, trick in enumerate([*view["tricks"], {"plays": view["trick"], "winner": 0}]):
            values = [play["value"] for play in trick["plays"]]
            for place, play in enumerate(trick["plays"]):
                if play["seat"] == seat:
                    best, behind = max(values[:place], default=-1), self._players - 1 - place
                    scarce = is_scarce(wanted, seat, view["size"] - number)
                    self._plays.insert(0, (play["value"], wanted[seat], best, behind, scarce))
            wanted[trick["winner"]] -= 1

    def weight(self, cards: int) -> float:
        if cards not in self._known:
            self._known[cards] = 1.0 if self._bid is None else self._weigh(cards_of(cards))
        return self._known[cards]

    def _weigh(self, hand: list[int]) -> float:
        book, worth, weight = playbook(), STRENGTH[self._players], 1.0
        strength = sum(map(worth.__getitem__, hand))
        for value, wanted, best, behind, scarce in self._plays:
            hand = sorted([*hand, card_of(value)])
            strength += worth[card_of(value)]
            if len(hand) > 1:
                entry = book[play_situation(hand, wanted, best, behind, strength, scarce)]
                habit = usual_play(hand, wanted, best, not behind)
                weight *= 1 + 2.5 * (value_of(hand, entry) == value) + 1.5 * (habit == value)
        fits, barred = 0.6, barred_bid(self._view, self._earlier)
        for blur, share in _STRENGTH_BLUR:
            seen = self._players, len(hand), self._earlier, strength + blur, hand[0] == FOOL
            bid = book[bid_situation(*seen)]
            pushed = bid == barred and abs(bid - self._bid) == 1
            fits += share if bid == self._bid else share / 2 if pushed else 0
        return weight * (fits + 2 * (hand[0] == FOOL))


def cards_of(bits: int) -> list[int]:
    found = []
    while bits:
        found.append((bits & -bits).bit_length() - 1)
        bits &= bits - 1
    return found


def likely_deals(view: Json, rng: Rng) -> Iterator[list[list[int]]]:
    """Each seat's remaining cards, without end: a Metropolis walk of swaps."""
    seat, players = view["seat"], len(view["bids"])
    own = [BY_NAME[name.lower()] for name in view["hand"]]
    plays = view["trick"] + [play for trick in view["tricks"] for play in trick["plays"]]
    seen = {*own, *(card_of(play["value"]) for play in plays)}
    cards = [1 << card for card in rng.shuffled(card for card in PACK if card not in seen)]
    # The undealt cards are kept in the place of the seat itself, where they explain nothing.
    holders = [s for s, count in enumerate(view["counts"]) if s != seat for _ in range(count)]
    dealt = len(holders)
    holders += [seat] * (len(cards) - dealt)
    hands = [sum(c for c, h in zip(cards, holders, strict=True) if h == s) for s in range(players)]
    weigh = [(lambda cards: 1.0) if s == seat else _Witness(view, s).weight for s in range(players)]
    weights = [weigh[s](hands[s]) for s in range(players)]
    swaps = _FIRST_SWAPS
    while True:
        for _ in range(swaps if dealt else 0):
            i, j = rng.below(dealt), rng.below(len(cards))
            a, b, both = holders[i], holders[j], cards[i] | cards[j]
            if a != b:
                x, y = weigh[a](hands[a] ^ both), weigh[b](hands[b] ^ both)
                if x * y >= weights[a] * weights[b] * rng.fraction():
                    hands[a], hands[b], weights[a], weights[b] = (
                        hands[a] ^ both,
                        hands[b] ^ both,
                        x,
                        y,
                    )
                    cards[i], cards[j] = cards[j], cards[i]
        swaps = _SWAPS_A_DEAL
        yield [own if s == seat else cards_of(hands[s]) for s in range(players)]
