"""How a good player bids and plays, as a table that is quick enough for thousands of playouts.

`python -m tools.train.tiar` fills it in by self-play. A situation is a small number that sums up
what the seat can see; its entry is a bid, or a place in the sorted hand.
"""

import pkgutil
from bisect import bisect
from collections.abc import Sequence
from functools import cache

from ..cards import FOOL, HIGH_FOOL, PACK
from .habits import trick_chance

FILE = "playbook.txt"
# An entry that plays the Fool as 22.
FOOL_HIGH = 5
_PLAY_SITUATIONS = 4 * 7 * 4 * 6 * 6 * 2 * 2
SITUATIONS = _PLAY_SITUATIONS + 3 * 4 * 4 * 26 * 7 * 2

# STRENGTH[players][card]: the share of a trick, in hundredths, that a card is worth.
STRENGTH = {players: [trick_chance(card, players, 4) for card in PACK] for players in (2, 3, 4)}


@cache
def playbook() -> list[int]:
    text = (pkgutil.get_data(__name__, FILE) or b"").decode()
    return [int(entry) for entry in text if entry.isdigit()]


def bid_situation(
    players: int, size: int, earlier: Sequence[int], strength: int, fool: bool
) -> int:
    """`earlier` are the bids so far."""
    greed = min(max(sum(earlier) - size * len(earlier) // players + 3, 0), 6)
    place = ((players - 2) * 4 + size - 2) * 4 + len(earlier)
    return (
        _PLAY_SITUATIONS + ((place * 26 + max(0, min(strength // 20, 25))) * 7 + greed) * 2 + fool
    )


def book_bid(book: Sequence[int], situation: int, barred: int, size: int) -> int:
    bid = book[situation]
    return bid if bid != barred else bid - 1 if bid else min(1, size)


def play_situation(
    hand: Sequence[int], wanted: int, best: int, behind: int, strength: int, scarce: bool
) -> int:
    """`behind` counts the seats still to play. Tricks are `scarce` if the others want them all."""
    size = len(hand)
    if 0 <= wanted <= size:
        surplus = (strength - 100 * wanted + 105) // 35
        surplus = 0 if surplus < 0 else 5 if surplus > 5 else surplus
    else:
        wanted, surplus = 6, 0
    seat = 3 if best < 0 else behind if behind < 2 else 2
    place = (((size - 2) * 7 + wanted) * 4 + seat) * 6 + bisect(hand, best)
    return ((place * 6 + surplus) * 2 + (hand[0] == FOOL)) * 2 + scarce


class Playout:
    """The rest of one hand, with every card known."""

    __slots__ = ("behind", "best", "hands", "seat", "strengths", "wanted", "winner")

    def __init__(self, hands: list[list[int]], wanted: list[int], seat: int) -> None:
        worth = STRENGTH[len(hands)].__getitem__
        self.hands, self.wanted, self.seat = hands, wanted, seat
        self.strengths = [sum(map(worth, hand)) for hand in hands]
        self.best, self.winner, self.behind = -1, seat, len(hands) - 1

    def finish(self, book: Sequence[int], entry: int | None = None) -> list[int]:
        """How many tricks each seat ends up short of its bid. `entry` replaces the first choice."""
        hands, wanted, strengths = (
            [hand[:] for hand in self.hands],
            self.wanted[:],
            self.strengths[:],
        )
        seat, best, winner, behind = self.seat, self.best, self.winner, self.behind
        players = len(hands)
        worth, demand = STRENGTH[players], demand_of(wanted)
        while hand := hands[seat]:
            if entry is None:
                want = wanted[seat]
                if len(hand) == 1:
                    entry = FOOL_HIGH if hand[0] == FOOL and want > 0 else 0
                else:
                    scarce = demand - (want if want > 0 else 0) > len(hand) - want
                    entry = book[play_situation(hand, want, best, behind, strengths[seat], scarce)]
            if entry == FOOL_HIGH:
                strengths[seat] -= worth[hand.pop(0)]
                best, winner = HIGH_FOOL, seat
            else:
                card = hand.pop(entry)
                strengths[seat] -= worth[card]
                if card > best:
                    best, winner = card, seat
            entry = None
            if behind:
                seat, behind = (seat + 1) % players, behind - 1
            else:
                demand -= wanted[winner] > 0
                wanted[winner] -= 1
                seat, best, behind = winner, -1, players - 1
        return wanted


def demand_of(wanted: Sequence[int]) -> int:
    return sum([want for want in wanted if want > 0])


def is_scarce(wanted: Sequence[int], seat: int, size: int) -> bool:
    return demand_of(wanted) - max(wanted[seat], 0) > size - wanted[seat]


def entry_of(hand: Sequence[int], value: int) -> int:
    return FOOL_HIGH if value == HIGH_FOOL else hand.index(value)


def value_of(hand: Sequence[int], entry: int) -> int:
    return HIGH_FOOL if entry == FOOL_HIGH else hand[entry]
