"""The parts of riichi's training that need no numpy, and the sums that its network is told."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from teahouse.core.rng import Rng
from teahouse.riichi.bots import shape
from teahouse.riichi.bots.inputs import TABLE_INPUTS
from teahouse.riichi.bots.weights import shipped
from teahouse.riichi.game import GAME
from teahouse.riichi.rules.apply import draw
from tools.train.riichi.luck import luck_of_draw
from tools.train.riichi.play import OPTIONS, SelfPlay


def test_luck_is_nothing_on_average():
    line, _ = SelfPlay(shipped(), Rng(1), by_medium=True).hand()
    choice = [one for one in line.choices[0] if one.verb == "discard"][-1]
    state, _ = GAME.apply(choice.state, 0, choice.action)
    hidden = (*state.wall, *state.replacements, *state.dora[state.shown :], *state.ura)
    state = state._replace(replacements=(), dora=state.indicators, ura=())
    walls = [hidden[first:] + hidden[:first] for first in range(len(hidden))]
    lucks = [luck_of_draw(draw(state._replace(wall=wall), 1)[0]) for wall in walls]
    assert any(own.useful_draw > 0.5 for _, own, *_ in lucks)
    for seat in range(4):
        totals = [sum(part) for part in zip(*(luck[seat] for luck in lucks), strict=True)]
        assert totals == pytest.approx([0] * len(totals), abs=1e-9)


def test_a_seed_gives_one_hand_and_a_retry_differs_in_its_first_action():
    (line, retries), (again, _) = (SelfPlay(shipped(), Rng(2), False).hand() for _ in range(2))
    assert line.state == again.state
    assert line.state.options == OPTIONS
    assert retries
    for original, other in retries:
        first, *_ = other.choices[original.seat]
        assert first.state is original.state
        assert first.action != original.action
        table, _ = first.evaluation.inputs
        assert len(table) == TABLE_INPUTS


@pytest.mark.parametrize("held", ["011000100", "200110001", "001211000"])
def test_a_suits_reach_is_the_sum_over_its_complete_hands(held):
    copies = bytes(map(int, held))
    groups = [(low, low + 1, low + 2) for low in range(7)] + [(rank,) * 3 for rank in range(9)]

    def weight(ranks):
        missing = {rank: max(0, used - copies[rank]) for rank, used in Counter(ranks).items()}
        return prod(comb(4 - copies[rank], n) * shape._DRAWING**n for rank, n in missing.items())

    total = sum(
        weight([*first, *second, pair, pair])
        for first, second in combinations_with_replacement(groups, 2)
        for pair in range(9)
    )
    # The reach leaves out twin chows that are far off.
    assert shape.complete(shape.of_run(copies, False), 2) == pytest.approx(total, rel=0.03)
