"""What `tools.train.riichi` has fitted to self-play: factors, averages and a network."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress, repeat
from math import prod
from operator import mul
from typing import Any, TypedDict

from ...core.network import Lanes
from ...core.parts import data_beside

FILE = "weights.json"
# The network runs in integers. These stand for 1.0: in an input or a unit, and in a weight.
LEVEL_ONE, _WEIGHT_SHIFT = 1024, 11
WEIGHT_ONE = 1 << _WEIGHT_SHIFT
# A unit cannot fall below zero, so one that is to be linear is lifted by this much.
LIFT = 32

# A fact that bears on some estimate: its name, and then its values.
Clue = tuple[str | int, ...]


class Averages(TypedDict):
    # The points that a dealer gains in a hand, and that a seat loses in one that it does not win.
    deal: float
    loss: float
    # How far the gap between two scores moves in one deal, as the scale of a logistic curve.
    swing: float
    # The chances of 0, 1, 2 and 3 more han in riichi: from ura dora, and from those and ippatsu.
    ura: list[float]
    luck: list[float]


class Stored(TypedDict):
    # Each is a clue, followed by its factor.
    factors: list[list[Any]]
    averages: Averages
    # A row of weights for each input or unit, after a row of biases.
    hidden: list[list[int]]
    output: list[list[int]]


class _Layer:
    def __init__(self, rows: list[list[int]]) -> None:
        biases, *weights = rows
        self.lanes = Lanes(len(biases), "I", _WEIGHT_SHIFT)
        self.biases = LEVEL_ONE * self.lanes.pack(biases)
        self.rows = [self.lanes.pack(row) for row in weights]


def _gathered(levels: Sequence[int], rows: list[int], start: int) -> int:
    return sum(map(mul, filter(None, levels), compress(rows, levels)), start)


class Weights:
    def __init__(self, stored: Stored) -> None:
        self._factors: dict[Clue, float] = {
            tuple(clue): factor for *clue, factor in stored["factors"]
        }
        self.averages = stored["averages"]
        self._hidden, self._output = _Layer(stored["hidden"]), _Layer(stored["output"])

    def product(self, clues: Iterable[Clue]) -> float:
        """Of the clues' factors. A clue that training never met changes nothing."""
        return prod(map(self._factors.get, clues, repeat(1.0)))

    def chance(self, clues: Iterable[Clue]) -> float:
        """For clues whose factors multiply to odds."""
        odds = self.product(clues)
        return odds / (1 + odds)

    def gather(self, first_inputs: list[int]) -> int:
        """The network's sums over its first inputs, which many actions share."""
        return _gathered(first_inputs, self._hidden.rows, self._hidden.biases)

    def outputs(self, gathered: int, last_inputs: list[int]) -> list[float]:
        hidden, output = self._hidden, self._output
        sums = _gathered(last_inputs, hidden.rows[-len(last_inputs) :], gathered)
        sums = _gathered(hidden.lanes.rectified(sums), output.rows, output.biases)
        return [level / LEVEL_ONE - LIFT for level in output.lanes.rectified(sums)]


@cache
def shipped() -> Weights:
    return Weights(json.loads(data_beside(__name__, FILE)))
