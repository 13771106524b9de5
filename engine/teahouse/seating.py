"""Asking a table's bots for their next move."""

from collections.abc import Mapping
from typing import Protocol

from .game import Json
from .table import Table


class Player(Protocol):
    def choose(self, view: Json) -> str | None: ...


def next_move(table: Table, players: Mapping[int, Player]) -> tuple[int, str] | None:
    """The first move that any of the players makes, or None if the table waits for someone else.

    Seats that owe nothing are asked first, so that a bomb gets in before the turn moves on.
    """
    waiting = table.waiting()
    for seat, player in players.items():
        if seat not in waiting and table.legal(seat):
            action = player.choose(table.view(seat))
            if action is not None:
                return seat, action
    for seat in waiting:
        if seat in players:
            action = players[seat].choose(table.view(seat))
            if action is None:
                raise ValueError(f"The bot in seat {seat} owes an answer and gave none")
            return seat, action
    return None
