"""A network of one layer that copies the policy, some twenty times as fast, to play rounds out.

tools/train/tichu/playout_policy.h mirrors what it is told. Every line here is hot. Adding two rows
takes as long as several look-ups, so rows that come together are added once and their sum is kept.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from ...core.memo import memo
from ...core.network import packed_rows
from ..rules.cards import (
    ACE,
    DECK,
    DOG,
    DRAGON,
    MAHJONG,
    PHOENIX,
    RANK_BITS,
    Cards,
    rank_of,
    up_to_rank,
)
from ..sim.bits import JADE, SUITED, Tally, count_of, has_bomb, tally
from ..sim.choices import KIND_OF_SET, NOTHING, PASS, SINGLE, TRIPLE, Move
from ..sim.position import HAND_SIZE, SEATS, Position
from ..sim.shapes import SHAPE
from .input_layout import PLAY_ROWS, RANKS, SUITS, Layout, Scale
from .networks import weights_of

WIDE = 192
_LANE_BITS = 16
_SIGN_BIT = _LANE_BITS - 1
_SIGNS = sum(1 << _LANE_BITS * lane + _SIGN_BIT for lane in range(WIDE))
# One lane's worth is -1 modulo this, so a remainder adds the even lanes and takes away the odd.
_ALTERNATING = (1 << _LANE_BITS) + 1
_MIDWAY = _ALTERNATING // 2

_SIZES = HAND_SIZE + 1
# Counts are told up to here.
_MANY = 7
_MANY_TOP_CARDS = 3
_FITS = 16
_TOLD_COUNT = [min(count, _MANY) for count in range(DECK.bit_count() + 1)]
# Unseen cards are told rank by rank from this one up.
_FIRST_HIGH_RANK = 10
_ONE_OF_EACH = JADE | MAHJONG
_COUNTED = SUITED | MAHJONG
# Added to a tally, this carries into the top bit of each rank that has so many cards.
_CARRY = {count: (0b1000 - count) * _ONE_OF_EACH for count in (1, 2, 3)}
_ONE_OR_MORE, _TWO_OR_MORE, _THREE_OR_MORE = _CARRY.values()
_TOP_BITS = 0b1000 * _ONE_OF_EACH
# The first bit above each rank.
_ABOVE = [RANK_BITS * (rank + 1) for rank in range(RANKS)]
# The same, by the length of a mask in bits.
_END_OF_RANK = [0, *(above for above in _ABOVE for _ in range(RANK_BITS))]
_MOST_CHOICES_KEPT = 1 << 11
# A pass has the PASS row for a FITS row, and a hand's last play has no ABOVE_REST row.
_PASSING = _GOING_OUT = -1

# All that the network is told of a hand: a tally with room for the Dragon, a bit for a bomb beside
# the Dog's, and the number of cards on top. Without a bomb, a play's can be taken from its hand's.
Summary = int
_HAS_BOMB = DOG << 1
_SIZE_SHIFT = RANK_BITS * RANKS
_EVERY_RANK = up_to_rank(RANKS - 1)
# The part that tells its size, its top cards, the Dog and a bomb.
_STRENGTH = 0b1111 << _SIZE_SHIFT | _EVERY_RANK ^ up_to_rank(ACE - 1) | DOG | _HAS_BOMB

# What it is told of the seats: who is on turn, who owns the trick and who went out first, and then
# each seat's number of cards, and each seat's stake.
Seats = tuple[int, ...]
_NOBODY = -1


class Row:
    """Seats are counted on from the one on turn, with other rows for one that has called."""

    _layout = Layout()
    TOP = _layout.block(PLAY_ROWS)
    LEADING = _layout.block(1)
    OWNERS_SIZE = _layout.block(2 * SEATS * (_MANY + 1))
    SIZES = _layout.block(2 * SEATS * _SIZES)
    FIRST_OUT = _layout.block(SEATS)
    POT = Scale(_layout, lowest=-25, step=5, rows=16)
    UNSEEN = _layout.block(SUITS * (RANKS - _FIRST_HIGH_RANK))
    # The hand that a move leaves, roughly sorted, by rank.
    SINGLES = _layout.block(ACE + 1)
    PAIRS = _layout.block(ACE + 1)
    TRIPLES = _layout.block(ACE + 1)
    RUN = _layout.block(ACE + 1)
    PLAYS_AND_TOP_CARDS = _layout.block(_SIZES * (_MANY_TOP_CARDS + 1))
    SIZE = _layout.block(_SIZES)
    # A bit each for the Dog, the Phoenix, the Dragon and a bomb.
    SPECIALS = _layout.block(16)
    ABOVE_REST = _layout.block(_MANY + 1)
    LEAD = _layout.block(PLAY_ROWS)
    FOLLOW = _layout.block(PLAY_ROWS)
    PASS = _layout.block(1)
    # How many unseen singles beat a single, then as many rows for pairs and for triples.
    ABOVE = _layout.block(3 * (_MANY + 1))
    # A bit for each other seat with just as many cards, and one if neither opponent has enough.
    FITS = _layout.block(_FITS)
    ROWS = _layout.end


@cache
def _rows() -> list[int]:
    """A 1 above the last lane keeps every row positive, and adding is quicker if signs agree."""
    rows = packed_rows(weights_of("playout_policy"), WIDE)
    return [row + (1 << _LANE_BITS * WIDE) for row in rows]


@memo(1 << 12)
def _summary(cards: Cards) -> Summary:
    counts = tally(cards) | cards & DRAGON
    return cards.bit_count() << _SIZE_SHIFT | counts | _HAS_BOMB * has_bomb(cards)


@lru_cache(maxsize=1 << 12)
def _ranks_sum(start: int, ranks: int) -> int:
    """Hands shed their low cards first, so the sum for the higher ranks is often known."""
    if not ranks:
        return 0
    lowest = ranks & -ranks
    return _ranks_sum(start, ranks ^ lowest) + _rows()[start + rank_of(lowest)]


@memo(1 << 12)
def _singles_sum(singles: int) -> int:
    return _ranks_sum(Row.SINGLES, singles)


@lru_cache(maxsize=1 << 11)
def _sets_sum(twos: int, threes: int, run: int) -> tuple[int, int]:
    """The sum for all but the singles, and how many plays they make."""
    pairs = twos ^ threes
    total = _ranks_sum(Row.PAIRS, pairs) + _ranks_sum(Row.TRIPLES, threes)
    stairs = (pairs & ~(pairs >> RANK_BITS)).bit_count()
    return total + _ranks_sum(Row.RUN, run), max(stairs, threes.bit_count()) + (run > 0)


@lru_cache(maxsize=1 << 11)
def _strength_sum(hand: Summary, plays: int) -> int:
    rows, phoenix, dragon = _rows(), hand & PHOENIX > 0, hand & DRAGON > 0
    top_cards = min(count_of(hand, ACE) + phoenix + dragon, _MANY_TOP_CARDS)
    specials = (hand & DOG) + 2 * phoenix + 4 * dragon + 8 * (hand & _HAS_BOMB > 0)
    return (
        rows[Row.PLAYS_AND_TOP_CARDS + (_MANY_TOP_CARDS + 1) * plays + top_cards]
        + rows[Row.SIZE + (hand >> _SIZE_SHIFT)]
        + rows[Row.SPECIALS + specials]
    )


@memo(1 << 12)
def _hand_sum(hand: Summary) -> tuple[int, int]:
    """The sum of the hand's rows, and the first bit above its best rank, or 0 if it is empty."""
    counts = hand & _COUNTED
    ones, twos = counts + _ONE_OR_MORE & _TOP_BITS, counts + _TWO_OR_MORE & _TOP_BITS
    threes = counts + _THREE_OR_MORE & _TOP_BITS
    singles, run = ones ^ twos, ones & ones >> 4 & ones >> 8
    if run and (run := run & run >> 8):
        run |= run << 4 | run << 8 | run << 12 | run << 16
        # A straight is kept if it uses up more singles than it breaks pairs.
        if (run & singles).bit_count() > (run & (twos ^ threes)).bit_count():
            counts -= run >> RANK_BITS - 1
            ones, twos = counts + _ONE_OR_MORE & _TOP_BITS, counts + _TWO_OR_MORE & _TOP_BITS
            threes = counts + _THREE_OR_MORE & _TOP_BITS
            singles = ones ^ twos
        else:
            run = 0
    plays, total = singles.bit_count(), _singles_sum[singles]
    if twos or run:
        of_sets, more_plays = _sets_sum(twos, threes, run)
        total, plays = total + of_sets, plays + more_plays
    total += _strength_sum(hand & _STRENGTH, plays)
    return total, _END_OF_RANK[(hand & _EVERY_RANK).bit_length()]


