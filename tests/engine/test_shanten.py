import random
from functools import cache
from itertools import combinations_with_replacement

import pytest
from mahjong.shanten import Shanten

from playing import PUBLIC_DATA
from teahouse.mahjong import shanten

GROUPS = [(t, t, t) for t in range(34)] + [(t, t + 1, t + 2) for t in range(27) if t % 9 < 7]


def counted(tiles):
    return [tiles.count(tile) for tile in range(34)]


def random_hand(rng, size):
    kinds = rng.choice([range(34), range(18), range(9), [*range(5), *range(27, 31)]])
    return counted(rng.sample([*kinds] * 4, size))


@pytest.mark.skipif(not PUBLIC_DATA.is_dir(), reason="the public problems are not here")
def test_the_public_problems():
    files = (PUBLIC_DATA / "shanten").glob("*.txt")
    rows = [[*map(int, line.split())] for file in files for line in file.read_text().splitlines()]
    assert len(rows) == 20_000
    assert [shanten(counted(row[:14])) for row in rows] == [row[14] for row in rows]


@pytest.mark.parametrize("size", [13, 14])
def test_agrees_with_the_mahjong_package(size):
    rng = random.Random(size)
    for hand in (random_hand(rng, size) for _ in range(3000)):
        assert shanten(hand) == Shanten().calculate_shanten_for_regular_hand(hand), hand


@cache
def three_group_goals():
    """Every goal as a set of bits: tile t's nth copy is bit 4t + n."""
    goals = set()
    for groups in combinations_with_replacement(GROUPS, 3):
        counts = counted([tile for group in groups for tile in group])
        if max(counts) <= 4:
            bits = as_bits(counts)
            goals.update(bits | 3 << 4 * t + counts[t] for t in range(34) if counts[t] <= 2)
    return goals


def as_bits(counts):
    return sum((1 << count) - 1 << 4 * tile for tile, count in enumerate(counts))


@pytest.mark.parametrize("count", [10, 40])
@pytest.mark.thorough("40")
def test_three_groups_agree_with_trying_every_goal(count):
    rng = random.Random(3)
    for hand in (random_hand(rng, rng.choice([10, 11, 13, 14])) for _ in range(count)):
        held = max(map(int.bit_count, map(as_bits(hand).__and__, three_group_goals())))
        assert shanten(hand, groups=3) == 11 - held - 1, hand


@pytest.mark.parametrize("counts", [[1] * 33, [5] + [0] * 33, [-1] + [0] * 33, None, "1m", 34])
def test_bad_counts_are_named(counts):
    with pytest.raises(ValueError, match="counts must be 34"):
        shanten(counts)
