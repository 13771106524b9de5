"""How near a hand is to all the complete hands at once: a shanten that has fractions.

A hand's reach is a sum over complete hands, in which each counts for less with every tile that is
missing. So it sees lone tiles and better waits, which shanten does not.

The sum is worked out suit by suit, as a polynomial whose terms count groups and pairs. The terms
lie side by side in one integer, so that one multiplication joins two suits.
"""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from ...core.memo import Memo
from ...tiles.distance import MAX_GROUPS
from ...tiles.kinds import COPIES, RANKS

Reach = int

_FRACTION_BITS, _TERM_BITS = 32, 80
ONE: Reach = 1 << _FRACTION_BITS
_TERM = (1 << _TERM_BITS - _FRACTION_BITS) - 1
_GROUP, _PAIR = 3, 2
# What an unseen copy of a missing tile counts for: in a hand that only draws, and that claims.
_DRAWING, _CLAIMING = 0.0125, 0.025
# What a claim multiplies a pung's chance by, and a han multiplies a hand's worth by.
_PUNG_CLAIMS, _HAN = 2.5, 1.7


def _place(groups: int, pairs: int) -> int:
    # A product may have two pairs, so each number of groups needs room for three terms.
    return _TERM_BITS * (3 * groups + pairs)


_KEPT = sum(_TERM << _place(groups, pairs) for groups in range(MAX_GROUPS + 1) for pairs in (0, 1))


def joined(first: Reach, second: Reach) -> Reach:
    return first * second >> _FRACTION_BITS & _KEPT


def complete(reach: Reach, groups: int) -> float:
    """The term for that many groups and a pair."""
    return (reach >> _place(groups, 1) & _TERM) / ONE


class Kind(NamedTuple):
    held: int
    unseen: int
    # The han of each copy, of the first copy alone, and of a pung.
    dora: int = 0
    red: bool = False
    pung_han: int = 0
    may_pung: bool = True


@lru_cache(maxsize=1 << 12)
def _uses(kind: Kind, in_chows: int, claims: bool) -> Reach:
    """Its part, when so many copies are in chows: with no more, with a pair and with a pung."""

    def weight(used: int) -> float:
        missing = max(0, used - kind.held)
        han = min(used * kind.dora + (kind.red and used > 0), 6)
        return (
            comb(kind.unseen, missing) * (_CLAIMING if claims else _DRAWING) ** missing * _HAN**han
        )

    pung = weight(in_chows + _GROUP) * kind.may_pung * _HAN**kind.pung_han
    if claims and kind.held < in_chows + _GROUP:
        pung *= _PUNG_CLAIMS
    terms = (weight(in_chows), 0, 0), (weight(in_chows + _PAIR), 0, 1), (pung, 1, 0)
    return sum(round(size * ONE) << _place(groups, pairs) for size, groups, pairs in terms)


@lru_cache(maxsize=1 << 13)
def of_sets(kinds: tuple[Kind, ...], claims: bool) -> Reach:
    """Of kinds that make no chows. Sorted kinds are found again more often."""
    return joined(_uses(kinds[0], 0, claims), of_sets(kinds[1:], claims)) if kinds else ONE


# A suit's rank is one byte: the copies held, plus these for each dora and for a red five.
DORA_CODE, RED_CODE = COPIES + 1, 32


def _steps(key: tuple[int, int, bool]) -> list[Reach]:
    """A rank's part, with no chow begun on it, with one and with two."""
    code, under_way, claims = key
    dora, held = divmod(code % RED_CODE, DORA_CODE)
    kind = Kind(held, COPIES - held, dora, code >= RED_CODE)
    return [_uses(kind, under_way + begun, claims) << _place(begun, 0) for begun in range(3)]


def _walk(key: tuple[bytes, int, int, bool]) -> Reach:
    """Of the remaining ranks. `ending` and `midway` count chows begun two and one ranks earlier."""
    codes, ending, midway, claims = key
    if not codes:
        return ONE
    steps, rest, total = _STEPS[codes[0], ending + midway, claims], codes[1:], 0
    # Two chows from one rank are far off, unless a tile of theirs is doubled already.
    most = 0 if len(codes) < _GROUP else 2 if max(codes[:_GROUP]) > 1 else 1
    for begun in range(most + 1):
        total += steps[begun] * _WALKS[rest, midway, begun, claims]
    return total >> _FRACTION_BITS & _KEPT


_STEPS = Memo(_steps, 1000)
_WALKS: Memo[tuple[bytes, int, int, bool], Reach] = Memo(_walk, 40_000)


def of_run(codes: bytes, claims: bool) -> Reach:
    return _WALKS[max(codes, codes[::-1]), 0, 0, claims]


class Suit(NamedTuple):
    drawing: Reach
    claiming: Reach
    # With claims, and without the terminals.
    simples: Reach
    # A bit for each rank that is held.
    ranks: int
    # Tiles with no neighbour: ones and nines, twos and eights, and the rest.
    lone: tuple[int, int, int]
    # Neighbours that wait on both sides, and are in no chow.
    two_sided: int


def _suit(held: bytes) -> Suit:
    lone = [0, 0, 0]
    for rank in range(RANKS):
        if held[rank] == sum(held[max(0, rank - 2) : rank + 3]) == 1:
            lone[min(rank, RANKS - 1 - rank, 2)] += 1
    terminals, edges, middles = lone
    return Suit(
        of_run(held, False),
        of_run(held, True),
        of_run(held[1:-1], True),
        sum(1 << rank for rank in range(RANKS) if held[rank]),
        (terminals, edges, middles),
        sum(
            min(held[low], held[low + 1]) > max(held[low - 1], held[low + 2])
            for low in range(1, RANKS - 2)
        ),
    )


SUITS = Memo(_suit, 30_000)
DORA_SUITS = Memo[bytes, Reach](lambda codes: of_run(codes, False), 20_000)
