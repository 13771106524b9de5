"""Runs a small quantised network in pure Python.

Each row of weights is packed into one big integer, a lane for each unit, so that a single addition
or multiplication serves the whole row. It is all integers, so every Python gets the same answer.

A weights file holds a byte (plus 128) for each weight of the first layer, then little-endian 16-bit
integers for the two dense layers, each followed by its bias, and for the two outputs.
"""

from array import array
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import mul

NARROW, OUTPUTS = 32, 2
# What 1.0 is: in the first layer and every unit's level, and in the other weights.
LEVEL_ONE = 128
WEIGHT_SHIFT = 10
OUTPUT_ONE = LEVEL_ONE << WEIGHT_SHIFT


class _Lanes:
    def __init__(self, count: int, code: str, shift: int) -> None:
        self.code, self.shift = code, shift
        self.bits = 8 * array(code).itemsize
        self.size = count * self.bits // 8
        self.ones = int.from_bytes(array(code, [1] * count), "little")
        self.signs = self.ones << self.bits - 1
        self.kept = (self.ones << self.bits - 1 - shift) - self.ones
        # Lifts every lane above zero, and rounds.
        self.lift = self.signs + (self.ones << shift >> 1 if shift else 0)

    def pack(self, weights: Iterable[int], lift: int) -> int:
        lifted = array(self.code, [weight + lift for weight in weights])
        return int.from_bytes(lifted, "little") - lift * self.ones

    def rectified(self, packed: int) -> Sequence[int]:
        packed += self.lift
        positive = packed & self.signs
        packed &= positive - (positive >> self.bits - 1)
        return array(self.code, (packed >> self.shift & self.kept).to_bytes(self.size, "little"))


class Network:
    def __init__(self, data: bytes, wide: int, middle: int) -> None:
        dense_bytes = 2 * ((wide + 1) * middle + (middle + 1) * NARROW + OUTPUTS * NARROW)
        first, dense = data[:-dense_bytes], array("h", data[-dense_bytes:])
        self._first = _Lanes(wide, "H", 0)
        spread = bytearray(2 * len(first))
        spread[::2] = first
        lift = LEVEL_ONE * self._first.ones
        self._rows = [
            int.from_bytes(spread[start : start + self._first.size], "little") - lift
            for start in range(0, len(spread), self._first.size)
        ]
        self._layers = []
        for inputs, units in ((wide, middle), (middle, NARROW)):
            lanes = _Lanes(units, "I", WEIGHT_SHIFT)
            rows = [
                lanes.pack(dense[row * units : (row + 1) * units], 1 << 15)
                for row in range(inputs + 1)
            ]
            self._layers.append((lanes, rows[:-1], LEVEL_ONE * rows[-1]))
            dense = dense[(inputs + 1) * units :]
        self._outputs = dense[:NARROW], dense[NARROW:]

    def gather(self, inputs: list[int], start: int = 0) -> int:
        """The first layer's sums, added to any that were gathered before."""
        return sum(map(self._rows.__getitem__, inputs), start)

    def output(self, sums: int, which: int = 0) -> int:
        """In units of 1 / OUTPUT_ONE."""
        levels = self._first.rectified(sums)
        for lanes, rows, bias in self._layers:
            sums = sum(map(mul, filter(None, levels), compress(rows, levels)), bias)
            levels = lanes.rectified(sums)
        return sum(map(mul, levels, self._outputs[which]))
