"""What the networks are told, as their active rows. tools/train/tichu/inputs.h mirrors this."""

from functools import lru_cache

from ..rules.cards import DECK, OF_RANK, PHOENIX, RANK_BITS, Cards, rank_of
from ..rules.seats import opponents
from ..rules.state import STAKES
from ..sim.bits import SUITED, has_bomb, ranks_with, straight_flush_starts, tally
from ..sim.choices import BOMB, GIVE_PARTNER, NOTHING, PASS, SINGLE, TRIPLE, WISH, Move
from ..sim.conventions import USUAL
from ..sim.partition import ceilings, partition
from ..sim.position import GIFTS, NO_LEAD, SEATS, Position
from ..sim.shapes import PAIRS, SHAPE, SHAPES, SINGLES
from .input_layout import (
    FIRST_UNRANKED_SHAPE,
    MOST_LOSERS,
    MOST_WINNERS,
    RANKS,
    SUITS,
    Hand,
    OpenHand,
    Other,
    Policy,
    Table,
    Value,
)

# _ROUND_FROM[seat]: that seat, then the others in the order of play.
_ROUND_FROM = [[(seat + away) % SEATS for away in range(SEATS)] for seat in range(SEATS)]
_ABOVE_KEPT = {SINGLES: Policy.ABOVE_KEPT_SINGLE, PAIRS: Policy.ABOVE_KEPT_PAIR}


def _away(position: Position, seat: int) -> int:
    """How many places after the seat on turn it sits."""
    return (seat - position.turn) % SEATS


@lru_cache(maxsize=1 << 12)
def count_rows(cards: Cards) -> tuple[int, ...]:
    held = [(cards & rank).bit_count() for rank in OF_RANK]
    return tuple([SUITS * rank + count - 1 for rank, count in enumerate(held) if count])


