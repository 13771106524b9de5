"""Cards as bits. Rank r owns bits 4r to 4r + 3, one for each suit, so masks sort by rank."""

from collections.abc import Iterable

Card = int  # one bit
Cards = int  # any number of bits

SUITS = "jspr"
SUIT_WORDS = ("Jade", "Sword", "Pagoda", "Star")
RANKS = range(2, 15)
QUEEN = 12
ACE = 14
RANK_LETTERS = dict(zip(RANKS, "23456789TJQKA", strict=True))
RANK_BY_LETTER = {letter.lower(): rank for rank, letter in RANK_LETTERS.items()}

DOG: Card = 1 << 4 * 0
MAHJONG: Card = 1 << 4 * 1
PHOENIX: Card = 1 << 4 * 15
DRAGON: Card = 1 << 4 * 16
DRAGON_RANK = 16

NAMES: dict[Card, str] = {
    DOG: "Dog",
    MAHJONG: "Mah",
    **{1 << 4 * r + s: RANK_LETTERS[r] + suit for r in RANKS for s, suit in enumerate(SUITS)},
    PHOENIX: "Phx",
    DRAGON: "Drg",
}
BY_NAME = {name.lower(): card for card, name in NAMES.items()}
DECK: Cards = sum(NAMES)
OF_RANK: list[Cards] = [DECK & 15 << 4 * rank for rank in range(DRAGON_RANK + 1)]
OF_SUIT: list[Cards] = [sum(1 << 4 * rank + suit for rank in RANKS) for suit in range(4)]
COUNTERS: Cards = OF_RANK[5] | OF_RANK[10] | OF_RANK[13] | PHOENIX | DRAGON

_SPECIAL_WORDS = {DOG: "Dog", MAHJONG: "Mahjong", PHOENIX: "Phoenix", DRAGON: "Dragon"}
_COURT_WORDS = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}


def each(cards: Cards) -> list[Card]:
    """The single cards of a mask, lowest first."""
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found


def rank_of(cards: Cards) -> int:
    """The rank of the highest card."""
    return (cards.bit_length() - 1) >> 2


def names(cards: Cards) -> list[str]:
    return [NAMES[card] for card in each(cards)]


def mask(card_names: Iterable[str]) -> Cards:
    return sum(BY_NAME[name.lower()] for name in card_names)


def points(cards: Cards) -> int:
    fives = (cards & OF_RANK[5]).bit_count()
    tens = (cards & (OF_RANK[10] | OF_RANK[13])).bit_count()
    return 5 * fives + 10 * tens + 25 * (bool(cards & DRAGON) - bool(cards & PHOENIX))


def rank_word(rank: int) -> str:
    return _COURT_WORDS.get(rank, str(rank))


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (8, ACE) else 'a'} {rank_word(rank)}"


def card_words(card: Card) -> str:
    if card in _SPECIAL_WORDS:
        return _SPECIAL_WORDS[card]
    return f"{SUIT_WORDS[(card.bit_length() - 1) & 3]} {rank_word(rank_of(card))}"
