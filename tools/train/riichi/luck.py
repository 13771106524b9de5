"""The luck of each draw, which training takes out of a hand's result.

Luck is whether the tile was one of some kinds, less the chance that it would be. It is zero on
average, so any multiple of it can be taken from a result without changing what is expected.
"""

from collections.abc import Iterable
from typing import NamedTuple

from teahouse.core.game import required
from teahouse.riichi.rules.readiness import shanten, useful_kinds
from teahouse.riichi.rules.state import State
from teahouse.riichi.rules.tiles import KIND_OF, RED_FIVES, count, dora_after
from teahouse.tiles.kinds import Tile, changed
from teahouse.tiles.turns import SEATS


class Luck(NamedTuple):
    useful_draw: float = 0
    dora_draw: float = 0
    rival_draws_wait: float = 0
    rival_wins: float = 0
    rival_gets_ready: float = 0


def luck_of_draw(state: State) -> list[Luck]:
    """For each seat, of the tile that has just been drawn."""
    tile, drawer = required(state.fresh), state.turn
    hidden = (tile, *state.wall, *state.replacements, *state.dora[state.shown :], *state.ura)
    copies, kind = count(hidden), KIND_OF[tile]

    def luck(kinds: Iterable[Tile]) -> float:
        return sum((one == kind) - copies[one] / len(hidden) for one in kinds)

    held = changed(count(state.sides[drawer].hand), kind, -1)
    useful, steps = luck(useful_kinds(held)), shanten(held)
    dora = luck(map(dora_after, state.indicators))
    dora += (tile in RED_FIVES) - sum(red in hidden for red in RED_FIVES) / len(hidden)
    return [
        Luck(useful, dora)
        if seat == drawer
        else Luck(0, 0, luck(state.sides[seat].waits), useful * (steps == 0), useful * (steps == 1))
        for seat in SEATS
    ]
