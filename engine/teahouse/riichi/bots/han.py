"""A quick estimate of a complete hand's han and fu, for the many hands that a search meets.

It reads each suit in one way only, and knows the common yaku. Dora are counted elsewhere.
"""

from typing import NamedTuple

from ...core.memo import Memo
from ...tiles.kinds import FIRST_HONOUR, RANKS, Tile, changed
from ..rules.state import Meld
from ..rules.tiles import ORPHANS

SUIT_STARTS = (0, 9, 18, FIRST_HONOUR)
# Sets of kinds are the bits of an integer. A chow is marked by its lowest tile.
_SUIT = (1 << RANKS) - 1
_ORPHANS = sum(1 << kind for kind in ORPHANS)
_OUTER_CHOWS = sum(0b1000001 << first for first in SUIT_STARTS[:-1])
_STRAIGHTS = [0b1001001 << first for first in SUIT_STARTS[:-1]]
_OTHER_SUITS = [((1 << FIRST_HONOUR) - 1) ^ (_SUIT << first) for first in SUIT_STARTS[:-1]]
_HIGH_CHOWS = sum(0b1000000 << first for first in SUIT_STARTS[:-1])
_LOW_CHOWS = _OUTER_CHOWS ^ _HIGH_CHOWS
YAKUMAN_HAN, USUAL_FU = 13, 30
_LIMITS = ((YAKUMAN_HAN, 8000), (11, 6000), (8, 4000), (6, 3000))
_MANGAN = 2000


class Groups(NamedTuple):
    chows: int = 0
    pungs: int = 0
    pair: int = 0
    # How many chows repeat another.
    twins: int = 0


def melded_groups(melds: tuple[Meld, ...]) -> Groups:
    chows = {1 << meld.lowest for meld in melds if meld.kind == "chow"}
    return Groups(sum(chows), sum(1 << meld.lowest for meld in melds if meld.kind != "chow"))


def _read(first: Tile, suit: bytes) -> Groups | None:
    rank = next((rank for rank, copies in enumerate(suit) if copies), None)
    if rank is None:
        return Groups()
    bit = 1 << first + rank
    if suit[rank] >= 3 and (rest := _read(first, changed(suit, rank, -3))):
        return rest._replace(pungs=rest.pungs | bit)
    has_pair = suit[rank] >= 2 and sum(suit) % 3 == 2
    if has_pair and (rest := _read(first, changed(suit, rank, -2))):
        return rest._replace(pair=bit)
    if first < FIRST_HONOUR and rank < RANKS - 2 and suit[rank + 1] and suit[rank + 2]:
        left = changed(changed(changed(suit, rank, -1), rank + 1, -1), rank + 2, -1)
        if rest := _read(first, left):
            return rest._replace(chows=rest.chows | bit, twins=rest.twins + bool(rest.chows & bit))
    return None


_CRAKS, _DOTS, _BAMS, _HONOURS = (
    Memo[bytes, Groups | None](lambda suit, first=first: _read(first, suit), 5000)  # type: ignore[misc]
    for first in SUIT_STARTS
)


def estimate(
    held: bytes, melded: Groups, winning: Tile, is_open: bool, honours: list[Tile], simples: bool
) -> tuple[int, int]:
    """`held` has the winning tile. `simples` says whether all simples would count."""
    suits = _CRAKS[held[:9]], _DOTS[held[9:18]], _BAMS[held[18:27]], _HONOURS[held[27:]]
    chows, pungs, pair, twins = melded
    for suit in suits:
        if suit is None or (pair and suit.pair):
            pairs = sum(1 << kind for kind, copies in enumerate(held) if copies)
            return 2 + _flush(pairs, False) + (not pairs & _ORPHANS), 25
        chows, pungs, pair = chows | suit.chows, pungs | suit.pungs, pair | suit.pair
        twins += suit.twins
    sets, closed = pungs | pair, not is_open
    han, fu = _flush(chows | sets, is_open), 30 if is_open else 40
    if not (sets & _ORPHANS or chows & _OUTER_CHOWS):
        han += simples
    elif not (sets & ~_ORPHANS or chows & ~_OUTER_CHOWS):
        han += 1 + closed + (not sets >> FIRST_HONOUR)
    if pungs >> FIRST_HONOUR:
        han += sum(pungs >> kind & 1 for kind in honours)
    if not chows:
        han, fu = han + 2 + 2 * closed, 40
    elif chows & chows >> RANKS & chows >> 2 * RANKS or any(
        chows & straight == straight for straight in _STRAIGHTS
    ):
        han += 1 + closed
    if closed:
        han += 3 if twins == 2 else twins > 0
        two_sided = (chows & ~_HIGH_CHOWS | (chows & ~_LOW_CHOWS) << 2) >> winning & 1
        if two_sided and not pungs and pair.bit_length() - 1 not in honours:
            han, fu = han + 1, 30
    return han, fu


def _flush(kinds: int, is_open: bool) -> int:
    for others in _OTHER_SUITS:
        if not kinds & others:
            return (3 if kinds >> FIRST_HONOUR else 6) - is_open
    return 0


def base_points(han: int, fu: int) -> int:
    """What each payment for a win is a multiple of."""
    usual = min(_MANGAN, fu << han + 2)
    return next((points for least, points in _LIMITS if han >= least), usual)


def bases_paid(is_dealer: bool) -> int:
    return 6 if is_dealer else 4
