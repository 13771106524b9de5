"""What a seat may do now."""

from itertools import permutations

from .cards import OF_RANK, RANK_LETTERS, names
from .combos import BOMB, Combo
from .moves import bombs, plays
from .notation import play_text
from .seats import opponents
from .state import (
    ALL_BUT_ONE,
    EXCHANGE,
    FULL_HAND,
    GIFT,
    GRAND,
    OVER,
    PLAY,
    TAKE,
    WISH,
    State,
    waiting,
)

WISHES = [*(f"wish {letter}" for letter in RANK_LETTERS.values()), "wish none"]


def play_has_ended(state: State) -> bool:
    """True also while a last Dragon's trick waits to be given away."""
    return state.phase == OVER or len(state.out) >= ALL_BUT_ONE


def may_call(state: State, seat: int) -> bool:
    full = state.hands[seat].bit_count() == FULL_HAND
    return full and not state.calls[seat] and not play_has_ended(state)


def is_on_turn(state: State, seat: int) -> bool:
    return state.phase == PLAY and state.turn == seat


def open_to_bombs(state: State) -> bool:
    return bool(state.trick) and state.phase != WISH and not play_has_ended(state)


def throwable_bombs(state: State, seat: int) -> list[Combo]:
    return bombs(state.hands[seat], state.top) if open_to_bombs(state) else []


def wish_binds(state: State, seat: int) -> bool:
    """Whether the seat is on turn and can play a card of the wished rank."""
    if not state.wish or not is_on_turn(state, seat):
        return False
    wished = state.hands[seat] & OF_RANK[state.wish]
    return bool(wished) and any(play.cards & wished for play in plays(state.hands[seat], state.top))


def satisfies_wish(state: State, combo: Combo) -> bool:
    return bool(combo.cards & OF_RANK[state.wish] or (state.trick and combo.kind == BOMB))


def legal(state: State, seat: int) -> list[str]:
    actions = _owed(state, seat) if seat in waiting(state) else []
    if not is_on_turn(state, seat):
        actions += map(play_text, throwable_bombs(state, seat))
    if may_call(state, seat):
        actions.append("tichu")
    return actions


def dragon_gifts(seat: int) -> list[str]:
    return [f"dragon {other}" for other in sorted(opponents(seat))]


def _owed(state: State, seat: int) -> list[str]:
    if state.phase == GRAND:
        return ["no-grand", "grand"]
    if state.phase == EXCHANGE:
        return [f"give {a} {b} {c}" for a, b, c in permutations(names(state.hands[seat]), 3)]
    if state.phase == WISH:
        return list(WISHES)
    if state.phase == TAKE:
        return ["take"]
    if state.phase == GIFT:
        return dragon_gifts(seat)
    combos = plays(state.hands[seat], state.top)
    if wish_binds(state, seat):
        return [play_text(combo) for combo in combos if satisfies_wish(state, combo)]
    return [*map(play_text, combos), *(["pass"] if state.trick else [])]
