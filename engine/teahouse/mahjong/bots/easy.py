"""A beginner: pungs whatever it can, and lets go of the tile with the fewest neighbours."""

from ...core.game import Json
from ...core.rng import Rng
from ...tiles.groups import Tiles
from ...tiles.kinds import NAMES, Tile, chow_partners
from ..outlook import own_tiles


def choose(view: Json, rng: Rng, work: float) -> str:
    legal, tiles = view["legal"], own_tiles(view)
    if "win" in legal:
        return "win"
    if view["offer"]:
        return "pung" if "pung" in legal else "pass"
    loneliest = min(rng.shuffled(tiles), key=lambda tile: _company(tile, tiles))
    return f"discard {NAMES[loneliest]}"


def _company(tile: Tile, tiles: Tiles) -> int:
    in_chows = [sum(other in tiles for other in pair) for pair in chow_partners(tile)]
    return 3 * tiles.count(tile) + 2 * max(in_chows, default=0) ** 2
