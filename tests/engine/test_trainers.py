"""The trainers' simulators, written in C, play by the rules and see what the bots see."""

import shutil
import subprocess

import pytest

from playing import ROOT
from teahouse import Table
from teahouse.mahjong.bots.inputs import Sight
from teahouse.mahjong.outlook import groups_needed, own_tiles
from teahouse.tichu.bots.inputs import SeatInputs, open_inputs
from teahouse.tichu.bots.manners import polite_moves
from teahouse.tichu.rules.cards import DRAGON
from teahouse.tichu.sim.choices import Move
from teahouse.tichu.sim.conventions import Conventions
from teahouse.tichu.sim.position import Position
from teahouse.tiles.kinds import NAMES, changed, count

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
C_DRAGON = 1 << 61


def trace(game, rounds, folder):
    source, program = ROOT / "tools" / "train" / game / "trace.c", folder / "trace"
    subprocess.run(["cc", "-O1", source, "-o", program, "-lm"], check=True)
    return subprocess.check_output([program, str(rounds)], text=True).splitlines()


def numbers(text):
    return [int(word) for word in text.split()]


def cards(bits):
    return bits ^ C_DRAGON | DRAGON if bits & C_DRAGON else bits


def test_tichu(tmp_path):
    for line in trace("tichu", 105, tmp_path):
        word, _, rest = line.partition(" ")
        if word == "deal":
            position = Position([cards(bits) for bits in numbers(rest)[::2]])
            position.stakes = numbers(rest)[1::2]
        elif word == "conventions":
            position.conventions = [Conventions(*numbers(rest))] * 4
        elif word == "margin":
            assert (position.over, position.margin()) == (True, int(rest))
        else:
            (turn, choices, *shape, bits), *inputs = map(numbers, line.split("|"))
            move = Move(*shape, cards(bits))
            moves, seat = polite_moves(position), SeatInputs(position)
            assert (position.turn, len(moves)) == (turn, choices)
            assert move in moves
            ours = seat.shared(), seat.of_move(move), open_inputs(position)
            assert [*map(sorted, ours)] == [*map(sorted, inputs)]
            position.step(move)


def dealt(four, taisen, *tiles):
    tiles = [NAMES[tile] for tile in tiles]
    hands = [" ".join(tiles[seat:53:4]) for seat in range(4)]
    options = {"groups": 3 + four, "claims": "taisen" if taisen else "traditional", "hands": 1}
    return Table.new(
        "mahjong", options=options, setup={"hands": hands, "wall": " ".join(tiles[53:])}
    )


def follow(table, seat, verb, rest):
    (a, b, *inputs), view = numbers(rest), table.view(seat)
    sight, held, groups = Sight(view), count(own_tiles(view)), groups_needed(view)
    if verb == "discard":
        ours = sight.hand(changed(held, a, -1), groups, 0) + sight.discard(a)
    else:
        ours = sight.hand(held, groups, (seat - view["turn"]) % 4)
    assert sorted(sight.table() + ours) == sorted(inputs)
    assert "win" not in view["legal"]
    assert verb == "discard" or len(view["legal"]) > 1
    tiles = {"discard": [a], "chow": [a, b]}.get(verb, [])
    table.act(seat, " ".join([verb, *map(NAMES.get, tiles)]))


def test_mahjong(tmp_path):
    for line in trace("mahjong", 40, tmp_path):
        word, _, rest = line.partition(" ")
        if word == "deal":
            table = dealt(*numbers(rest))
        elif word == "settled":
            for seat in table.waiting() if table.view(0)["offer"] else []:
                assert table.legal(seat) == ["pass"]
                table.act(seat, "pass")
        elif word == "won":
            for seat in table.waiting():
                table.act(seat, "win" if "win" in table.legal(seat) else "pass")
            assert table.results() == [[int(seat == int(rest)) for seat in range(4)]]
        else:
            follow(table, int(word), *rest.split(" ", 1))
