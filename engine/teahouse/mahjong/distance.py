"""Exact shanten: the fewest tiles missing from any goal that uses no tile more than four times.

Each suit gets a table of the tiles that it lacks for 0 to 4 groups, without and with the pair.
The four tables are then merged. Few tables are distinct, so nearly all of the work is cached.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeVar

from .. import fields
from .tiles import KINDS, Counts

MAX_GROUPS = 4
# Entry 2g + p: the tiles missing for g groups and p pairs.
Costs = tuple[int, ...]
# For each entry, the ways to share it between two tables. Only one of them has the pair.
SHARES = [
    [(part, goal - part) for part in range(0, goal + 1, 1 if goal % 2 else 2)]
    for goal in range(2 * MAX_GROUPS + 2)
]
_MERGES_KEPT = 400
K = TypeVar("K")
V = TypeVar("V")

# While a suit is walked, the reachable (groups, tiles missing) are the bits of one integer.
_GROUP_BITS = 16
_REACHABLE = (1 << _GROUP_BITS * (MAX_GROUPS + 1)) - 1


class Kept(dict[K, V]):
    """A cache that is quick to read, and starts afresh when full."""

    def __init__(self, make: Callable[[K], V], limit: int) -> None:
        self._make, self._limit = make, limit

    def __missing__(self, key: K) -> V:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._make(key)
        return value


def shanten(counts: Counts, groups: int = 4) -> int:
    """Tiles short of ready (-1 is complete) for that many groups and a pair.

    `counts` has 34 numbers, in the order craks, dots, bams, honours.
    """
    if type(groups) is not int or not 0 <= groups <= MAX_GROUPS:
        fields.whole(groups, "groups", 0, MAX_GROUPS)
    try:
        held = bytes(counts if type(counts) is list else list(counts))
        if len(held) == KINDS:
            return distance(held, groups)
    except (TypeError, ValueError):
        pass
    raise ValueError(f"counts must be 34 whole numbers from 0 to 4, not {counts!r}")


def distance(held: bytes, groups: int) -> int:
    first = MERGED[TABLE_OF[held[:9]]][TABLE_OF[held[9:18]]]
    second = MERGED[TABLE_OF[held[18:27]]][TABLE_OF[held[27:]]]
    return TABLES[MERGED[first][second]][2 * groups + 1] - 1


def _number(costs: Costs) -> int:
    if costs not in _NUMBERS:
        _NUMBERS[costs] = len(TABLES)
        TABLES.append(costs)
        MERGED.append(Kept(partial(_merge, costs), _MERGES_KEPT))
    return _NUMBERS[costs]


def _merge(a: Costs, number: int) -> int:
    b = TABLES[number]
    return _number(tuple([min([a[x] + b[y] for x, y in shares]) for shares in SHARES]))


def _table_of(suit: bytes) -> int:
    if max(suit) > 4:
        raise ValueError("a tile is held more than four times")
    # Suits that are mirror images, and honours in any order, lack the same number of tiles.
    chows = len(suit) == 9
    alike = max(suit, suit[::-1]) if chows else bytes(sorted(suit))
    return _number(_cheapest(_walk(alike, 0, 0, chows))) if alike == suit else TABLE_OF[alike]


# Tables go by number: even with four merged there are only a few thousand.
TABLES: list[Costs] = []
_NUMBERS: dict[Costs, int] = {}
MERGED: list[Kept[int, int]] = []
TABLE_OF = Kept(_table_of, 120_000)


@lru_cache(maxsize=1 << 13)
def _cheapest(reachable: tuple[int, int]) -> Costs:
    rows = (bits >> _GROUP_BITS * groups for groups in range(MAX_GROUPS + 1) for bits in reachable)
    return tuple((row & -row).bit_length() - 1 for row in rows)


@lru_cache(maxsize=1 << 16)
def _walk(held: bytes, ending: int, midway: int, chows: bool) -> tuple[int, int]:
    """What the remaining ranks can reach, without and with the pair.

    `ending` and `midway` count the chows begun two ranks and one rank earlier. Three chows from
    one rank are also three pungs, so two are enough.
    """
    if not held:
        return 1, 0
    plain = paired = 0
    for begun in range(3 if chows and len(held) > 2 else 1):
        in_chows = ending + midway + begun
        if in_chows > 4:
            break
        rest_plain, rest_paired = _walk(held[1:], midway, begun, chows)
        for pungs in range(2 if in_chows <= 1 else 1):
            shift = _GROUP_BITS * (begun + pungs) + max(0, in_chows + 3 * pungs - held[0])
            plain |= rest_plain << shift
            paired |= rest_paired << shift
        if in_chows <= 2:
            paired |= rest_plain << _GROUP_BITS * begun + max(0, in_chows + 2 - held[0])
    return plain & _REACHABLE, paired & _REACHABLE
