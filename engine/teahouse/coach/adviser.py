"""What a game gives the coach."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import ClassVar, TypedDict

from ..core.game import Json
from ..core.messages import Message
from ..core.registry import make_bot
from ..core.rng import Rng
from ..core.thinking import Thinking

# Stands for a free action not taken, such as a call not made.
QUIET = "stay quiet"


class Adviser(ABC):
    """One decision of one seat."""

    # The keys of what a result is counted in, and of "$loss ± $error" in that unit.
    unit_key: ClassVar[str]
    margin_key: ClassVar[str]
    decimals: ClassVar[int] = 0
    # How far off the estimates may be, however many samples there are.
    model_error: ClassVar[float]

    def __init__(self, view: Json, rng: Rng) -> None:
        self.view, self.rng = view, rng

    @abstractmethod
    def reason(self, action: str) -> Message:
        """One line on why the action is good here."""

    @abstractmethod
    def shortlist(self, made: str) -> list[str]:
        """The few actions worth weighing against the one that was made."""

    @abstractmethod
    def sample(self, actions: list[str]) -> list[float]:
        """What each action comes to, in one way that the hidden cards may lie."""

    @abstractmethod
    def samples(self) -> int:
        """How many samples a review can afford here."""

    def chances(self) -> dict[str, int]:
        """For each call or bid on offer, the chance in hundredths of making it."""
        return {}

    @abstractmethod
    def describe(self, action: str) -> Message:
        """The action in a player's words."""

    def aside(self, action: str) -> Message | None:
        """One more sentence for a hint, about something other than the action."""
        return None


class Hint(TypedDict):
    # None to stay quiet.
    action: str | None
    name: Message
    reason: Message
    aside: Message | None
    chances: dict[str, int]


def adviser_of(game: str) -> type[Adviser]:
    adviser: type[Adviser] = import_module(f"{__package__}.{game}").ADVISER
    return adviser


def hint(view: Json, seed: int = 0, conventions: Json | None = None) -> Thinking[Hint]:
    """The expert's move, why, and the chance of making any call or bid on offer."""
    expert = make_bot(view["game"], "expert", seed=seed, conventions=conventions)
    action = (yield from expert.think(view)) or QUIET
    adviser = adviser_of(view["game"])(view, Rng("hint", seed))
    return {
        "action": None if action == QUIET else action,
        "name": adviser.describe(action),
        "reason": adviser.reason(action),
        "aside": adviser.aside(action),
        "chances": adviser.chances(),
    }
