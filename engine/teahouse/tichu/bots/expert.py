"""A network trained by self-play."""

from ..sim.choices import Move
from ..sim.position import Position
from . import networks
from .thinker import Thinker


class Expert(Thinker):
    def call_chance(self, call: str) -> int:
        return networks.call_chance(self.position, call)

    def best(self, position: Position, moves: list[Move]) -> Move:
        return networks.favourite(position, moves)
