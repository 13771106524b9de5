"""Plays a sampled deal on, with the playout policy at every seat."""

from ...core.memo import memo
from ..rules.cards import Cards
from ..sim.choices import NOTHING, Move, legal_moves
from ..sim.position import Position
from .manners import mannerly_plays, moves_by_basic_manners
from .playout_policy import favourite

# What a choice costs beyond its moves, counted in moves. It costs the same if it was remembered.
_COST_OF_A_CHOICE = 3


@memo(1 << 9)
def _leads(hand: Cards) -> list[Move]:
    return legal_moves(hand, NOTHING, 0)


def first_bound(position: Position) -> int | None:
    """Plays on until a seat answers the wish, and gives that seat. None if the round ends first."""
    while not position.over:
        seat = position.turn
        position.step(favourite(position, moves_by_basic_manners(position)))
        if not position.wish:
            return seat
    return None


def play_out(position: Position) -> tuple[int | None, int]:
    """Plays the round to its end. Gives who led the next trick, if anyone, and the moves' cost."""
    leader, cost, hands, out = None, 0, position.hands, position.out
    anyone_called = any(position.stakes)
    while not position.over:
        cost += 1
        if position.wishing:
            position.step(moves_by_basic_manners(position)[0])
            continue
        hand, top, wish = hands[position.turn], position.top, position.wish
        if leader is None and top is NOTHING:
            leader = position.turn
        moves = _leads[hand] if top is NOTHING and not wish else legal_moves(hand, top, wish)
        if anyone_called and not out and len(moves) > 1:
            moves = mannerly_plays(position, moves)
        if len(moves) == 1:
            position.step(moves[0])
        else:
            cost += len(moves) + _COST_OF_A_CHOICE
            position.step(favourite(position, moves))
    return leader, cost
