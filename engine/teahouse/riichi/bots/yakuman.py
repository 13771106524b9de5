"""The yakuman that a seat's melds give away.

Self-play meets too few of them to fit anything, so the chances here are judgements.
"""

from typing import NamedTuple

from ...tiles.distance import MAX_GROUPS
from ...tiles.kinds import FIRST_HONOUR, KINDS, Tile
from ..rules.state import MOST_KONGS, Meld
from ..rules.tiles import DRAGONS, KIND_OF, ORPHANS, WINDS, named

_HONOURS = frozenset(range(FIRST_HONOUR, KINDS))
# All honours, all terminals and all green.
_FAMILIES = (_HONOURS, ORPHANS - _HONOURS, frozenset(named(["2s", "3s", "4s", "6s", "8s", "6z"])))
_TELLING_MELDS = 3
# The chance that a seat holds a pair of the last dragon or wind, by its unseen copies.
_HOLDS_PAIR = (0.0, 0.0, 0.1, 0.2, 0.3)


class Yakuman(NamedTuple):
    # The kinds on which a win would be one, and the chance that a win on any other would be.
    kinds: frozenset[Tile] = frozenset()
    otherwise: float = 0.0
    # The kind that makes its discarder liable if it is claimed, and the chance that it would be.
    liable: Tile | None = None
    claimed: float = 0.0


def yakuman_in_sight(melds: tuple[Meld, ...], unseen: list[int]) -> Yakuman:
    sets = {meld.lowest for meld in melds}
    lacking = [(family, set(family) - sets) for family in (DRAGONS, WINDS)]
    if sum(meld.is_kong for meld in melds) == MOST_KONGS or not all(gap for _, gap in lacking):
        return Yakuman(otherwise=1.0)
    kinds: set[Tile] = set()
    if len(melds) >= _TELLING_MELDS:
        melded = {KIND_OF[tile] for meld in melds for tile in meld.tiles}
        kinds.update(*(family for family in _FAMILIES if melded <= family))
    kinds = {kind for kind in kinds if unseen[kind]}
    for family, (last, *others) in lacking:
        if others or not unseen[last]:
            continue
        # A pair is enough of the last wind, but the last dragon must make a pung.
        is_wind = family is WINDS
        chance = _HOLDS_PAIR[unseen[last]] if len(melds) < MAX_GROUPS else 0.0
        if is_wind or chance:
            return Yakuman(frozenset(kinds | {last}), chance if is_wind else 0.0, last, chance)
    return Yakuman(frozenset(kinds))
