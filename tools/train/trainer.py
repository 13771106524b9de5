"""Runs a trainer written in C, and turns its checkpoint into the engine's weights."""

import argparse
import subprocess
from array import array
from pathlib import Path

from teahouse.core.network import LEVEL_ONE, WEIGHT_SHIFT

FLAGS = ["-O3", "-march=native", "-ffast-math", "-pthread"]


def options(game: str, description: str | None, rounds: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"python -m tools.train.{game}", description=description)
    parser.add_argument("--rounds", type=int, default=rounds)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoint", type=Path, default=Path(f"build/{game}.checkpoint"))
    parser.add_argument("--export-only", action="store_true", help="use the checkpoint as it is")
    return parser


def run(source: Path, output: Path, *arguments: int | Path) -> None:
    output.parent.mkdir(parents=True, exist_ok=True)
    program = output.with_suffix(".trainer").absolute()
    subprocess.run(["cc", *FLAGS, source, "-o", program, "-lm"], check=True)
    subprocess.run([program, output, *map(str, arguments)], check=True)


def trained(source: Path, args: argparse.Namespace, *arguments: int | Path) -> "array[float]":
    """The checkpoint: each network's weights and Adam's two averages, less its closing counter."""
    if not args.export_only:
        run(source, args.checkpoint, *arguments)
    return array("f", args.checkpoint.read_bytes()[:-64])


def quantised(first: "array[float]", dense: "array[float]") -> bytes:
    narrow = bytes(min(255, round(LEVEL_ONE * weight) + LEVEL_ONE) for weight in first)
    return narrow + array("h", [round(weight * 2**WEIGHT_SHIFT) for weight in dense]).tobytes()
