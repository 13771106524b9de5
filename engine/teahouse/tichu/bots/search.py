"""Weighs moves against one another, by playing the round out on deals that fit the play so far."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from ...core.resumable import Resumable
from ...core.rng import Rng
from ..rules.seats import partner, team
from ..rules.state import ALL_BUT_ONE, GIFT, STAKES, TAKE
from ..sim.determinize import Knowledge, move_of
from ..sim.position import Position
from ..typed_dicts import TichuView
from .beliefs import Beliefs
from .playouts import first_bound, play_out
from .utility import round_worth

# The figures below are in points, and were fitted to what moves came to on the true deals.
# How far a move's true worth usually is from its prior.
USUAL_PRIOR_DEVIATION = 22
# Even many playouts get only so much weight: the playout policy is not the expert.
_MAX_PLAYOUT_WEIGHT = 0.75
# A few playouts may agree by luck, so one more is assumed to have differed by this much.
_PSEUDO_SAMPLE = 80
# A move is given up when it trails by so many times what more playouts might yet change.
_CONFIDENCE_WIDTH = 1.1
# What a partner minds, beyond the points, if this seat goes out ahead of their call.
_SPOILED_CALL_PENALTY = 250
_DEALS_A_BATCH = 4
_DEALS_FOR_A_WISH = 20
# Sampling a deal takes about as long as scoring so many moves.
_COST_OF_A_DEAL = 15


class Outcome(NamedTuple):
    worth: int
    end: Position
    # Who led the next trick, if there was one.
    leader: int | None


class Candidate:
    def __init__(
        self,
        *actions: str | None,
        prior: float = 0,
        prior_deviation: float = USUAL_PRIOR_DEVIATION,
        bias: float = 0,
        margin: float = 0,
    ) -> None:
        """`actions`: what the seat does now, or None to stay quiet, and any that follow at once.

        The rest are in points, against the move that it is weighed with. `prior` is its gain
        before any playout, `bias` how much playouts overrate it, and `margin` how much it
        must gain to be chosen.
        """
        self.actions, self.action = actions, actions[0]
        self.prior, self.prior_deviation = prior, prior_deviation
        self.bias, self.margin = bias, margin
        self.outcomes: list[Outcome] = []


class Estimate(NamedTuple):
    gain: float
    # How much another set of deals would move it, and how much more deals still might.
    standard_error: float
    remaining_error: float


def estimate(candidate: Candidate, gains: Sequence[float]) -> Estimate:
    """Blends the prior with the gain in each playout, weighting each by its precision."""
    if not gains:
        return Estimate(
            candidate.prior,
            candidate.prior_deviation,
            candidate.prior_deviation * sqrt(_MAX_PLAYOUT_WEIGHT),
        )
    count = len(gains)
    mean = sum(gains) / count
    noise = (sum((gain - mean) ** 2 for gain in gains) + _PSEUDO_SAMPLE**2) / count**2
    mean -= candidate.bias
    # A large gain is itself a sign that the prior was far off.
    variance = candidate.prior_deviation**2 + (mean / 2) ** 2
    weight = _MAX_PLAYOUT_WEIGHT * variance / (variance + noise)
    gain = weight * mean + (1 - weight) * candidate.prior
    return Estimate(gain, weight * sqrt(noise), sqrt(variance * (_MAX_PLAYOUT_WEIGHT - weight)))


class Search:
    """One decision of one seat."""

    def __init__(self, view: TichuView, knowledge: Knowledge, rng: Rng, budget: float) -> None:
        """`budget` is counted in moves scored."""
        self._view, self._rng, self._left = view, rng, budget
        self._beliefs = Beliefs(knowledge)

    def has_work_left(self) -> bool:
        return self._left > 0

    def try_on_a_deal(self, candidates: Sequence[Candidate]) -> Resumable[None]:
        world = self._beliefs.sample_position(self._rng)
        self._left -= _COST_OF_A_DEAL
        for candidate in candidates:
            end = world.copy()
            for action in candidate.actions:
                apply_action(self._view, end, action)
            leader, cost = play_out(end)
            self._left -= cost
            candidate.outcomes.append(Outcome(round_worth(self._view, end), end, leader))
            yield

    def best(self, favourite: Candidate, rivals: Sequence[Candidate]) -> Resumable[Candidate]:
        """Plays on with those that could still come first, until one is left or work runs out."""
        while True:
            standings = {favourite: Estimate(0, 0, 0)}
            standings |= {rival: self._standing(rival, favourite) for rival in rivals}
            leader = max(standings, key=lambda candidate: standings[candidate].gain)
            lead = standings[leader]
            contenders = [
                candidate
                for candidate, own in standings.items()
                if lead.gain - own.gain
                <= _CONFIDENCE_WIDTH * max(own.remaining_error, lead.remaining_error)
            ]
            if contenders == [leader] or not self.has_work_left():
                return leader
            rivals = [candidate for candidate in contenders if candidate is not favourite]
            for _ in range(_DEALS_A_BATCH):
                if self.has_work_left():
                    yield from self.try_on_a_deal([favourite, *rivals])

    def would_backfire(self, wish: str) -> Resumable[bool]:
        """Whether the seat's own side is likelier than the opponents to have to answer it."""
        balance = 0
        for _ in range(_DEALS_FOR_A_WISH):
            world = self._beliefs.sample_position(self._rng)
            apply_action(self._view, world, wish)
            if (bound := first_bound(world)) is not None:
                balance += 1 if team(bound) == team(self._view["seat"]) else -1
            yield
        return balance > 0

    def _standing(self, rival: Candidate, favourite: Candidate) -> Estimate:
        pairs = zip(rival.outcomes, favourite.outcomes, strict=True)
        found = estimate(rival, [self._utility(own) - self._utility(usual) for own, usual in pairs])
        return found._replace(gain=found.gain - rival.margin)

    def _utility(self, outcome: Outcome) -> int:
        seat, end = self._view["seat"], outcome.end
        spoils_call = end.out[0] == seat and end.stakes[partner(seat)] and not end.stakes[seat]
        return outcome.worth - (_SPOILED_CALL_PENALTY if spoils_call else 0)


def apply_action(view: TichuView, world: Position, action: str | None) -> None:
    """Takes the seat's action in a sampled deal, once play has begun."""
    verb, *operands = (action or "quiet").split()
    if verb == "tichu":
        world.stakes[view["seat"]] = STAKES[verb]
    if verb in ("play", "pass", "wish"):
        world.step(move_of(str(action), world.top))
    elif view["phase"] in (TAKE, GIFT):
        world.close_trick(world.owner, int(*operands) if verb == "dragon" else None)
        double_victory = len(world.out) == 2 and world.out[0] == partner(world.out[1])
        world.over = double_victory or len(world.out) == ALL_BUT_ONE
    else:
        (world.turn,) = view["waiting"]
