"""Plays as text: the notation of actions, and the names that players use."""

from ...core.errors import IllegalAction
from .cards import (
    BY_NAME,
    DRAGON,
    MAHJONG,
    PHOENIX,
    RANK_BY_LETTER,
    RANK_LETTERS,
    Card,
    Cards,
    a_rank,
    card_words,
    names,
    rank_word,
)
from .combos import BOMB, DOG_LEAD, FULL_HOUSE, PAIR, SINGLE, STAIRS, STRAIGHT, TRIPLE, Combo


def play_text(combo: Combo) -> str:
    if not combo.wild:
        return "play " + " ".join(names(combo.cards))
    natural = combo.cards ^ PHOENIX
    below = natural & (1 << 4 * (combo.wild + 1)) - 1
    phoenix = f"Phx={RANK_LETTERS[combo.wild]}"
    return " ".join(["play", *names(below), phoenix, *names(natural ^ below)])


def shown_order(combo: Combo) -> list[str]:
    """The cards as they lie on the table, a wild Phoenix in the place of its rank."""
    return [word.partition("=")[0] for word in play_text(combo).split()[1:]]


def read_card(word: str) -> Card:
    if word not in BY_NAME:
        raise IllegalAction(f"There is no card called {word!r}: cards look like 5j, Tr or Drg")
    return BY_NAME[word]


def read_play(words: list[str]) -> tuple[Cards, int]:
    """The cards that lower-case words name, and the rank given to the Phoenix (or 0)."""
    cards = wild = 0
    for word in words:
        if word.startswith("phx="):
            if not (wild := RANK_BY_LETTER.get(word[4:], 0)):
                raise IllegalAction("The Phoenix stands for 2 to 9, T, J, Q, K or A")
            card = PHOENIX
        else:
            card = read_card(word)
        if cards & card:
            raise IllegalAction(f"You named the {card_words(card)} twice")
        cards |= card
    return cards, wild


def combo_name(combo: Combo) -> str:
    """Such as "a pair of Jacks", ready to follow "plays"."""
    rank = int(combo.rank)
    word = rank_word(rank)
    if combo.cards == PHOENIX:
        return "the Phoenix" if rank == 1 else f"the Phoenix on {a_rank(rank)}"
    if combo.kind == DOG_LEAD or combo.cards in (MAHJONG, DRAGON):
        return f"the {card_words(combo.cards)}"
    if combo.kind == BOMB and combo.size == 4:
        return f"a bomb of four {word}s"
    length = combo.size // 2 if combo.kind == STAIRS else combo.size
    span = f"{rank_word(rank - length + 1)} to {word}"
    return {
        SINGLE: a_rank(rank),
        PAIR: f"a pair of {word}s",
        TRIPLE: f"three {word}s",
        FULL_HOUSE: f"a full house of {word}s",
        STAIRS: f"pairs from {span}",
        STRAIGHT: f"a straight, {span}",
        BOMB: f"a straight bomb, {span}",
    }[combo.kind]


def kind_name(combo: Combo) -> str:
    """What it takes to follow, such as "straight of 6"."""
    return {
        SINGLE: "single card",
        FULL_HOUSE: "full house",
        STAIRS: f"run of {combo.size // 2} pairs",
        STRAIGHT: f"straight of {combo.size}",
    }.get(combo.kind, combo.kind)
