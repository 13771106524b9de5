"""Coaching Tiar: the expert's playouts, counted in score cards against the other seats."""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt

from ..core.game import Json
from ..core.messages import Message, message
from ..core.rng import Rng
from ..core.thinking import Thinking
from ..tiar.apply import penalty
from ..tiar.bots.expert import Trial
from ..tiar.bots.one_card import win_chance
from ..tiar.cards import number_in, played_name
from .adviser import ERRORS_IN_95_PERCENT, Adviser, Loss, Remark, remark

_CHANCE_SAMPLES = 400
_REVIEW_SAMPLES = 800
# Every sample of a solved hand is the same.
_SOLVED_SAMPLES = 8
# Real rivals spoil more doubtful bids than those in playouts do, the more so the longer the hand.
_SPOILED_A_CARD = 0.03


class TiarAdviser(Adviser):
    unit_key = "tiar-coach-unit"
    margin_key = "tiar-coach-margin"
    decimals = 2
    grave_loss = 0.3
    model_error = 0.025

    def __init__(self, view: Json, best: str, rng: Rng, work: float, conventions: Json) -> None:
        super().__init__(view, best, rng, work, conventions)
        self.seat: int = view["seat"]
        self.solved = view["size"] == 1 and view["phase"] == "bid"

    @cached_property
    def _trial(self) -> Trial:
        return Trial(self.view, self.rng)

    @cached_property
    def _making(self) -> dict[str, int]:
        """For each choice, the chance in hundredths that the bid is then made."""
        legal: list[str] = self.view["legal"]
        if self.solved:
            wins, fool = win_chance(self.view)
            return {
                bid: round(100 * (wins + fool if bid == "bid 1" else 1 - wins)) for bid in legal
            }
        outcomes = [self._trial.outcomes(legal) for _ in range(_CHANCE_SAMPLES)]
        made = [sum(not row[place][self.seat] for row in outcomes) for place in range(len(legal))]
        shares = [count / _CHANCE_SAMPLES for count in made]
        if self.view["phase"] == "bid":
            spoiled = _SPOILED_A_CARD * self.view["size"]
            shares = [max(0, share - spoiled * sqrt(share * (1 - share))) for share in shares]
        return {action: round(100 * share) for action, share in zip(legal, shares, strict=True)}

    def chances(self) -> dict[str, int]:
        return self._making if self.view["phase"] == "bid" and self.view["legal"] else {}

    def describe(self, action: str) -> Message:
        if action == "play":
            return message("tiar-coach-play-blind")
        if action.startswith("bid"):
            return message("tiar-coach-bid", bid=number_in(action))
        return message("tiar-coach-play", card=played_name(number_in(action)))

    def shortlist(self) -> list[str]:
        return list(self.view["legal"])

    def weigh(self, others: Sequence[str]) -> Thinking[list[Loss]]:
        self._samples = []
        for _ in range(_SOLVED_SAMPLES if self.solved else _REVIEW_SAMPLES):
            self._samples.append(self.sample([self.best, *others]) if others else [0.0])
            yield
        losses = []
        for place in range(len(others)):
            gaps = [best - rest[place] for best, *rest in self._samples]
            mean = sum(gaps) / len(gaps)
            noise = sum((gap - mean) ** 2 for gap in gaps) / len(gaps) ** 2
            losses.append(Loss(mean, ERRORS_IN_95_PERCENT * sqrt(noise + self.model_error**2)))
        return losses

    def expected(self) -> float:
        return sum(best for best, *_ in self._samples) / len(self._samples)

    @staticmethod
    def result(results: Sequence[int], seat: int) -> float:
        return results[seat] - (sum(results) - results[seat]) / (len(results) - 1)

    def pieces(self, action: str) -> list[str]:
        return [word.partition("=")[0] for word in action.split()[1:] if action.startswith("play")]

    def kind(self, made: str) -> str:
        return "tiar-decision-bid" if self.view["phase"] == "bid" else "tiar-decision-play"

    def sample(self, actions: list[str]) -> list[float]:
        if self.solved:
            return [self._making[action] / 100 - 1 for action in actions]
        results = []
        for outcome in self._trial.outcomes(actions):
            lost = [penalty(self.view["options"], short) for short in outcome]
            own = lost.pop(self.seat)
            results.append(sum(lost) / len(lost) - own)
        return results

    def merits(self, other: str | None) -> list[Remark]:
        return [remark(self.reason(self.best))]

    def faults(self, action: str) -> list[Remark]:
        return [remark(self.reason(action))]

    def reason(self, action: str) -> Message:
        view = self.view
        if len(view["legal"]) == 1 and view["phase"] != "bid":
            return message("tiar-coach-only-card")
        chance = self._making[action]
        if view["phase"] == "bid":
            heard = sum(bid or 0 for bid in view["bids"])
            return message("tiar-coach-why-bid", heard=heard, tricks=view["size"], chance=chance)
        wanted = view["bids"][self.seat] - view["won"][self.seat]
        if not 0 <= wanted <= len(view["hand"]):
            return message("tiar-coach-bid-lost")
        if not view["trick"]:
            key = "tiar-coach-why-lead"
        elif number_in(action) < max(play["value"] for play in view["trick"]):
            key = "tiar-coach-why-duck"
        else:
            key = "tiar-coach-why-over"
        return message(key, wanted=wanted, chance=chance)


ADVISER = TiarAdviser
