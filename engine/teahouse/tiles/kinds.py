"""Tiles as the numbers 0 to 33, in the order craks, dots, bams, honours."""

from collections.abc import Iterable, Sequence

from ..core.messages import Message, message

Tile = int
# How many of each of the 34 tiles.
Counts = Sequence[int]

KINDS = 34
COPIES = 4
# In each suit but the honours.
RANKS = 9
FIRST_HONOUR = 27
NAMES = {tile: f"{tile % RANKS + 1}{'mpsz'[tile // RANKS]}" for tile in range(KINDS)}
BY_NAME = {name: tile for tile, name in NAMES.items()}


def names(tiles: Iterable[Tile]) -> list[str]:
    return [NAMES[tile] for tile in tiles]


def count(tiles: Iterable[Tile]) -> bytes:
    counts = bytearray(KINDS)
    for tile in tiles:
        counts[tile] += 1
    return bytes(counts)


def changed(counts: bytes, tile: Tile, by: int) -> bytes:
    edited = bytearray(counts)
    edited[tile] += by
    return bytes(edited)


def without(tiles: Iterable[Tile], *taken: Tile) -> tuple[Tile, ...]:
    rest = list(tiles)
    for tile in taken:
        rest.remove(tile)
    return tuple(rest)


def starts_chow(tile: Tile) -> bool:
    return 0 <= tile < FIRST_HONOUR and tile % RANKS < RANKS - 2


def chow_partners(tile: Tile) -> list[tuple[Tile, ...]]:
    """The pairs of tiles that make a chow with this one."""
    lows = [low for low in range(tile - 2, tile + 1) if starts_chow(low)]
    return [without(range(low, low + 3), tile) for low in lows]


def tile_words(tile: Tile) -> Message:
    return message(f"tile-{NAMES[tile]}")
