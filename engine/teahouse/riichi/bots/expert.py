"""Plays the action with the highest expected worth."""

from ...core.resumable import Resumable
from ...core.rng import Rng
from ..typed_dicts import RiichiView
from .evaluation import Evaluator, win_ends_last
from .sensible import sensible_answers
from .weights import shipped


def choose(view: RiichiView, rng: Rng, work: float) -> Resumable[str]:
    legal = sensible_answers(view) if view["offer"] else view["legal"]
    if "win" in legal and not win_ends_last(view):
        return "win"
    if len(legal) == 1:
        return legal[0]
    evaluations = yield from Evaluator(view, shipped()).evaluations()
    return max(evaluations, key=lambda action: evaluations[action].worth)
