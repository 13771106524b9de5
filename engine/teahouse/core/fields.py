"""Checks for options and setups. Each raises a ValueError that names the field."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeVar

from .game import Json

T = TypeVar("T")
_LONGEST = 2000


def known_keys(given: object, what: str, keys: Collection[str]) -> Json:
    if not isinstance(given, Mapping):
        raise ValueError(f"{what} must be an object with named fields, not {given!r}")
    for key in given:
        if key not in keys:
            raise ValueError(f"{what}: {key!r} is unknown here; use {', '.join(keys)}")
    return dict(given)


def whole(value: object, what: str, low: int | None = None, high: int | None = None) -> int:
    if type(value) is int and (low is None or value >= low) and (high is None or value <= high):
        return value
    bounds = "" if low is None else f" from {low} " + ("up" if high is None else f"to {high}")
    raise ValueError(f"{what} must be a whole number{bounds}, not {value!r}")


def one_of(value: object, what: str, choices: Sequence[T]) -> T:
    for choice in choices:
        if type(value) is type(choice) and value == choice:
            return choice
    raise ValueError(f"{what} must be {' or '.join(map(repr, choices))}, not {value!r}")


def items(value: object, what: str, count: int) -> list[Any]:
    if isinstance(value, list | tuple) and len(value) == count:
        return list(value)
    raise ValueError(f"{what} must be a list of {count}, not {value!r}")


def wholes(
    value: object, what: str, count: int, low: int | None = None, high: int | None = None
) -> tuple[int, ...]:
    return tuple(whole(item, f"each of {what}", low, high) for item in items(value, what, count))


def pieces(text: object, what: str, by_name: Mapping[str, int]) -> list[int]:
    """The cards or tiles in a string. `by_name` has its keys in lower case."""
    if not isinstance(text, str):
        raise ValueError(f"{what} must be written as one string, not {text!r}")
    if len(text) > _LONGEST:
        raise ValueError(f"{what} is longer than {_LONGEST} characters")
    for word in text.split():
        if word.lower() not in by_name:
            raise ValueError(f"{what}: this game has no {word!r}")
    return [by_name[word] for word in text.lower().split()]


def hands(setup: Json, seats: int, by_name: Mapping[str, int]) -> list[list[int]]:
    texts = items(setup.get("hands"), "setup 'hands'", seats)
    return [pieces(text, f"setup 'hands', seat {seat}", by_name) for seat, text in enumerate(texts)]


def at_most(copies: int, groups: Sequence[Sequence[int]], names: Mapping[int, str]) -> None:
    dealt = [piece for group in groups for piece in group]
    for piece in dealt:
        if (count := dealt.count(piece)) > copies:
            raise ValueError(f"setup has {names[piece]} {count} times, but the game has {copies}")
