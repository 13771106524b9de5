"""Long work that can be put down between its steps, so that a person's tap never waits for it."""

from collections.abc import Callable, Generator
from functools import wraps
from typing import Generic, ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")

# It yields after every few milliseconds' work, and returns its result.
Resumable = Generator[None, None, T]


def finish(thinking: Resumable[T]) -> T:
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            result: T = stop.value
            return result


class Shared(Generic[T]):
    """Work that is done once, by whichever callers carry it on. If it raises, it begins again."""

    def __init__(self, begin: Callable[[], Resumable[T]]) -> None:
        self._begin = begin
        self._thinking: Resumable[T] | None = None
        self._is_done = self.has_begun = False

    def step(self) -> bool:
        """Returns whether there is more to do."""
        if not self._is_done:
            self.has_begun = True
            thinking, self._thinking = self._thinking or self._begin(), None
            try:
                next(thinking)
                self._thinking = thinking
            except StopIteration as stop:
                self._result: T = stop.value
                self._is_done = True
        return not self._is_done

    def result(self) -> Resumable[T]:
        while self.step():
            yield
        return self._result


def in_one_step(function: Callable[P, T]) -> Callable[P, Resumable[T]]:
    @wraps(function)
    def think(*args: P.args, **named: P.kwargs) -> Resumable[T]:
        yield
        return function(*args, **named)

    return think
