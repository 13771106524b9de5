"""What points are worth to a seat: themselves, until the last hands make its place count."""

from itertools import product
from math import fsum, prod, sqrt, tanh

from ...tiles.turns import SEAT_COUNT, SEATS, others_from, seat_after
from ..rules.endings import COUNTER, READINESS_POOL
from ..rules.match import WINDS_IN, closing, places
from ..rules.state import DEPOSIT, Side, Start, State
from ..typed_dicts import RiichiEnding, RiichiView
from .han import bases_paid
from .weights import Averages

# In the last hands: what one place is worth, and what a point is still worth beside it.
PLACE, POINT = 9000, 0.1
_LAST_HANDS = 2
# A rival's hand may be worth less than was feared, or more. These are equally likely.
SIZES = (0.4, 0.95, 1.65)
_HUNDRED = 100

# How each seat's score moves.
Change = dict[int, float]


def hands_left(view: RiichiView) -> int | None:
    """With this one, once the seat plays for its place. Fixed hands are played for points."""
    if "hands" in view["options"]:
        return None
    left = SEAT_COUNT * (WINDS_IN[view["options"]["length"]] - view["wind"]) - view["dealer"]
    return max(left, 1) if left <= _LAST_HANDS else None


class Utility:
    """For the last hands. `stake` is a deposit that the seat is about to pay."""

    def __init__(self, view: RiichiView, averages: Averages, stake: int = 0) -> None:
        self._seat, self._dealer, self._averages = view["seat"], view["dealer"], averages
        self._others, self._left = others_from(self._seat), hands_left(view) or 1
        self._scores = [view["scores"][seat] - stake * (seat == self._seat) for seat in SEATS]
        self._counters, self._deposits = COUNTER * view["counters"], DEPOSIT * view["deposits"]
        self._deposits += stake
        # As much of a state as the rules need to tell whether a match is over.
        start = Start(view["wind"], self._dealer, 0, 0, ())
        self._state = State(view["options"], view["round"], start, (), (), (), (), (), 0, 0)
        self._now = self._expected(list(view["scores"]), self._left, self._dealer)

    def of_win(self, base: float, source: int | None) -> float:
        """`source` is the discarder, or None for a self-draw."""
        return self._worth(self._payments(self._seat, base, source), self._seat)

    def of_any_win(self, base: float, self_drawn: bool) -> float:
        sources = [None] if self_drawn else self._others
        return fsum(self.of_win(base, source) for source in sources) / len(sources)

    def ends_last(self, base: float, source: int | None) -> bool:
        """Whether that win would end the match, with the seat last."""
        state = self._after(self._payments(self._seat, base, source))
        is_over = closing(state, "win", self._seat == self._dealer) is not None
        return is_over and places(state)[-1] == self._seat

    def of_rivals_win(self, winner: int, points: float, source: int | None) -> float:
        base = points / bases_paid(winner == self._dealer)
        changes = [self._payments(winner, size * base, source) for size in SIZES]
        return fsum(self._worth(change, winner) for change in changes) / len(changes)

    def of_exhaustion(self, is_ready: bool, chances: list[float]) -> float:
        """`chances` are those that the other seats are ready at the wall's end."""
        worth = 0.0
        for flags in product((True, False), repeat=len(self._others)):
            seats = zip([self._seat, *self._others], [is_ready, *flags], strict=True)
            ready, change = [seat for seat, flag in seats if flag], dict.fromkeys(SEATS, 0.0)
            if 0 < len(ready) < SEAT_COUNT:
                gain, loss = READINESS_POOL / len(ready), READINESS_POOL / (SEAT_COUNT - len(ready))
                change = {seat: gain if seat in ready else -loss for seat in SEATS}
            chance = prod(c if flag else 1 - c for c, flag in zip(chances, flags, strict=True))
            worth += chance * self._of_change(change, "exhausted", self._dealer in ready)
        return worth

    def _payments(self, winner: int, base: float, source: int | None) -> Change:
        if source is None:
            shares = {seat: 1 + (self._dealer in (seat, winner)) for seat in others_from(winner)}
        else:
            shares = {source: bases_paid(winner == self._dealer)}
        change = {
            seat: -share * base // _HUNDRED * _HUNDRED - self._counters / len(shares)
            for seat, share in shares.items()
        }
        return change | {winner: self._deposits - fsum(change.values())}

    def _worth(self, change: Change, winner: int) -> float:
        return self._of_change(change, "win", winner == self._dealer)

    def _after(self, change: Change) -> State:
        sides = (Side((), round(self._scores[seat] + change.get(seat, 0))) for seat in SEATS)
        return self._state._replace(sides=tuple(sides))

    def _of_change(self, change: Change, ending: RiichiEnding, dealer_stays: bool) -> float:
        state = self._after(change)
        if closing(state, ending, dealer_stays):
            beaten: float = places(state)[::-1].index(self._seat)
        else:
            dealer = self._dealer if dealer_stays else seat_after(self._dealer)
            deals = max(1, self._left - (not dealer_stays))
            beaten = self._expected([side.score for side in state.sides], deals, dealer)
        return POINT * change.get(self._seat, 0) + PLACE * (beaten - self._now)

    def _expected(self, scores: list[float], deals: int, dealer: int) -> float:
        """How many seats it can expect to finish above."""
        scores[dealer] += self._averages["deal"]
        swing = 2 * self._averages["swing"] * sqrt(deals)
        gaps = (scores[self._seat] - scores[seat] for seat in self._others)
        return fsum(1 + tanh(gap / swing) for gap in gaps) / 2
