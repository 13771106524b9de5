"""A cache for the busiest loops: a look-up takes half as long as a call to `lru_cache`."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """`memo[key]` is `function(key)`. When it holds `limit` results it starts again, empty."""

    __slots__ = ("_function", "_limit")

    def __init__(self, function: Callable[[K], V], limit: int) -> None:
        self._function, self._limit = function, limit

    def __missing__(self, key: K) -> V:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._function(key)
        return value


def memo(limit: int) -> Callable[[Callable[[K], V]], Memo[K, V]]:
    return lambda function: Memo(function, limit)
