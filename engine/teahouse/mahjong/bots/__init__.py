"""The mahjong bots, by level."""

from ...core.registry import Policy, any_action
from . import easy, expert, medium

LEVELS: dict[str, Policy] = {
    "random": any_action,
    "easy": easy.choose,
    "medium": medium.choose,
    "expert": expert.choose,
}
