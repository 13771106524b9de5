"""Finds what a seat's decisions cost.

A first batch of samples picks the best alternative, and a fresh batch measures it against the move
made, so that the luck which got it picked is not counted as its merit.
"""

from math import sqrt
from typing import TypedDict

from ..core.game import Json
from ..core.messages import Message, message
from ..core.rng import Rng
from ..core.timeline import Timeline
from .adviser import Adviser, adviser_of

_ERRORS_IN_95_PERCENT = 1.96
# A review tests dozens of decisions, so one must clear more than the usual number of errors.
_CLEAR = 2.6
_SCOUTING_SHARE = 4


class Mistake(TypedDict):
    # From 1.
    round: int
    step: int
    made: str
    made_name: Message
    better: str
    better_name: Message
    reason: Message
    loss: float
    # The half-width of the loss's 95% interval.
    error: float
    # The two together, with their unit.
    margin: Message


class Verdict(TypedDict):
    loss: float
    # None if the loss is within the noise.
    mistake: Mistake | None


class Review(TypedDict):
    unit: Message
    decisions: int
    mean_loss: float
    # Costliest first.
    mistakes: list[Mistake]


def decisions(table: Timeline, index: int, seat: int) -> list[int]:
    """The steps of a round at which the seat had a choice."""
    table.view_at(seat, index)
    free = table.live.free_actions

    def had_choice(step: int, action: str) -> bool:
        view = table.view_at(seat, index, step)
        others = set(view["legal"]) - free - {action}
        return bool(others) or action in free or seat not in view["waiting"]

    actions = enumerate(table.actions(index))
    return [step for step, (actor, action) in actions if actor == seat and had_choice(step, action)]


def verdict_at(table: Timeline, index: int, step: int) -> Verdict:
    seat, made = table.actions(index)[step]
    return judge(table.view_at(seat, index, step), made, step)


def judge(view: Json, made: str, step: int = 0) -> Verdict:
    adviser = adviser_of(view["game"])(view, Rng("review", made, *view["hand"]))
    better = _best_alternative(adviser, made)
    if better is None:
        return {"loss": 0, "mistake": None}
    mean, standard_error = _difference(adviser, better, made)
    digits = adviser.decimals or None
    loss, error = round(mean, digits), round(_ERRORS_IN_95_PERCENT * standard_error, digits)
    if mean <= _CLEAR * standard_error:
        return {"loss": loss, "mistake": None}
    mistake: Mistake = {
        "round": view["round"],
        "step": step,
        "made": made,
        "made_name": adviser.describe(made),
        "better": better,
        "better_name": adviser.describe(better),
        "reason": adviser.reason(better),
        "loss": loss,
        "error": error,
        "margin": message(adviser.margin_key, loss=loss, error=error),
    }
    return {"loss": loss, "mistake": mistake}


def _best_alternative(adviser: Adviser, made: str) -> str | None:
    rivals = [action for action in adviser.shortlist(made) if action != made]
    if not rivals:
        return None
    samples = range(adviser.samples() // _SCOUTING_SHARE)
    scouting = [adviser.sample([made, *rivals]) for _ in samples]
    own, *totals = (sum(column) for column in zip(*scouting, strict=True))
    return None if own >= max(totals) else rivals[totals.index(max(totals))]


def _difference(adviser: Adviser, first: str, second: str) -> tuple[float, float]:
    """The mean, and its standard error with the model's own error included."""
    count = adviser.samples()
    gaps = [a - b for a, b in (adviser.sample([first, second]) for _ in range(count))]
    mean = sum(gaps) / count
    variance = sum((gap - mean) ** 2 for gap in gaps) / (count - 1)
    return mean, sqrt(variance / count + adviser.model_error**2)


def summary(game: str, verdicts: list[Verdict]) -> Review:
    mistakes = [verdict["mistake"] for verdict in verdicts if verdict["mistake"]]
    total_loss = sum(verdict["loss"] for verdict in verdicts)
    return {
        "unit": message(adviser_of(game).unit_key),
        "decisions": len(verdicts),
        "mean_loss": round(total_loss / max(1, len(verdicts)), 3),
        "mistakes": sorted(mistakes, key=lambda mistake: -mistake["loss"]),
    }
