"""The small networks learn by watching the policy play.

The playout policy copies its moves, the belief reads its hands, and the value copies its critic.
"""

from collections import deque
from math import factorial

import torch
from torch import Tensor
from torch.nn import functional

from teahouse.tichu.bots import beliefs, playout_policy
from teahouse.tichu.bots.clues import Clue
from teahouse.tichu.bots.input_layout import COUNT_ROWS, RANKS, SUITS
from teahouse.tichu.sim.position import HAND_SIZE

from . import models
from .layout import OTHER_SEATS, Player, Question
from .models import SCORE, Weights
from .tables import DEVICE, ON_GPU, Batch, Tables

_RATE, _WEIGHT_DECAY, _WARM_UP_UPDATES = 2e-3, 0.02, 100
# The playout policy copies a policy that is this much surer of its moves.
_SHARPNESS = 1.3
# Counting deals is slow, so the belief learns from one table in so many.
_BELIEF_STRIDE = 8
_SHAPES: dict[str, list[tuple[int, ...]]] = {
    "playout_policy": [(playout_policy.Row.ROWS, playout_policy.WIDE)],
    "belief": [(Clue.ROWS, beliefs.WIDE), (COUNT_ROWS, beliefs.WIDE)],
    "value": models.network_shapes("value"),
}
# Of a rank, a seat holds from none to all.
_COUNTS = torch.arange(SUITS + 1, device=DEVICE)
_FACTORIALS = torch.tensor([factorial(count) for count in range(SUITS + 1)], device=DEVICE)


def _playout_loss(weights: Weights, batch: Batch, scores: Tensor) -> Tensor:
    (first,) = weights
    shared = models.summed(first, batch.playout_table_rows).index_select(0, batch.table_of_move)
    levels = models.summed(first, batch.playout_move_rows).add_(shared).relu_().float()
    # Even units count for a move, and odd ones against it.
    own = models.log_chances(levels[:, ::2].sum(1) - levels[:, 1::2].sum(1), batch)
    wanted = models.log_chances(_SHARPNESS * scores, batch)
    is_play = batch.question == Question.PLAY
    divergences = wanted.exp() * (wanted - own) * is_play[batch.table_of_move[: batch.moves]]
    return divergences.sum() / is_play.sum().clamp(min=1)


def _belief_loss(weights: Weights, batch: Batch) -> Tensor:
    """The log of how many deals there are, each weighted by its odds against the true one."""
    first, last = weights
    held, known = batch.held[::_BELIEF_STRIDE].long(), batch.known[::_BELIEF_STRIDE].long()
    levels = models.summed(first, batch.clue_rows[::_BELIEF_STRIDE].flatten(0, 1)).relu_().float()
    # By seat, rank and cards held. Holding none scores 0.
    scores = functional.pad((levels @ last.T).view(-1, OTHER_SEATS, RANKS, SUITS), (1, 0))
    scores = scores - scores.gather(-1, held[..., None])
    # By seat, rank and hidden cards held.
    odds = scores.gather(-1, (known[..., None] + _COUNTS).clamp(max=SUITS)).exp() / _FACTORIALS
    hidden = held - known
    return _weight_of_deals(odds, hidden.sum(1), hidden.sum(2)).log().mean()


def _weight_of_deals(odds: Tensor, by_rank: Tensor, by_seat: Tensor) -> Tensor:
    """Of all the ways to deal each rank's hidden cards that give every seat its number."""
    first, second, third = odds.unbind(1)
    to_third = by_rank[..., None, None] - _COUNTS[:, None] - _COUNTS
    third = third.gather(-1, to_third.clamp(min=0).flatten(2)).view(to_third.shape) * (
        to_third >= 0
    )
    # By rank, and by the cards that go to the first and to the second seat, most first.
    splits = (first[..., None] * second[..., None, :] * third).flip(-1, -2)
    # By how many cards those two seats hold so far.
    ways = odds.new_zeros(len(odds), HAND_SIZE + 1, HAND_SIZE + 1)
    ways[:, 0, 0] = 1
    for split in splits.unbind(1):
        padded = functional.pad(ways, (SUITS, 0, SUITS, 0))
        before = padded.unfold(1, SUITS + 1, 1).unfold(2, SUITS + 1, 1)
        ways = (before * split[:, None, None]).sum((-1, -2))
    return ways[torch.arange(len(ways), device=DEVICE), by_seat[:, 0], by_seat[:, 1]]


def _value_loss(weights: Weights, batch: Batch, values: Tensor) -> Tensor:
    first, *rest = weights
    own = models.dense_layers(models.summed(first, batch.open_rows), rest)[:, 0]
    # An opponent's value, unlike the seat's own, has none of its penalty for spoiling a call.
    wanted = -values.gather(1, batch.seat[:, None].long() ^ 1).squeeze(1)
    counted = (batch.question < Question.CALL) & (batch.player == Player.LEARNER)
    return ((own - wanted).square() * counted).mean()


class Imitation:
    def __init__(
        self, policy: Weights, critic: Weights, past: Weights, tables: int, seed: int
    ) -> None:
        self._policy, self._critic, self._past = policy, critic, past
        self.students = {name: models.shipped(name, shapes) for name, shapes in _SHAPES.items()}
        parameters = [part.requires_grad_() for each in self.students.values() for part in each]
        self._optimiser = torch.optim.AdamW(
            parameters, _RATE, weight_decay=_WEIGHT_DECAY, fused=ON_GPU
        )
        self._sets = deque(Tables(tables, 2 * seed + half, for_imitation=True) for half in range(2))
        self._updates = 0
        self.rounds = torch.zeros((), dtype=torch.long, device=DEVICE)
        self.losses: dict[str, Tensor] = {}

    def step(self, done: float) -> None:
        """One question at half of the tables, and one update. `done` runs from 0 to 1."""
        self._sets.rotate()
        tables = self._sets[0]
        with torch.no_grad():
            batch = tables.questions()
            self.rounds += tables.outcomes().ended.sum()
            outputs = models.policy_outputs(self._policy, batch)
            tables.answer(
                outputs, models.policy_outputs(self._past, batch, batch.moves_with_others)
            )
            values = models.critic_values(self._critic, batch)
        weights = {name: models.rounded(name, each) for name, each in self.students.items()}
        self.losses = {
            "playout_policy": _playout_loss(weights["playout_policy"], batch, outputs[:, SCORE]),
            "belief": _belief_loss(weights["belief"], batch),
            "value": _value_loss(weights["value"], batch, values),
        }
        torch.stack([*self.losses.values()]).sum().backward()
        self._updates += 1
        warmth = min(1, self._updates / _WARM_UP_UPDATES)
        self._optimiser.param_groups[0]["lr"] = _RATE * warmth * (1 - done)
        self._optimiser.step()
        self._optimiser.zero_grad()
