"""Fits the clues' factors and the averages to the hidden hands, by maximum likelihood."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from math import log
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from teahouse.core.game import required
from teahouse.core.rng import Rng
from teahouse.riichi.bots.moves import Hand
from teahouse.riichi.bots.opponents import Opponent
from teahouse.riichi.bots.search import scored_waits, useful_ways
from teahouse.riichi.bots.situation import claim_clues
from teahouse.riichi.bots.weights import Averages, Clue
from teahouse.riichi.rules.legal import furiten
from teahouse.riichi.rules.state import Discard, State
from teahouse.riichi.rules.tiles import BY_NAME, KIND_OF, count
from teahouse.riichi.rules.value import Value, win_for
from teahouse.riichi.typed_dicts import RiichiSheet, RiichiYaku
from teahouse.tiles.distance import MAX_GROUPS
from teahouse.tiles.kinds import COPIES, Tile, without
from teahouse.tiles.needs import CHOW, PUNG

from .play import Choice, Line
from .steps import is_dealt_in

# Each model is named by its first clue. These multiply to odds, and the others to a mean.
_ODDS = ("ready", "wait", "honour", "win")
# One turn is much like the next, so only these shares of them are looked at.
_READINESS_SHARE, _WAITS_SHARE = 0.15, 0.15
# How strongly a factor is drawn towards 1, in observations. One wait is seen many times over, so
# the many small cases of some clues would otherwise fit mostly luck.
_PRIOR, _DETAIL_PRIOR, _FLUSH_PRIOR = 3.0, 60.0, 300.0
_DETAILS = (
    "rank",
    "inner discards",
    "outer discards",
    "lines left",
    "its suit",
    "by yaku",
    "by dora",
)
_STANCES = ("closed", "open", "riichi")
# Cases that self-play meets too seldom are drawn towards what the rules imply, and not towards 1.
_CENTRES: dict[Clue, float] = {
    # With no copy unseen, only thirteen orphans can wait on a tile that makes no chow.
    **{("honour by copies", stance, 0): 0.02 for stance in _STANCES},
    **{("wait by copies", True, is_middle, 0): 0.3 for is_middle in (False, True)},
    # The fewer waits are left, the likelier is each.
    **{
        ("wait by lines left", is_guarded, lines): 6.5 / (lines + 2.5)
        for is_guarded in (False, True)
        for lines in range(10)
    },
    # The more han are in sight, the less those that are hidden add.
    **{
        ("value by han in sight", stance, han): han**-0.5
        for stance in _STANCES
        for han in range(1, 7)
    },
    ("wait by flush", 2, True): 1.4,
    ("wait by flush", 2, False): 0.65,
    ("wait by flush", 3, True): 1.8,
    ("wait by flush", 3, False): 0.35,
    ("honour by flush", 2): 1.4,
    ("honour by flush", 3): 1.8,
}
_SWEEPS, _MOST_LUCK = 8, 3


class Observation(NamedTuple):
    clues: list[Clue]
    label: float
    # What the factors multiply.
    base: float = 1.0


def _winning_tiles(state: State, seat: int) -> dict[Tile, Value]:
    """What the seat would win, if the seat on turn discarded each kind."""
    side = state.sides[seat]
    if furiten(side, side.waits):
        return {}
    values = {
        kind: win_for(state.with_side(state.turn, discards=(Discard(kind),)), seat)
        for kind in side.waits
    }
    return {kind: value for kind, value in values.items() if value}


def _of_opponent(choice: Choice, opponent: Opponent, rng: Rng) -> Iterator[Observation]:
    reads_readiness = not opponent.riichi and rng.fraction() < _READINESS_SHARE
    reads_waits = rng.fraction() < _WAITS_SHARE
    if not (reads_readiness or reads_waits):
        return
    wins, reading = _winning_tiles(choice.state, opponent.seat), opponent.reading
    if reads_readiness:
        yield Observation(reading.of_readiness(), bool(wins))
    if reads_waits and wins:
        for kind, clues in reading.of_waits().items():
            # The seat can discard only a kind of which it has seen a copy.
            if choice.evaluator.situation.unseen[kind] < COPIES:
                yield Observation(clues, kind in wins)
        for kind, value in wins.items():
            in_sight, clues = reading.of_value(reading.traits(kind))
            yield Observation(clues, value.points / in_sight)


def _of_own_hand(line: Line, choice: Choice, following: Choice | None) -> Iterator[Observation]:
    """Of a discard on the seat's own turn. `following` is its next move."""
    situation, side = choice.evaluator.situation, choice.state.sides[choice.seat]
    tile, unseen = required(choice.evaluation.then), situation.unseen
    hand, riichi = Hand(without(side.hand, tile), side.melds), side.riichi or bool(choice.stake)
    steps, useful = useful_ways(count(hand.tiles), MAX_GROUPS - len(hand.melds))
    wins = [win for win in required(line.sheet)["wins"] if win["seat"] == choice.seat]
    if steps == 1 and hand.melds:
        for way, verb in ((CHOW, "chow"), (PUNG, "pung")):
            if copies := sum(unseen[kind] for kind, best in useful if best == way):
                is_claimed = (
                    following and following.verb == verb and not following.evaluation.shanten
                )
                yield Observation(claim_clues(way), bool(is_claimed), copies / sum(unseen))
    elif steps == 0 and not {KIND_OF[tile], *situation.discarded} & {kind for kind, _ in useful}:
        kinds = [kind for kind, yaku, *_ in scored_waits(situation, hand) if yaku or riichi]
        taken = [KIND_OF[BY_NAME[win["tile"]]] for win in wins if win["source"] is not None]
        for kind in kinds:
            is_taken = not following and kind in taken
            clues = situation.discard_clues(kind, riichi)
            yield Observation(clues, is_taken, unseen[kind] / sum(unseen))
        if outs := sum(
            unseen[kind] * (1 + situation.discard_rates[kind, riichi]) for kind in kinds
        ):
            yield Observation(situation.hazard_clues(situation.draws, riichi), bool(wins), outs)


