"""In the last hands: what each way for the hand to end is worth, with places counted as points."""

from math import fsum

from ...core.memo import Memo
from ...tiles.turns import others_from
from ..typed_dicts import RiichiView
from .han import bases_paid
from .opponents import Opponent
from .outcomes import Outcomes
from .utility import POINT, SIZES, Utility
from .weights import Averages

# A seat that does not look ready yet may become so: in time to win, and by the wall's end.
_LATER_WINNER, _READY_AT_THE_END = 0.2, 0.4
# The share of wins that are self-drawn.
_SELF_DRAWN = 0.4
# The points of a hand that is far from ready are guessed no closer than this.
_ROUGH_BASE = 20


class Stakes:
    def __init__(self, view: RiichiView, opponents: list[Opponent], averages: Averages) -> None:
        self._seat, self._opponents = view["seat"], opponents
        self._bases = bases_paid(self._seat == view["dealer"])
        self._utilities = Memo[int, Utility](lambda stake: Utility(view, averages, stake), 2)
        self.utility = self._utilities[0]
        # By the deposit that the seat pays now. `won` is a win that gains nothing.
        self.outcomes = Memo(self._outcomes, 2)
        # By base points and self-draw: what a win gains over watching another's.
        self.gains = Memo(self._gain, 500)

    def rough_gain(self, points: float) -> float:
        """Of a win whose points are known only on average."""
        bases = [_ROUGH_BASE * round(size * points / self._bases / _ROUGH_BASE) for size in SIZES]
        return fsum(
            _SELF_DRAWN * self.gains[base, True] + (1 - _SELF_DRAWN) * self.gains[base, False]
            for base in bases
        ) / len(bases)

    def _gain(self, key: tuple[int, bool]) -> float:
        # A win that would do harm need not be taken.
        base, _ = key
        return max(self.utility.of_any_win(*key) - self.outcomes[0].won, POINT * base)

    def _outcomes(self, stake: int) -> Outcomes:
        utility = self._utilities[stake]
        total = fsum(one.ready + _LATER_WINNER for one in self._opponents)
        dealt_in = watched = 0.0
        for one in self._opponents:
            share = (one.ready + _LATER_WINNER) / total
            dealt_in += share * utility.of_rivals_win(one.seat, one.points, self._seat)
            sources = [None, *(seat for seat in others_from(one.seat) if seat != self._seat)]
            # A win that is not on this seat's discard is self-drawn about half of the time.
            for source, chance in zip(sources, (0.5, 0.25, 0.25), strict=True):
                watched += share * chance * utility.of_rivals_win(one.seat, one.points, source)
        chances = [max(one.ready, _READY_AT_THE_END) for one in self._opponents]
        ready, unready = (utility.of_exhaustion(flag, chances) for flag in (True, False))
        # A winner gets its deposit back.
        return Outcomes(
            self.outcomes[0].won if stake else watched, dealt_in, watched, ready, unready
        )
