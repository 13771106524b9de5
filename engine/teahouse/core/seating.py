"""Seating bots at a table, and asking them for the next move."""

from collections.abc import Callable, Collection, Mapping
from importlib import import_module
from typing import Protocol

from .errors import BadArgument, IllegalAction
from .game import Json
from .messages import Message, message
from .parts import MissingPart
from .quoting import LONGEST_SENTENCE, printable, quoted
from .registry import Bot, make_bot
from .resumable import Resumable, finish
from .table import Table


class Player(Protocol):
    def choose(self, view: Json) -> str | None: ...


class BotFault(Exception):
    def __init__(self, seat: int, cause: Message) -> None:
        super().__init__(seat, cause)
        self.seat, self.cause = seat, cause


def _named(error: BaseException) -> str:
    return printable(f"{type(error).__name__}: {error}", LONGEST_SENTENCE)


def is_level(name: str) -> bool:
    return ":" not in name


def player_named(
    game: str, name: str, seed: int, work: float = 1.0, conventions: Json | None = None
) -> Player:
    """A level, or anyone's bot as `module:factory`."""
    if is_level(name):
        return make_bot(game, name, seed=seed, work=work, conventions=conventions)
    module, _, factory = name.partition(":")
    try:
        player: Player = getattr(import_module(module), factory)(game, seed=seed)
        player.choose  # noqa: B018
    except (KeyboardInterrupt, MissingPart):
        raise
    except BaseException as error:  # sys.exit() too
        reason = message("bot-cannot-be-made", name=printable(name), error=_named(error))
        raise BadArgument(reason) from None
    return player


def next_move(
    table: Table, seats: Collection[int], player_at: Callable[[int], Player]
) -> Resumable[tuple[int, str] | None]:
    """The first move that any of those seats makes, or None if the table waits for someone else.

    Seats that owe nothing are asked first, so that a bomb gets in before the turn moves on.
    """
    waiting = table.waiting()
    for seat in sorted(seats, key=lambda seat: seat in waiting):
        if seat not in waiting and not table.legal(seat):
            continue
        try:
            player, view = player_at(seat), table.view(seat)
            ours = isinstance(player, Bot) and player.think(view)
            action = (yield from ours) if ours else player.choose(view)
        except (KeyboardInterrupt, GeneratorExit, MissingPart):
            raise
        except BaseException as error:  # sys.exit() too
            raise BotFault(seat, message("bot-raised", error=_named(error))) from error
        if action is None and seat not in waiting:
            continue
        try:
            return seat, table._spell(seat, action)
        except IllegalAction as refusal:
            cause = message("bot-answered-illegally", action=quoted(action), cause=refusal.reason)
            raise BotFault(seat, cause) from None
    return None


def play_move(table: Table, players: Mapping[int, Player]) -> None:
    if move := finish(next_move(table, players, players.__getitem__)):
        table.act(*move)
