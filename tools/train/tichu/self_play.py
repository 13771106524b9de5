"""The policy learns from self-play, by PPO with an entropy bonus.

The critic sees all four hands, which takes most of the luck out of each advantage. The policy's
second output learns the chance that a call is made.
"""

import random
from collections import deque
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from . import models
from .layout import Player, Question
from .models import CALL_LOG_ODDS, POINTS_A_UNIT, SCORE, Weights
from .tables import ON_GPU, Batch, Tables

POLICY_RATE, CRITIC_RATE = 4e-4, 4e-4
_WEIGHT_DECAY, _BETAS, _EPSILON = 0.02, (0.9, 0.998), 1e-7
# The share of its first rate that is left at the end.
_LAST_RATE = 0.005
_WARM_UP_UPDATES = 200
# Returns are worked out after so many questions, looking ahead by TD(lambda).
_ROLLOUT, _LAMBDA = 24, 0.8
_CLIP = 0.2
_FIRST_ENTROPY_BONUS, _LAST_ENTROPY_BONUS = 0.015, 0.002
# A pull towards an even choice, which keeps every move within reach of a second try.
_EVENNESS = 0.0006
_CALL_WEIGHT = 0.5
# The policy plays with rounded weights from this share of its training on.
_ROUNDED_FROM = 0.8
# A copy of the policy joins the past opponents after so many updates.
_UPDATES_A_COPY = 4000


class Experience(NamedTuple):
    """One batch of questions, and what came of them."""

    batch: Batch
    outcomes: Batch
    values: Tensor
    returns: Tensor


class _Rollouts:
    """Some tables, and their questions that have not been learned from yet."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.unlearned: deque[Experience] = deque()
        self._asked: list[tuple[Batch, Tensor]] = []
        self._outcomes: list[Batch] = []

    def play(self, policy: Weights, past: Weights, critic: Weights) -> None:
        """Answers one question at each table."""
        batch = self.tables.questions()
        if self._asked:
            self._outcomes.append(self.tables.outcomes())
        past_answers = models.policy_outputs(past, batch, batch.moves_with_others)
        self.tables.answer(models.policy_outputs(policy, batch), past_answers)
        values = models.critic_values(critic, batch)
        if len(self._asked) == _ROLLOUT:
            self._close_rollout(values)
        self._asked.append((batch, values))

    def _close_rollout(self, ahead: Tensor) -> None:
        for (batch, values), outcomes in reversed([*zip(self._asked, self._outcomes, strict=True)]):
            returns = torch.where(
                outcomes.ended[:, None] > 0, outcomes.rewards / POINTS_A_UNIT, ahead
            )
            self.unlearned.append(Experience(batch, outcomes, values, returns))
            is_move = batch.question[:, None] < Question.CALL
            ahead = torch.where(is_move, values.lerp(returns, _LAMBDA), returns)
        self._asked, self._outcomes = [], []


def _optimisers(weights: Weights, rate: float) -> list[torch.optim.Optimizer]:
    """Muon for the hidden layers' matrices, where it gained more than Adam in the same time."""
    *hidden, last = (part.requires_grad_() for part in weights)
    matrices = [part for part in hidden if part.ndim > 1]
    others = [*(part for part in hidden if part.ndim == 1), last]
    return [
        torch.optim.Muon(matrices, rate, _WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, rate, _BETAS, _EPSILON, _WEIGHT_DECAY, fused=ON_GPU),
    ]


class SelfPlay:
    def __init__(
        self, policy: Weights, critic: Weights, past: Weights, tables: int, seed: int
    ) -> None:
        self.policy, self.critic, self.updates = policy, critic, 0
        self._league, self._rng = [past, models.frozen(policy)], random.Random(seed)
        # The simulator plays one set on while the networks attend to the other.
        self._sets = deque(_Rollouts(Tables(tables, 2 * seed + half)) for half in range(2))
        self._optimisers = [*_optimisers(policy, POLICY_RATE), *_optimisers(critic, CRITIC_RATE)]
        self._past = past
        self.rounds = torch.zeros((), dtype=torch.long, device=policy[0].device)
        self.entropy = self.critic_error = torch.zeros(())

    def close(self) -> None:
        for rollouts in self._sets:
            rollouts.tables.close()

    def step(self, done: float, *, only_critic: bool = False) -> None:
        """One question at half of the tables, and one update. `done` runs from 0 to 1."""
        self._sets.rotate()
        rollouts = self._sets[0]
        policy = models.rounded("policy", self.policy) if done >= _ROUNDED_FROM else self.policy
        with torch.no_grad():
            rollouts.play(policy, self._past, self.critic)
        if not rollouts.unlearned:
            return
        experience = rollouts.unlearned.pop()
        loss = self._critic_loss(experience)
        if not only_critic:
            bonus = _FIRST_ENTROPY_BONUS + done * (_LAST_ENTROPY_BONUS - _FIRST_ENTROPY_BONUS)
            loss = loss + self._policy_loss(policy, experience, bonus)
        loss.backward()
        self._update(min(1, (self.updates + 1) / _WARM_UP_UPDATES) * (1 - done + _LAST_RATE))
        self.rounds += experience.outcomes.ended.sum()

    def _update(self, share_of_rate: float) -> None:
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * share_of_rate
            optimiser.step()
            optimiser.zero_grad()
        self.policy[0].detach().clamp_(-1, 1)
        self.updates += 1
        if self.updates % _UPDATES_A_COPY == 0:
            self._league.append(models.frozen(self.policy))
        if self.updates % (_UPDATES_A_COPY // 10) == 0:
            self._past = self._rng.choice(self._league)

    def _critic_loss(self, experience: Experience) -> Tensor:
        errors = (
            (models.critic_values(self.critic, experience.batch) - experience.returns)
            .square()
            .mean(1)
        )
        loss = (errors * (experience.batch.question < Question.CALL)).mean()
        self.critic_error = loss.detach()
        return loss

    def _policy_loss(self, policy: Weights, experience: Experience, entropy_bonus: float) -> Tensor:
        batch, outcomes, values, returns = experience
        outputs, question = models.policy_outputs(policy, batch), batch.question
        log_chances = models.log_chances(outputs[:, SCORE], batch)
        learns = (question < Question.CALL) & (batch.player == Player.LEARNER)

        advantage = (returns - values).gather(1, batch.seat[:, None].long()).squeeze(1) * learns
        ratio = log_chances.index_select(0, outcomes.chosen).exp() / outcomes.chance
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage).sum()

        table = batch.table_of_move[: batch.moves]
        counted = log_chances * learns[table]
        entropy = -(log_chances.exp() * counted).sum()
        move_counts = torch.zeros_like(advantage).index_add_(0, table, torch.ones_like(counted))
        evenness = (counted / move_counts[table]).sum()
        self.entropy = entropy.detach() / learns.sum()

        call_loss = functional.binary_cross_entropy_with_logits(
            outputs[:, CALL_LOG_ODDS].index_select(0, outcomes.chosen),
            (question == Question.MADE_CALL).float(),
            (question > Question.CALL).float(),
            reduction="sum",
        )
        total = _CALL_WEIGHT * call_loss - gain - entropy_bonus * entropy - _EVENNESS * evenness
        return total / len(question)
