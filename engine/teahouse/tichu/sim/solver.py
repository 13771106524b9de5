"""Best play to the end of a round with every hand open, by alpha-beta search."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from math import inf

from ...core.resumable import Resumable
from ..rules.cards import DOG, DRAGON, OF_RANK, PHOENIX, RANKS, points
from ..rules.seats import next_seat, partner, previous_seat, team
from .choices import BOMB, GIVE_NEXT, GIVE_PREVIOUS, NOTHING, WISH, Move, plays
from .duel import Duel, point_range, with_phoenix
from .position import SEATS, Position

# The Dragon's trick, given to an opponent.
TRICK_TO_NEXT, TRICK_TO_PREVIOUS = Move(GIVE_NEXT, 0, 0, 0), Move(GIVE_PREVIOUS, 0, 0, 0)
RECEIVER = {TRICK_TO_NEXT: next_seat, TRICK_TO_PREVIOUS: previous_seat}
# Points come in fives.
_POINT_STEP = 5
# Setting up a duel takes about as long as looking at so many positions.
_COST_OF_A_DUEL = 4
_POSITIONS_A_STEP = 1000
_NO_BOUNDS = (-inf, inf, None)


class OutOfWorkError(Exception):
    """The solver has looked at as many positions as it may."""


class _TimeToYield(Exception):
    """The solver has looked at as many positions as it may in one step."""


class Ending(Position):
    """A position that is quick to branch. With two seats left it has more of the rules' choices."""

    __slots__ = ("giving",)
    # Whether the seat on turn has won with the Dragon, and must give the trick away.
    giving: bool

    @classmethod
    def of(cls, position: Position, giving: bool) -> "Ending":
        ending, source = cls.__new__(cls), position.copy()
        for name in Position.__slots__:
            setattr(ending, name, getattr(source, name))
        ending.giving = giving
        return ending

    def after(self, move: Move) -> "Ending":
        twin = Ending.__new__(Ending)
        twin.hands, twin.taken, twin.out = self.hands[:], self.taken[:], self.out[:]
        twin.turn, twin.owner, twin.top, twin.pot = self.turn, self.owner, self.top, self.pot
        twin.wish, twin.wishing, twin.over = self.wish, self.wishing, self.over
        twin.stakes, twin.gifts_made = self.stakes, self.gifts_made
        # Only the networks read these notes, so every branch may write on the same ones.
        twin.played, twin.refused, twin.led = self.played, self.refused, self.led
        twin.giving = False
        if self.giving and move in RECEIVER:
            twin.close_trick(self.owner, RECEIVER[move](self.owner))
        else:
            twin.step(move)
        return twin

    def close_trick(self, leader: int, receiver: int | None = None) -> None:
        if receiver is None and self.top.cards == DRAGON and self.is_duel():
            self.giving, self.turn = True, self.owner
        else:
            super().close_trick(leader, receiver)

    def is_duel(self) -> bool:
        """Whether the round has come down to one seat of each team."""
        return len(self.out) > 1 and self.out[1] != partner(self.out[0])

    def moves(self) -> list[Move]:
        hand = self.hands[self.turn]
        if self.giving:
            # A bomb on one's own Dragon keeps the trick.
            may_bomb = self.is_duel() and not self.over
            bombs = [move for move in plays(hand, self.top) if may_bomb and move.kind == BOMB]
            return [*RECEIVER, *bombs]
        if self.wishing:
            others = sum(self.hands) ^ hand
            held = [rank for rank in RANKS if others & OF_RANK[rank]]
            return [Move(WISH, 0, rank, 0) for rank in (0, *held)]
        moves = super().moves()
        if hand & PHOENIX and self.is_duel():
            moves += [swap for move in moves for swap in with_phoenix(move, self.wish)]
        return moves

    def is_plain_duel(self) -> bool:
        """Whether `Duel` can take over: it begins at a turn, with no other seat's play on top."""
        if not self.is_duel() or self.giving or self.wishing:
            return False
        return self.top is NOTHING or bool(self.hands[self.owner])

    def chaser_and_other(self) -> tuple[int, int]:
        first, second = self.out
        return partner(second), partner(first)

    def ended(self, chasers_points: int | None) -> Position:
        """The end of a duel in which the chaser goes out with so many points, or is last."""
        (chaser, other), end = self.chaser_and_other(), Position([0] * SEATS)
        end.stakes, end.taken = self.stakes, self.taken[:]
        end.out = [*self.out, other if chasers_points is None else chaser]
        # Any card without points will do to mark the last seat.
        end.hands[chaser if chasers_points is None else other] = DOG
        end.taken[chaser] = chasers_points or 0
        end.taken[other] += self.taken[chaser] + self.pot + points(sum(self.hands))
        end.taken[other] -= end.taken[chaser]
        return end


