"""Answers the page's questions about a hand and a selection from it."""

from ..core.errors import IllegalAction
from ..core.game import Json
from .rules.cards import DOG, DRAGON, OF_RANK, Cards, each, names, rank_of
from .rules.check import legal_readings
from .rules.combos import readings
from .rules.moves import bombs
from .rules.notation import combo_name, read_play
from .rules.state import State
from .sim.partition import partition


def advise(state: State, seat: int, question: Json) -> Json:
    """The selection's name, why it may not be played now, and the hand sorted into plays."""
    cards, _ = read_play([name.lower() for name in question["cards"]])
    reason = None
    try:
        combos = legal_readings(state, seat, cards) if cards else []
    except IllegalAction as refusal:
        combos, reason = readings(cards & state.hands[seat], state.top), str(refusal)
    name = combo_name(max(combos)) if combos else None
    return {"name": name, "reason": reason, "grouped": _grouped(state.hands[seat])}


def _grouped(hand: Cards) -> list[str]:
    """Short plays first, and bombs last."""
    last: list[Cards] = []
    while found := bombs(hand):
        last.append(max(found).cards)
        hand ^= last[-1]
    groups = []
    for _, _, _, tally in sorted(partition(hand).parts):
        wanted = {rank: tally >> 4 * rank & 15 for rank in range(1, rank_of(DRAGON))}
        cards = sum(sum(each(hand & OF_RANK[rank])[:count]) for rank, count in wanted.items())
        groups.append(cards | tally & (DOG | DRAGON))
        hand ^= cards
    return [name for cards in groups + last for name in names(cards)]
