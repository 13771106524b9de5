"""Keeping an opponent from playing its last card, when a call or a double victory hangs on it."""

from ..rules.cards import ACE, DECK, KING, OF_RANK, Cards, up_to_rank
from ..rules.seats import next_seat, opponents, partner
from ..sim.choices import BOMB, DOG_LEAD, NOTHING, PASS, SINGLE, Move, plays
from ..sim.partition import leads_of
from ..sim.position import SEATS, Position
from .bombs import play_count


def would_sink_our_call(position: Position, opponent: int) -> bool:
    """Whether it would want to go out, and by that sink a call of the other side."""
    return any(map(position.is_calling, opponents(opponent))) and not position.is_helping(opponent)


def threats(position: Position) -> list[int]:
    """The opponents who must not play their last card."""
    return [
        opponent
        for opponent in opponents(position.turn)
        if position.size(opponent) == 1
        and (
            position.is_calling(opponent)
            or position.out == [partner(opponent)]
            or would_sink_our_call(position, opponent)
        )
    ]


def _unseen(position: Position) -> Cards:
    return DECK & ~sum(position.played) & ~position.hands[position.turn]


def possible_last_cards(position: Position, holder: int) -> Cards:
    """As far as the seat on turn can tell."""
    seat, unseen = position.turn, _unseen(position)
    if given := position.gift(seat, holder) & unseen:
        return given
    unseen &= ~sum(position.gift(seat, receiver) for receiver in range(SEATS))
    return unseen & ~position.disowned[holder] or unseen


def is_likely_to_go_out(position: Position, holder: int) -> bool:
    """Whether it has one card, and most of those that it may be would beat the trick."""
    if position.top.kind != SINGLE or position.size(holder) != 1:
        return False
    cards = possible_last_cards(position, holder)
    return 2 * (cards & ~up_to_rank(position.top.rank)).bit_count() > cards.bit_count()


def blocking_moves(position: Position, moves: list[Move]) -> list[Move]:
    """It goes out first if it can be sure to. Failing that, it guards against an Ace.

    Wider rules, such as always playing the highest card, lose some 25 points each time that they
    overrule the policy: a hand that cannot run out needs its best card to come in again.
    """
    holders = threats(position)
    if holders and not position.is_helping(position.turn):
        moves = [move for move in moves if _is_sure_to_run_out(position, move)] or moves
    return _guarding_moves(position, moves) if next_seat(position.turn) in holders else moves


def _is_sure_to_run_out(position: Position, move: Move) -> bool:
    """Whether only a bomb could beat that play, or any later one but the last."""
    seat = position.turn
    unseen, rest = _unseen(position), position.hands[seat] ^ move.cards
    longest = max(map(position.size, opponents(seat)))

    def stands(play: Move) -> bool:
        if play.kind in (PASS, DOG_LEAD):
            return False
        return play.size > longest or all(answer.kind == BOMB for answer in plays(unseen, play))

    if not rest:
        return True
    return stands(move) and sum(not stands(lead) for lead in leads_of(rest)) <= 1


def _guarding_moves(position: Position, moves: list[Move]) -> list[Move]:
    """No King on a trick if the next seat may hold an Ace and a higher card is as easy to spare."""
    hand, following = position.hands[position.turn], next_seat(position.turn)
    if position.top is NOTHING or not possible_last_cards(position, following) & OF_RANK[ACE]:
        return moves
    singles = [move for move in moves if move.kind == SINGLE]
    plays_left = [play_count(hand ^ move.cards) for move in singles if move.rank > KING]
    barred = [
        king
        for king in singles
        if king.cards & OF_RANK[KING]
        and any(left <= play_count(hand ^ king.cards) for left in plays_left)
    ]
    return [move for move in moves if move not in barred]
