"""Exact shanten: the fewest tiles missing from any goal that uses no tile more than four times.

Each suit gets a table of the tiles that it lacks for 0 to 4 groups, without and with the pair.
The four tables are then merged. Few tables are distinct, so nearly all of the work is cached.
"""

from functools import lru_cache, partial

from ..core import fields
from ..core.errors import BadArgument
from ..core.memo import Memo
from ..core.messages import message, verbatim
from ..core.quoting import quoted
from .kinds import COPIES, KINDS, RANKS, Counts

MAX_GROUPS = 4
# Entry 2g + p: the tiles missing for g groups and p pairs.
Costs = tuple[int, ...]
# For each entry, the ways to share it between two tables. Only one of them has the pair.
SHARES = [
    [(part, goal - part) for part in range(0, goal + 1, 1 if goal % 2 else 2)]
    for goal in range(2 * MAX_GROUPS + 2)
]
_EVERY_SHARE = [(goal, *parts) for goal, shares in enumerate(SHARES) for parts in shares]
_MERGES_KEPT = 400
_OUT_OF_REACH = 99

# While a suit is walked, the reachable (groups, tiles missing) are the bits of one integer.
_GROUP_BITS = 16
_REACHABLE = (1 << _GROUP_BITS * (MAX_GROUPS + 1)) - 1


class _TooManyCopies(Exception):
    """Raised only when a suit is first met, so that a cached one costs no check."""


def shanten(counts: Counts, groups: int = 4) -> int:
    """Tiles short of ready (-1 is complete) for that many groups and a pair.

    `counts` has 34 numbers, in the order craks, dots, bams, honours.
    """
    if type(groups) is not int or not 0 <= groups <= MAX_GROUPS:
        fields.whole(groups, verbatim("groups"), 0, MAX_GROUPS)
    try:
        held = bytes(counts if type(counts) is list else list(counts))
    except (TypeError, ValueError):
        held = b""
    try:
        if len(held) == KINDS:
            return distance(held, groups)
    except _TooManyCopies:
        pass
    raise BadArgument(message("tile-bad-counts", value=quoted(counts)))


def full_goal(groups: int) -> int:
    """The entry of a table for that many groups and the pair."""
    return 2 * groups + 1


def distance(held: bytes, groups: int) -> int:
    """`shanten` without its checks. The suits' bounds and `full_goal` are spelled out for speed."""
    first = MERGED[TABLE_OF[held[:9]]][TABLE_OF[held[9:18]]]
    second = MERGED[TABLE_OF[held[18:27]]][TABLE_OF[held[27:]]]
    return TABLES[MERGED[first][second]][2 * groups + 1] - 1


def _table_number(costs: Costs) -> int:
    if costs not in _NUMBERS:
        _NUMBERS[costs] = len(TABLES)
        TABLES.append(costs)
        MERGED.append(Memo(partial(_merge, costs), _MERGES_KEPT))
    return _NUMBERS[costs]


def _merge(left: Costs, right_number: int) -> int:
    right, both = TABLES[right_number], [_OUT_OF_REACH] * len(left)
    for goal, left_part, right_part in _EVERY_SHARE:
        if (cost := left[left_part] + right[right_part]) < both[goal]:
            both[goal] = cost
    return _table_number(tuple(both))


def _table_of(suit: bytes) -> int:
    if max(suit) > COPIES:
        raise _TooManyCopies
    # Suits that are mirror images, and honours in any order, lack the same number of tiles.
    chows = len(suit) == RANKS
    alike = max(suit, suit[::-1]) if chows else bytes(sorted(suit))
    if alike != suit:
        return TABLE_OF[alike]
    return _table_number(_cheapest(_walk(suit, 0, 0, chows)))


# Tables go by number: even with four merged there are only a few thousand.
TABLES: list[Costs] = []
_NUMBERS: dict[Costs, int] = {}
MERGED: list[Memo[int, int]] = []
TABLE_OF = Memo(_table_of, 120_000)


@lru_cache(maxsize=1 << 13)
def _cheapest(reachable: tuple[int, int]) -> Costs:
    """For each goal, the lowest bit that is set in its row: the fewest tiles missing."""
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
    # A chow that uses no tile in hand is no nearer than a pung of another rank.
    most = 1 + min(2, max(held[:3])) if chows and len(held) > 2 else 1
    rest, plain, paired = held[1:], 0, 0
    for begun, bare, with_pung, with_pair in _STEPS[held[0]][ending + midway][:most]:
        rest_plain, rest_paired = _walk(rest, midway, begun, chows)
        plain |= rest_plain << bare | rest_plain << with_pung
        paired |= rest_paired << bare | rest_paired << with_pung | rest_plain << with_pair
    return plain & _REACHABLE, paired & _REACHABLE


def _step(held: int, under_way: int, begun: int) -> tuple[int, int, int, int]:
    """The chows begun, and the shifts for them alone, with a pung and with the pair."""

    def shift(groups: int, more: int) -> int:
        used = under_way + begun + more
        return _GROUP_BITS * (groups if used <= COPIES else MAX_GROUPS + 1) + max(0, used - held)

    return begun, shift(begun, 0), shift(begun + 1, 3), shift(begun, 2)


# By the tiles held of a rank, and the chows already running through it.
_STEPS = [
    [[_step(held, way, begun) for begun in range(min(3, 5 - way))] for way in range(5)]
    for held in range(5)
]
