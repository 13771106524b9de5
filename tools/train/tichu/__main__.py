"""Trains Tichu's `expert` by self-play and writes its weights into the engine. Needs a C compiler.

Stop it at any time: the same command carries on from the last checkpoint.
"""

import argparse
import os
import subprocess
from array import array
from pathlib import Path

from teahouse.tichu.bots import network
from teahouse.tichu.bots.inputs import POLICY_INPUTS, VALUE_INPUTS

HERE = Path(__file__).parent
FLAGS = ["-O3", "-march=native", "-ffast-math", "-pthread"]


def quantised(weights: "array[float]", inputs: int) -> bytes:
    rows = max(POLICY_INPUTS, VALUE_INPUTS)
    first, dense = weights[: inputs * network.WIDE], weights[rows * network.WIDE :]
    one = network.LEVEL_ONE
    narrow = bytes(min(255, round(one * weight) + one) for weight in first)
    return narrow + array("h", [round(w * 2**network.WEIGHT_SHIFT) for w in dense]).tobytes()


def export(checkpoint: Path) -> None:
    """A checkpoint holds each network's weights and Adam's two averages, then a counter."""
    floats = array("f", checkpoint.read_bytes()[:-64])
    size = len(floats) // 6
    for name, start, inputs in (("policy", 0, POLICY_INPUTS), ("value", 3 * size, VALUE_INPUTS)):
        target = Path(network.__file__).with_name(f"{name}.weights")
        target.write_bytes(quantised(floats[start : start + size], inputs))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.tichu", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5_000_000)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoint", type=Path, default=Path("build/tichu.checkpoint"))
    parser.add_argument("--export-only", action="store_true", help="use the checkpoint as it is")
    args = parser.parse_args()
    if not args.export_only:
        args.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        program = args.checkpoint.with_suffix(".trainer").absolute()
        subprocess.run(["cc", *FLAGS, HERE / "train.c", "-o", program, "-lm"], check=True)
        numbers = map(str, (args.rounds, args.threads, args.seed))
        subprocess.run([program, args.checkpoint, *numbers], check=True)
    export(args.checkpoint)


if __name__ == "__main__":
    main()
