"""A good player who goes by instinct: the expert's gifts and calls, and the reflex's plays.

The reflex sees who holds how many cards and which high ones are gone. It remembers nobody's passes,
looks no further ahead than `medium` does, and sometimes takes its second thought for its first. So
its errors are those of a hasty person.
"""

from ...core.network import LEVEL_ONE
from ..sim.choices import BOMB, Move
from ..sim.position import Position
from . import networks, reflex
from .thinker import Thinker

# How much a move's score may be off. It puts this level halfway between its neighbours.
_HASTE = 5 * LEVEL_ONE


class Strong(Thinker):
    def call_chance(self, call: str) -> int:
        return networks.call_chance(self.position, call)

    def best(self, position: Position, moves: list[Move]) -> Move:
        if moves[0].kind > BOMB:
            return networks.favourite(position, moves)
        liking = [score + self.rng.below(_HASTE) for score in reflex.scores(position, moves)]
        return moves[liking.index(max(liking))]
