"""What any tile game does at a table with people: its decisions, its windows and its pace."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from ..core.live import LiveRules
from ..core.typed_dicts import Pause, V
from .turns import CLAIMS, SEAT_COUNT, SEATS, TURN, Turns, waiting

S = TypeVar("S", bound=Turns)

_BEATS_BEFORE_DISCARD = 0.7
_BEATS_ON_OFFER = 0.9


class TileLive(LiveRules[S, V]):
    # The actions that let a tile go.
    discarding: ClassVar[tuple[str, ...]] = ("discard",)
    declining = "pass"

    @abstractmethod
    def legal(self, state: S, seat: int) -> list[str]: ...

    def decision(self, state: S, seat: int) -> str:
        return f"{state.phase} {len(state.history)}"

    def showdown(self, actions: Sequence[tuple[int, str]]) -> int:
        return len(actions)

    def moving(self, state: S) -> int | None:
        # A seat that is slow to answer a discard has a claim to think about.
        return state.turn if state.phase == TURN else None

    def opens_trick(self, state: S) -> bool:
        """A go-round is as many discards as there are seats, since a claim can skip a seat."""
        discards = sum(action.startswith(self.discarding) for _, action in state.history)
        return state.phase == TURN and discards % SEAT_COUNT == 0

    def forced(self, state: S, seat: int) -> str | None:
        return "pass" if self.legal(state, seat) == ["pass"] else None

    def asked(self, state: S) -> list[int]:
        return [seat for seat in SEATS if seat != state.turn] if state.phase == CLAIMS else []

    def silence(self, state: S, seat: int) -> str | None:
        return "win" if "win" in self.legal(state, seat) else "pass"

    def pause(self, state: S, people: Sequence[int], seat: int, action: str) -> Pause:
        """The answers to a discard come at once, and only the last is waited for."""
        if len(waiting(state)) > 1:
            return {"beats": 0, "window": False}
        beats = _BEATS_ON_OFFER if state.phase == CLAIMS else _BEATS_BEFORE_DISCARD
        return {"beats": beats, "window": False}

    def verbs(self, state: S, seat: int) -> set[str]:
        return {action.split()[0] for action in self.legal(state, seat)}
