"""Who makes the moves that no person chooses: bots, or a lesson's script."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from ..core.errors import IllegalAction
from ..core.game import spelling
from ..core.messages import Message, message
from ..core.registry import make_bot
from ..core.resumable import Resumable
from ..core.rng import Rng
from ..core.seating import BotFault, Player, is_level, next_move, player_named
from ..core.timeline import Timeline
from ..core.typed_dicts import Pause
from .concealing import answer_at_close

# Who plays a move for a bot that fails, in the order tried.
_STAND_INS = ("medium", "random")
_SEED_RANGE = 1 << 40
# These levels answer at once, and gain nothing by thinking ahead.
_QUICK_LEVELS = {"random", "easy"}
# Whose move stands for what a person is likely to do, and how many of their moves are tried.
_TYPICAL_LEVEL = "medium"
_MOST_GUESSES = 5


Conventions = dict[str, str | bool]
# A seat and its action.
Move = tuple[int, str]


class Occupant(TypedDict):
    """Who is in a seat. It has both a person and a level while a bot stands in for them."""

    person: bool
    level: str | None
    # What it has agreed with its partner, or None for the defaults.
    conventions: Conventions | None


class SeatFault(TypedDict):
    seat: int
    cause: Message


class Decision(NamedTuple):
    # None if the table waits for a person.
    move: Move | None
    # Bots that failed, and were stood in for.
    faults: list[SeatFault]


class ScriptStep(TypedDict):
    seat: int
    action: str
    # Whether the person makes it.
    taught: bool


class Autoplayer(ABC):
    # The seats that are sent updates, and those of them whose moves a person chooses.
    people: list[int]
    choosers: list[int]
    # The seats that a bot plays.
    bots: Sequence[int] = ()
    thinks_ahead = False

    @abstractmethod
    def decide(self, table: Timeline) -> Resumable[Decision]:
        """The next move. It depends on the table alone, not on when or how often it is asked."""

    def likely_moves(self, table: Timeline) -> Resumable[list[Move]]:
        """A few moves of a person who is waited for, the likeliest first."""
        yield
        return []

    def pause(self, table: Timeline, seat: int, action: str) -> Pause:
        return table.live.pause(table.state_at(-1), self.people, seat, action)

    def exposed(self, table: Timeline, seat: int, action: str) -> list[int]:
        """The people who must have had their chance to cut in before this move is made."""
        return []

    def check(self, table: Timeline, seat: int, action: str) -> None:  # noqa: B027
        """Raises IllegalAction for an action that the rules allow but this table does not."""


class Bots(Autoplayer):
    def __init__(self, seats: Sequence[Occupant], salt: int, *, concealed: bool = False) -> None:
        """The salt must tell nothing of the deal. If `concealed`, windows have a fixed length."""
        self._levels = {seat: level for seat, who in enumerate(seats) if (level := who["level"])}
        self.people = [seat for seat, who in enumerate(seats) if who["person"]]
        self.choosers = [seat for seat in self.people if seat not in self._levels]
        self._seats, self._salt, self._concealed = seats, salt, concealed
        self.bots = list(self._levels)
        slow_levels = set(self._levels.values()) - _QUICK_LEVELS
        # Someone else's bot cannot be interrupted, and may remember what it is shown.
        self.thinks_ahead = bool(slow_levels) and all(map(is_level, slow_levels))

    def decide(self, table: Timeline) -> Resumable[Decision]:
        faults: list[SeatFault] = []
        move = yield from self._bot_move(table, faults)
        return Decision(move or self._forced_move(table), faults)

    def likely_moves(self, table: Timeline) -> Resumable[list[Move]]:
        live = table.live
        seat = next((seat for seat in table.waiting() if seat in self.choosers), None)
        if seat is None:
            return []
        listed = filter(live.is_listed, table.legal(seat))
        actions = [action for action in listed if action not in live.free_actions]
        if len(actions) > 1:
            bot = make_bot(table.game, _TYPICAL_LEVEL)
            typical = yield from bot.think(table.view(seat))
            actions.sort(key=lambda action: (action != live.declining, action != typical))
        return [(seat, action) for action in actions[:_MOST_GUESSES]]

    def pause(self, table: Timeline, seat: int, action: str) -> Pause:
        if seat in self.choosers and self._is_in_window(table):
            return {"beats": 1, "window": True}
        return super().pause(table, seat, action)

    def exposed(self, table: Timeline, seat: int, action: str) -> list[int]:
        live, state = table.live, table.state_at(-1)
        if self._is_in_window(table):
            # A bot's sealed answer closes no window while a person's is missing.
            seats = live.asked(state) if seat in self.choosers else []
        else:
            seats = live.exposed(state, seat, action) if self._concealed else []
        return [other for other in seats if other in self.choosers]

    def seed_for(self, table: Timeline, seat: int) -> int:
        """The same for one decision, whatever the order in which others answer, or a reload."""
        decision = table.live.decision(table.state_at(-1), seat)
        return Rng("bots", self._salt, table.round_count, seat, decision).below(_SEED_RANGE)

    def _bot_move(self, table: Timeline, faults: list[SeatFault]) -> Resumable[Move | None]:
        levels = dict(self._levels)

        def bot_at(seat: int) -> Player:
            seed, conventions = self.seed_for(table, seat), self._seats[seat]["conventions"]
            return player_named(table.game, levels[seat], seed, conventions=conventions)

        while True:
            try:
                return (yield from next_move(table, levels, bot_at))
            except BotFault as fault:
                failed = levels[fault.seat]
                if failed == _STAND_INS[-1]:
                    raise
                faults.append({"seat": fault.seat, "cause": fault.cause})
                levels[fault.seat] = next(name for name in _STAND_INS if name != failed)

    def _is_in_window(self, table: Timeline) -> bool:
        return self._concealed and bool(table.live.asked(table.state_at(-1)))

    def _forced_move(self, table: Timeline) -> Move | None:
        if self._is_in_window(table):
            return answer_at_close(table.live, table.state_at(-1), table.waiting())
        for seat in self.people:
            if action := table.live.forced(table.state_at(-1), seat):
                return seat, action
        return None


class Script(Autoplayer):
    """A lesson: every move is set, and the person in seat 0 makes those that are taught."""

    def __init__(self, steps: Sequence[ScriptStep]) -> None:
        self.people = self.choosers = [0]
        self._steps = steps

    def decide(self, table: Timeline) -> Resumable[Decision]:
        yield
        step = self._due(table)
        return Decision((step["seat"], step["action"]) if step and not step["taught"] else None, [])

    def check(self, table: Timeline, seat: int, action: str) -> None:
        step = self._due(table)
        if step and step["seat"] == seat and _is_same_move(table, action, step["action"]):
            return
        taught = step and step["taught"]
        raise IllegalAction(message("action-not-in-lesson" if taught else "action-wait-in-lesson"))

    def _due(self, table: Timeline) -> ScriptStep | None:
        return self._steps[table.position] if table.position < len(self._steps) else None


def _is_same_move(table: Timeline, action: str, scripted: str) -> bool:
    """A listed action may name its pieces in any order. In another, such as gifts, order counts."""
    words = action.lower().split()
    if table.live.is_listed(scripted):
        return spelling(words, [scripted]) is not None
    return words == scripted.lower().split()
