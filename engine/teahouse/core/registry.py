"""The games by name. Each is imported when first asked for, so the core depends on none."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from . import fields
from .game import Game, Json
from .record import Record
from .rng import Rng

GAMES = ("tichu", "mahjong", "tiar")

# (view, chance, work) -> an action, or None to stay quiet
Policy = Callable[[Json, Rng, float], str | None]


class Bot(NamedTuple):
    policy: Policy
    rng: Rng
    work: float

    def choose(self, view: Json) -> str | None:
        """An action from `view["legal"]`, or None from a seat that owes nothing."""
        return self.policy(view, self.rng, self.work) if view["legal"] else None


def any_action(view: Json, rng: Rng, work: float) -> str:
    legal: list[str] = view["legal"]
    return rng.pick(legal)


def attribute(game: str, module: str, name: str) -> Any:
    fields.one_of(game, "the game", GAMES)
    return getattr(import_module(f"teahouse.{game}.{module}"), name)


def rules_of(game: str) -> Game[Any]:
    rules: Game[Any] = attribute(game, "game", "GAME")
    return rules


def read_foreign(text: str) -> tuple[Record, list[str], list[str]] | None:
    """The record, warnings and names in another program's log. None if the text is not one."""
    if text.lstrip().startswith("{"):
        return None
    logs = import_module("teahouse.tichu.logs.brettspielwelt")
    return logs.read(text) if logs.is_log(text) else None


def make_bot(game: str, level: str, *, seed: int = 0, work: float = 1.0) -> Bot:
    """A bot that sees only the views it is shown. `work` scales any search."""
    levels: dict[str, Policy] = attribute(game, "bots", "LEVELS")
    fields.one_of(level, "the bot's level", list(levels))
    fields.whole(seed, "the seed")
    if type(work) not in (int, float) or not 0 <= work < float("inf"):
        raise ValueError(f"work must be a number from 0 up, not {work!r}")
    return Bot(levels[level], Rng("bot", seed), work)
