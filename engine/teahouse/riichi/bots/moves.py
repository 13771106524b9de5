"""The hand that an action would leave, worked out from the view."""

from typing import NamedTuple

from ...core.game import required
from ...tiles.groups import Tiles
from ...tiles.kinds import Tile, without
from ..outlook import melds_of, tile_in_play
from ..rules.legal import barred_after
from ..rules.state import Meld
from ..rules.tiles import BY_NAME, KIND_OF, in_order, named, of_kind
from ..typed_dicts import RiichiView


class Hand(NamedTuple):
    tiles: Tiles
    melds: tuple[Meld, ...]


def own_hand(view: RiichiView) -> Hand:
    return Hand(named(view["hand"]), melds_of(view, view["seat"]))


def tile_of(action: str) -> Tile:
    return BY_NAME[action.split()[-1]]


def after_discard(hand: Hand, tile: Tile) -> Hand:
    return Hand(without(hand.tiles, tile), hand.melds)


def after_claim(view: RiichiView, hand: Hand, action: str) -> tuple[Hand, list[Tile]]:
    """For a chow or a pung: the hand, and the tiles that it may then discard."""
    verb, *operands = action.split()
    own, tile = named(operands), tile_in_play(view)
    tiles, source = in_order((*own, tile)), required(view["offer"])["seat"]
    meld = Meld("pung" if verb == "pung" else "chow", tiles, tile, source)
    rest, barred = without(hand.tiles, *own), barred_after(tile, own)
    free = [tile for tile in dict.fromkeys(rest) if KIND_OF[tile] not in barred]
    return Hand(rest, (*hand.melds, meld)), free


def after_kong(view: RiichiView, hand: Hand, kind: Tile) -> Hand:
    """Before its replacement tile."""
    own, melds = of_kind(hand.tiles, kind), hand.melds
    pung = next((meld for meld in melds if (meld.kind, meld.lowest) == ("pung", kind)), None)
    if view["offer"]:
        tile = tile_in_play(view)
        kong = Meld("open_kong", in_order((*own, tile)), tile, required(view["offer"])["seat"])
    elif pung:
        kong = pung._replace(kind="added_kong", tiles=in_order(pung.tiles + own))
    else:
        kong = Meld("closed_kong", own)
    return Hand(without(hand.tiles, *own), (*(meld for meld in melds if meld != pung), kong))
