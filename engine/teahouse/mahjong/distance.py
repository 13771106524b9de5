"""Exact shanten: the fewest tiles missing from any goal that uses no tile more than four times.

Each suit gets a table of the tiles that it lacks for 0 to 4 groups, without and with the pair.
The four tables are then merged. Few tables are distinct, so nearly all of the work is cached.
"""

from functools import cache, lru_cache

from .. import fields
from .tiles import KINDS, Counts

MAX_GROUPS = 4
# Entry 2g + p: the tiles missing for g groups and p pairs.
Costs = tuple[int, ...]

# While a suit is walked, the reachable (groups, tiles missing) are the bits of one integer.
_GROUP_BITS = 16
_REACHABLE = (1 << _GROUP_BITS * (MAX_GROUPS + 1)) - 1


def shanten(counts: Counts, groups: int = 4) -> int:
    """Tiles short of ready (-1 is complete) for that many groups and a pair.

    `counts` has 34 numbers, in the order craks, dots, bams, honours.
    """
    fields.whole(groups, "groups", 0, MAX_GROUPS)
    try:
        valid = len(counts) == KINDS and {0, 1, 2, 3, 4}.issuperset(counts)
    except TypeError:
        valid = False
    if not valid:
        raise ValueError(f"counts must be 34 whole numbers from 0 to 4, not {counts!r}")
    return distance(list(map(int, counts)), groups)


def distance(counts: Counts, groups: int) -> int:
    """`shanten` without the checks."""
    held = tuple(counts)
    first = _merged(_suit_costs(held[:9]), _suit_costs(held[9:18]))
    second = _merged(_suit_costs(held[18:27]), _honour_costs(held[27:]))
    return _merged(first, second)[2 * groups + 1] - 1


@lru_cache(maxsize=1 << 16)
def _merged(a: Costs, b: Costs) -> Costs:
    # Goals of one table's parity and the other's never add up to two pairs.
    return tuple(
        min(a[part] + b[goal - part] for part in range(0, goal + 1, 1 if goal % 2 else 2))
        for goal in range(len(a))
    )


@lru_cache(maxsize=1 << 16)
def _suit_costs(held: tuple[int, ...]) -> Costs:
    return _cheapest(_walk(held, 0, 0, True))


@cache
def _honour_costs(held: tuple[int, ...]) -> Costs:
    return _cheapest(_walk(held, 0, 0, False))


def _cheapest(reachable: tuple[int, int]) -> Costs:
    rows = (bits >> _GROUP_BITS * groups for groups in range(MAX_GROUPS + 1) for bits in reachable)
    return tuple((row & -row).bit_length() - 1 for row in rows)


@lru_cache(maxsize=1 << 17)
def _walk(held: tuple[int, ...], ending: int, midway: int, chows: bool) -> tuple[int, int]:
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
