"""The network's inputs that tell of a hand's shape, and of how near it is to each common yaku."""

from math import log2
from operator import add
from typing import NamedTuple

from ...core.memo import Memo
from ...tiles.distance import MAX_GROUPS
from ...tiles.kinds import COPIES, FIRST_HONOUR, KINDS, RANKS, Tile
from ..rules.state import Meld, is_closed
from ..rules.tiles import FIVES, KIND_OF, ORPHANS, RED_FIVES
from .han import SUIT_STARTS
from .moves import Hand
from .shape import (
    DORA_CODE,
    DORA_SUITS,
    RED_CODE,
    SUITS,
    Kind,
    Reach,
    complete,
    joined,
    of_sets,
)
from .situation import Situation

_NUMBER_SUITS = SUIT_STARTS[:-1]
# The lowest tiles of the chows of each straight, and of each triple chow.
_STRAIGHTS = [range(first, first + RANKS, 3) for first in _NUMBER_SUITS]
_TRIPLE_CHOWS = [range(low, FIRST_HONOUR, RANKS) for low in range(RANKS - 2)]
# Sets of kinds are the bits of an integer.
_CHOW = 0b111
_NOT_LOWEST, _NOT_HIGHEST = (
    sum(1 << kind for kind in range(FIRST_HONOUR) if kind % RANKS != end) for end in (0, RANKS - 1)
)
# A reach below this is as good as none. A flush is looked at with at most so many strays.
_FAR, _MOST_STRAYS = 2**-24, 6


def bits(kinds: "list[Tile] | frozenset[Tile]") -> int:
    return sum(1 << kind for kind in set(kinds))


class _Melded(NamedTuple):
    """What a hand's melds settle."""

    honour_han: int
    dora: int
    allows_simples: bool
    allows_pungs: bool
    flush_suits: list[int]
    # For each that is still possible: the kinds that it needs, and its tiles that are melded.
    straights: list[tuple[int, int]]
    triple_chows: list[tuple[int, int]]


class _Honours(NamedTuple):
    drawing: Reach
    valued: Reach
    claiming: Reach
    # With claims, and with no pung of a value honour.
    plain: Reach
    pung_han: int
    inputs: list[float]


def _chows_to_make(targets: list[range], melds: tuple[Meld, ...]) -> list[tuple[int, int]]:
    laid, found = {meld.lowest for meld in melds if meld.kind == "chow"}, []
    for lows in targets:
        wanted = [low for low in lows if low not in laid]
        if len(wanted) + len(melds) <= MAX_GROUPS:
            found.append((sum(_CHOW << low for low in wanted), 3 * (len(lows) - len(wanted))))
    return found


_CHOW_YAKU = Memo[tuple[Meld, ...], tuple[list[tuple[int, int]], list[tuple[int, int]]]](
    lambda melds: (_chows_to_make(_STRAIGHTS, melds), _chows_to_make(_TRIPLE_CHOWS, melds)), 100
)


def _nearness(kinds: int, targets: list[tuple[int, int]]) -> float:
    """From 0 with five of the nine tiles or fewer, to 1 with all."""
    return max([5, *[(kinds & wanted).bit_count() + laid for wanted, laid in targets]]) / 4 - 1.25


def _level(reach: float) -> float:
    return log2(reach + _FAR) / 4 + 2


