"""How far a hand is from ready and which tiles help, worked out from a view alone."""

from typing import NamedTuple

from ..core.game import Json
from ..tiles.distance import distance
from ..tiles.groups import Tiles, groups_to_find
from ..tiles.kinds import BY_NAME, NAMES, Tile, count, without
from ..tiles.needs import needs


class Outlook(NamedTuple):
    shanten: int
    # The tiles that bring the hand closer.
    useful: list[Tile]


def own_tiles(view: Json) -> Tiles:
    return tuple(BY_NAME[name] for name in view["hand"])


def groups_needed(view: Json) -> int:
    return groups_to_find(view["options"]["groups"], len(view["exposed"][view["seat"]]))


def unseen_counts(view: Json) -> list[int]:
    """How many of each tile are in no place that the seat has seen."""
    rows = [view["hand"], *view["discards"]]
    rows += [group for groups in view["exposed"] for group in groups]
    rows += [tiles for seat, tiles in enumerate(view["taken"]) if seat != view["seat"]]
    return [4 - seen for seen in count(BY_NAME[name] for row in rows for name in row)]


def outlook(tiles: Tiles, groups: int) -> Outlook:
    shanten, suits = needs(count(tiles), groups)
    return Outlook(shanten, [tile for suit in suits for tile, _ in suit.useful])


def aid(view: Json) -> Json:
    """The outlook as the hand stands or, for a seat that must discard, after each discard."""
    tiles, groups, unseen = own_tiles(view), groups_needed(view), unseen_counts(view)

    def described(kept: Tiles) -> Json:
        shanten, useful = outlook(kept, groups)
        return {"shanten": shanten, "useful": {NAMES[tile]: unseen[tile] for tile in useful}}

    if len(tiles) % 3 != 2:
        return {"now": described(tiles), "after": {}}
    after = {NAMES[tile]: described(without(tiles, tile)) for tile in sorted(set(tiles))}
    return {"now": {"shanten": distance(count(tiles), groups), "useful": {}}, "after": after}
