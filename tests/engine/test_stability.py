"""One seed gives one game everywhere, and what a release stored still opens."""

import pytest

from playing import SAMPLES
from teahouse import Table
from tools.bench.workloads import fingerprints, in_pyodide

VERSION_1 = {
    "tichu": [[45, 155, 45, 155], [90, 110, 90, 110]],
    "mahjong": [[0, 1, 0, 0], [0, 0, 1, 0]],
    "tiar": [[-1, -1, 0, -1], [-1, 0, 0, 0], [0, 0, 0, -1], [0, 0, -1, 0], [-1, 0, 0, 0]],
}


def test_one_seed_gives_one_game_in_cpython_and_pyodide():
    assert in_pyodide("fingerprints") == fingerprints()


@pytest.mark.parametrize("game", VERSION_1)
def test_a_version_1_record_opens_whole(game):
    table = Table.loads((SAMPLES / f"record-1-{game}.json").read_bytes())
    assert (table.results(), table.warnings) == (VERSION_1[game], [])
    assert table.winners()


@pytest.mark.parametrize("game", VERSION_1)
def test_a_seed_deals_what_it_always_has(game):
    """Saves and challenge links hold a seed for the deals to come."""
    sample = Table.loads((SAMPLES / f"record-1-{game}.json").read_bytes())
    assert Table.new(game, seed=9).events(0)[0] == sample.events(0)[0]
