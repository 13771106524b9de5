"""Ways to get a table into a state."""

from itertools import product
from pathlib import Path

from teahouse import Table, make_bot
from teahouse.coach import analysis
from teahouse.core.resumable import finish
from teahouse.core.seating import play_move

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"
PUBLIC_DATA = ROOT.parent / "shared" / "data"
GAMES = ["tichu", "mahjong", "tiar", "riichi"]
SHORT = {
    "tichu": {"rounds": 1},
    "mahjong": {"hands": 1},
    "tiar": {"pile": 3},
    "riichi": {"hands": 1},
}
EVERY_MIX = [
    ("tichu", {"target": 200}),
    ("tichu", {"rounds": 2}),
    *[
        ("mahjong", {"groups": groups, "claims": claims, "hands": 2})
        for groups, claims in product((3, 4), ("taisen", "traditional"))
    ],
    *[
        ("tiar", {"players": players, "hook": hook, "penalty": penalty, "pile": 8})
        for players, hook, penalty in product((2, 3, 4), (False, True), ("one", "difference"))
    ],
    ("riichi", {"hands": 2}),
    ("riichi", {"length": "south", "hands": 1, "red_fives": False, "open_tanyao": False}),
]
# For slower tests: every mix of mahjong, and one or two of each other game.
MAIN_MIXES = [*EVERY_MIX[1:8], EVERY_MIX[-2]]


def occupants(levels, people=None):
    """Seats for a host. The people are in those with no level, unless they are listed."""
    people = [seat for seat, level in enumerate(levels) if not level] if people is None else people
    return [
        {"person": seat in people, "level": level, "conventions": None}
        for seat, level in enumerate(levels)
    ]


def seats_of(table):
    return range(len(table.view(0)["counts"]))


def positions(game, options, seed, level="random"):
    """Yields the table before each move of a match."""
    table = Table.new(game, seed=seed, options=options)
    bots = {seat: make_bot(game, level, seed=4 * seed + seat, work=0.1) for seat in seats_of(table)}
    while table.waiting():
        yield table
        play_move(table, bots)


def played(game, seed=1, level="medium", options=None):
    *_, table = positions(game, options or SHORT[game], seed, level)
    return table


def near_the_end(table, moves_left=12):
    """The table with bots' moves made, up to the last few of its round."""
    game, rounds, records = table.view(0)["game"], len(table.results()), []
    bots = {seat: make_bot(game, "medium", seed=seat, work=0.1) for seat in seats_of(table)}
    while len(table.results()) == rounds:
        records.append(table.dumps())
        play_move(table, bots)
    return Table.loads(records[-moves_left])


def after(game, setup, steps="", options=None):
    """The table after steps such as "0: play 5j; 1: pass"."""
    table = Table.new(game, seed=1, setup=setup, options=options)
    for step in filter(None, steps.split(";")):
        seat, action = step.split(":")
        table.act(int(seat), action)
    return table


def riichi_position(name):
    return Table.loads((ROOT / "tests/engine/positions" / f"riichi-{name}.json").read_bytes())


def hint(*arguments):
    return finish(analysis.hint(*arguments))


def first_position(game, options, wanted, level="medium"):
    """The first table, seed by seed, at which seat 0 has to decide and its view is as wanted."""
    for seed in range(500):
        for table in positions(game, options, seed, level):
            if 0 in table.waiting() and wanted(table.view(0)):
                return table
    raise LookupError(f"no such position of {game} was found")
