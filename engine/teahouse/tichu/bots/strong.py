"""A good player who goes by instinct: the expert's gifts and calls, and the playout policy's plays.

The playout policy sees who holds how many cards and which high ones are gone. It remembers nobody's
passes, looks no further ahead than `medium` does, and sometimes plays its second choice. So its
errors are those of a hasty person.
"""

from ...core.network import LEVEL_ONE
from ..sim.choices import BOMB, Move
from ..sim.position import Position
from . import networks, playout_policy
from .base import BaseBot
from .last_card import threats

# How much a move's score may be off. It puts this level halfway between its neighbours.
_SCORE_NOISE = 5 * LEVEL_ONE


class Strong(BaseBot):
    def call_chance(self, call: str) -> int:
        return networks.call_chance(self.position, call)

    def best(self, position: Position, moves: list[Move]) -> Move:
        if moves[0].kind > BOMB:
            return networks.favourite(position, moves)
        # Even a hasty player takes care when an opponent's last card would decide the round.
        noise = 0 if threats(position) else _SCORE_NOISE
        move_scores = [
            score + self.rng.below(noise) for score in playout_policy.scores(position, moves)
        ]
        return moves[move_scores.index(max(move_scores))]
