"""Splitting a complete hand into its groups, its pair and its spare tiles."""

from typing import NamedTuple

from .distance import MAX_GROUPS, distance
from .kinds import Tile, count, starts_chow, without

Tiles = tuple[Tile, ...]


class Split(NamedTuple):
    groups: tuple[Tiles, ...]
    pair: Tiles
    spare: Tiles


class _Grouping(NamedTuple):
    groups: tuple[Tiles, ...]
    rest: Tiles


def groups_to_find(goal: int, exposed: int) -> int:
    return max(0, goal - exposed)


def is_complete(tiles: Tiles, groups: int) -> bool:
    return distance(count(tiles), groups) < 0


def split(tiles: Tiles, groups: int, prefer: Tile | None = None) -> Split:
    """One split of a complete hand; if possible, one that uses the tile `prefer`."""
    splits = [
        Split(found, (tile, tile), spare)
        for tile in sorted(set(tiles))
        if tiles.count(tile) >= 2
        for found, spare in _groups(without(sorted(tiles), tile, tile), groups, 0)
    ]
    return min(splits, key=lambda way: way.spare.count(prefer))


def grouped(tiles: Tiles) -> list[Tile]:
    """The tiles with as many whole groups first as there are, then the pairs, then the rest."""
    wanted = MAX_GROUPS
    while not (ways := _groups(tiles, wanted, 0)):
        wanted -= 1
    groups, rest = min(ways, key=lambda way: distance(count(way.rest), 1))
    loose = sorted(rest, key=lambda tile: rest.count(tile) < 2)
    return [*(tile for group in groups for tile in group), *loose]


def _groups(tiles: Tiles, wanted: int, lowest: Tile) -> list[_Grouping]:
    """Every way to take so many groups from the tiles, none beginning below `lowest`."""
    if not wanted:
        return [_Grouping((), tiles)]
    ways = []
    for low in sorted({tile for tile in tiles if tile >= lowest}):
        shapes = [(low, low, low)] if tiles.count(low) >= 3 else []
        if starts_chow(low) and low + 1 in tiles and low + 2 in tiles:
            shapes.append((low, low + 1, low + 2))
        for group in shapes:
            rests = _groups(without(tiles, *group), wanted - 1, low)
            ways += [_Grouping((group, *more), spare) for more, spare in rests]
    return ways