class Solver:
    """Remembers what it has solved, and counts the positions that it looks at."""

    def __init__(self, worth: Callable[[Position], int], side: int, budget: float) -> None:
        """`worth` is what a finished round comes to for that team."""
        self._worth, self._side = worth, side
        self._left = self._left_at_step_end = budget
        # For each position: the least and the most that it is worth, and its best move so far.
        self._solved: dict[tuple[object, ...], tuple[float, float, Move | None]] = {}
        self._moves: dict[tuple[object, ...], list[Move]] = {}
        self._duels: dict[bool, Duel] = {}

    def spend(self, positions: int) -> None:
        self._left -= positions
        if self._left < 0:
            raise OutOfWorkError

    def solve(self, ending: Ending, floor: float = -inf, ceiling: float = inf) -> Resumable[float]:
        """Its worth with best play. A result at or below `floor` is the most that it may be, and
        one at or above `ceiling` the least. Each step starts again from the top, and is soon back
        where the last one stopped, thanks to what has been remembered."""
        while True:
            yield
            self._left_at_step_end = self._left - _POSITIONS_A_STEP
            with suppress(_TimeToYield):
                return self._value(ending, floor, ceiling)

    def _look(self, positions: int) -> None:
        self.spend(positions)
        if self._left < self._left_at_step_end:
            raise _TimeToYield

    def _value(self, ending: Ending, floor: float, ceiling: float) -> float:
        """Its worth with best play. A result at or past either limit says only that much."""
        self._look(1)
        if ending.over and not ending.giving:
            return self._worth(ending)
        if ending.is_plain_duel():
            return self._duel_value(ending, floor, ceiling)
        moves = self._likeliest_first(ending)
        if len(moves) == 1:
            return self._value(ending.after(moves[0]), floor, ceiling)

        top = ending.top
        trick = top is not NOTHING and (top.kind, top.size, top.rank, ending.owner, ending.pot)
        owed = ending.turn, ending.wish, ending.wishing, ending.giving
        key = (*ending.hands, *ending.taken, *ending.out, trick, owed)
        least, most, tried = self._solved.get(key, _NO_BOUNDS)
        if least >= ceiling or least == most:
            return least
        if most <= floor:
            return most
        if tried:
            moves = [tried, *(move for move in moves if move != tried)]

        floor, ceiling = max(floor, least), min(ceiling, most)
        best, choice = self._best(ending, moves, floor, ceiling)
        self._solved[key] = (
            best if best > floor else least,
            best if best < ceiling else most,
            choice,
        )
        return best

    def _duel_value(self, ending: Ending, floor: float, ceiling: float) -> float:
        """Halves the list of results, from the chaser's worst to its best, until one is left."""
        self._look(_COST_OF_A_DUEL)
        chaser, _ = ending.chaser_and_other()
        fewest, most = point_range(sum(ending.hands), ending.pot)
        banked = ending.taken[chaser]
        totals = range(banked + fewest, banked + most + 1, _POINT_STEP)
        results = [*(n for n in totals if n < 0), None, *(n for n in totals if n >= 0)]
        worth = cache(lambda result: self._worth(ending.ended(result)))
        while len(results) > 1:
            middle = len(results) // 2
            lower, higher = sorted((worth(results[middle - 1]), worth(results[middle])))
            if higher <= floor or lower >= ceiling:
                # No answer would matter, so the half that is nearer the limit stands for both.
                reached = (higher <= floor) == (team(chaser) == self._side)
            else:
                reached = self._chaser_reaches(ending, results[middle])
            results = results[middle:] if reached else results[:middle]
        return worth(results[0])

    def _chaser_reaches(self, ending: Ending, result: int | None) -> bool:
        chaser, other = ending.chaser_and_other()
        chaser_after_dog = next_seat(chaser) == other
        if chaser_after_dog not in self._duels:
            self._duels[chaser_after_dog] = Duel(self._look, chaser_after_dog)
        duel = self._duels[chaser_after_dog]
        duel.last_will_do = result is None or result < 0
        hands, need = ending.hands, (result or 0) - ending.taken[chaser]
        trick = ending.top, ending.wish, ending.pot
        return duel.reaches(hands[chaser], hands[other], ending.turn == chaser, *trick, need)

    def _best(
        self, ending: Ending, moves: list[Move], floor: float, ceiling: float
    ) -> tuple[float, Move]:
        ours = team(ending.turn) == self._side
        best, choice = -inf if ours else inf, moves[0]
        for move in moves:
            value = self._value(ending.after(move), floor, ceiling)
            if ours and value > best:
                best, choice, floor = value, move, max(floor, value)
            elif not ours and value < best:
                best, choice, ceiling = value, move, min(ceiling, value)
            if floor >= ceiling:
                break
        return best, choice

    def _likeliest_first(self, ending: Ending) -> list[Move]:
        """Long plays before short, and low before high: a good move early saves trying the rest."""
        if ending.giving or ending.wishing:
            return ending.moves()
        key = ending.hands[ending.turn], ending.top, ending.wish, len(ending.out)
        if key not in self._moves:
            self._moves[key] = sorted(ending.moves(), key=lambda move: (-move.size, move.rank))
        return self._moves[key]