def observations(line: Line, rng: Rng) -> Iterator[Observation]:
    for choices in line.choices:
        moves = [choice for choice in choices if choice.action != "pass"]
        for choice, following in zip(moves, [*moves[1:], None], strict=False):
            if choice.verb in ("discard", "riichi"):
                for opponent in choice.evaluator.situation.opponents:
                    yield from _of_opponent(choice, opponent, rng)
                if not is_dealt_in(line, choice):
                    yield from _of_own_hand(line, choice, following)


class Evidence:
    """The observations of some hands, with each clue as a number, and how those hands ended."""

    def __init__(self, numbers: dict[Clue, int]) -> None:
        self._numbers = numbers
        self.clues: defaultdict[str, array[int]] = defaultdict(lambda: array("h"))
        self.labels: defaultdict[str, array[float]] = defaultdict(lambda: array("f"))
        self.sheets: list[RiichiSheet] = []

    def add(self, line: Line, rng: Rng) -> None:
        numbers = self._numbers
        self.sheets.append(required(line.sheet))
        for clues, label, base in observations(line, rng):
            (model,), *_ = clues
            self.clues[str(model)].extend([numbers.setdefault(one, len(numbers)) for one in clues])
            self.labels[str(model)].extend((label, log(base)))

    def models(self) -> dict[str, tuple[Any, Any]]:
        """For each model, a row of clues for each observation, and its label and log of base."""
        return {
            model: (
                np.array(self.clues[model]).reshape(len(labels) // 2, -1),
                np.array(labels).reshape(-1, 2),
            )
            for model, labels in self.labels.items()
        }


def _prior_of(clue: Clue) -> float:
    name = str(clue[0])
    if name.endswith("by flush"):
        return _FLUSH_PRIOR
    return _DETAIL_PRIOR if name.endswith(_DETAILS) else _PRIOR * (len(clue) > 1)


def fit_factors(
    batches: list[dict[str, tuple[Any, Any]]], numbers: dict[Clue, int], logs: Any
) -> None:
    """Improves the logs of the factors, by Newton's method on one kind of clue at a time."""
    priors, centres = np.zeros((2, len(logs)))
    for clue, number in numbers.items():
        priors[number], centres[number] = _prior_of(clue), log(_CENTRES.get(clue, 1))
    for model in batches[-1]:
        parts = [batch[model] for batch in batches if model in batch]
        columns = np.concatenate([clues for clues, _ in parts]).T.astype(np.intp, order="C")
        labels, sums = np.concatenate([labels for _, labels in parts]).T.astype(
            np.float64, order="C"
        )
        for column in columns:
            sums += logs[column]
        # The first clue is in every row. It goes first, so that a factor of 1 means "as usual".
        constant, *_ = columns
        is_new = not logs[constant[0]]
        for column in [*[constant] * (8 * is_new), *list(columns) * _SWEEPS]:
            means = variances = np.exp(sums)
            if model in _ODDS:
                means = means / (1 + means)
                variances = means * (1 - means)
            prior = priors * (np.bincount(column, minlength=len(logs)) > 0)
            slope = np.bincount(column, labels - means, len(logs)) - prior * (logs - centres)
            step = np.clip(slope / (np.bincount(column, variances, len(logs)) + priors + 1), -1, 1)
            logs += step
            sums += step[column]


def fit_averages(sheets: list[RiichiSheet]) -> Averages:
    gaps = [
        abs(one - other) for sheet in sheets for one, other in combinations(sheet["changes"], 2)
    ]
    hands_a_deal = 1 / fmean(not sheet["dealer_stays"] for sheet in sheets)
    hans = [{one["yaku"]: one["han"] for one in win["yaku"]} for s in sheets for win in s["wins"]]
    declared = [han for han in hans if "riichi" in han]

    def chances(*names: RiichiYaku) -> list[float]:
        found = Counter(
            min(sum(han.get(name, 0) for name in names), _MOST_LUCK) for han in declared
        )
        return [round(found[extra] / len(declared), 3) for extra in range(_MOST_LUCK + 1)]

    losses = [
        -change
        for sheet in sheets
        for seat, change in enumerate(sheet["changes"])
        if all(win["seat"] != seat for win in sheet["wins"])
    ]
    return {
        "deal": round(hands_a_deal * fmean(sheet["changes"][sheet["dealer"]] for sheet in sheets)),
        "loss": round(fmean(losses)),
        # A logistic curve's mean distance from its middle is 2 ln 2 times its scale.
        "swing": round(fmean(gaps) * hands_a_deal**0.5 / (2 * log(2))),
        "ura": chances("ura_dora"),
        "luck": chances("ura_dora", "ippatsu"),
    }
