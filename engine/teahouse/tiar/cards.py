"""The 22 trumps. In a hand the Fool is 0; once played it counts 0 or 22."""

from collections.abc import Iterable

from ..core.messages import Message, message

FOOL = 0
HIGH_FOOL = 22
PACK = range(22)
NAMES = {card: str(card) if card else "Fool" for card in PACK}
BY_NAME = {name.lower(): card for card, name in NAMES.items()}


def names(cards: Iterable[int]) -> list[str]:
    return [NAMES[card] for card in cards]


def cards_named(written: Iterable[str]) -> list[int]:
    return [BY_NAME[name.lower()] for name in written]


def card_name(card: int) -> Message:
    return message("tiar-card-fool") if card == FOOL else message("tiar-card-trump", rank=card)


def played_name(value: int) -> Message:
    """A card's name, with the value chosen for it if it is the Fool."""
    if card_of(value) == FOOL:
        return message("tiar-card-fool-as", value=value)
    return card_name(value)


def card_of(value: int) -> int:
    """The card behind a played value."""
    return value % HIGH_FOOL


def values_of(card: int) -> tuple[int, ...]:
    """What a card may be played as."""
    return (FOOL, HIGH_FOOL) if card == FOOL else (card,)


def play_text(value: int) -> str:
    return f"play Fool={value}" if card_of(value) == FOOL else f"play {value}"


def number_in(action: str) -> int:
    """The bid or the value that a legal action names."""
    return int(action.replace("=", " ").split()[-1])
