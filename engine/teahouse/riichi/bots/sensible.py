"""The actions that are worth weighing. Leaving out the rest halves the expert's work."""

from ...tiles.distance import MAX_GROUPS, distance
from ...tiles.kinds import FIRST_HONOUR, RANKS, Tile, changed
from ...tiles.turns import SEAT_COUNT
from ..rules.readiness import groups_in, shanten
from ..rules.state import is_closed
from ..rules.tiles import KIND_OF, ORPHANS, count
from ..typed_dicts import RiichiView
from .danger import value_honours
from .defence import Defence
from .moves import Hand, after_claim, after_kong, own_hand, tile_of

# A yaku is in sight with at most so many tiles that it cannot use.
_FLUSH_STRAYS, _SIMPLES_STRAYS = 4, 3
# With so few draws left, a claim may be made just to be ready at the wall's end.
_LAST_DRAWS = 5
# A hand steps back for the safest few tiles, if they save at least so many points.
_SAFEST, _LEAST_SAVING = 3, 30


def flush_strays(hand: Hand) -> list[Tile] | None:
    """The tiles that a flush cannot use, if one is in sight."""
    melded = {meld.lowest // RANKS for meld in hand.melds if meld.lowest < FIRST_HONOUR}
    numbers = [tile for tile in hand.tiles if KIND_OF[tile] < FIRST_HONOUR]
    suits = [KIND_OF[tile] // RANKS for tile in numbers]
    suit = max(melded or suits, key=suits.count, default=None)
    strays = [tile for tile in numbers if KIND_OF[tile] // RANKS != suit]
    return strays if len(melded) < 2 and len(strays) <= _FLUSH_STRAYS else None


def _simples_strays(hand: Hand) -> list[Tile] | None:
    strays = [tile for tile in hand.tiles if tile in ORPHANS]
    is_possible = all(ORPHANS.isdisjoint(meld.tiles) for meld in hand.melds)
    return strays if is_possible and len(strays) <= _SIMPLES_STRAYS else None


def sensible_discards(hand: Hand, tiles: list[Tile], defence: Defence) -> set[Tile]:
    """Those that set the hand no further back than it must go, or do so for a yaku or safety."""
    tiles = [tile for tile in tiles if not defence.is_liable_to_a_threat(tile)] or tiles
    held = count(hand.tiles)
    groups, afters = groups_in(held), [changed(held, KIND_OF[tile], -1) for tile in tiles]
    found: set[Tile] = set()
    # A hand that is nearest to seven pairs may still play for four groups.
    by_groups = [distance(after, groups) for after in afters]
    for steps in (by_groups, list(map(shanten, afters))) if not hand.melds else (by_groups,):
        least = min(steps)
        found.update(tile for tile, step in zip(tiles, steps, strict=True) if step == least)
    enough = max(map(defence.worth, found)) + _LEAST_SAVING
    safer = [tile for tile in tiles if defence.worth(tile) > enough]
    found.update(sorted(safer, key=defence.worth)[-_SAFEST:])
    if defence.is_threatened:
        found.update(filter(defence.is_wholly_safe, tiles))
    found.update(flush_strays(hand) or ())
    if not is_closed(hand.melds):
        found.update(_simples_strays(hand) or ())
    return found.intersection(tiles)


def is_sensible_kong(steps: int, nearest: int, defence: Defence) -> bool:
    """On a seat's own turn. It leaves `steps` to ready, where a discard could leave `nearest`."""
    return not steps if defence.is_threatened else steps <= nearest


def is_sensible_claim(view: RiichiView, action: str) -> bool:
    """Whether it brings the hand nearer with some yaku in sight, or itself makes for a yaku."""
    hand, is_under_riichi = own_hand(view), any(view["riichi"])
    if action.startswith("kong"):
        # Its new dora is likelier to serve another seat, unless this one is ready.
        is_ready = not shanten(count(after_kong(view, hand, tile_of(action)).tiles))
        return is_ready and not is_closed(hand.melds) and not is_under_riichi
    claimed, _ = after_claim(view, hand, action)
    held, honours = count(claimed.tiles), value_honours(view, view["seat"])
    before, steps = shanten(count(hand.tiles)), max(0, shanten(held))
    # A hand with a meld more has fewer tiles to fold with, and must get something for that.
    if steps > view["wall"] // SEAT_COUNT or (is_under_riichi and steps >= max(before, 1)):
        return False
    sets = len(claimed.melds) + sum(copies > 1 for copies in held)
    nears_pungs = sets > MAX_GROUPS and all(meld.kind != "chow" for meld in claimed.melds)
    if claimed.melds[-1].lowest in honours or nears_pungs:
        return True
    if steps <= before and flush_strays(claimed) is not None:
        return True
    nears_simples = view["options"]["open_tanyao"] and _simples_strays(claimed) is not None
    if steps >= before:
        # An open hand loses nothing by a claim that betters its wait or its yaku.
        return steps == before <= 1 and not is_closed(hand.melds)
    is_late = steps <= 1 and view["wall"] <= SEAT_COUNT * _LAST_DRAWS
    melded = {meld.lowest for meld in claimed.melds}
    has_honour = any(held[kind] > 1 or kind in melded for kind in honours)
    return not steps or is_late or nears_simples or has_honour or not is_closed(hand.melds)


def sensible_answers(view: RiichiView) -> list[str]:
    """Of a seat that is offered a tile."""
    return [one for one in view["legal"] if one in ("win", "pass") or is_sensible_claim(view, one)]
