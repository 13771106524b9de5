"""What the networks are told, as lists of row numbers. tools/train/tichu/inputs.h mirrors this."""

from functools import lru_cache
from itertools import accumulate

from ..rules.cards import DECK, OF_RANK, PHOENIX, Cards, rank_of
from ..sim.choices import BOMB, GIVE_PARTNER, PASS, WISH, Move, has_bomb
from ..sim.partition import ceilings, partition
from ..sim.position import GIFTS, SHAPE, SHAPES, Position

_RANKS = len(OF_RANK)
_PLAYS = SHAPES * _RANKS
_COUNTS = 4 * _RANKS


def _starts(*widths: int) -> list[int]:
    """Where blocks of those widths start, and where the last one ends."""
    return [0, *accumulate(widths)]


# A hand: the plays that it splits into, how many, their cost, its losers and winners, its size.
_, _H_NUMBER, _H_COST, _H_CONTROL, _H_SIZE, _H_BOMB, _H_PHOENIX, _HAND = _starts(
    _PLAYS, 15, 36, 32, 15, 1, 1
)
# The table: live calls, who went out first, the play to beat and its owner, points and the wish.
_, _T_FIRST, _T_TOP, _T_OWNER, _T_LEAD, _T_POT, _T_WISH, _T_TAKEN, _TABLE = _starts(
    8, 4, _PLAYS, 4 * SHAPES, 1, 16, 15, 48
)
# Another seat: its size, the gifts each way, the ranks it played, what it passed on and led.
_, _S_GIVEN, _S_RECEIVED, _S_PLAYED, _S_REFUSED, _S_LED, _SEAT = _starts(
    15, _RANKS, _RANKS, _RANKS, 2 * _RANKS + SHAPES, SHAPES
)
_, _P_OWN, _P_UNSEEN, _P_SEATS, _M_REST = _starts(_TABLE, _COUNTS, _COUNTS, 3 * _SEAT)
# A move: the hand that it leaves, what it is, the ranks it thins, how far it overshoots, whether
# it can be beaten, what it adds to the hand's cost, and who may hold a wished rank.
_M_PLAY, _M_OTHER, _M_PASS, _M_USED, _M_GAP, _M_BOSS, _M_LOSS, _M_WISHED, _M_WISH_GIVEN = _starts(
    _M_REST + _HAND, _PLAYS, 6 * _RANKS, 1, _COUNTS, 8, 2 * SHAPES, 24, 25
)[1:]
POLICY_INPUTS = _M_WISH_GIVEN + 4
_V_SEAT = _HAND + _COUNTS + 1
_V_STAGE = _TABLE + 4 * _V_SEAT
VALUE_INPUTS = _V_STAGE + GIFTS + 2


@lru_cache(maxsize=1 << 12)
def _counts(cards: Cards) -> tuple[int, ...]:
    held = [(cards & rank).bit_count() for rank in OF_RANK]
    return tuple([4 * rank + count - 1 for rank, count in enumerate(held) if count])


