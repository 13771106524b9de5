"""What Python and the C tables share: the networks' rows, and the arrays of a batch."""

from typing import NamedTuple

from teahouse.tichu.bots import playout_policy
from teahouse.tichu.bots.clues import Clue
from teahouse.tichu.bots.input_layout import RANKS, Hand, OpenHand, Other, Policy, Table, Value
from teahouse.tichu.sim.position import SEATS

from ..layouts import declarations

# Fills up a list of rows.
NO_ROW = -1
OTHER_SEATS = SEATS - 1


class Question:
    PLAY, GIFT_OR_WISH = 0, 1
    # Whether to call. Then, once the round is over, each call is shown again with its outcome.
    CALL, MADE_CALL, LOST_CALL = 2, 3, 4


class Player:
    LEARNER = 0
    # These two play by an earlier network.
    PAST, CARELESS = 1, 2


class Array(NamedTuple):
    kind: str
    shape: tuple[int, ...] = ()
    # Whether it has an entry for each move, and not for each table.
    by_move: bool = False


# C writes what each table asks.
QUESTIONS = {
    "question": Array("int8"),
    "seat": Array("int8"),
    "player": Array("int8"),
    "seat_rows": Array("int16", (88,)),
    "open_rows": Array("int16", (128,)),
    "move_rows": Array("int16", (48,), by_move=True),
    "table_of_move": Array("int32", by_move=True),
}
QUESTIONS_FOR_IMITATION = {
    "playout_table_rows": Array("int16", (16,)),
    "playout_move_rows": Array("int16", (32,), by_move=True),
    "clue_rows": Array("int16", (OTHER_SEATS, 96)),
    # How many cards of each rank another seat holds, and how many of them it was given by this one.
    "held": Array("int8", (OTHER_SEATS, RANKS)),
    "known": Array("int8", (OTHER_SEATS, RANKS)),
}
# C writes what came of the answers. Rewards count only where the round ended.
OUTCOMES = {
    "chosen": Array("int32"),
    "chance": Array("float32"),
    "ended": Array("uint8"),
    "rewards": Array("float32", (SEATS,)),
}
ARRAYS = {
    **QUESTIONS,
    **QUESTIONS_FOR_IMITATION,
    **OUTCOMES,
    "move_count": Array("int32"),
    "first_move": Array("int32"),
    # Python writes the policy's two outputs.
    "answers": Array("float32", (2,), by_move=True),
    "past_answers": Array("float32", (2,), by_move=True),
}
_LAYOUTS = {
    "HAND_": Hand,
    "TABLE_": Table,
    "OTHER_": Other,
    "POLICY_": Policy,
    "OPEN_HAND_": OpenHand,
    "VALUE_": Value,
    "CLUE_": Clue,
    "PLAYOUT_": playout_policy.Row,
    "QUESTION_": Question,
    "PLAYER_": Player,
}


def _pointer(name: str, array: Array) -> str:
    kind = "float" if array.kind == "float32" else f"{array.kind}_t"
    return f"{kind} (*{name}){''.join(f'[{size}]' for size in array.shape)};"


def header() -> str:
    rows = "".join(declarations(prefix, layout) for prefix, layout in _LAYOUTS.items())
    batch = " ".join(_pointer(name, array) for name, array in ARRAYS.items())
    return (
        f"#include <stdint.h>\n{rows}"
        f"enum {{ NO_ROW = {NO_ROW} }};\ntypedef struct {{ {batch} }} Batch;\n"
    )
