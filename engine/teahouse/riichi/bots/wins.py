"""What a seat's win would be worth, as far as its view can tell: all but the ura dora."""

from itertools import takewhile

from ...core.typed_dicts import history_of
from ...tiles.kinds import Tile, without
from ..outlook import melds_of, seen_tiles, tile_in_play, usual_circumstances
from ..rules.readiness import waits
from ..rules.tiles import KIND_OF, count, full_set, named
from ..rules.value import Circumstances, Value, value_of
from ..typed_dicts import RiichiView
from .moves import Hand

_MELDING = ("chow", "pung", "kong")


def wins_on_discards(view: RiichiView, hand: Hand, declares: bool) -> dict[Tile, Value | None]:
    """For each unseen tile that the hand waits on, its win on an ordinary discard."""
    winning = waits(count(hand.tiles))
    if not winning:
        return {}
    given = _standing(view, declares)
    unseen = without(full_set(given.red_fives), *seen_tiles(view))
    tiles = dict.fromkeys(tile for tile in unseen if KIND_OF[tile] in winning)
    return {tile: value_of(*hand, tile, given) for tile in tiles}


def win_now(view: RiichiView) -> Value:
    """Of a seat that may win."""
    seat, offer, hand = view["seat"], view["offer"], named(view["hand"])
    tile = tile_in_play(view)
    verbs = _verbs(view)
    # A kong that is being robbed has not been made.
    latest = list(reversed(verbs[:-1] if offer and offer["kong"] else verbs))
    since = takewhile(lambda done: done != (seat, "riichi"), latest)
    is_unbroken = not any(done == (seat, "discard") or done[1] in _MELDING for done in since)
    by_kong = offer["kong"] if offer else latest[1:2] == [(seat, "kong")]
    given = _standing(view, declares=False)._replace(
        self_drawn=not offer,
        ippatsu=view["riichi"][seat] and is_unbroken,
        by_kong=by_kong,
        last_tile=not view["wall"] and not by_kong,
        first_draw=not offer and _first_break(view) is None,
    )
    value = value_of(hand if offer else without(hand, tile), melds_of(view, seat), tile, given)
    assert value is not None
    return value


def _standing(view: RiichiView, declares: bool) -> Circumstances:
    usual, first = usual_circumstances(view), _first_break(view)
    is_double = first == "riichi" or (declares and first is None)
    return usual._replace(riichi=usual.riichi or declares, double_riichi=is_double)


def _verbs(view: RiichiView) -> list[tuple[int, str]]:
    return [(actor, action.split()[0]) for actor, action in history_of(view)]


def _first_break(view: RiichiView) -> str | None:
    """What ended the seat's first turn: its own first move, or anybody's meld."""
    ends = (
        verb
        for actor, verb in _verbs(view)
        if verb in _MELDING or (actor == view["seat"] and verb != "draw")
    )
    return next(ends, None)