@lru_cache(maxsize=1 << 12)
def _hand(hand: Cards, rivals: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """The hand's cost, and its rows. `rivals` are the ceilings of the cards against it."""
    cost, parts = partition(hand)
    rows, winners = [], 0
    for part in parts:
        shape = SHAPE[part.kind][part.size]
        rows.append(Hand.PLAYS + shape * RANKS + part.rank)
        winners += part.rank >= rivals[shape]
    losers = min(len(parts) - winners, MOST_LOSERS)
    rows += (
        Hand.NUMBER_OF_PLAYS.row(len(parts)),
        Hand.COST.row(cost),
        Hand.CONTROL + (MOST_WINNERS + 1) * losers + min(winners, MOST_WINNERS),
        Hand.SIZE.row(hand.bit_count()),
    )
    if has_bomb(hand):
        rows.append(Hand.BOMB)
    if hand & PHOENIX:
        rows.append(Hand.PHOENIX)
    return cost, tuple(rows)


def _table(position: Position) -> list[int]:
    rows, top = [], position.top
    for away, seat in enumerate(_ROUND_FROM[position.turn]):
        if position.is_calling(seat):
            rows.append(Table.CALLS + 2 * away + (position.stakes[seat] == STAKES["grand"]))
        if taken := position.taken[seat]:
            rows.append(Table.TAKEN.row(taken) + away * Table.TAKEN.rows)
    if position.out:
        rows.append(Table.FIRST_OUT + _away(position, position.out[0]))
    if position.wish:
        rows.append(Table.WISH + position.wish)
    if top is NOTHING:
        return [*rows, Table.LEADING]
    shape = SHAPE[top.kind][top.size]
    return [
        *rows,
        Table.TOP + shape * RANKS + top.rank,
        Table.OWNER_AND_SHAPE + SHAPES * _away(position, position.owner) + shape,
        Table.POT.row(position.pot),
    ]


class SeatInputs:
    """What the seat on turn knows. Of the other hands it reads only the sizes."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._hand = position.hands[position.turn]
        self._unseen = DECK & ~sum(position.played) & ~self._hand
        _, *self._others = _ROUND_FROM[position.turn]
        self._rivals = ceilings(self._unseen)
        self._cost, _ = _hand(self._hand, self._rivals)

    def shared(self) -> list[int]:
        """The rows that are the same for every move."""
        rows = _table(self._position)
        rows += [Policy.OWN + row for row in count_rows(self._hand)]
        rows += [Policy.UNSEEN + row for row in count_rows(self._unseen)]
        conventions = self._position.conventions[self._position.turn]
        if conventions.gift != USUAL.gift:
            rows.append(Policy.GIFT_RULE + conventions.gift)
        if not conventions.odd_and_even:
            rows.append(Policy.NO_ODD_AND_EVEN)
        if has_bomb(self._unseen):
            rows.append(Policy.BOMB_UNSEEN)
        for place, other in enumerate(self._others):
            start = Policy.OTHERS + place * Other.ROWS
            rows += [start + row for row in self._other_seat(other)]
        return rows

    def of_move(self, move: Move) -> list[int]:
        kind, size, rank, cards = move
        rest = self._hand ^ cards
        cost, rest_rows = _hand(rest, self._rivals)
        rows = [Policy.REST + row for row in rest_rows]
        rows += self._against_unseen(rest)
        if kind == PASS:
            return [*rows, Policy.PASS]
        if cards:
            rows.append(Policy.ADDED_COST.row(cost - self._cost))
        while cards:
            used = rank_of(cards)
            rows.append(Policy.USED + SUITS * used + (rest & OF_RANK[used]).bit_count())
            cards &= ~OF_RANK[used]
        if kind > BOMB:
            rows.append(Policy.NOT_A_PLAY + (kind - GIVE_PARTNER) * RANKS + rank)
            return rows + self._wish(rank) if kind == WISH and rank else rows
        shape, top = SHAPE[kind][size], self._position.top
        rows.append(Policy.PLAY + shape * RANKS + rank)
        rows.append(Policy.UNBEATABLE + 2 * shape + (rank >= self._rivals[shape]))
        if kind == top.kind:
            rows.append(Policy.OVERSHOOT.row(rank - top.rank))
        return rows + self._answers(move)

    def _unseen_above(self, size: int, rank: int) -> int:
        """How many unseen singles, pairs or triples are above the rank."""
        alike = self._unseen if size == 1 else ranks_with(tally(self._unseen & SUITED), size)
        return (alike >> RANK_BITS * (rank + 1)).bit_count()

    def _against_unseen(self, rest: Cards) -> list[int]:
        rows = [Policy.FIVE_IN_A_SUIT] * straight_flush_starts(rest).bit_count()
        if rest:
            rows.append(Policy.ABOVE_REST.row(self._unseen_above(1, rank_of(rest))))
        for part in partition(rest).parts:
            if scale := _ABOVE_KEPT.get(SHAPE[part.kind][part.size]):
                rows.append(scale.row(self._unseen_above(part.size, part.rank)))
        return rows

    def _answers(self, play: Move) -> list[int]:
        rows = []
        for place, other in enumerate(self._others):
            size = self._position.size(other)
            if 0 < size <= play.size:
                rows.append(Policy.FITS + 2 * place + (size < play.size))
        if SINGLE <= play.kind <= TRIPLE:
            higher = self._unseen_above(play.size, play.rank)
            rows.append(Policy.ABOVE.row(higher) + (play.size - 1) * Policy.ABOVE.rows)
            if play.kind == SINGLE:
                rows.append(Policy.NOT_ABOVE.row(self._unseen.bit_count() - higher))
        return rows

    def _wish(self, rank: int) -> list[int]:
        position, seat = self._position, self._position.turn
        held, unseen = self._hand & OF_RANK[rank], self._unseen & OF_RANK[rank]
        rows = [Policy.WISHED + (SUITS + 1) * held.bit_count() + unseen.bit_count()]
        for opponent in opponents(seat):
            if position.gift(seat, opponent) & unseen:
                rows.append(Policy.WISHED_GIFT + _away(position, opponent))
        return rows

    def _other_seat(self, other: int) -> list[int]:
        position, seat = self._position, self._position.turn
        given = position.gift(seat, other) & ~sum(position.played)
        rows = [Other.GIVEN + rank_of(given)] if given else []
        if position.gifts_made < GIFTS:
            return rows
        rows.append(Other.SIZE.row(position.size(other)))
        if not position.hands[other]:
            return rows
        if received := position.gift(other, seat):
            rows.append(Other.RECEIVED + rank_of(received))
        rows += [Other.PLAYED + row // SUITS for row in count_rows(position.played[other])]
        for shape, rank in enumerate(position.refusals(other)):
            if rank and shape < FIRST_UNRANKED_SHAPE:
                rows.append(Other.REFUSED_RANK + shape * RANKS + rank)
            elif rank:
                rows.append(Other.REFUSED_SHAPE + shape)
        if position.led[other] != NO_LEAD:
            rows.append(Other.LED + position.led[other])
        return rows


def open_inputs(position: Position) -> list[int]:
    """All four hands, with any gifts on their way. Bots use this only on sampled hands."""
    rows = [*_table(position), Value.STAGE + position.gifts_made + position.wishing]
    hands, top = position.hands, position.top
    if position.gifts_made < GIFTS:
        hands = [hand | position.gifts_to(seat) for seat, hand in enumerate(hands)]
    best_plays = [ceilings(hand) for hand in hands]
    for away, seat in enumerate(_ROUND_FROM[position.turn]):
        start = Value.HANDS + away * OpenHand.ROWS
        following, previous = opponents(seat)
        rivals = tuple(map(max, best_plays[following], best_plays[previous]))
        _, hand_rows = _hand(hands[seat], rivals)
        rows += [start + row for row in hand_rows]
        rows += [start + OpenHand.COUNTS + row for row in count_rows(hands[seat])]
        if top is not NOTHING and best_plays[seat][SHAPE[top.kind][top.size]] > top.rank:
            rows.append(start + OpenHand.CAN_BEAT_TOP)
    return rows
