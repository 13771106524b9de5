"""The stored form of a match: options, the deals themselves, and the actions as text."""

import json
import re
from typing import NamedTuple

from . import fields
from .errors import BadRecord
from .game import Json

FORMAT = "teahouse"
VERSION = 1
# A long match has about 40 rounds and 60,000 characters.
MAX_SIZE = 4_000_000
MAX_ROUNDS = 2000
MAX_DEPTH = 16
MAX_ACTION = 200


class RoundRecord(NamedTuple):
    deal: Json
    actions: list[tuple[int, str]]


class Record(NamedTuple):
    game: str
    options: Json
    # Kept only while there are deals to come.
    seed: int | None
    rounds: list[RoundRecord]


def write(record: Record) -> str:
    data: Json = {
        "format": FORMAT,
        "version": VERSION,
        "game": record.game,
        "options": record.options,
    }
    if record.seed is not None:
        data["seed"] = record.seed
    data["rounds"] = [
        {"deal": deal, "actions": [f"{seat}: {action}" for seat, action in actions]}
        for deal, actions in record.rounds
    ]
    return json.dumps(data)


def decode(data: str | bytes) -> str:
    if not isinstance(data, str | bytes | bytearray):
        raise BadRecord(f"A record is text or bytes, not {type(data).__name__}")
    if len(data) > MAX_SIZE:
        raise BadRecord(f"The record is too large: the limit is {MAX_SIZE // 10**6} MB")
    if not isinstance(data, str):
        raw, encoding = data, json.detect_encoding(data)
        try:
            data = raw.decode(encoding)
        except UnicodeDecodeError:
            data = raw.decode("latin-1" if encoding == "utf-8" else encoding, "replace")
    return data.replace("\ufeff", "")


def _check_depth(text: str) -> None:
    depth = 0
    for found in re.finditer(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', text, re.DOTALL):
        depth += (found[0] in "[{") - (found[0] in "]}")
        if depth > MAX_DEPTH:
            line = text.count("\n", 0, found.start()) + 1
            raise BadRecord(f"Line {line} is nested too deeply: the limit is {MAX_DEPTH} levels")


def read(text: str) -> Record:
    if not text.strip():
        raise BadRecord("The record is empty")
    # A title may stand above the record. Its lines are kept, empty, so that line numbers hold.
    opening = re.search(r"(?:^|[\r\n])[^\S\r\n]*+\{", text)
    start = opening.start() if opening else 0
    text = "\n" * text.count("\n", 0, start) + text[start:]
    _check_depth(text)
    if not text.lstrip().startswith(("{", "[")):
        first = text.split(None, 1)[0][:40]
        line = text.count("\n", 0, text.index(first)) + 1
        raise BadRecord(
            f"Line {line} begins with {first!r}: this is neither a Teahouse record "
            "nor a Brettspielwelt log"
        )
    try:
        data = json.loads(text.strip("\x1a\0"))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"The record is not valid JSON at {place}: {error.msg}") from None
    except ValueError as error:
        raise BadRecord(f"The record is not valid JSON: {error}") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadRecord(f'This is not a Teahouse record: it lacks "format": "{FORMAT}"')
    try:
        return _record(data)
    except ValueError as error:
        raise BadRecord(f"The record cannot be read: {error}") from None


def _record(data: Json) -> Record:
    version = fields.whole(data.get("version"), "'version'", 1)
    if version > VERSION:
        raise ValueError(f"it has version {version}, from a newer Teahouse; this reads {VERSION}")
    seed = fields.whole(data["seed"], "'seed'") if "seed" in data else None
    rounds = data.get("rounds")
    if not isinstance(rounds, list) or not rounds:
        raise ValueError("'rounds' must be a list of one round or more")
    if len(rounds) > MAX_ROUNDS:
        raise ValueError(f"it has {len(rounds)} rounds; the limit is {MAX_ROUNDS}")
    played = [_round(entry, f"round {number}") for number, entry in enumerate(rounds, 1)]
    return Record(data.get("game", ""), data.get("options", {}), seed, played)


def _round(entry: object, place: str) -> RoundRecord:
    parts = fields.known_keys(entry, place, ("deal", "actions"))
    if not isinstance(parts.get("deal"), dict) or not isinstance(parts.get("actions"), list):
        raise ValueError(f"{place} needs a 'deal' and a list of 'actions'")
    actions = []
    for number, line in enumerate(parts["actions"], 1):
        seat, colon, action = str(line).partition(":")
        if not colon or not seat.isdecimal() or len(seat) > 2:
            raise ValueError(f"{place}, action {number} must read 'SEAT: action', not {line!r}")
        actions.append((int(seat), action.strip()))
    return RoundRecord(parts["deal"], actions)
