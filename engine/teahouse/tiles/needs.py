"""Which tiles would bring a hand closer and which it can spare, worked out suit by suit."""

from .distance import MERGED, SHARES, TABLE_OF, TABLES
from .kinds import FIRST_HONOUR, Tile, changed, chow_partners
from .memo import Memo

# The best way to come by a useful tile: only into the hand, or also by claiming a chow or a pung.
DRAWN, CHOW, PUNG = range(3)


class SuitNeeds:
    """`goals` are the entries of this suit's table that a nearest complete hand can use."""

    __slots__ = ("spare", "useful")

    def __init__(self, key: tuple[Tile, bytes, tuple[int, ...]]) -> None:
        first, held, goals = key
        costs = TABLES[TABLE_OF[held]]

        def reaches(tiles: bytes, gain: int, shown: int = 0) -> bool:
            table = TABLES[TABLE_OF[tiles]]
            return any(table[g - 2 * shown] == costs[g] - gain for g in goals if g >= 2 * shown)

        def way(rank: int) -> int:
            if held[rank] >= 2 and reaches(changed(held, rank, -2), 1, 1):
                return PUNG
            pairs = chow_partners(rank) if first < FIRST_HONOUR else []
            rests = [changed(changed(held, a, -1), b, -1) for a, b in pairs if held[a] and held[b]]
            return CHOW if any(reaches(rest, 1, 1) for rest in rests) else DRAWN

        self.spare = [
            first + r for r, n in enumerate(held) if n and reaches(changed(held, r, -1), 0)
        ]
        self.useful = [
            (first + rank, way(rank))
            for rank, copies in enumerate(held)
            if copies < 4 and reaches(changed(held, rank, 1), 1)
        ]


def _plan(key: tuple[int, int, int, int, int]) -> tuple[int, list[tuple[int, ...]]]:
    a, b, c, d, groups = key
    halves = MERGED[a][b], MERGED[c][d]

    def best_shares(left: int, right: int, goals: set[int]) -> list[set[int]]:
        x, y, both = TABLES[left], TABLES[right], TABLES[MERGED[left][right]]
        best = [(i, j) for goal in goals for i, j in SHARES[goal] if x[i] + y[j] == both[goal]]
        return [set(side) for side in zip(*best, strict=True)]

    first, second = best_shares(*halves, {2 * groups + 1})
    goals = best_shares(a, b, first) + best_shares(c, d, second)
    missing = TABLES[MERGED[halves[0]][halves[1]]][2 * groups + 1]
    return missing - 1, [tuple(sorted(suit)) for suit in goals]


_PLANS = Memo(_plan, 15_000)
_SUITS = Memo(SuitNeeds, 20_000)


def needs(held: bytes, groups: int) -> tuple[int, tuple[SuitNeeds, ...]]:
    """The shanten of the 34 counts, and the needs of each suit."""
    m, p, s, z = held[:9], held[9:18], held[18:27], held[27:]
    shanten, (a, b, c, d) = _PLANS[TABLE_OF[m], TABLE_OF[p], TABLE_OF[s], TABLE_OF[z], groups]
    return shanten, (_SUITS[0, m, a], _SUITS[9, p, b], _SUITS[18, s, c], _SUITS[27, z, d])
