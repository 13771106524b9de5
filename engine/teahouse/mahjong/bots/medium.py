"""Keeps the hand that is nearest to ready and has the most unseen tiles that help it."""

from ...core.game import Json
from ...core.rng import Rng
from ...tiles.distance import distance
from ...tiles.groups import Tiles
from ...tiles.kinds import BY_NAME, NAMES, Tile, chow_partners, count, without
from ..outlook import groups_needed, outlook, own_tiles, unseen_counts

# (shanten, minus the supply of useful tiles): lower is better.
Standing = tuple[int, int]


def choose(view: Json, rng: Rng, work: float) -> str:
    if "win" in view["legal"]:
        return "win"
    if view["legal"] == ["pass"]:
        return "pass"
    judge = _Judge(view)
    if view["offer"]:
        return _answer(view, judge)
    return f"discard {NAMES[judge.best_discard(own_tiles(view), groups_needed(view))[1]]}"


class _Judge:
    def __init__(self, view: Json) -> None:
        self.unseen = unseen_counts(view)
        self.taisen = view["options"]["claims"] == "taisen"

    def standing(self, tiles: Tiles, groups: int) -> Standing:
        shanten, useful = outlook(tiles, groups)
        return shanten, -sum(self.unseen[t] * self._sources(t, tiles, shanten) for t in useful)

    def best_discard(self, tiles: Tiles, groups: int) -> tuple[Standing, Tile]:
        rests = {tile: without(tiles, tile) for tile in sorted(set(tiles))}
        distances = {tile: distance(count(rest), groups) for tile, rest in rests.items()}
        nearest = min(distances.values())
        standing, _, tile = min(
            (self.standing(rest, groups), self._promise(tile, rest), tile)
            for tile, rest in rests.items()
            if distances[tile] == nearest
        )
        return standing, tile

    def _sources(self, tile: Tile, tiles: Tiles, shanten: int) -> int:
        """How many seats can supply the tile, this one's own draw included."""
        if tiles.count(tile) >= 2 or (shanten == 0 and not self.taisen):
            return 4
        chows = any(a in tiles and b in tiles for a, b in chow_partners(tile))
        return 2 if self.taisen or chows else 1

    def _promise(self, tile: Tile, rest: Tiles) -> int:
        """A tie-break: how readily the tile would join a group later."""
        chows = sum(
            (4 if a in rest else self.unseen[a] / 2) * (4 if b in rest else self.unseen[b] / 2)
            for a, b in chow_partners(tile)
        )
        return int(chows) + self.unseen[tile] * (1 + 4 * rest.count(tile))


def _answer(view: Json, judge: _Judge) -> str:
    """The claim that leaves the best hand, if any brings it nearer to ready."""
    tiles, groups, offer = own_tiles(view), groups_needed(view), BY_NAME[view["offer"]["tile"]]
    now = distance(count(tiles), groups)
    helpful = []
    for action in view["legal"]:
        verb, *operands = action.split()
        if verb == "take":
            kept, needed = (*tiles, offer), groups
        elif verb != "pass":
            shown = [BY_NAME[name] for name in operands] or [offer, offer]
            kept, needed = without(tiles, *shown), max(0, groups - 1)
        else:
            continue
        if distance(count(kept), needed) < now:
            helpful.append((judge.best_discard(kept, needed)[0], action))
    return str(min(helpful)[1]) if helpful else "pass"
