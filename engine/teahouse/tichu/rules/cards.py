"""Cards as bits. Rank r owns bits 4r to 4r + 3, one for each suit, so masks sort by rank."""

from collections.abc import Iterable

Card = int  # one bit
Cards = int  # any number of bits

SUITS = "jspr"
RANK_BITS = len(SUITS)
ALL_SUITS = 0b1111
RANKS = range(2, 15)
DOG_RANK = 0
MAHJONG_RANK = 1
QUEEN = 12
KING = 13
ACE = 14
PHOENIX_RANK = 15
DRAGON_RANK = 16
RANK_LETTERS = dict(zip(RANKS, "23456789TJQKA", strict=True))
RANK_BY_LETTER = {letter.lower(): rank for rank, letter in RANK_LETTERS.items()}

DOG: Card = 1 << RANK_BITS * DOG_RANK
MAHJONG: Card = 1 << RANK_BITS * MAHJONG_RANK
PHOENIX: Card = 1 << RANK_BITS * PHOENIX_RANK
DRAGON: Card = 1 << RANK_BITS * DRAGON_RANK
SPECIALS: Cards = DOG | MAHJONG | PHOENIX | DRAGON

NAMES: dict[Card, str] = {
    DOG: "Dog",
    MAHJONG: "Mah",
    **{
        1 << RANK_BITS * rank + place: RANK_LETTERS[rank] + suit
        for rank in RANKS
        for place, suit in enumerate(SUITS)
    },
    PHOENIX: "Phx",
    DRAGON: "Drg",
}
BY_NAME = {name.lower(): card for card, name in NAMES.items()}
DECK: Cards = sum(NAMES)
OF_RANK: list[Cards] = [DECK & ALL_SUITS << RANK_BITS * rank for rank in range(DRAGON_RANK + 1)]
OF_SUIT: list[Cards] = [
    sum(1 << RANK_BITS * rank + suit for rank in RANKS) for suit in range(len(SUITS))
]
COUNTERS: Cards = OF_RANK[5] | OF_RANK[10] | OF_RANK[KING] | PHOENIX | DRAGON


def each(cards: Cards) -> list[Card]:
    """The single cards of a mask, lowest first."""
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found


def rank_of(cards: Cards) -> int:
    """The rank of the highest card."""
    return (cards.bit_length() - 1) // RANK_BITS


def suit_of(card: Card) -> str:
    return SUITS[(card.bit_length() - 1) % RANK_BITS]


def up_to_rank(rank: int) -> Cards:
    return (1 << RANK_BITS * (rank + 1)) - 1


def names(cards: Cards) -> list[str]:
    return [NAMES[card] for card in each(cards)]


def mask(card_names: Iterable[str]) -> Cards:
    return sum(BY_NAME[name.lower()] for name in card_names)


def points(cards: Cards) -> int:
    fives = (cards & OF_RANK[5]).bit_count()
    tens = (cards & (OF_RANK[10] | OF_RANK[KING])).bit_count()
    return 5 * fives + 10 * tens + 25 * (bool(cards & DRAGON) - bool(cards & PHOENIX))
