"""The 22 trumps. In a hand the Fool is 0; once played it counts 0 or 22."""

from collections.abc import Iterable

FOOL = 0
HIGH_FOOL = 22
PACK = range(22)
NAMES = {card: str(card) if card else "Fool" for card in PACK}
BY_NAME = {name.lower(): card for card, name in NAMES.items()}


def names(cards: Iterable[int]) -> list[str]:
    return [NAMES[card] for card in cards]


def card_of(value: int) -> int:
    """The card behind a played value."""
    return value % HIGH_FOOL


def values_of(card: int) -> tuple[int, ...]:
    """What a card may be played as."""
    return (FOOL, HIGH_FOOL) if card == FOOL else (card,)


def play_text(value: int) -> str:
    return f"play Fool={value}" if card_of(value) == FOOL else f"play {value}"
