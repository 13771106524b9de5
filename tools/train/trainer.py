"""What the trainers with a simulator in C share."""

import argparse
import subprocess
from pathlib import Path

_FLAGS = ["-O3", "-march=native", "-fno-math-errno"]


def options(game: str, description: str | None, rounds: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"python -m tools.train.{game}", description=description)
    parser.add_argument("--rounds", type=int, default=rounds)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoint", type=Path, default=Path(f"build/{game}.checkpoint"))
    return parser


def compiled(source: Path, folder: Path, layout: str, *flags: str) -> Path:
    """Builds the source in the folder. It may include the layout as "layout.h"."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "layout.h").write_text(layout, encoding="utf-8")
    output = folder.absolute() / source.stem
    subprocess.run(["cc", *_FLAGS, *flags, "-I", folder, source, "-o", output, "-lm"], check=True)
    return output