class Plans:
    def __init__(self, situation: Situation) -> None:
        self._situation, unseen = situation, situation.unseen
        self._melded, self._honours = Memo(self._of_melds, 20), Memo(self._of_honours, 50)
        self._dora_codes = [DORA_CODE * min(dora, 2) for dora in situation.dora]
        self._dora_suits = {kind // RANKS for kind in situation.dora_kinds}
        self._scarce, self._dead = (
            bits([kind for kind in range(FIRST_HONOUR) if unseen[kind] <= most]) for most in (2, 1)
        )
        self._discarded = bits(situation.discarded)
        self._ponds = [bits(one.reading.pond) for one in situation.opponents if not one.riichi]

    def inputs(self, hand: Hand, held: bytes) -> list[float]:
        situation, groups = self._situation, MAX_GROUPS - len(hand.melds)
        melded, honours = self._melded[hand.melds], self._honours[held[FIRST_HONOUR:]]
        suits = craks, dots, bams = [SUITS[held[first : first + RANKS]] for first in _NUMBER_SUITS]
        reds = [KIND_OF[tile] for tile in hand.tiles if tile in RED_FIVES]

        numbers = joined(joined(craks.drawing, dots.drawing), bams.drawing)
        drawing = complete(joined(numbers, honours.drawing), groups)
        valued = honours.valued
        for number, suit in enumerate(suits):
            has_dora = number in self._dora_suits or FIVES[number] in reds
            valued = joined(valued, self._valued(held, number, reds) if has_dora else suit.drawing)

        numbers = joined(joined(craks.claiming, dots.claiming), bams.claiming)
        claiming = by_honour = complete(joined(numbers, honours.claiming), groups) + _FAR
        honour_han = melded.honour_han + honours.pung_han
        if not melded.honour_han:
            by_honour = complete(joined(numbers, honours.claiming - honours.plain), groups)
        by_simples = by_flush = by_pungs = 0.0
        if melded.allows_simples:
            by_simples = complete(joined(joined(craks.simples, dots.simples), bams.simples), groups)
        in_suits = sum(held[:FIRST_HONOUR])
        for number in melded.flush_suits:
            if in_suits - sum(held[RANKS * number : RANKS * (number + 1)]) <= _MOST_STRAYS:
                by_flush += complete(joined(suits[number].claiming, honours.claiming), groups)
        pairs, pungs = held.count(2), held.count(3) + held.count(COPIES)
        if melded.allows_pungs and pairs + pungs >= groups:
            unseen = situation.unseen
            sets = sorted(Kind(held[kind], unseen[kind]) for kind in range(KINDS) if held[kind])
            by_pungs = complete(of_sets(tuple(sets), True), groups)
        by_yaku = (by_honour + by_simples + by_flush + by_pungs) / claiming
        shares = [min(1, reach / claiming) for reach in (by_honour, by_simples, by_flush, by_pungs)]

        dora = melded.dora + len(reds) + sum([held[kind] for kind in situation.dora_kinds])
        kinds = craks.ranks | dots.ranks << RANKS | bams.ranks << 2 * RANKS
        near = ((kinds & _NOT_HIGHEST) << 1 | (kinds & _NOT_LOWEST) >> 1) & ~kinds
        straight, triple = _nearness(kinds, melded.straights), _nearness(kinds, melded.triple_chows)
        kinds |= bits([kind for kind in range(FIRST_HONOUR, KINDS) if held[kind]])
        safe = [min((kinds & pond).bit_count(), 3) for pond in self._ponds]
        seven_pairs = 0 if hand.melds else pairs + pungs
        is_open = not is_closed(hand.melds)
        return [
            _level(drawing),
            _level(claiming) - _level(drawing),
            2 * (_level(complete(valued, groups)) - _level(drawing)),
            # How much of the reach has a yaku that an open hand could use, and which.
            min(by_yaku, 1),
            is_open * log2(min(by_yaku, 1) + 2**-8) / 4,
            is_open * min(by_yaku, 1),
            *shares,
            honour_han / 2,
            honour_han > 0,
            dora / 2,
            dora > 0,
            seven_pairs > 4,
            # The minor inputs begin here.
            *[log2(share + 2**-10) / 5 + 2 for share in shares],
            *honours.inputs,
            dora > 2,
            straight * straight,
            straight,
            triple * triple,
            triple,
            pairs + pungs == 0,
            pairs / 2,
            pungs / 2,
            seven_pairs > 2,
            seven_pairs > 3,
            *[sum(lone) / 2 for lone in zip(craks.lone, dots.lone, bams.lone, strict=True)],
            (craks.two_sided + dots.two_sided + bams.two_sided) / 2,
            # The neighbours of its tiles that are running out, or that would make it furiten.
            ((near & self._scarce).bit_count() + (near & self._dead).bit_count()) / 4,
            (near & self._discarded).bit_count() / 2,
            # Its tiles that would be safe against a riichi to come.
            min(safe, default=0) / 2,
            sum(safe) / 5,
        ]

    def _valued(self, held: bytes, number: int, reds: list[Tile]) -> Reach:
        ranks = slice(RANKS * number, RANKS * (number + 1))
        codes = bytearray(map(add, held[ranks], self._dora_codes[ranks]))
        codes[RANKS // 2] += RED_CODE * (FIVES[number] in reds)
        return DORA_SUITS[bytes(codes)]

    def _of_melds(self, melds: tuple[Meld, ...]) -> _Melded:
        situation = self._situation
        tiles = tuple(tile for meld in melds for tile in meld.tiles)
        suits = {meld.lowest // RANKS for meld in melds if meld.lowest < FIRST_HONOUR}
        return _Melded(
            sum(situation.honours.count(meld.lowest) for meld in melds),
            situation.bonus_han(tiles),
            ORPHANS.isdisjoint(tiles) and (situation.usual.open_tanyao or is_closed(melds)),
            all(meld.kind != "chow" for meld in melds),
            [number for number in range(len(_NUMBER_SUITS)) if suits <= {number}],
            *_CHOW_YAKU[melds],
        )

    def _of_honours(self, held: bytes) -> _Honours:
        situation = self._situation
        unseen, dora, han = situation.unseen, situation.dora, situation.honours.count
        kinds = sorted(
            Kind(copies, unseen[kind], dora[kind], False, han(kind))
            for kind, copies in enumerate(held, FIRST_HONOUR)
            if copies
        )
        bare = tuple(Kind(kind.held, kind.unseen) for kind in kinds)
        plain = tuple(Kind(kind.held, kind.unseen, may_pung=not kind.pung_han) for kind in kinds)
        # Lone honours and pairs: value honours by their unseen copies, and other winds.
        lone = [(kind.pung_han > 0, kind.unseen) for kind in kinds if kind.held == 1]
        paired = [(kind.pung_han > 0, kind.unseen) for kind in kinds if kind.held == 2]
        counts = [
            *map(lone.count, [(True, 3), (True, 2), (False, 3), (False, 2)]),
            sum(copies < 2 for _, copies in lone),
            *map(paired.count, [(True, 2), (True, 1)]),
            len(paired),
        ]
        return _Honours(
            of_sets(bare, False),
            of_sets(tuple(kinds), False),
            of_sets(bare, True),
            of_sets(plain, True),
            sum(kind.pung_han for kind in kinds if kind.held > 2),
            [number / 2 for number in counts],
        )
