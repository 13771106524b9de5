"""The yaku that a hand could have, and be no further from ready for it."""

from collections.abc import Iterable, Iterator

from ...riichi.bots.moves import Hand
from ...riichi.rules.readiness import groups_in, orphans_shanten, pairs_shanten, shanten
from ...riichi.rules.state import is_closed
from ...riichi.rules.tiles import DRAGONS, EAST, KIND_OF, ORPHANS, count
from ...riichi.rules.value import Circumstances
from ...riichi.typed_dicts import RiichiYaku
from ...tiles.distance import distance
from ...tiles.fit import GROUP, PAIR
from ...tiles.kinds import FIRST_HONOUR, KINDS, RANKS, Tile, changed

_SUITS = [range(first, first + RANKS) for first in range(0, FIRST_HONOUR, RANKS)]
_HONOURS = range(FIRST_HONOUR, KINDS)
_SIMPLES = frozenset(range(KINDS)) - ORPHANS
_DRAGON_YAKU: tuple[RiichiYaku, ...] = ("haku", "hatsu", "chun")
_STRAIGHTS = [suit[::GROUP] for suit in _SUITS]
_TRIPLE_CHOWS = [range(low, FIRST_HONOUR, RANKS) for low in range(RANKS - GROUP + 1)]


def in_sight(hand: Hand, unseen: list[int], given: Circumstances) -> Iterator[RiichiYaku]:
    """A pung of dragons or of one's winds is in sight from a pair, while a third is unseen."""
    held, melds = count(hand.tiles), hand.melds
    least, groups = shanten(held), groups_in(held)
    melded = count(tile for meld in melds for tile in meld.tiles)

    def within(kinds: Iterable[Tile]) -> bool:
        allowed = set(kinds)
        kept = bytes(copies * (kind in allowed) for kind, copies in enumerate(held))
        fits = all(KIND_OF[tile] in allowed for meld in melds for tile in meld.tiles)
        return fits and distance(kept, groups) <= least

    def with_chows(lows: Iterable[Tile]) -> bool:
        laid = {meld.lowest for meld in melds if meld.kind == "chow"}
        wanted = [low for low in lows if low not in laid]
        rest, missing = held, []
        for kind in (low + step for low in wanted for step in range(GROUP)):
            if rest[kind]:
                rest = changed(rest, kind, -1)
            else:
                missing.append(kind)
        can_come = len(wanted) <= groups and all(unseen[kind] for kind in missing)
        return can_come and len(missing) + distance(rest, groups - len(wanted)) <= least

    if not melds and orphans_shanten(held) == least:
        yield "kokushi"
    if any(map(within, _SUITS)):
        yield "chinitsu"
    elif any(within([*suit, *_HONOURS]) for suit in _SUITS):
        yield "honitsu"
    for name, kind in _valued(given):
        copies = held[kind] + melded[kind]
        if copies >= GROUP or (copies == PAIR and unseen[kind] and groups):
            yield name
    if (is_closed(melds) or given.open_tanyao) and within(_SIMPLES):
        yield "tanyao"
    if any(map(with_chows, _STRAIGHTS)):
        yield "ittsu"
    if any(map(with_chows, _TRIPLE_CHOWS)):
        yield "sanshoku"
    if not melds and pairs_shanten(held) == least:
        yield "chiitoitsu"
    if all(meld.kind != "chow" for meld in melds) and _pungs_shanten(held, groups) <= least:
        yield "toitoi"


def _valued(given: Circumstances) -> Iterator[tuple[RiichiYaku, Tile]]:
    yield from zip(_DRAGON_YAKU, DRAGONS, strict=True)
    yield "seat_wind", EAST + given.seat_wind
    yield "round_wind", EAST + given.round_wind


def _pungs_shanten(held: bytes, groups: int) -> int:
    sizes = [GROUP] * groups + [PAIR]
    most_first = sorted(held, reverse=True)
    return sum(max(0, size - copies) for size, copies in zip(sizes, most_first, strict=False)) - 1
