"""A network trained by self-play."""

from ..sim.choices import Move
from ..sim.position import Position
from . import instinct
from .thinker import Thinker


class Expert(Thinker):
    def call_chance(self, call: str) -> int:
        return instinct.call_chance(self.position, call)

    def best(self, position: Position, moves: list[Move]) -> Move:
        return instinct.favourite(position, moves)
