"""Trains Tichu's `expert` by self-play and writes its weights into the engine. Needs a C compiler.

Stop it at any time: the same command carries on from the last checkpoint.
"""

from pathlib import Path

from teahouse.tichu.bots import networks
from teahouse.tichu.bots.rows import Policy, Value

from ..trainer import options, quantised, trained

parser = options("tichu", __doc__, 2_500_000)
parser.add_argument("--threads", type=int, default=1, help="more are quicker, but do not repeat")
args = parser.parse_args()
floats = trained(Path(__file__).with_name("train.c"), args, args.rounds, args.threads, args.seed)
size, rows = len(floats) // 6, max(Policy.ROWS, Value.ROWS)
for name, start, inputs in (("policy", 0, Policy.ROWS), ("value", 3 * size, Value.ROWS)):
    weights = floats[start : start + size]
    data = quantised(weights[: inputs * networks.WIDE], weights[rows * networks.WIDE :])
    Path(networks.__file__).with_name(f"{name}.weights").write_bytes(data)
