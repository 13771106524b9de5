"""Trains Tichu's networks by self-play and writes their weights into the engine.

It starts from the first release's networks, which it takes from git, and needs a C compiler.
Stop it at any time: the same command carries on from the last checkpoint.
"""

import subprocess
from array import array
from pathlib import Path

from teahouse.core.network import LEVEL_ONE, NARROW, OUTPUTS
from teahouse.tichu.bots import networks
from teahouse.tichu.bots.networks import MIDDLE, WIDE
from teahouse.tichu.bots.rows import RANKS, Policy, Value

from ..trainer import options, quantised, trained

FIRST_RELEASE = "d1220f6"
# First layers are rounded to so many levels, as in train.c.
POLICY_STEP, VALUE_STEP, BELIEF_STEP = 2, 4, 2
BELIEF_WIDE, BELIEF_OUTPUTS = 64, 3 * RANKS
FIRST_LAYER = max(Policy.ROWS, Value.ROWS) * WIDE
NETWORK = FIRST_LAYER + (WIDE + 1) * MIDDLE + (MIDDLE + 1) * NARROW + OUTPUTS * NARROW
# In a checkpoint, each network is followed by Adam's two averages.
LEARNER = 3 * NETWORK


def released_weights(name: str, folder: Path) -> Path:
    source = f"{FIRST_RELEASE}:engine/teahouse/tichu/bots/{name}.weights"
    copy = folder / f"released-{name}.weights"
    folder.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(subprocess.check_output(["git", "show", source]))
    return copy


def export(name: str, first: "array[float]", step: int, dense: "array[float]") -> None:
    levels = (min(round(weight * LEVEL_ONE / step) * step, LEVEL_ONE - step) for weight in first)
    rounded = array("f", (level / LEVEL_ONE for level in levels))
    Path(networks.__file__).with_name(f"{name}.weights").write_bytes(quantised(rounded, dense))


parser = options("tichu", __doc__, 4_000_000)
parser.add_argument("--minutes", type=int, default=0, help="hurry so as to end within so long")
args = parser.parse_args()
released = [released_weights(name, args.checkpoint.parent) for name in ("policy", "value")]
trainer = Path(__file__).with_name("train.c")
floats = trained(trainer, args, args.rounds, args.seed, 60 * args.minutes, *released)
policy, value, belief = floats[:NETWORK], floats[LEARNER:][:NETWORK], floats[2 * LEARNER :]
export("policy", policy[: Policy.ROWS * WIDE], POLICY_STEP, policy[FIRST_LAYER:])
export("value", value[: Value.ROWS * WIDE], VALUE_STEP, value[FIRST_LAYER:])
belief_first = Policy.ROWS * BELIEF_WIDE
belief_last = belief[belief_first:][: BELIEF_OUTPUTS * BELIEF_WIDE]
export("belief", belief[:belief_first], BELIEF_STEP, belief_last)
