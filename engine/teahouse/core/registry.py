"""The games by name. Each is imported when first asked for, so the core depends on none."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from . import fields
from .errors import BadArgument
from .game import Game, Json
from .live import LiveRules
from .messages import message
from .record import FoundGame
from .rng import Rng

# The package fills these in: the games, and the modules that read other programs' logs.
GAMES: list[str] = []
LOG_READERS: list[str] = []
_PACKAGE = __name__.partition(".")[0]

# More work than this counts as this much, so that every search ends in seconds.
MAX_WORK = 100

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


def _module_of(game: str, name: str) -> Any:
    fields.one_of(game, message("field-game"), GAMES)
    return import_module(f"{_PACKAGE}.{game}.{name}")


def rules_of(game: str) -> Game[Any]:
    rules: Game[Any] = _module_of(game, "game").GAME
    return rules


def live_rules_of(game: str) -> LiveRules[Any]:
    live: LiveRules[Any] = _module_of(game, "live").LIVE
    return live


def games_in_logs(text: str) -> list[FoundGame]:
    """The games in other programs' logs. Empty if the text holds no log."""
    readers = [import_module(f"{_PACKAGE}.{name}") for name in LOG_READERS]
    return [game for reader in readers for game in reader.find_games(text)]


def make_bot(game: str, level: str, *, seed: int = 0, work: float = 1.0) -> Bot:
    """A bot that sees only the views it is shown. `work` scales any search, up to MAX_WORK."""
    levels: dict[str, Policy] = _module_of(game, "bots").LEVELS
    fields.one_of(level, message("field-level"), list(levels))
    fields.whole(seed, message("field-seed"))
    if type(work) not in (int, float) or not 0 <= work < float("inf"):
        raise BadArgument(message("bot-bad-work", value=repr(work)))
    return Bot(levels[level], Rng("bot", seed), min(work, MAX_WORK))
