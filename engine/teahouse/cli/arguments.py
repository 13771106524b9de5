"""Kinds of argument that the commands share."""

import argparse
from collections.abc import Callable

AddCommand = Callable[..., argparse.ArgumentParser]


def number(low: int, high: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and int(text) >= low and (high is None or int(text) <= high):
            return int(text)
        limit = "up" if high is None else f"to {high}"
        raise argparse.ArgumentTypeError(f"must be a whole number from {low} {limit}, not {text!r}")

    return read
