"""What one seat may see, listed fact by fact."""

from ...core.game import Json
from .cards import NAMES, RANK_LETTERS, names, points
from .legal import open_to_bombs
from .moves import bombs
from .notation import combo_name, play_text, shown_order
from .state import EXCHANGE, Play, State


def view(state: State, seat: int) -> Json:
    throwable = bombs(state.hands[seat], state.top) if open_to_bombs(state) else []
    return {
        "phase": state.phase,
        "scores": list(state.scores),
        "hand": names(state.hands[seat]),
        "counts": [hand.bit_count() for hand in state.hands],
        "calls": list(state.calls),
        **exchange_view(state, seat),
        "trick": [play_view(play) for play in state.trick],
        "trick_points": points(state.trick_cards),
        "bombs": [play_text(bomb) for bomb in throwable],
        "wish": RANK_LETTERS.get(state.wish),
        "played": names(sum(state.won) | state.trick_cards),
        "taken": [points(cards) for cards in state.won],
        "out": list(state.out),
        "history": [[actor, action] for actor, action in state.history],
    }


def exchange_view(state: State, seat: int) -> Json:
    """The seat's gifts to, and from, the seats +1, +2 and +3."""
    done = state.phase != EXCHANGE and state.gifts[seat]
    received = [state.gifts[(seat + step) % 4][3 - step] for step in (1, 2, 3)] if done else []
    return {
        "given": [NAMES[card] for card in state.gifts[seat]],
        "received": [NAMES[card] for card in received],
    }


def play_view(play: Play) -> Json:
    return {
        "seat": play.seat,
        "cards": shown_order(play.combo),
        "kind": play.combo.kind,
        "rank": play.combo.rank,
        "name": combo_name(play.combo),
    }
