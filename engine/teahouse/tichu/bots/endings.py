"""The last cards of a round: search checks the bot's favourite move, and may overrule it."""

from contextlib import suppress
from functools import partial
from math import sqrt

from ...core.resumable import Resumable
from ...core.rng import Rng
from ..rules.seats import team
from ..rules.state import ALL_BUT_ONE, GIFT
from ..sim.choices import Move
from ..sim.determinize import Knowledge
from ..sim.position import Position
from ..sim.solver import Ending, OutOfWorkError, Solver
from ..typed_dicts import TichuView
from .utility import round_worth

# Less than any card's points: all else being equal, it is better not to be last.
_NOT_LAST = 1
_BEYOND_REACH = 10**6

# The positions that a decision may look at.
_BUDGET = 5_000
_BUDGET_IF_SOLVABLE = 160_000
# With no work allowed, so much of the budget is left, for the plainest endings.
_LEAST_WORK = 0.05
# Hidden cards are searched when the hands have no more than so many between them.
_FEW_CARDS = 12
_FEWEST_DEALS, _MOST_DEALS = 10, 100
# In a position that was set up, the one other hand is a few of very many unseen cards. The order of
# the last leads then tells in only a few deals.
_MOST_DEALS_OF_ONE_HAND = 400
# Sampling a deal takes about as long as looking at so many positions.
_COST_OF_A_DEAL = 15

# Open hands flatter a plan that needs to know the cards, so the evidence must be clear. A rival
# either never does worse and does better in so many deals, or gains so many points beyond doubt.
_CLEAR_WINS = 3
_CLEAR_GAIN = 3
_CONFIDENCE_WIDTH = 2


class EndingSearch:
    """One decision of one seat."""

    def __init__(
        self, view: TichuView, knowledge: Knowledge, rng: Rng, work: float, solvable_cards: int
    ) -> None:
        """Two last hands with no more than `solvable_cards` are worth solving at some length."""
        self._view, self._knowledge, self._rng = view, knowledge, rng
        self._all_known = all_is_known(view, knowledge)
        solvable = len(view["out"]) > 1 and sum(view["counts"]) <= solvable_cards
        self._most_deals = _MOST_DEALS_OF_ONE_HAND if solvable else _MOST_DEALS
        budget = (_BUDGET_IF_SOLVABLE if solvable else _BUDGET) * max(work, _LEAST_WORK)
        self._solver = Solver(partial(_ending_worth, view), team(view["seat"]), budget)

    def best(self, favourite: Move, moves: list[Move]) -> Resumable[Move]:
        """The favourite, unless another move is shown to be better."""
        if self._all_known:
            return (yield from self._best_when_known(favourite, moves))
        if sum(self._view["counts"]) > _FEW_CARDS or len(moves) == 1:
            return favourite
        gains = yield from self._gains(favourite, [move for move in moves if move != favourite])
        clear = [move for move in gains if _is_clearly_better(gains[move])]
        return max(clear, key=lambda move: sum(gains[move]), default=favourite)

    def _best_when_known(self, favourite: Move, allowed: list[Move]) -> Resumable[Move]:
        """Halves the range of what the position may be worth, so that if work runs out, only small
        gains are missed. No call is open with two seats left, so manners limit only the wishes."""
        ending, best, solve = self._sample_ending(), favourite, self._solver.solve
        moves = allowed if ending.wishing else ending.moves()
        after = {move: ending.after(move) for move in (favourite, *moves)}
        with suppress(OutOfWorkError):
            # Limits that nothing reaches get a bound with no search.
            sure = yield from solve(after[best], ceiling=-_BEYOND_REACH)
            at_most = {}
            for move in after:
                at_most[move] = yield from solve(after[move], floor=_BEYOND_REACH)
            while rivals := [move for move in after if move != best and at_most[move] > sure]:
                aim = (sure + max(at_most[move] for move in rivals)) // 2 + 1
                for move in (best, *rivals):
                    if at_most[move] < aim:
                        continue
                    value = yield from solve(after[move], aim - 1, aim)
                    if value >= aim:
                        best, sure = move, value
                        break
                    at_most[move] = value
        return best

    def _gains(self, favourite: Move, rivals: list[Move]) -> Resumable[dict[Move, list[float]]]:
        """What each rival gains on the favourite, deal by deal. Hopeless ones drop out."""
        solver = self._solver
        gains: dict[Move, list[float]] = {move: [] for move in rivals}
        with suppress(OutOfWorkError):
            while gains and len(next(iter(gains.values()))) < self._most_deals:
                solver.spend(_COST_OF_A_DEAL)
                ending = self._sample_ending()
                usual = yield from solver.solve(ending.after(favourite))
                values = {}
                for move in gains:
                    values[move] = yield from solver.solve(ending.after(move))
                for move, value in values.items():
                    gains[move].append(value - usual)
                    if _is_hopeless(gains[move]):
                        del gains[move]
        return gains

    def _sample_ending(self) -> Ending:
        ending = Ending.of(
            self._knowledge.sample_position(self._rng), giving=self._view["phase"] == GIFT
        )
        ending.over = len(ending.out) == ALL_BUT_ONE
        return ending


def _ending_worth(view: TichuView, end: Position) -> int:
    return round_worth(view, end) + (0 if end.hands[view["seat"]] else _NOT_LAST)


def all_is_known(view: TichuView, knowledge: Knowledge) -> bool:
    """In a position that was set up, some unseen cards are in nobody's hand."""
    held_by_others = sum(view["counts"][other] for other in knowledge.others)
    return len(view["out"]) > 1 and held_by_others == knowledge.unseen.bit_count()


def _is_hopeless(gains: list[float]) -> bool:
    return len(gains) >= _FEWEST_DEALS // 2 and sum(gains) < 0


def _is_clearly_better(gains: list[float]) -> bool:
    deals = len(gains)
    if deals < _FEWEST_DEALS:
        return False
    if min(gains) >= 0 and sum(gain > 0 for gain in gains) >= _CLEAR_WINS:
        return True
    mean = sum(gains) / deals
    variance = sum((gain - mean) ** 2 for gain in gains) / (deals - 1)
    return mean - _CONFIDENCE_WIDTH * sqrt(variance / deals) >= _CLEAR_GAIN
