"""Finds what a seat's decisions cost.

A first batch of samples picks the best alternative, and a fresh batch measures it against the move
made, so that the luck which got it picked is not counted as its merit.
"""

from math import sqrt

from ..core.game import Json
from ..core.rng import Rng
from ..core.timeline import Timeline
from .adviser import Adviser, adviser_of

# A review tests dozens of decisions, so one must clear more than the usual 1.96 errors.
_CLEAR = 2.6
_FREE_ACTIONS = {"tichu"}


def decisions(table: Timeline, index: int, seat: int) -> list[int]:
    """The steps of a round at which the seat had a choice."""
    table.view_at(seat, index)

    def had_choice(step: int, action: str) -> bool:
        view = table.view_at(seat, index, step)
        others = set(view["legal"]) - _FREE_ACTIONS - {action}
        return bool(others) or action in _FREE_ACTIONS or seat not in view["waiting"]

    actions = enumerate(table.actions(index))
    return [step for step, (actor, action) in actions if actor == seat and had_choice(step, action)]


def verdict_at(table: Timeline, index: int, step: int) -> Json:
    seat, made = table.actions(index)[step]
    return {"round": index + 1, "step": step, **judge(table.view_at(seat, index, step), made)}


def judge(view: Json, made: str) -> Json:
    adviser = adviser_of(view["game"])(view, Rng("review", made, *view["hand"]))
    verdict = {"made": made, "made_name": adviser.describe(made), "loss": 0, "mistake": False}
    rivals = [action for action in adviser.shortlist(made) if action != made]
    if not rivals:
        return verdict
    scouting = [adviser.sample([made, *rivals]) for _ in range(adviser.samples() // 4)]
    own, *totals = (sum(column) for column in zip(*scouting, strict=True))
    if own >= max(totals):
        return verdict
    better = rivals[totals.index(max(totals))]
    loss, error = _difference(adviser, better, made)
    digits = adviser.decimals or None
    return {
        **verdict,
        "better": better,
        "better_name": adviser.describe(better),
        "reason": adviser.reason(better),
        "loss": round(loss, digits),
        "error": round(1.96 * error, digits),
        "mistake": loss > _CLEAR * error,
    }


def _difference(adviser: Adviser, first: str, second: str) -> tuple[float, float]:
    """The mean, and its standard error with the model's own error included."""
    count = adviser.samples()
    gaps = [a - b for a, b in (adviser.sample([first, second]) for _ in range(count))]
    mean = sum(gaps) / count
    variance = sum((gap - mean) ** 2 for gap in gaps) / (count - 1)
    return mean, sqrt(variance / count + adviser.model_error**2)


def summary(game: str, verdicts: list[Json]) -> Json:
    """The clear mistakes, costliest first, and the mean loss over all decisions."""
    mistakes = sorted((v for v in verdicts if v["mistake"]), key=lambda v: -v["loss"])
    return {
        "unit": adviser_of(game).unit,
        "decisions": len(verdicts),
        "mean_loss": round(sum(v["loss"] for v in verdicts) / max(1, len(verdicts)), 3),
        "mistakes": mistakes,
    }