@memo(1 << 10)
def _unseen_sum(high_counts: Tally) -> int:
    rows, total = _rows(), _SIGNS
    for place in range(RANKS - _FIRST_HIGH_RANK):
        if count := count_of(high_counts, place):
            total += rows[Row.UNSEEN + SUITS * place + count - 1]
    return total


@memo(1 << 10)
def _seats_sum(seats: Seats) -> tuple[int, int, int, int]:
    """The sum of their rows, and the sizes of the next seat, the partner and the seat before."""
    seat, owner, first_out, *by_seat = seats
    rows, sizes = _rows(), by_seat[seat:SEATS] + by_seat[:seat]
    total = rows[Row.LEADING] if owner == _NOBODY else 0
    for away, size in enumerate(sizes):
        other = (seat + away) % SEATS
        place = 2 * away + (first_out == _NOBODY and by_seat[SEATS + other] > 0)
        total += rows[Row.SIZES + _SIZES * place + size]
        if other == owner:
            total += rows[Row.OWNERS_SIZE + (_MANY + 1) * place + _TOLD_COUNT[size]]
        if other == first_out:
            total += rows[Row.FIRST_OUT + away]
    _, following, across, previous = sizes
    return total, following, across, previous


@lru_cache(maxsize=1 << 10)
def _trick_sum(kind: int, size: int, rank: int, pot: int) -> int:
    rows = _rows()
    return rows[Row.TOP + SHAPE[kind][size] * RANKS + rank] + rows[Row.POT.row(pot)]


