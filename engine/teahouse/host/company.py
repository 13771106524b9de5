"""Who makes the moves that no person chooses: bots, or a lesson's script."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from ..core.errors import IllegalAction
from ..core.game import Json, spelling
from ..core.messages import Message, message
from ..core.rng import Rng
from ..core.seating import BotFault, next_move, player_named
from ..core.timeline import Timeline

# Who plays a move for a bot that fails, in the order tried.
_STAND_INS = ("medium", "random")
_SEED_RANGE = 1 << 40


class SeatFault(TypedDict):
    seat: int
    cause: Message


class ScriptStep(TypedDict):
    seat: int
    action: str
    # Whether the person makes it.
    taught: bool


class Company(ABC):
    people: list[int]

    @abstractmethod
    def next_move(
        self, table: Timeline, work: float, faults: list[SeatFault]
    ) -> tuple[int, str] | None:
        """The seat and its action, or None if the table waits for a person."""

    def check(self, table: Timeline, seat: int, action: str) -> None:  # noqa: B027
        """Raises IllegalAction for an action that the rules allow but this table does not."""


class _Recipe(NamedTuple):
    """Makes a bot only when it is asked, so that a failure to make it is that seat's fault."""

    game: str
    name: str
    seed: int
    work: float

    def choose(self, view: Json) -> str | None:
        return player_named(*self).choose(view)


class Bots(Company):
    def __init__(self, levels: Sequence[str | None], salt: int) -> None:
        """`levels` has None for each person. The salt must tell nothing of the deal."""
        self.people = [seat for seat, level in enumerate(levels) if level is None]
        self._levels = {seat: level for seat, level in enumerate(levels) if level}
        self._salt = salt

    def next_move(
        self, table: Timeline, work: float, faults: list[SeatFault]
    ) -> tuple[int, str] | None:
        return self._bot_move(table, work, faults) or self._forced_move(table)

    def seed_for(self, table: Timeline, seat: int) -> int:
        """The same for one decision, whatever the order in which others answer, or a reload."""
        decision = table.live.decision(table.state_at(-1), seat)
        return Rng("bots", self._salt, table.round_count, seat, decision).below(_SEED_RANGE)

    def _bot_move(
        self, table: Timeline, work: float, faults: list[SeatFault]
    ) -> tuple[int, str] | None:
        bots = {
            seat: _Recipe(table.game, level, self.seed_for(table, seat), work)
            for seat, level in self._levels.items()
        }
        while True:
            try:
                return next_move(table, bots)
            except BotFault as fault:
                failed = bots[fault.seat]
                if failed.name == _STAND_INS[-1]:
                    raise
                faults.append({"seat": fault.seat, "cause": fault.cause})
                stand_in = next(name for name in _STAND_INS if name != failed.name)
                bots[fault.seat] = failed._replace(name=stand_in)

    def _forced_move(self, table: Timeline) -> tuple[int, str] | None:
        for seat in self.people:
            if action := table.live.forced(table.state_at(-1), seat):
                return seat, action
        return None


class Script(Company):
    """A lesson: every move is set, and the person in seat 0 makes those that are taught."""

    def __init__(self, steps: Sequence[ScriptStep]) -> None:
        self.people = [0]
        self._steps = steps

    def next_move(
        self, table: Timeline, work: float, faults: list[SeatFault]
    ) -> tuple[int, str] | None:
        step = self._due(table)
        return (step["seat"], step["action"]) if step and not step["taught"] else None

    def check(self, table: Timeline, seat: int, action: str) -> None:
        step = self._due(table)
        if step and step["seat"] == seat and spelling(action.lower().split(), [step["action"]]):
            return
        taught = step and step["taught"]
        raise IllegalAction(message("action-not-in-lesson" if taught else "action-wait-in-lesson"))

    def _due(self, table: Timeline) -> ScriptStep | None:
        return self._steps[table.position] if table.position < len(self._steps) else None
