"""Each level beats the one below on seeded duplicate deals, by more than luck would give.

Play stops as soon as the lead is clear, so it measures nothing: docs/figures.md has the margins.
"""

import random
from math import hypot

import pytest

from teahouse import Table, make_bot
from teahouse.core.registry import rules_of
from teahouse.core.seating import play_move

WORK = 0.1
# In standard errors.
CLEAR_LEAD = 2.5
# The game, the better level, the worse, and the most deals. Closer levels need more.
STEPS = [
    ("tichu", "easy", "random", 20),
    ("tichu", "medium", "easy", 200),
    ("tichu", "strong", "medium", 200),
    ("tichu", "expert", "strong", 200),
    ("mahjong", "easy", "random", 20),
    ("mahjong", "medium", "easy", 200),
    ("mahjong", "expert", "medium", 1000),
    ("tiar", "easy", "random", 20),
    ("tiar", "medium", "easy", 40),
    ("tiar", "expert", "medium", 100),
    ("riichi", "easy", "random", 30),
    ("riichi", "medium", "easy", 100),
    ("riichi", "expert", "medium", 600),
]


def lead(game, better, worse, seed):
    """With the better level on each side in turn."""
    rules, total = rules_of(game), 0
    sides = 4 // rules.team_size
    for side in range(sides):
        levels = [better if seat % sides == side else worse for seat in range(4)]
        bots = {s: make_bot(game, level, seed=s, work=WORK) for s, level in enumerate(levels)}
        table = Table.new(game, seed=seed)
        while len(table.results()) < rules.arena_rounds:
            play_move(table, bots)
        total += sum(result[side] - sum(result) / 4 for result in table.results())
    return total


def becomes_clear(leads):
    """Between equals, each deal's lead is as likely to be minus as plus."""
    so_far = []
    for one in leads:
        so_far.append(one)
        if sum(so_far) > CLEAR_LEAD * hypot(*so_far):
            return True
    return False


@pytest.mark.parametrize(("game", "better", "worse", "deals"), STEPS)
@pytest.mark.thorough(
    "tichu-strong-medium-200",
    "tichu-expert-strong-200",
    "mahjong-expert-medium-1000",
    "tiar-expert-medium-100",
    "riichi-expert-medium-600",
)
@pytest.mark.timeout(900)
def test_a_level_beats_the_one_below(game, better, worse, deals):
    assert becomes_clear(lead(game, better, worse, seed) for seed in range(deals))


@pytest.mark.parametrize("deals", sorted({deals for *_, deals in STEPS}))
def test_luck_alone_seldom_gives_a_clear_lead(deals):
    rng, trials = random.Random(1), 200
    lucky = sum(becomes_clear(rng.gauss(0, 1) for _ in range(deals)) for _ in range(trials))
    assert lucky < 0.1 * trials
