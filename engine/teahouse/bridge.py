"""The page's one door to the engine: JSON in, JSON out.

A request is `{"op": NAME, ...arguments}`. The answer is `{"ok": RESULT}`, or `{"refused": REASON}`
for anything that a person can get wrong. The page opens each table under a key of its choosing.
"""

import json
from collections.abc import Callable
from time import perf_counter
from typing import Any

from .coach import adviser, review
from .core.errors import IllegalAction
from .core.game import Json
from .core.record import MAX_SIZE
from .core.seating import BotFault, next_move, player_named
from .core.timeline import Timeline

_tables: dict[str, Timeline] = {}
_operations: dict[str, Callable[..., Any]] = {}
_STAND_IN = "medium"


def handle(text: str) -> str:
    request = json.loads(text)
    try:
        return json.dumps({"ok": _operations[request.pop("op")](**request)})
    except ValueError as refusal:
        return json.dumps({"refused": str(refusal)})


def _operation(function: Callable[..., Any]) -> Callable[..., Any]:
    _operations[function.__name__] = function
    return function


@_operation
def ping() -> bool:
    return True


@_operation
def create(game: str, options: Json, seed: int, setup: Json | None = None) -> str:
    return Timeline.new(game, seed=seed, options=options, setup=setup).dumps()


@_operation
def convert(latin1: str) -> Json:
    """Our record of any file that `Table.loads` opens. Each character stands for one byte."""
    table = Timeline.loads(latin1[: MAX_SIZE + 1].encode("latin-1"))
    return {
        "record": table.dumps(),
        "warnings": table.warnings,
        "names": table._names,
        "game": table.game,
        "seats": table.seats,
        "sheet": next(reversed(table.sheets(0)), None),
    }


@_operation
def load(key: str, record: str) -> None:
    _tables[key] = Timeline.loads(record)


@_operation
def close(key: str) -> None:
    _tables.pop(key, None)


@_operation
def outline(key: str, seat: int) -> Json:
    """The match as a whole."""
    table = _tables[key]
    return {
        "game": table.game,
        "options": table.options,
        "seats": table.seats,
        "steps": [len(table.actions(index)) for index in range(table.round_count)],
        "sheets": table.sheets(table._seat(seat)),
        "winners": table.winners(),
    }


@_operation
def moment(key: str, seat: int, round: int, step: int | None = None, hands: bool = False) -> Json:
    """What the seat sees in a round: now, or at an earlier step."""
    table = _tables[key]
    view = table.view_at(seat, round, step)
    # The 2,184 ways to give three cards are of no use to the page.
    view["legal"] = [action for action in view["legal"] if not action.startswith("give")]
    return {
        "view": view,
        "events": table.events_at(seat, round, step),
        "hands": table.open_hands(round, step) if hands else None,
    }


@_operation
def snapshot(key: str, seat: int, round: int) -> Json:
    """All that the page draws and saves. A finished round stays on show until it asks for more."""
    table = _tables[key]
    return {
        **moment(key, seat, min(round, table.round_count - 1)),
        "sheets": table.sheets(seat),
        "winners": table.winners(),
        "position": table.position,
        "record": table.dumps(),
    }


@_operation
def act(key: str, position: int, actor: int, action: str, seat: int, round: int) -> Json:
    if position != _tables[key].position:
        raise IllegalAction("The table moved on just before that")
    _tables[key].act(actor, action)
    shown: Json = snapshot(key, seat, round)
    return shown


@_operation
def cut(key: str, position: int, seed: int | None = None) -> str:
    return _tables[key].cut(position, seed).dumps()


@_operation
def think(key: str, levels: list[str | None], work: float) -> Json:
    """The bots' next move, if they have one. A bot that fails is replaced for this move."""
    table = _tables[key]
    faults: list[Json] = []
    # Seeded by the position, so a reload changes nothing; never by the deal, which is secret.
    seed, names = table.position, dict(enumerate(levels))
    started = perf_counter()
    while True:
        try:
            players = {s: _Lazy(table.game, name, seed, work) for s, name in names.items() if name}
            move = next_move(table, players)
            return {"move": move, "faults": faults, "seconds": perf_counter() - started}
        except BotFault as fault:
            if names[fault.seat] == "random":
                raise
            faults.append({"seat": fault.seat, "cause": fault.cause})
            names[fault.seat] = "random" if names[fault.seat] == _STAND_IN else _STAND_IN


class _Lazy:
    """Makes a bot only when it is asked, so that a failure to make it is that seat's fault."""

    def __init__(self, game: str, name: str, seed: int, work: float) -> None:
        self._recipe = game, name, seed, work

    def choose(self, view: Json) -> str | None:
        return player_named(*self._recipe).choose(view)


@_operation
def autoplay(key: str, levels: list[str | None], moves: int) -> Json:
    """Lets the bots make up to so many moves."""
    table = _tables[key]
    for _ in range(moves):
        if table.waiting():
            table.act(*think(key, levels, 1.0)["move"])
    return {"over": not table.waiting(), "record": table.dumps()}


@_operation
def advise(key: str, seat: int, question: Json) -> Json:
    return _tables[key].advise(seat, question)


@_operation
def hint(key: str, seat: int) -> Json:
    return adviser.hint(_tables[key].view(seat), _tables[key].position)


@_operation
def decisions(key: str, seat: int, round: int) -> list[int]:
    return review.decisions(_tables[key], round, seat)


@_operation
def judge(key: str, round: int, step: int) -> Json:
    return review.verdict_at(_tables[key], round, step)


@_operation
def summary(game: str, verdicts: list[Json]) -> Json:
    return review.summary(game, verdicts)
