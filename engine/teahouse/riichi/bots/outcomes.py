"""The ways in which a hand can end for a seat, and the network's forecast of them."""

from math import exp, fsum
from operator import mul
from typing import NamedTuple


class Outcomes(NamedTuple):
    """A number for each way. The last two are at the wall's end."""

    won: float
    dealt_in: float
    # Another seat wins without this one's discard, or the hand is aborted.
    watched: float
    ready: float
    unready: float


# The network gives each outcome's points as a multiple of these, on a log scale.
SCALES = Outcomes(won=6000, dealt_in=-6000, watched=-1000, ready=1200, unready=-1300)


class Forecast(NamedTuple):
    chances: Outcomes
    # How the seat's score changes from now on, if that is the outcome.
    points: Outcomes


def forecast_of(outputs: list[float]) -> Forecast:
    levels = list(map(exp, outputs))
    odds, sizes = levels[: len(SCALES)], levels[len(SCALES) :]
    total = fsum(odds)
    chances = Outcomes._make([one / total for one in odds])
    return Forecast(chances, Outcomes._make(map(mul, sizes, SCALES)))


def expected(chances: Outcomes, worths: Outcomes) -> float:
    return fsum(map(mul, chances, worths))
