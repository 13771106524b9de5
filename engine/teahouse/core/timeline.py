"""A table that can also be looked at, or cut, at any earlier moment."""

from typing import Any, Self

from . import record
from .game import Event, Json
from .table import Table


class Timeline(Table):
    """Rounds count from 0, and a step is the number of actions taken in a round."""

    def __init__(self, game: str, options: Json, seed: int) -> None:
        super().__init__(game, options, seed)
        self.game, self.seats, self.options = game, self._seats, self._options
        self._retraced: tuple[tuple[int, int], list[tuple[Any, list[Event]]]] = (-1, 0), []

    @property
    def round_count(self) -> int:
        return len(self._rounds)

    @property
    def position(self) -> int:
        """How many actions the match has had."""
        return sum(len(played.actions) for played in self._rounds)

    def actions(self, index: int) -> list[tuple[int, str]]:
        return self._rounds[index].actions

    def view_at(self, seat: int, index: int, step: int | None = None) -> Json:
        return self._view(self._seat(seat), self._moment(index, step)[0], index)

    def events_at(self, seat: int, index: int, step: int | None = None) -> list[Json]:
        return [event.seen_by(seat) for event in self._moment(index, step)[1]]

    def open_hands(self, index: int, step: int | None = None) -> list[list[str]]:
        """Every seat's cards, even those that it could not see itself."""
        views = [self.view_at(seat, index, step) for seat in range(self.seats)]
        return [
            views[seat - 1]["visible"][seat] if view["hand"] == ["?"] else view["hand"]
            for seat, view in enumerate(views)
        ]

    def sheets(self, seat: int) -> list[Json]:
        """The last event of each finished round."""
        return [self._rounds[i].events[-1].seen_by(seat) for i in range(len(self.results()))]

    def advise(self, seat: int, question: Json) -> Json:
        return self._rules.advise(self._states[-1], seat, question)

    def cut(self, position: int, seed: int | None = None) -> Self:
        """The match as it was after so many actions. A new seed changes the deals to come."""
        rounds = []
        for played in self._rounds:
            if position >= 0:
                rounds.append(record.RoundRecord(played.deal, played.actions[:position]))
            position -= len(played.actions)
        kept = record.Record(self.game, self.options, self._seed if seed is None else seed, rounds)
        return self.loads(record.write(kept))

    def _moment(self, index: int, step: int | None) -> tuple[Any, list[Event]]:
        played = self._rounds[index]
        if step is None or step == len(played.actions):
            return self._states[index], played.events
        if self._retraced[0] != (key := (index, len(played.actions))):
            before = self._states[index - 1] if index else None
            moments = [self._rules.begin(self._options, before, played.deal)]
            for seat, action in played.actions:
                state, events = self._rules.apply(moments[-1][0], seat, action)
                moments.append((state, moments[-1][1] + events))
            self._retraced = key, moments
        return self._retraced[1][step]
