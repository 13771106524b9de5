"""Running other people's bots so that one Ctrl+C stops them, whatever they are doing."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from rich.console import Console

from ..core.errors import Refusal
from .duplicate import Score

# The status that a shell gives a command stopped by Ctrl+C.
INTERRUPTED = 130
_MOST_JOBS_ON_WINDOWS = 61


@contextmanager
def stopping_at_once(console: Console) -> Iterator[None]:
    """For a bot in this process, which could catch a KeyboardInterrupt and carry on."""

    def stop(*_: object) -> None:
        try:
            console.show_cursor()
        finally:
            os._exit(INTERRUPTED)

    usual = signal.signal(signal.SIGINT, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _end_silently_when_interrupted() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def playing(
    play: Callable[[int], Score], deals: int, jobs: int, console: Console
) -> Iterator[Iterator[Score]]:
    """The deals' scores, in order. No process outlives the `with` block."""
    if jobs == 1:
        with stopping_at_once(console):
            yield map(play, range(deals))
        return
    if os.name == "nt":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    with ProcessPoolExecutor(min(jobs, deals), initializer=_end_silently_when_interrupted) as pool:
        try:
            # Not pool.map: in Python 3.11, the deals that it cancels crash a killed pool's thread.
            pending = [pool.submit(play, deal) for deal in range(deals)]
            yield (deal.result() for deal in pending)
        except BaseException as error:
            # The pool would wait for its processes, and one may never finish.
            for process in multiprocessing.active_children():
                process.kill()
            if isinstance(error, BrokenProcessPool):
                raise Refusal("a bot ended its process: run with --jobs 1 to see how") from None
            raise
