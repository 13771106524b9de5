"""Which tiles would bring a hand closer and which it can spare, worked out suit by suit."""

from ..core.memo import Memo
from .distance import MERGED, SHARES, TABLE_OF, TABLES, full_goal
from .kinds import COPIES, FIRST_HONOUR, Tile, changed, chow_partners

# The best way to come by a useful tile: only into the hand, or also by claiming a chow or a pung.
DRAWN, CHOW, PUNG = range(3)
# The entries of a suit's table that a nearest complete hand can use.
Goals = tuple[int, ...]
# How far apart two entries of a table are that differ by one group.
_GROUP_STRIDE = 2


class SuitNeeds:
    """A suit's spare tiles, and its useful ones with the way to each."""

    __slots__ = ("spare", "useful")

    def __init__(self, key: tuple[Tile, bytes, Goals]) -> None:
        first, held, goals = key
        costs = TABLES[TABLE_OF[held]]

        def reaches(tiles: bytes, gain: int, exposed: int = 0) -> bool:
            """Whether the tiles, beside so many new groups, are `gain` nearer to some goal."""
            table, skip = TABLES[TABLE_OF[tiles]], _GROUP_STRIDE * exposed
            return any(table[goal - skip] == costs[goal] - gain for goal in goals if goal >= skip)

        def way(rank: int) -> int:
            if held[rank] >= 2 and reaches(changed(held, rank, -2), gain=1, exposed=1):
                return PUNG
            for low, high in chow_partners(rank) if first < FIRST_HONOUR else []:
                if held[low] and held[high]:
                    rest = changed(changed(held, low, -1), high, -1)
                    if reaches(rest, gain=1, exposed=1):
                        return CHOW
            return DRAWN

        self.spare = [
            first + rank
            for rank, copies in enumerate(held)
            if copies and reaches(changed(held, rank, -1), gain=0)
        ]
        self.useful = [
            (first + rank, way(rank))
            for rank, copies in enumerate(held)
            if copies < COPIES and reaches(changed(held, rank, 1), gain=1)
        ]


def _best_shares(left: int, right: int, goals: set[int]) -> list[set[int]]:
    """The entries of each of two tables that reach any of the goals at the least cost."""
    left_costs, right_costs, least = TABLES[left], TABLES[right], TABLES[MERGED[left][right]]
    best = [
        (left_part, right_part)
        for goal in goals
        for left_part, right_part in SHARES[goal]
        if left_costs[left_part] + right_costs[right_part] == least[goal]
    ]
    return [set(side) for side in zip(*best, strict=True)]


def _plan(key: tuple[int, int, int, int, int]) -> tuple[int, list[Goals]]:
    """The shanten and each suit's goals, from the numbers of the suits' tables."""
    craks, dots, bams, honours, groups = key
    first, second, goal = MERGED[craks][dots], MERGED[bams][honours], full_goal(groups)
    first_goals, second_goals = _best_shares(first, second, {goal})
    goals = _best_shares(craks, dots, first_goals) + _best_shares(bams, honours, second_goals)
    missing = TABLES[MERGED[first][second]][goal]
    return missing - 1, [tuple(sorted(suit)) for suit in goals]


_PLANS = Memo(_plan, 15_000)
_SUITS = Memo(SuitNeeds, 20_000)


def needs(held: bytes, groups: int) -> tuple[int, tuple[SuitNeeds, ...]]:
    """The shanten of the 34 counts, and the needs of each suit."""
    # Written out suit by suit, since the bots call this in their inner loops.
    craks, dots, bams, honours = held[:9], held[9:18], held[18:27], held[27:]
    key = TABLE_OF[craks], TABLE_OF[dots], TABLE_OF[bams], TABLE_OF[honours], groups
    shanten, (crak_goals, dot_goals, bam_goals, honour_goals) = _PLANS[key]
    return shanten, (
        _SUITS[0, craks, crak_goals],
        _SUITS[9, dots, dot_goals],
        _SUITS[18, bams, bam_goals],
        _SUITS[27, honours, honour_goals],
    )


def spare_tiles(held: bytes, groups: int) -> list[Tile]:
    """Those that can go without setting the hand back."""
    _, suits = needs(held, groups)
    return [tile for suit in suits for tile in suit.spare]