@lru_cache(maxsize=1 << 12)
def _hand(hand: Cards, rivals: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """The hand's cost, and its rows."""
    cost, parts = partition(hand)
    rows, winners = [], 0
    for kind, size, rank, _ in parts:
        shape = SHAPE[kind][size]
        rows.append(shape * _RANKS + rank)
        winners += rank >= rivals[shape]
    rows += (
        _H_NUMBER + min(len(parts), 14),
        _H_COST + min(max(cost + 300, 0), 1079) // 30,
        _H_CONTROL + 4 * min(len(parts) - winners, 7) + min(winners, 3),
        _H_SIZE + min(hand.bit_count(), 14),
    )
    if has_bomb(hand):
        rows.append(_H_BOMB)
    if hand & PHOENIX:
        rows.append(_H_PHOENIX)
    return cost, tuple(rows)


def _table(position: Position) -> list[int]:
    seat, rows = position.turn, []
    for away in range(4):
        other = seat + away & 3
        if position.is_calling(other):
            rows.append(2 * away + (position.stakes[other] > 100))
        if taken := position.taken[other]:
            rows.append(_T_TAKEN + 12 * away + min(taken + 25, 119) // 10)
    if position.out:
        rows.append(_T_FIRST + (position.out[0] - seat & 3))
    if position.wish:
        rows.append(_T_WISH + position.wish)
    kind, size, rank, _ = position.top
    if kind == PASS:
        return [*rows, _T_LEAD]
    return [
        *rows,
        _T_TOP + SHAPE[kind][size] * _RANKS + rank,
        _T_OWNER + SHAPES * (position.owner - seat & 3) + SHAPE[kind][size],
        _T_POT + min(position.pot + 25, 79) // 5,
    ]


class SeatInputs:
    """What the seat on turn knows. Of the other hands it reads only the sizes."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._hand = position.hands[position.turn]
        self._unseen = DECK & ~sum(position.played) & ~self._hand
        self._rivals = ceilings(self._unseen)
        self._cost = _hand(self._hand, self._rivals)[0]

    def shared(self) -> list[int]:
        rows = _table(self._position)
        rows += [_P_OWN + row for row in _counts(self._hand)]
        rows += [_P_UNSEEN + row for row in _counts(self._unseen)]
        for away in (1, 2, 3):
            base = _P_SEATS + (away - 1) * _SEAT
            rows += [base + row for row in self._other_seat(self._position.turn + away & 3)]
        return rows

    def of_move(self, move: Move) -> list[int]:
        kind, size, rank, cards = move
        rest = self._hand ^ cards
        cost, rest_rows = _hand(rest, self._rivals)
        rows = [_M_REST + row for row in rest_rows]
        if kind == PASS:
            return [*rows, _M_PASS]
        if cards:
            rows.append(_M_LOSS + min(max(cost - self._cost + 135, 0), 359) // 15)
        while cards:
            used = rank_of(cards)
            rows.append(_M_USED + 4 * used + (rest & OF_RANK[used]).bit_count())
            cards &= ~OF_RANK[used]
        if kind > BOMB:
            rows.append(_M_OTHER + (kind - GIVE_PARTNER) * _RANKS + rank)
            return rows + self._wish(rank) if kind == WISH and rank else rows
        shape, top = SHAPE[kind][size], self._position.top
        rows += _M_PLAY + shape * _RANKS + rank, _M_BOSS + 2 * shape + (rank >= self._rivals[shape])
        if kind == top[0]:
            rows.append(_M_GAP + min(max(rank - top[2], 0), 7))
        return rows

    def _wish(self, rank: int) -> list[int]:
        seat, unseen = self._position.turn, self._unseen & OF_RANK[rank]
        gifts = self._position.gifts[4 * seat : 4 * seat + 4]
        rows = [_M_WISH_GIVEN + away for away in (1, 3) if gifts[seat + away & 3] & unseen]
        return [
            *rows,
            _M_WISHED + 5 * (self._hand & OF_RANK[rank]).bit_count() + unseen.bit_count(),
        ]

    def _other_seat(self, other: int) -> list[int]:
        position, seat = self._position, self._position.turn
        given = position.gifts[4 * seat + other] & ~sum(position.played)
        rows = [_S_GIVEN + rank_of(given)] if given else []
        if position.gifts_made < GIFTS:
            return rows
        rows.append(size := min(position.hands[other].bit_count(), 14))
        if not size:
            return rows
        if received := position.gifts[4 * other + seat]:
            rows.append(_S_RECEIVED + rank_of(received))
        rows += [_S_PLAYED + (row >> 2) for row in _counts(position.played[other])]
        for shape, rank in enumerate(position.refused[SHAPES * other : SHAPES * (other + 1)]):
            if rank:
                rows.append(
                    _S_REFUSED + (shape * _RANKS + rank if shape < 2 else 2 * _RANKS + shape)
                )
        if position.led[other] >= 0:
            rows.append(_S_LED + position.led[other])
        return rows


def open_inputs(position: Position) -> list[int]:
    """All four hands, with any gifts on their way. Bots use this only on imagined hands."""
    rows = [*_table(position), _V_STAGE + position.gifts_made + position.wishing]
    hands = position.hands
    if position.gifts_made < GIFTS:
        hands = [hand | sum(position.gifts[seat::4]) for seat, hand in enumerate(hands)]
    tops = [ceilings(hand) for hand in hands]
    kind, size, rank, _ = position.top
    for away in range(4):
        seat, base = position.turn + away & 3, _TABLE + away * _V_SEAT
        hand, rivals = hands[seat], tuple(map(max, tops[seat ^ 1], tops[seat ^ 3]))
        rows += [base + row for row in _hand(hand, rivals)[1]]
        rows += [base + _HAND + row for row in _counts(hand)]
        if kind and tops[seat][SHAPE[kind][size]] > rank:
            rows.append(base + _HAND + _COUNTS)
    return rows
