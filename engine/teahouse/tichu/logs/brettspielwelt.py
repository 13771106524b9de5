"""Reads a Brettspielwelt log into a record, by playing its lines under the rules."""

import re
from itertools import pairwise

from ...core.errors import BadRecord, IllegalAction
from ...core.record import MAX_ROUNDS, Record
from ..rules.state import OVER
from .lines import Line, parse
from .round import LoggedRound

_TARGET = 1000
_MARK = re.compile(r"^[\s\"]*-+\s*(Gr\.?\s*Tichukarten|Startkarten|Rundenverlauf)", re.IGNORECASE)


def is_log(text: str) -> bool:
    return any(map(_MARK.match, text[:20_000].splitlines()))


def read(text: str) -> tuple[Record, list[str], list[str]]:
    """The record, the warnings and the seats' names."""
    lines, warnings = parse(text)
    starts = [place for place, line in enumerate(lines) if line.kind == "first_cards"]
    if len(starts) > MAX_ROUNDS:
        raise BadRecord(f"The log has {len(starts)} rounds; the limit is {MAX_ROUNDS}")
    rounds: list[LoggedRound] = []
    for start, end in pairwise([*starts, len(lines)]):
        if not _add_round(rounds, lines[start:end], end == len(lines), warnings):
            break
    if not rounds:
        raise BadRecord(warnings[-1])
    names = {line.seat: line.name for line in reversed(lines) if line.kind == "hand"}
    played = [logged.record() for logged in rounds]
    stored = Record("tichu", _options(rounds, warnings), 0, played)
    return stored, warnings, [names.get(seat, "") for seat in range(4)]


def _add_round(
    rounds: list[LoggedRound], lines: list[Line], last: bool, warnings: list[str]
) -> bool:
    """Returns whether the game can go on after these lines."""
    number = len(rounds) + 1
    if last and sum(line.kind == "hand" for line in lines) < 8 and len(lines) < 11:
        place = f"Line {lines[-1].number}"
        warnings.append(f"{place}: the log is unfinished: it stops in the deal of round {number}")
        return False
    logged = LoggedRound(lines, rounds[-1].state if rounds else None)
    rounds.append(logged)
    try:
        logged.play()
    except IllegalAction as refusal:
        warnings.append(f"{refusal}. The game is opened up to there, unfinished")
        return False
    if logged.state.phase != OVER:
        if not last:
            raise BadRecord(f"Line {lines[-1].number}: round {number} stops before it is over")
        warnings.append(f"The log is unfinished: it stops in round {number}")
        return False
    if logged.result not in (None, logged.state.points):
        theirs, ours = ("{} - {}".format(*s) for s in (logged.result or (), logged.state.points))
        warnings.append(f"Round {number}: the log scores it {theirs}, but the rules give {ours}")
    return True


def _options(rounds: list[LoggedRound], warnings: list[str]) -> dict[str, int]:
    scores = [logged.state.scores for logged in rounds if logged.state.phase == OVER]
    won = [n for n, (a, b) in enumerate(scores, 1) if max(a, b) >= _TARGET and a != b]
    if not won and not any("unfinished" in w for w in warnings):
        warnings.append(f"The log is unfinished: neither team has reached {_TARGET}")
    if not won or won[0] == len(rounds):
        return {"target": _TARGET}
    warnings.append(f"A team passed {_TARGET} in round {won[0]}; the later rounds are kept")
    return {"rounds": len(rounds)}
