"""What a seat may do now, and why it may not do the rest."""

from ..core.errors import IllegalAction
from ..core.game import Json, counted, spelling
from .cards import BY_NAME, FOOL, NAMES, play_text, values_of
from .state import BID, State, waiting


def barred_bid(state: State) -> int | None:
    """The bid that the hook forbids, while it is the dealer's turn to bid."""
    if not state.options["hook"] or state.phase != BID or state.turn != state.dealer:
        return None
    missing = state.size - sum(bid or 0 for bid in state.bids)
    return missing if missing >= 0 else None


def legal(state: State, seat: int) -> list[str]:
    if seat not in waiting(state):
        return []
    if state.phase == BID:
        return [f"bid {bid}" for bid in range(state.size + 1) if bid != barred_bid(state)]
    if state.blind:
        return ["play"]
    return [play_text(value) for card in state.hands[seat] for value in values_of(card)]


def check(state: State, seat: int, words: list[str]) -> str:
    if action := spelling(words, legal(state, seat)):
        return action
    raise IllegalAction(_reason(state, seat, words[0], " ".join(words[1:])))


def advise(state: State, seat: int, question: Json) -> Json:
    """The bid that is barred to the seat, and why."""
    barred = barred_bid(state) if seat == state.turn else None
    reason = None if barred is None else _reason(state, seat, "bid", str(barred))
    return {"barred": barred, "reason": reason}


def _reason(state: State, seat: int, verb: str, operand: str) -> str:
    if verb not in ("bid", "play"):
        return f"{verb!r} is not an action in Tiar: use bid or play"
    if seat not in waiting(state):
        return "It is not your turn"
    if state.phase == BID:
        if verb == "play":
            return "First bid the number of tricks that you will take"
        if (barred := barred_bid(state)) is not None and operand == str(barred):
            tricks = counted(state.size, "trick")
            return f"As dealer you may not bid {barred}: the bids would add up to the {tricks}"
        return f"Bid a number from 0 to {state.size}"
    if verb == "bid":
        return "The bidding is over: play a card"
    if state.blind:
        # The same words for every card, or a refusal would give the card away.
        return "In the blind hand you play your card without naming it"
    card = BY_NAME.get("fool" if operand.startswith("fool=") else operand)
    if card is None:
        return "Play one card: 1 to 21, or the Fool"
    if card == FOOL and card in state.hands[seat]:
        return "Say whether the Fool is 0 or 22"
    return f"You do not hold the {NAMES[card]}"
