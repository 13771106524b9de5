"""Trains Tichu's networks further, from the weights in the engine, and writes them back.

It needs a C compiler with OpenMP, and PyTorch, which uses a GPU if there is one. The policy and
its critic learn first: stop that at any time, and the same command carries on from the last
checkpoint. Then the small networks learn by watching the policy.
"""

import argparse
import time
from pathlib import Path

import torch

from ..trainer import options
from . import models
from .imitation import Imitation
from .match import margin
from .models import POINTS_A_UNIT, Weights
from .self_play import SelfPlay
from .tables import DEVICE

# A new critic first learns by itself.
_CRITIC_UPDATES = 1500
_STEPS_A_LOOK, _SECONDS_A_REPORT = 50, 60
# No training table is dealt from this.
_MATCH_SEED = (1 << 32) - 1


def save(path: Path, policy: Weights, critic: Weights, rounds: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    torch.save((models.frozen(policy), models.frozen(critic), rounds), draft)
    draft.replace(path)


def train_policy(args: argparse.Namespace, start: Weights) -> tuple[Weights, Weights]:
    policy, critic, before = models.frozen(start), models.new_critic(), 0
    if args.checkpoint.exists():
        policy, critic, before = torch.load(args.checkpoint, DEVICE)
    training = SelfPlay(policy, critic, start, args.tables, seed=(args.seed + before) % (1 << 30))
    rounds, reported = before, time.monotonic()
    while rounds < args.rounds:
        for _ in range(_STEPS_A_LOOK):
            only_critic = not before and training.updates < _CRITIC_UPDATES
            training.step(rounds / args.rounds, only_critic=only_critic)
        rounds = before + int(training.rounds)
        if time.monotonic() - reported > _SECONDS_A_REPORT or rounds >= args.rounds:
            save(args.checkpoint, policy, critic, rounds)
            gain, error = margin(policy, start, args.tables // 2, _MATCH_SEED)
            print(
                f"{rounds:,} rounds: {gain:+.1f} ± {error:.1f} points a round over the start, "
                f"entropy {training.entropy:.3f}, "
                f"critic's error {POINTS_A_UNIT * training.critic_error**0.5:.1f}",
                flush=True,
            )
            reported = time.monotonic()
    training.close()
    return models.rounded("policy", models.frozen(policy)), models.frozen(critic)


def train_students(
    args: argparse.Namespace, policy: Weights, critic: Weights, start: Weights
) -> dict[str, Weights]:
    imitation = Imitation(policy, critic, start, args.tables // 2, args.seed)
    while (done := int(imitation.rounds) / args.watched) < 1:
        imitation.step(done)
    print(", ".join(f"{name}'s loss {loss.item():.3f}" for name, loss in imitation.losses.items()))
    return imitation.students


def main() -> None:
    parser = options("tichu", __doc__, 40_000_000)
    parser.add_argument("--watched", type=int, default=1_000_000, help="rounds for the second part")
    parser.add_argument("--tables", type=int, default=32_768, help="questions in one batch")
    args = parser.parse_args()
    torch.manual_seed(args.seed)
    start = models.shipped("policy", models.network_shapes("policy"))
    policy, critic = train_policy(args, start)
    for name, weights in {"policy": policy, **train_students(args, policy, critic, start)}.items():
        models.ship(name, weights)


if __name__ == "__main__":
    main()
