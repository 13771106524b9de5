"""Accuracy tells careless play from good play. tools/bench/accuracy.py measures it closely."""

from statistics import fmean

import pytest

from tools.bench.accuracy import accuracy, mean_loss

TRIALS = {"tichu": 4, "mahjong": 40, "tiar": 2, "riichi": 16}


@pytest.mark.parametrize("game", TRIALS)
@pytest.mark.thorough("mahjong", "riichi")
def test_random_play_scores_under_30_percent(game):
    assert (
        accuracy(game, fmean(mean_loss(game, "random", seed) for seed in range(TRIALS[game]))) < 30
    )
