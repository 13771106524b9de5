"""The Tiar bots, by level."""

from ...core.registry import Policy, any_action
from . import easy, expert, medium
from .possible import bidding_the_possible

LEVELS: dict[str, Policy] = {
    "random": bidding_the_possible(any_action),
    "easy": bidding_the_possible(easy.choose),
    "medium": bidding_the_possible(medium.choose),
    "expert": bidding_the_possible(expert.choose),
}
