"""Fills in the playbook of Tiar's `expert` by policy iteration.

Seats play by the book. At each decision every choice is also played out, and the book then takes
the choice that did best in each situation.
"""

import argparse
import textwrap
from collections import defaultdict
from pathlib import Path

from teahouse.core.rng import Rng
from teahouse.tiar.bots import playbook
from teahouse.tiar.bots.playbook import FOOL_HIGH, Playout
from teahouse.tiar.cards import FOOL, PACK

# Making one's own bid is worth this many rivals drowned.
OWN_WEIGHT = 4
EXPLORE = 0.04


class Learner:
    def __init__(self, seed: int) -> None:
        self.rng = Rng("playbook", seed)
        self.book = [0] * playbook.SITUATIONS
        self.totals: dict[int, list[float]] = defaultdict(lambda: [0.0] * 6)
        self.choices: dict[int, list[int]] = {}

    def note(self, situation: int, seat: int, outcomes: dict[int, list[int]]) -> int:
        self.choices[situation] = list(outcomes)
        for entry, short in outcomes.items():
            missed = sum(map(bool, short))
            self.totals[situation][entry] += missed - (OWN_WEIGHT + 1) * bool(short[seat])
        explores = self.rng.fraction() < EXPLORE
        return self.rng.pick(list(outcomes)) if explores else self.book[situation]

    def revise(self) -> None:
        for situation, totals in self.totals.items():
            self.book[situation] = max(self.choices[situation], key=totals.__getitem__)
            totals[:] = [0.8 * total for total in totals]

    def play_hand(self) -> None:
        players, size = self.rng.pick((2, 3, 4, 4, 4, 4)), self.rng.pick((2, 3, 3, 4, 4, 5, 5, 5))
        pack = self.rng.shuffled(PACK)
        now = Playout([sorted(pack[s * size : (s + 1) * size]) for s in range(players)], [], 0)
        bids: list[int] = []
        for seat in range(players):
            outcomes = {bid: self._after_bids(now, [*bids, bid]) for bid in range(size + 1)}
            bids.append(self.note(self._bid_situation(now, bids), seat, outcomes))
        now.wanted = bids
        while len(hand := now.hands[now.seat]) > 1:
            seat = now.seat
            scarce = playbook.is_scarce(now.wanted, seat, len(hand))
            seen = hand, now.wanted[seat], now.best, now.behind, now.strengths[seat], scarce
            entries = [*range(len(hand)), *([FOOL_HIGH] if hand[0] == FOOL else [])]
            outcomes = {entry: now.finish(self.book, entry) for entry in entries}
            self._play(now, self.note(playbook.play_situation(*seen), seat, outcomes))

    def _bid_situation(self, now: Playout, bids: list[int]) -> int:
        hand, strength = now.hands[len(bids)], now.strengths[len(bids)]
        return playbook.bid_situation(len(now.hands), len(hand), bids, strength, hand[0] == FOOL)

    def _after_bids(self, now: Playout, bids: list[int]) -> list[int]:
        while len(bids) < len(now.hands):
            bids.append(self.book[self._bid_situation(now, bids)])
        now.wanted = bids
        return now.finish(self.book)

    def _play(self, now: Playout, entry: int) -> None:
        players, hand = len(now.hands), now.hands[now.seat]
        value = playbook.value_of(hand, entry)
        now.strengths[now.seat] -= playbook.STRENGTH[players][hand.pop(entry % FOOL_HIGH)]
        if value > now.best:
            now.best, now.winner = value, now.seat
        now.seat, now.behind = (now.seat + 1) % players, now.behind - 1
        if now.behind < 0:
            now.wanted[now.winner] -= 1
            now.seat, now.best, now.behind = now.winner, -1, players - 1


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.tiar", description=__doc__)
    parser.add_argument("--passes", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    learner = Learner(args.seed)
    for done in range(args.passes):
        # Early passes learn from poor play, so they are kept short.
        for _ in range(1000 + 1100 * done):
            learner.play_hand()
        learner.revise()
    text = "".join(map(str, learner.book))
    Path(playbook.__file__).with_name(playbook.FILE).write_text(
        "\n".join(textwrap.wrap(text, 96)) + "\n"
    )


if __name__ == "__main__":
    main()
