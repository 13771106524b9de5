"""Fits the riichi expert's weights to self-play, from nothing, and writes them into the engine.

Each generation plays with the weights so far, and fits them again to the later part of the play.
"""

import argparse
import gc
import json
import os
import pickle
from dataclasses import dataclass, field
from pathlib import Path
from time import process_time
from typing import Any

# One thread is quicker on matrices this small, and adds in the same order every time.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from teahouse.core.rng import Rng
from teahouse.riichi import bots
from teahouse.riichi.bots.weights import FILE, LIFT, WEIGHT_ONE, Averages, Clue, Stored, Weights

from .factors import Evidence, fit_averages, fit_factors
from .network import Network, train
from .play import SelfPlay
from .steps import Recorder, joined

# The hands of each generation. In the first two, `medium` chooses.
GENERATIONS = (80, 150, 150, 150, 200, 200, 250, 250, 300, 300, *[400] * 10)
_BY_MEDIUM = 2
# The share of all the hands so far that is learned from.
_RECENT = 0.8
_MOST_CLUES, _OUTPUTS = 4000, 10


def _no_averages() -> Averages:
    return {"deal": 0, "loss": 0, "swing": 1, "ura": [1], "luck": [1]}


@dataclass
class Progress:
    generation: int = 0
    # Each clue's place in `logs`, which holds the log of its factor.
    numbers: dict[Clue, int] = field(default_factory=dict)
    logs: Any = field(default_factory=lambda: np.zeros(_MOST_CLUES))
    averages: Averages = field(default_factory=_no_averages)
    network: Network | None = None

    def stored(self) -> Stored:
        # With no network yet, every output is 0.
        blank = [[0]], [[LIFT * WEIGHT_ONE] * _OUTPUTS]
        hidden, output = self.network.stored() if self.network else blank
        factors = [
            [*clue, float(f"{np.exp(self.logs[number]):.3g}")]
            for clue, number in sorted(self.numbers.items(), key=str)
        ]
        return {"factors": factors, "averages": self.averages, "hidden": hidden, "output": output}


def _save(path: Path, data: object) -> None:
    draft = path.with_suffix(".draft")
    draft.write_bytes(pickle.dumps(data))
    draft.replace(path)


def _play(progress: Progress, seed: int) -> dict[str, Any]:
    rng = Rng("train riichi", seed, progress.generation)
    play = SelfPlay(Weights(progress.stored()), rng, progress.generation < _BY_MEDIUM)
    recorder, evidence = Recorder(), Evidence(progress.numbers)
    for _ in range(GENERATIONS[progress.generation]):
        line, retries = play.hand()
        recorder.add(line, retries)
        evidence.add(line, rng)
        del line, retries
        gc.collect(0)
    return {"steps": recorder.steps(), "models": evidence.models(), "sheets": evidence.sheets}


def _fit(progress: Progress, folder: Path, seed: int) -> str:
    played = GENERATIONS[: progress.generation + 1]
    recent = [at for at in range(len(played)) if sum(played[at + 1 :]) < _RECENT * sum(played)]
    batches = {at: pickle.loads((folder / f"{at}.pickle").read_bytes()) for at in recent}
    fit_factors([batch["models"] for batch in batches.values()], progress.numbers, progress.logs)
    progress.averages = fit_averages([one for batch in batches.values() for one in batch["sheets"]])
    # The first generation's inputs were made without any factors.
    if not progress.generation:
        return "factors only"
    steps = joined([batch["steps"] for at, batch in batches.items() if at])
    rng = np.random.default_rng([seed, progress.generation])
    is_first = not progress.network
    progress.network = progress.network or Network(steps["inputs"].shape[1], rng)
    updates = 200 + sum(played) // 8
    is_last = len(played) == len(GENERATIONS)
    return train(progress.network, steps, 16 if is_first or is_last else 6, updates, rng)


def _as_text(stored: Stored) -> str:
    """A row to a line."""
    return json.dumps(stored, separators=(",", ":")).replace("],[", "],\n[") + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, default=len(GENERATIONS))
    parser.add_argument("--folder", type=Path, default=Path("build/riichi"), help="for checkpoints")
    parser.add_argument("--out", type=Path, default=Path(bots.__file__).with_name(FILE))
    args = parser.parse_args()
    folder = args.folder / str(args.seed)
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint = folder / "progress.pickle"
    progress = (
        Progress(**pickle.loads(checkpoint.read_bytes())) if checkpoint.exists() else Progress()
    )
    # The caches hold many small objects, which the collector would go through again and again.
    # So it looks only at each hand's new objects, once.
    gc.disable()
    while progress.generation < min(args.generations, len(GENERATIONS)):
        started = process_time()
        _save(folder / f"{progress.generation}.pickle", _play(progress, args.seed))
        playing = process_time() - started
        report = _fit(progress, folder, args.seed)
        progress.generation += 1
        _save(checkpoint, vars(progress))
        args.out.write_text(_as_text(progress.stored()), "utf-8")
        times = f"{playing:.0f} s of play, {process_time() - started - playing:.0f} s of fitting"
        print(f"Generation {progress.generation}: {report}; {times}", flush=True)


if __name__ == "__main__":
    main()
