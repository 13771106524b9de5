"""The truest reason for a refusal, where there are several to choose from."""

from ...core.messages import Message, message
from .cards import DOG, DRAGON, MAHJONG, PHOENIX, Cards, each, rank_of
from .combos import BOMB, SINGLE, SMALLEST_BOMB, Combo
from .naming import card_name, combo_name
from .state import EXCHANGE, GIFT, GRAND, OVER, PLAY, TAKE, WISH, State, waiting

_OWED = {
    GRAND: "tichu-owes-grand",
    EXCHANGE: "tichu-owes-gifts",
    PLAY: "tichu-owes-play",
    WISH: "tichu-owes-wish",
    TAKE: "tichu-owes-take",
    GIFT: "tichu-owes-dragon",
}
_AWAITED = {
    GRAND: "tichu-awaits-grand",
    EXCHANGE: "tichu-awaits-gifts",
    PLAY: "tichu-not-your-turn",
    WISH: "tichu-awaits-wish",
    TAKE: "tichu-awaits-take",
    GIFT: "tichu-awaits-dragon",
    OVER: "action-round-over",
}


def why_not_now(state: State, seat: int) -> Message:
    return message((_OWED if seat in waiting(state) else _AWAITED)[state.phase])


def why_no_combination(cards: Cards) -> Message:
    if not cards:
        return message("tichu-no-cards")
    if cards & (DOG | DRAGON):
        return message("tichu-only-alone", card=card_name(DOG if cards & DOG else DRAGON))
    ranks = [rank_of(card) for card in each(cards & ~PHOENIX)]
    size, distinct = cards.bit_count(), len(set(ranks))
    if distinct == 1 and size >= SMALLEST_BOMB:
        return message("tichu-no-phoenix-bomb")
    if cards & MAHJONG and (size == 2 or distinct < len(ranks)):
        return message("tichu-mahjong-misplaced")
    if size == 2:
        return message("tichu-no-pair")
    if distinct == len(ranks):
        return message("tichu-no-straight")
    if size == 2 * distinct and max(map(ranks.count, ranks)) == 2:
        return message("tichu-no-stairs")
    return message("tichu-no-combination")


def why_not_higher(combo: Combo, top: Combo) -> Message:
    if combo.cards == DOG:
        return message("tichu-dog-only-led")
    if top.kind == BOMB:
        return message("tichu-needs-higher-bomb", top=combo_name(top))
    if top.cards == DRAGON:
        return message("tichu-only-bomb-beats-dragon")
    if (combo.kind, combo.size) != (top.kind, top.size):
        name = combo_name(top)
        return message("tichu-needs-same-kind", kind=top.kind, length=top.length, top=name)
    key = "tichu-card-too-low" if top.kind == SINGLE else "tichu-play-too-low"
    return message(key, top=combo_name(top))
