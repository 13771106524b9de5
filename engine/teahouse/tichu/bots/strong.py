"""A good player who goes by instinct: the expert's gifts and calls, and the reflex's plays.

The reflex sees who holds how many cards and which high ones are gone. It remembers nobody's passes,
and looks no further ahead than `medium` does, so its errors are those of a hasty person.
"""

from ..sim.choices import BOMB, Move
from ..sim.position import Position
from . import networks, reflex
from .thinker import Thinker


class Strong(Thinker):
    def call_chance(self, call: str) -> int:
        return networks.call_chance(self.position, call)

    def best(self, position: Position, moves: list[Move]) -> Move:
        if moves[0].kind > BOMB:
            return networks.favourite(position, moves)
        liking = reflex.scores(position, moves)
        return moves[liking.index(max(liking))]
