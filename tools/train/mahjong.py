"""Fits the weights with which mahjong's `expert` reads the other seats, on games of `medium`."""

import argparse
import json
from collections import defaultdict
from itertools import product
from math import exp, sqrt
from pathlib import Path

from teahouse import Table, make_bot
from teahouse.game import Json
from teahouse.mahjong.bots.reading import WEIGHTS_FILE, Reading, model_name
from teahouse.mahjong.needs import CHOW, PUNG, needs
from teahouse.mahjong.outlook import groups_needed, own_tiles
from teahouse.mahjong.tiles import BY_NAME, KINDS, count
from teahouse.rng import Rng

FIRST_SEED = 10**9


class Regression:
    """Logistic regression on named clues, by Adagrad."""

    def __init__(self) -> None:
        self.weights: dict[str, float] = defaultdict(float)
        self._squares: dict[str, float] = defaultdict(lambda: 1.0)

    def learn(self, clues: list[str], happened: bool) -> None:
        clues = ["", *clues]
        error = happened - 1 / (1 + exp(-sum(self.weights[clue] for clue in clues)))
        for clue in clues:
            self._squares[clue] += error * error
            self.weights[clue] += 0.2 * error / sqrt(self._squares[clue])


def learn_risks(table: Table, view: Json, reading: Reading, models: dict[str, Regression]) -> None:
    taisen = view["options"]["claims"] == "taisen"
    for rival in reading.rivals:
        theirs = table.view(rival.seat)
        shanten, suits = needs(count(own_tiles(theirs)), groups_needed(theirs))
        anyhow = rival.role == "next" if taisen else shanten <= 0
        ways = (PUNG, CHOW) if rival.role == "next" else (PUNG,)
        wanted = {tile for suit in suits for tile, way in suit.useful if anyhow or way in ways}
        for tile in sorted(set(own_tiles(view)))[len(view["history"]) // 2 % 3 :: 3]:
            clues = rival.clues(tile)
            models[f"{rival.role} wins"].learn(clues, shanten <= 0 and tile in wanted)
            models[f"{rival.role} gains"].learn(clues, shanten > 0 and tile in wanted)


def learn_from_hand(seed: int, options: Json, models: dict[str, Regression]) -> None:
    table = Table.new("mahjong", seed=seed, options={**options, "hands": 1})
    bot, rng = make_bot("mahjong", "medium"), Rng("fit", seed)
    latest: dict[int, Reading] = {}
    while seats := table.waiting():
        seat = seats[0]
        view = table.view(seat)
        action = str(bot.choose(view))
        if action.startswith("discard"):
            if seat in latest:
                models["hazard"].learn(latest[seat].hazard_clues(), False)
            latest[seat] = reading = Reading(view)
            learn_risks(table, view, reading, models)
            watcher = Reading(table.view((seat + 1 + rng.below(3)) % 4))
            for tile in range(KINDS):
                for copy in range(watcher.unseen[tile]):
                    shed = not copy and tile == BY_NAME[action[-2:]]
                    models["shed"].learn(watcher.shed_clues(tile), shed)
        table.act(seat, action)
    for seat, reading in latest.items():
        models["hazard"].learn(reading.hazard_clues(), not table.results()[0][seat])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.mahjong", description=__doc__)
    parser.add_argument("--hands", type=int, default=1000, help="for each mix of options")
    hands = parser.parse_args().hands
    fitted = {}
    for groups, claims in product((3, 4), ("taisen", "traditional")):
        options = {"groups": groups, "claims": claims}
        models: dict[str, Regression] = defaultdict(Regression)
        # Hands of three groups are much shorter, so they need more.
        for seed in range(hands * (3 if groups == 3 else 1)):
            learn_from_hand(FIRST_SEED + seed, options, models)
        for question, model in models.items():
            weights = {clue: round(weight, 2) for clue, weight in sorted(model.weights.items())}
            fitted[model_name(options, question)] = weights
    Path(WEIGHTS_FILE).write_text(json.dumps(fitted, sort_keys=True) + "\n")


if __name__ == "__main__":
    main()