class _MoveSums(NamedTuple):
    plays: list[int]
    # sets[size][rank][count]: a single's, pair's or triple's own row and its ABOVE row.
    sets: dict[int, list[list[int]]]
    # fits[fit][count]: a FITS row and an ABOVE_REST row. See _PASSING and _GOING_OUT.
    fits: list[list[int]]


@cache
def _move_sums(leading: bool) -> _MoveSums:
    rows, first, counts = _rows(), Row.LEAD if leading else Row.FOLLOW, range(_MANY + 1)
    plays = rows[first : first + PLAY_ROWS]
    sets = {}
    for size in (1, 2, 3):
        start, above = SHAPE[KIND_OF_SET[size]][size] * RANKS, Row.ABOVE + len(counts) * (size - 1)
        sets[size] = [
            [play + rows[above + count] for count in counts]
            for play in plays[start : start + RANKS]
        ]
    fits = [
        [*(row + rows[Row.ABOVE_REST + count] for count in counts), row]
        for row in (*rows[Row.FITS : Row.FITS + _FITS], rows[Row.PASS])
    ]
    return _MoveSums(plays, sets, fits)


def _seats(position: Position) -> Seats:
    first, second, third, fourth = position.hands
    return (
        position.turn,
        _NOBODY if position.top is NOTHING else position.owner,
        position.out[0] if position.out else _NOBODY,
        first.bit_count(),
        second.bit_count(),
        third.bit_count(),
        fourth.bit_count(),
        *position.stakes,
    )


def scores(position: Position, moves: list[Move]) -> list[int]:
    """How much the seat on turn likes each play or pass. Of other hands it reads only the sizes."""
    unseen = DECK ^ position.hands[position.turn] ^ sum(position.played)
    return _scores(position, _seats(position), unseen, tally(unseen) | unseen & DRAGON, moves)


def _scores(
    position: Position, seats: Seats, unseen: Cards, unseen_counts: Tally, moves: list[Move]
) -> list[int]:
    hand, top = position.hands[position.turn], position.top
    table, following, across, previous = _seats_sum[seats]
    table += _unseen_sum[unseen_counts >> RANK_BITS * _FIRST_HIGH_RANK]
    if top is not NOTHING:
        table += _trick_sum(top.kind, top.size, top.rank, position.pot)
    play_rows, set_sums, fit_sums = _move_sums(top is NOTHING)
    summary = _summary[hand]
    holds_bomb = summary & _HAS_BOMB
    found, last_size, last_above_rest = [], None, None
    for kind, size, rank, cards in moves:
        total, above_rest = _hand_sum[
            _summary[hand ^ cards] if holds_bomb else summary - _summary[cards]
        ]
        # Moves of one size come together, and most leave the best card, so they share this much.
        if size != last_size or above_rest != last_above_rest:
            if above_rest != last_above_rest:
                count = _TOLD_COUNT[(unseen >> above_rest).bit_count()]
                higher = count if above_rest else _GOING_OUT
                last_above_rest = above_rest
            if size != last_size:
                if kind == PASS:
                    fits = fit_sums[_PASSING]
                else:
                    fit = (following == size) + 2 * (across == size) + 4 * (previous == size)
                    fits = fit_sums[fit + 8 if following < size > previous else fit]
                    if size == 1:
                        beating, sets = unseen, set_sums[size]
                    elif kind <= TRIPLE:
                        beating = (unseen_counts & SUITED) + _CARRY[size] & _TOP_BITS
                        sets = set_sums[size]
                last_size = size
            shared = table + fits[higher]
        total += shared
        if SINGLE <= kind <= TRIPLE:
            total += sets[rank][_TOLD_COUNT[(beating >> _ABOVE[rank]).bit_count()]]
        elif kind != PASS:
            total += play_rows[SHAPE[kind][size] * RANKS + rank]
        positive = total & _SIGNS
        score = (total & positive - (positive >> _SIGN_BIT)) % _ALTERNATING
        found.append(score if score <= _MIDWAY else score - _ALTERNATING)
    return found


# The favourite's place among the moves, by all that the moves and their scores depend on.
_choices: dict[tuple[object, ...], int] = {}


def favourite(position: Position, moves: list[Move]) -> Move:
    """The first with the best score. `moves` must be all those that basic manners allow."""
    hand = position.hands[position.turn]
    seats, unseen = _seats(position), DECK ^ hand ^ sum(position.played)
    counts = tally(unseen) | unseen & DRAGON
    key = hand, counts, position.top, position.pot, position.wish, seats
    if (place := _choices.get(key)) is None:
        if len(_choices) >= _MOST_CHOICES_KEPT:
            _choices.clear()
        move_scores = _scores(position, seats, unseen, counts, moves)
        place = _choices[key] = move_scores.index(max(move_scores))
    return moves[place]
