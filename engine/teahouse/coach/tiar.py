"""Coaching Tiar: the expert's playouts, counted in score cards against the other seats."""

from functools import cached_property
from math import sqrt

from ..core.game import Json, counted
from ..core.rng import Rng
from ..tiar.apply import penalty
from ..tiar.bots.expert import Trial
from ..tiar.bots.one_card import win_chance
from .adviser import Adviser

_CHANCE_SAMPLES = 400
# Real rivals spoil more doubtful bids than those in playouts do, the more so the longer the hand.
_SPOILED_A_CARD = 0.03


class TiarAdviser(Adviser):
    unit = "score cards"
    decimals = 2
    model_error = 0.025

    def __init__(self, view: Json, rng: Rng) -> None:
        super().__init__(view, rng)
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

    def describe(self, action: str) -> str:
        if action == "play":
            return "Play your card"
        return action.replace("play ", "Play the ").replace("=", " as ").replace("bid", "Bid")

    def shortlist(self, made: str) -> list[str]:
        return list(self.view["legal"])

    def samples(self) -> int:
        return 8 if self.solved else 800

    def sample(self, actions: list[str]) -> list[float]:
        if self.solved:
            return [self._making[action] / 100 - 1 for action in actions]
        results = []
        for outcome in self._trial.outcomes(actions):
            lost = [penalty(self.view["options"], short, 0) for short in outcome]
            results.append((sum(lost) - lost[self.seat]) / (len(lost) - 1) - lost[self.seat])
        return results

    def reason(self, action: str) -> str:
        view = self.view
        if len(view["legal"]) == 1 and view["phase"] != "bid":
            return "It is your only card."
        chance = self._making[action]
        if view["phase"] == "bid":
            heard = sum(bid or 0 for bid in view["bids"])
            others = f"The bids so far come to {heard} of {view['size']}"
            return f"{others}, and you would make this one about {chance}% of the time."
        wanted = view["bids"][self.seat] - view["won"][self.seat]
        if not 0 <= wanted <= len(view["hand"]):
            return "Your bid is lost, and this play is the likeliest to drown someone else."
        need = f"need {counted(wanted, 'more trick')}" if wanted else "want no more tricks"
        value = int(action.replace("=", " ").split()[-1])
        if not view["trick"]:
            how = "this lead"
        elif value < max(play["value"] for play in view["trick"]):
            how = "ducking with it"
        else:
            how = "playing over with it"
        return f"You {need}: {how} makes your bid about {chance}% of the time."


ADVISER = TiarAdviser
