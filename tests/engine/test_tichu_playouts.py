"""Playouts are quick because of what they remember, and that must change nothing."""

from teahouse.core.memo import Memo
from teahouse.core.rng import Rng
from teahouse.tichu.bots.manners import moves_by_basic_manners
from teahouse.tichu.bots.playout_policy import scores
from teahouse.tichu.bots.playouts import play_out
from teahouse.tichu.sim.choices import BOMB, NOTHING
from teahouse.tichu.sim.position import Position


def positions_in_play(seed):
    """One round of random moves, after the exchange."""
    rng = Rng("playouts", seed)
    position = Position.dealt(rng)
    while not position.over:
        moves = position.moves()
        if moves[0].kind <= BOMB or position.wishing:
            yield position.copy()
        position.step(rng.pick(moves))


def plainly_played_out(position):
    """With no choice remembered, and each move scored alone, as test_trainers.py checks it."""
    leaders, cost = [], 0
    while not position.over:
        leaders += [position.turn] if position.top is NOTHING else []
        moves = moves_by_basic_manners(position)
        cost += 1
        if len(moves) > 1 and not position.wishing:
            alone = [scores(position, [move])[0] for move in moves]
            assert scores(position, moves) == alone
            cost += len(moves) + 3
            moves = [moves[alone.index(max(alone))]]
        position.step(moves[0])
    return next(iter(leaders), None), cost


def near_twins(position):
    """Positions that differ in one thing each, which a careless cache would take for the same."""
    yield position
    seat = position.turn
    for caller in range(4):
        called = position.copy()
        called.stakes[caller] = 100
        yield called
    wished, richer, turned = position.copy(), position.copy(), position.copy()
    wished.wish = 9
    richer.pot += 0 if position.top is NOTHING else 40
    left, right = (seat + 1) % 4, (seat + 3) % 4
    if position.hands[left] and position.hands[right]:
        turned.hands[left], turned.hands[right] = position.hands[right], position.hands[left]
    yield from (wished, richer, turned)


def test_a_playout_ends_and_costs_the_same_whatever_is_remembered():
    for seed in range(6):
        for position in [*positions_in_play(seed)][seed::12]:
            for twin in near_twins(position):
                plain = twin.copy()
                expected = plainly_played_out(plain)
                for quick in (twin.copy(), twin.copy()):
                    assert play_out(quick) == expected
                    assert (quick.played, quick.taken) == (plain.played, plain.taken)


def test_a_memo_keeps_within_its_limit():
    squares = Memo(lambda number: number**2, limit=3)
    for number in (1, 2, 1, 3, 4, 1, 5, 6, 7):
        assert squares[number] == number**2
        assert len(squares) <= 3
