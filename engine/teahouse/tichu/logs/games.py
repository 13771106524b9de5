"""Parts the rounds of a file into games. A log has no mark for where a game ends."""

from itertools import pairwise
from typing import NamedTuple

from ...core.messages import Message, message
from ..rules.deal import USUAL_TARGET
from .passages import Passage

# More new names than this at one deal are another table, not substitutes.
_MOST_SUBSTITUTES = 2


class LoggedGame(NamedTuple):
    passages: list[Passage]
    warnings: list[Message]


class _Score:
    """A game's score as the site counted it, since that is what made the site end the game."""

    def __init__(self) -> None:
        self._totals = [0, 0]
        self.was_won = False

    def add(self, passage: Passage) -> None:
        if result := passage.result:
            gains = zip(self._totals, result.words, strict=True)
            self._totals = [total + int(gain) for total, gain in gains]
            self.was_won |= is_decisive(self._totals)


def is_decisive(scores: list[int] | tuple[int, ...]) -> bool:
    """Whether one team leads, at the target or past it."""
    lower, higher = sorted(scores)
    return higher >= USUAL_TARGET and higher > lower


def split_games(passages: list[Passage]) -> list[LoggedGame]:
    games: list[LoggedGame] = []
    sitting: list[Passage] = []
    score = _Score()
    for passage, following in zip(passages, [*passages[1:], None], strict=False):
        sitting.append(passage)
        score.add(passage)
        players_stay = following is not None and _same_table(passage, following, score.was_won)
        if players_stay and passage.broken_end and len(passage.after) == 1:
            passage.fault = passage.broken_end
        elif passage.after or not players_stay:
            *earlier, last = _rematches(sitting)
            games += [LoggedGame(game, []) for game in earlier]
            games.append(LoggedGame(last, _doubts(passage, players_stay and not score.was_won)))
            sitting, score = [], _Score()
    return games


def _doubts(last: Passage, could_go_on: bool) -> list[Message]:
    """Warnings about the text that ends a game, where it may be a damaged line instead."""
    if last.broken_end:
        return [message("tichu-log-cut-off", line=last.after[0].number)]
    return [message("tichu-log-parted", line=last.after[0].number)] if could_go_on else []


def _same_table(passage: Passage, following: Passage, was_won: bool) -> bool:
    """Whether the players stay. Until a game is won, a few may give way to substitutes."""
    before, after = passage.names, following.names
    changed = [seat for seat in before if seat in after and after[seat] != before[seat]]
    has_moved = any(after[seat] and after[seat] in before.values() for seat in changed)
    return not has_moved and len(changed) <= (0 if was_won else _MOST_SUBSTITUTES)


def _rematches(sitting: list[Passage]) -> list[list[Passage]]:
    """Rounds after a win are games of their own only if, counted afresh, they make whole games."""
    ends, score = [0], _Score()
    for count, passage in enumerate(sitting, 1):
        score.add(passage)
        if score.was_won:
            ends.append(count)
            score = _Score()
    if ends[-1] != len(sitting):
        return [sitting]
    return [sitting[start:end] for start, end in pairwise(ends)]
