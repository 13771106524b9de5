"""Reads a Brettspielwelt log into a record, by playing its lines under the rules."""

import re
from itertools import pairwise

from ...core.errors import BadRecord
from ...core.messages import Message, message
from ...core.record import MAX_ROUNDS, OpenedRecord, Record
from ..rules.deal import USUAL_TARGET
from ..rules.state import OVER, SEATS
from .lines import Line, fault_at, parse
from .round import DEAL_LINES, LoggedRound

# How far into a text its first heading may be.
_SEARCHED_LENGTH = 20_000
_MARK = re.compile(r"^[\s\"]*-+\s*(Gr\.?\s*Tichukarten|Startkarten|Rundenverlauf)", re.IGNORECASE)


def is_log(text: str) -> bool:
    return any(map(_MARK.match, text[:_SEARCHED_LENGTH].splitlines()))


def read(text: str) -> OpenedRecord:
    lines, warnings = parse(text)
    starts = [place for place, line in enumerate(lines) if line.kind == "first_cards"]
    if len(starts) > MAX_ROUNDS:
        raise BadRecord(message("tichu-log-too-many-rounds", count=len(starts), limit=MAX_ROUNDS))
    rounds: list[LoggedRound] = []
    stop = None
    for start, end in pairwise([*starts, len(lines)]):
        if stop := _add_round(rounds, lines[start:end], end == len(lines), warnings):
            warnings.append(stop)
            break
    if not rounds:
        raise BadRecord(warnings[-1])
    options: dict[str, int] = {"target": USUAL_TARGET}
    deciding = _deciding_round(rounds)
    if deciding is None and not stop:
        warnings.append(message("tichu-log-no-winner", target=USUAL_TARGET))
    elif deciding is not None and deciding < len(rounds):
        warnings.append(message("tichu-log-plays-on", target=USUAL_TARGET, round=deciding))
        options = {"rounds": len(rounds)}
    names = {line.seat: line.name for line in reversed(lines) if line.kind == "hand"}
    stored = Record("tichu", options, 0, [logged.record() for logged in rounds])
    return OpenedRecord(stored, warnings, [names.get(seat, "") for seat in SEATS])


def _add_round(
    rounds: list[LoggedRound], lines: list[Line], is_last: bool, warnings: list[Message]
) -> Message | None:
    """Returns why the game cannot go on after these lines, if it cannot."""
    number = len(rounds) + 1
    hands = sum(line.kind == "hand" for line in lines)
    if is_last and hands < DEAL_LINES.count("hand") and len(lines) <= len(DEAL_LINES):
        return message("tichu-log-stops-in-deal", line=lines[-1].number, round=number)
    logged = LoggedRound(lines, rounds[-1].state if rounds else None)
    rounds.append(logged)
    if broken := logged.play():
        return message("tichu-log-breaks-rule", line=broken.line, cause=broken.reason)
    if logged.state.phase != OVER:
        if not is_last:
            raise fault_at(lines[-1].number, message("tichu-log-round-stops", round=number))
        return message("tichu-log-stops-in-round", round=number)
    if logged.result and logged.result != logged.state.points:
        theirs, ours = _as_logged(logged.result), _as_logged(logged.state.points)
        warnings.append(message("tichu-log-other-score", round=number, theirs=theirs, ours=ours))
    return None


def _as_logged(points: tuple[int, ...]) -> str:
    return " - ".join(map(str, points))


def _deciding_round(rounds: list[LoggedRound]) -> int | None:
    """The number of the first round after which one team leads, at the target or past it."""
    for number, logged in enumerate(rounds, 1):
        lower, higher = sorted(logged.state.scores)
        if logged.state.phase == OVER and higher >= USUAL_TARGET and higher > lower:
            return number
    return None
