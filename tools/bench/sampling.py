"""Running trials on every core, and reporting shares with 95% intervals."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from teahouse.cli.duplicate import interval

T = TypeVar("T")
# Tuning used only lower seeds.
FIRST_SEED = 1_000_000


def run_parts(description: str | None, **parts: Callable[[float], None]) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all if none is named")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of trials")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"there is no part called {unknown.pop()}")
    for name in args.parts or parts:
        parts[name](args.scale)


def trials(trial: Callable[[int], T], count: float) -> list[T]:
    seeds = range(FIRST_SEED, FIRST_SEED + max(4, round(count)))
    with ProcessPoolExecutor() as pool:
        return list(pool.map(trial, seeds, chunksize=1 + len(seeds) // 200))


def ratio(pairs: Iterable[tuple[float, float]]) -> tuple[float, float]:
    """One total over another, and the interval's half-width. Each pair is independent."""
    rows = list(pairs)
    below = sum(b for _, b in rows) / len(rows)
    value = sum(a for a, _ in rows) / len(rows) / below
    return value, interval([a - value * b for a, b in rows])[1] / below


def percent(pairs: Iterable[tuple[float, float]]) -> str:
    value, error = ratio(pairs)
    return f"{100 * value:.1f}% ± {100 * error:.1f}"


def share(outcomes: Sequence[bool]) -> str:
    return percent((outcome, 1) for outcome in outcomes)
