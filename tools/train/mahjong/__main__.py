"""Trains mahjong's `expert` and writes its weights into the engine. Needs a C compiler.

Stop it at any time: the same command carries on from the last checkpoint.
"""

import subprocess
from array import array
from pathlib import Path

from teahouse.core.network import LEVEL_ONE, WEIGHT_SHIFT
from teahouse.mahjong.bots import expert
from teahouse.mahjong.bots.input_layout import INPUTS

from ..trainer import compiled, options
from .layout import header

# A checkpoint holds the weights, Adam's two averages of them, and then a counter of so many bytes.
_COPIES, _COUNTER_BYTES = 3, 64


def quantised(first: "array[float]", dense: "array[float]") -> bytes:
    narrow = bytes(min(255, round(LEVEL_ONE * weight) + LEVEL_ONE) for weight in first)
    return narrow + array("h", [round(weight * 2**WEIGHT_SHIFT) for weight in dense]).tobytes()


parser = options("mahjong", __doc__, 600_000)
parser.add_argument("--export-only", action="store_true", help="use the checkpoint as it is")
args = parser.parse_args()
if not args.export_only:
    source = Path(__file__).with_name("train.c")
    program = compiled(source, args.checkpoint.parent, header(), "-ffast-math")
    subprocess.run([program, args.checkpoint, str(args.rounds), str(args.seed)], check=True)
floats = array("f", args.checkpoint.read_bytes()[:-_COUNTER_BYTES])
first = INPUTS * expert.WIDE
weights = Path(expert.__file__).with_name(expert.WEIGHTS)
weights.write_bytes(quantised(floats[:first], floats[first : len(floats) // _COPIES]))
