"""Many tables played at once by the C simulator, which asks the networks in batches."""

import ctypes
import os
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import torch

from ..trainer import compiled
from .layout import ARRAYS, OUTCOMES, QUESTIONS, QUESTIONS_FOR_IMITATION, header

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
ON_GPU = DEVICE.type == "cuda"
# In training, this share of the tables have players other than the learner.
_SHARE_WITH_OTHERS = 0.25
# Room for so many moves at each table, on average.
_MOVES_A_TABLE = 32
# Moves are sent in whole blocks: each new size of matrix costs a GPU some planning.
_BLOCK = 8192 if ON_GPU else 256
# One core is left for feeding a GPU.
_THREADS = max(1, (os.cpu_count() or 1) - ON_GPU)
_SIMULATOR_THREAD = ThreadPoolExecutor(1)

# Has the arrays that layout.py lists, on the device, and `moves`, the number that are real.
Batch = SimpleNamespace


@cache
def _simulator() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(__file__).with_name("tables.c")
        built = compiled(source, Path(folder), header(), "-shared", "-fPIC", "-fopenmp")
        library = ctypes.CDLL(str(built))
    library.open_tables.restype = ctypes.c_void_p
    return library


def _whole_blocks(moves: int) -> int:
    return moves + -moves % _BLOCK


class Tables:
    """The simulator plays on in the background, between `answer` and the next `questions`."""

    def __init__(
        self, count: int, seed: int, *, is_match: bool = False, for_imitation: bool = False
    ) -> None:
        self.count, self._for_imitation = count, for_imitation
        self._with_others = count if is_match else int(count * _SHARE_WITH_OTHERS)
        self._room = _whole_blocks(_MOVES_A_TABLE * count)
        self._arrays = {
            # `first_move` needs an entry for the end.
            name: torch.zeros(
                (self._room if array.by_move else count + 1, *array.shape),
                dtype=getattr(torch, array.kind),
                pin_memory=ON_GPU,
            )
            for name, array in ARRAYS.items()
        }
        addresses = [array.data_ptr() for array in self._arrays.values()]
        self._batch = (ctypes.c_void_p * len(addresses))(*addresses)
        self._tables = ctypes.c_void_p(
            _simulator().open_tables(
                self._batch, count, self._with_others, is_match, ctypes.c_uint64(seed)
            )
        )
        self._playing = _SIMULATOR_THREAD.submit(self._ask)

    def close(self) -> None:
        self._playing.result()
        _simulator().close_tables(self._tables)

    def questions(self) -> Batch:
        self._playing.result()
        first_move = self._arrays["first_move"]
        moves = int(first_move[self.count])
        names = QUESTIONS | (QUESTIONS_FOR_IMITATION if self._for_imitation else {})
        return Batch(
            **self._on_device(names, _whole_blocks(moves)),
            moves=moves,
            moves_with_others=_whole_blocks(int(first_move[self._with_others])),
        )

    def outcomes(self) -> Batch:
        """Of the last answers."""
        self._playing.result()
        return Batch(**self._on_device(OUTCOMES))

    def answer(self, answers: torch.Tensor, past_answers: torch.Tensor) -> None:
        """The learner's outputs for all moves, and an earlier network's where it has a seat."""
        # These copies wait for the device, which by then has read the questions and outcomes.
        self._arrays["answers"][: len(answers)].copy_(answers)
        self._arrays["past_answers"][: len(past_answers)].copy_(past_answers)
        self._playing = _SIMULATOR_THREAD.submit(self._play_on)

    def _on_device(self, names: Iterable[str], moves: int = 0) -> dict[str, torch.Tensor]:
        return {
            name: self._arrays[name][: moves if ARRAYS[name].by_move else self.count].to(
                DEVICE, non_blocking=True, copy=True
            )
            for name in names
        }

    def _play_on(self) -> None:
        _simulator().answer(self._batch, self._tables, self.count, _THREADS)
        self._ask()

    def _ask(self) -> None:
        arguments = self.count, self._room, self._for_imitation, _THREADS
        if not _simulator().ask(self._batch, self._tables, *arguments):
            raise OverflowError("The tables have more moves than there is room for")
