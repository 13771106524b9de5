"""Card counting: how likely a play is to stand, from the unseen cards and the opponents' sizes."""

from math import comb, prod

from ..rules.cards import ACE, DRAGON, DRAGON_RANK, OF_RANK, PHOENIX, Cards
from ..sim.choices import BOMB, DOG_LEAD, FULL_HOUSE, PAIR, SINGLE, STAIRS, STRAIGHT, TRIPLE

# People hold back their best cards, so a play that could be beaten often is not.
_SPENDS_SPECIAL = 0.45
_SPENDS_ORDINARY = 0.85
# How many cards of each rank it takes. A full house is judged by its triple.
_WIDTH = {SINGLE: 1, PAIR: 2, TRIPLE: 3, FULL_HOUSE: 3, STAIRS: 2, STRAIGHT: 1}


class Odds:
    def __init__(self, unseen: Cards, opponent_sizes: list[int]) -> None:
        self._unseen = unseen
        self._sizes = [size for size in opponent_sizes if size]
        self._known: dict[tuple[int, int, int], int] = {}

    def stands(self, kind: int, size: int, rank: int) -> int:
        """The chance, in hundredths, that neither opponent beats such a play."""
        if kind == DOG_LEAD or not rank:
            return 0
        if kind == BOMB or rank == DRAGON_RANK:
            return 100
        key = kind, size, rank
        if key not in self._known:
            able = [cards for cards in self._sizes if cards >= size]
            self._known[key] = round(100 * prod(self._unbeaten(*key, cards) for cards in able))
        return self._known[key]

    def _unbeaten(self, kind: int, size: int, rank: int, cards: int) -> float:
        """The chance that one opponent, with so many cards, lets it stand."""
        width = _WIDTH[kind]
        length = size // width if kind in (STAIRS, STRAIGHT) else 1
        chance = 1.0
        for top in range(rank + 1, ACE + 1):
            steps = (self._holds(OF_RANK[top - step], width, cards) for step in range(length))
            chance *= 1 - _SPENDS_ORDINARY * prod(steps)
        if kind == SINGLE:
            for special in (PHOENIX, DRAGON):
                chance *= 1 - _SPENDS_SPECIAL * self._holds(special, 1, cards)
        return chance

    def _holds(self, among: Cards, wanted: int, cards: int) -> float:
        """The chance that a hand of so many cards has `wanted` or more of those."""
        there, total = (self._unseen & among).bit_count(), self._unseen.bit_count()
        hands = sum(
            comb(there, held) * comb(total - there, cards - held)
            for held in range(wanted, min(there, cards) + 1)
        )
        return hands / comb(total, cards)
