"""What the network learns from: each choice, and what followed it up to the seat's next move."""

from array import array
from collections import defaultdict
from typing import Any

import numpy as np

from teahouse.riichi.bots.outcomes import Outcomes
from teahouse.riichi.typed_dicts import RiichiSheet

from .play import Choice, Line, Retry

# An array for each name, with a row for each choice. Only `pairs` has other rows.
Steps = dict[str, Any]
# In place of the row of a next choice: the hand ended, or nothing is known of what followed.
ENDED, UNKNOWN = -1, -2
# Choices by how much luck follows them: riichi, shanten from 0 to 3, each under threat or not.
_STAGES = 5
CLASSES = 2 * _STAGES
_THREATENED = 0.7


def _outcome(sheet: RiichiSheet, seat: int) -> int:
    name = "watched"
    if any(win["seat"] == seat for win in sheet["wins"]):
        name = "won"
    elif any(win["source"] == seat for win in sheet["wins"]):
        name = "dealt_in"
    elif sheet["ending"] in ("exhausted", "nagashi"):
        name = "ready" if seat in sheet["ready"] else "unready"
    return Outcomes._fields.index(name)


def _class_of(choice: Choice) -> int:
    situation = choice.evaluator.situation
    is_declared = situation.usual.riichi or choice.stake
    stage = 0 if is_declared else min(1 + choice.evaluation.shanten, _STAGES - 1)
    return 2 * stage + (situation.pressure > _THREATENED)


def is_dealt_in(line: Line, choice: Choice) -> bool:
    """Whether that very discard was won on."""
    is_last = line.sheet and choice is line.choices[choice.seat][-1]
    wins = line.sheet["wins"] if line.sheet and is_last else []
    return choice.evaluation.then is not None and any(win["source"] == choice.seat for win in wins)


class Recorder:
    def __init__(self) -> None:
        self._inputs = array("h")
        self._columns: defaultdict[str, list[Any]] = defaultdict(list)

    def add(self, line: Line, retries: list[Retry]) -> None:
        rows: dict[int, int] = {}
        for seat in range(len(line.choices)):
            rows |= self._add_seat(line, seat)
        for original, other in retries:
            first, *_ = other.choices[original.seat]
            if not (is_dealt_in(line, original) or is_dealt_in(other, first)):
                row = self._add_seat(other, original.seat)[id(first)]
                self._columns["pairs"].append((rows[id(original)], row))

    def steps(self) -> Steps:
        steps = {name: np.array(column) for name, column in self._columns.items()}
        steps = {
            name: column.astype(np.float32 if column.dtype.kind == "f" else np.int32)
            for name, column in steps.items()
        }
        return steps | {"inputs": np.array(self._inputs, np.int16).reshape(len(steps["next"]), -1)}

    def _add_seat(self, line: Line, seat: int) -> dict[int, int]:
        choices, first = line.choices[seat], len(self._columns["next"])
        for place, choice in enumerate(choices):
            # A pass changes nothing, so what follows a choice is the next that is no pass.
            later = [at for at in range(place + 1, len(choices)) if choices[at].action != "pass"]
            following = first + later[0] if later else ENDED if line.sheet else UNKNOWN
            luck = choices[later[0]].luck if later else line.luck[seat]
            tile = choice.evaluation.then
            before = choice.state.sides[seat].score - choice.stake
            row = {
                # The risk of a discard stands in for whether it did deal in.
                "next": UNKNOWN if is_dealt_in(line, choice) else following,
                "depth": len(later),
                "risk": float(choice.evaluation.risk),
                "cost": 0.0 if tile is None else choice.evaluator.defence.costs[tile],
                "stake": float(choice.stake),
                "class": _class_of(choice),
                "is_pass": choice.action == "pass",
                "luck": [float(now - then) for now, then in zip(luck, choice.luck, strict=True)],
                "outcome": _outcome(line.sheet, seat) if line.sheet else 0,
                "points": float(line.state.sides[seat].score - before),
            }
            for name, value in row.items():
                self._columns[name].append(value)
            for inputs in choice.evaluation.inputs:
                self._inputs.extend(inputs)
        return {id(choice): first + place for place, choice in enumerate(choices)}


def joined(batches: list[Steps]) -> Steps:
    steps = {name: np.concatenate([batch[name] for batch in batches]) for name in batches[0]}
    sizes = [len(batch["next"]) for batch in batches]
    starts = np.cumsum([0, *sizes[:-1]])
    steps["next"] = steps["next"] + np.repeat(starts, sizes) * (steps["next"] >= 0)
    pairs = [len(batch["pairs"]) for batch in batches]
    steps["pairs"] = steps["pairs"] + np.repeat(starts, pairs)[:, None]
    return steps
