"""What players call the cards and the combinations."""

from functools import lru_cache

from ...core.messages import Message, english, message
from .cards import MAHJONG_RANK, NAMES, PHOENIX, SPECIALS, Card, rank_of, suit_of
from .combos import BOMB, FULL_HOUSE, PAIR, SINGLE, SMALLEST_BOMB, STAIRS, STRAIGHT, TRIPLE, Combo

_SET_KEYS = {
    SINGLE: "tichu-combo-single",
    PAIR: "tichu-combo-pair",
    TRIPLE: "tichu-combo-triple",
    FULL_HOUSE: "tichu-combo-full-house",
    BOMB: "tichu-combo-four-bomb",
}
_RUN_KEYS = {
    STAIRS: "tichu-combo-stairs",
    STRAIGHT: "tichu-combo-straight",
    BOMB: "tichu-combo-straight-bomb",
}


def card_name(card: Card) -> Message:
    if card & SPECIALS:
        return message("tichu-special-card", card=NAMES[card])
    return message("tichu-suited-card", suit=suit_of(card), rank=rank_of(card))


def combo_name(combo: Combo) -> Message:
    """Such as "a pair of Jacks", ready to follow "plays"."""
    rank = int(combo.rank)
    if combo.cards == PHOENIX and rank > MAHJONG_RANK:
        return message("tichu-combo-phoenix-on", rank=rank)
    if combo.size == 1 and combo.cards & SPECIALS:
        return message("tichu-combo-special", card=NAMES[combo.cards])
    if combo.kind in (STAIRS, STRAIGHT) or (combo.kind == BOMB and combo.size > SMALLEST_BOMB):
        low = message("tichu-rank", rank=rank - combo.length + 1)
        return message(_RUN_KEYS[combo.kind], low=low, high=message("tichu-rank", rank=rank))
    return message(_SET_KEYS[combo.kind], rank=rank)


@lru_cache(maxsize=1024)
def english_name(combo: Combo) -> str:
    """Every view names every play of the trick, so the names are kept."""
    return english(combo_name(combo))
