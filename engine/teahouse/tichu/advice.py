"""Answers the page's question about a selection of cards."""

from ..errors import IllegalAction
from ..game import Json
from .cards import rank_word
from .check import legal_readings
from .combos import readings
from .notation import combo_name, play_text, read_play
from .state import State


def advise(state: State, seat: int, question: Json) -> Json:
    """How the selected cards may be played now; or their name, and why they may not."""
    cards, _ = read_play([name.lower() for name in question["cards"]])
    try:
        combos = legal_readings(state, seat, cards)
    except IllegalAction as refusal:
        combos = readings(cards & state.hands[seat], state.top)
        name = combo_name(max(combos)) if combos else None
        return {"name": name, "plays": [], "reason": str(refusal)}
    choices = [
        {
            "action": play_text(combo),
            "name": combo_name(combo),
            "phoenix": rank_word(combo.wild) if combo.wild else None,
        }
        for combo in combos
    ]
    return {"name": choices[-1]["name"], "plays": choices, "reason": None}
