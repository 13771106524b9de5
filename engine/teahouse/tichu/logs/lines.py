"""The lines of a Brettspielwelt log. Names can hold anything, so they are never relied on."""

import re
from typing import NamedTuple

from ...core.errors import BadRecord

_RANKS = {
    **{str(n): str(n) for n in range(2, 10)},
    "10": "T",
    "B": "J",
    "D": "Q",
    "K": "K",
    "A": "A",
}
_CARDS = {
    **{
        theirs + rank: letter + ours
        for theirs, ours in zip("GSBR", "jspr", strict=True)
        for rank, letter in _RANKS.items()
    },
    "MA": "Mah",
    "HU": "Dog",
    "PH": "Phx",
    "DR": "Drg",
}
_LONGEST_LINE = 500
_SEAT = r"\((?P<seat>[0-3])\)"
_PATTERNS = {
    kind: re.compile(pattern, re.IGNORECASE)
    for kind, pattern in {
        "first_cards": r"-+ ?Gr\.? ?Tichukarten ?-*",
        "all_cards": r"-+ ?Startkarten ?-*",
        "play_begins": r"-+ ?Rundenverlauf ?-*",
        "exchange": r"Schupfen ?:",
        "ignored": r"BOMBE ?:.*",
        "grand": rf"Gro(?:ss|ß)es Tichu ?: ?{_SEAT}.*",
        "tichu": rf"Tichu ?: ?{_SEAT}.*",
        "dragon": rf"Drache an ?: ?{_SEAT}.*",
        "wish": r"Wunsch ?: ?(?P<rest>\w+)",
        "result": r"Ergebnis ?: ?(?P<rest>-?[0-9]{1,6} ?- ?-?[0-9]{1,6})",
        "pass": rf"{_SEAT}.*passt ?\.?",
        "seat": rf"{_SEAT}(?P<rest>.*)",
    }.items()
}
_GIFT = re.compile(r": ?(\w{2,3}) ?(?:-|$)")


class Line(NamedTuple):
    number: int
    kind: str
    seat: int = 0
    # Cards, a wished rank, or the two scores.
    words: tuple[str, ...] = ()
    name: str = ""


def parse(text: str) -> tuple[list[Line], list[str]]:
    """The lines from the first deal on, and any warnings."""
    rows = [" ".join(row.split()) for row in re.split(r"\r\n?|\n", text.rstrip("\x1a\0"))]
    numbered = [(number, row) for number, row in enumerate(rows, 1) if row]
    lines: list[Line] = []
    section = ""
    for number, row in numbered:
        if not lines and not _PATTERNS["first_cards"].fullmatch(row):
            if row.startswith(("(0)", "(1)", "(2)", "(3)")):
                raise BadRecord(f"Line {number}: the log must begin with ---Gr.Tichukarten---")
            continue
        try:
            line = _line(number, row, section)
        except ValueError as error:
            # Only the last line can have been cut short.
            if number != numbered[-1][0] or text.endswith(("\n", "\r")):
                raise BadRecord(f"Line {number}: {error}") from None
            return lines, [f"Line {number} is cut off, and was left out"]
        if line.kind in ("first_cards", "all_cards", "exchange", "play_begins"):
            section = line.kind
        lines.append(line)
    if not lines:
        raise BadRecord("Line 1: the log must begin with ---Gr.Tichukarten---")
    return lines, []


def _line(number: int, row: str, section: str) -> Line:
    if len(row) > _LONGEST_LINE:
        raise ValueError(f"it is longer than {_LONGEST_LINE} characters")
    for kind, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(row):
            seat, rest = int(found.groupdict().get("seat", 0)), found.groupdict().get("rest", "")
            if kind == "seat":
                return _seat_line(number, seat, rest, section)
            if kind == "wish":
                if rest.upper() not in _RANKS:
                    raise ValueError(f"{rest!r} is no rank to wish for")
                return Line(number, kind, words=(_RANKS[rest.upper()],))
            scores = re.fullmatch(r"(-?\d+)-(-?\d+)", rest.replace(" ", ""))
            return Line(number, kind, seat, scores.groups() if scores else ())
    raise ValueError(f"{row[:60]!r} is not a line of a Brettspielwelt log")


def _seat_line(number: int, seat: int, rest: str, section: str) -> Line:
    if section == "play_begins":
        _, colon, cards = rest.rpartition(":")
        if not colon or not cards:
            raise ValueError("a seat's line here must be a play or a pass")
        return Line(number, "play", seat, _cards(cards.split()))
    if section == "exchange":
        gifts = [word for word in _GIFT.findall(rest) if word.upper() in _CARDS][-3:]
        if len(gifts) != 3:
            raise ValueError("a seat must give three cards")
        return Line(number, "give", seat, _cards(gifts))
    size, words = 8 if section == "first_cards" else 14, rest.split()
    if len(words) < size or (len(words) == size and words[0].upper() not in _CARDS):
        raise ValueError(f"a hand here has {size} cards")
    return Line(number, "hand", seat, _cards(words[-size:]), " ".join(words[:-size]))


def _cards(words: list[str]) -> tuple[str, ...]:
    for word in words:
        if word.upper() not in _CARDS:
            raise ValueError(f"{word!r} is not a card")
    return tuple(_CARDS[word.upper()] for word in words)
