"""The trained networks' opinions of a position."""

from functools import cache
from math import exp

from ...core.network import OUTPUT_ONE, Network
from ...core.parts import data_beside
from ..rules.seats import team
from ..sim.choices import GRAND, TICHU, Move
from ..sim.position import Position
from .inputs import SeatInputs, open_inputs

# The units in each network's first two layers.
WIDTHS = {"policy": (512, 128), "value": (256, 96)}
# The policy's first output scores a move, and this one gives a call's log odds.
_CALL_OUTPUT = 1
# What the value network's 1.0 stands for.
_POINTS_A_UNIT = 100


def weights_of(name: str) -> bytes:
    return data_beside(__name__, f"{name}.weights")


@cache
def network(name: str) -> Network:
    return Network(weights_of(name), *WIDTHS[name])


def scores(position: Position, moves: list[Move]) -> list[int]:
    """How much the seat on turn likes each move. OUTPUT_ONE more is e times as much."""
    policy, inputs = network("policy"), SeatInputs(position)
    shared = policy.gather(inputs.shared())
    return [policy.output(policy.gather(inputs.of_move(move), shared)) for move in moves]


def favourite(position: Position, moves: list[Move]) -> Move:
    if len(moves) == 1:
        return moves[0]
    move_scores = scores(position, moves)
    return moves[move_scores.index(max(move_scores))]


def call_chance(position: Position, call: str) -> int:
    """The chance, in hundredths, that the seat on turn makes the call if it calls now."""
    policy, inputs = network("policy"), SeatInputs(position)
    rows = inputs.shared() + inputs.of_move(Move(GRAND if call == "grand" else TICHU, 0, 0, 0))
    log_odds = policy.output(policy.gather(rows), _CALL_OUTPUT) / OUTPUT_ONE
    return round(100 / (1 + exp(-log_odds)))


def prospects(position: Position) -> int:
    """The margin that team 0 can expect from the round, with every hand open."""
    if position.over:
        return position.margin()
    value = network("value")
    points = _POINTS_A_UNIT * value.output(value.gather(open_inputs(position))) // OUTPUT_ONE
    return points if team(position.turn) == 0 else -points
