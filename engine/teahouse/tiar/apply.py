"""What a legal action does."""

from ..core.game import Event, Json, event, with_item
from .cards import FOOL, HIGH_FOOL, card_of
from .state import OVER, PLAY, State, highest_piles, trick_winner, winners
from .view import play_view

Step = tuple[State, list[Event]]


def apply(state: State, seat: int, action: str) -> Step:
    verb, _, operand = action.partition(" ")
    state = state._replace(turn=(seat + 1) % len(state.seats))
    if verb == "bid":
        state = state._replace(bids=with_item(state.bids, seat, int(operand)))
        if seat == state.dealer:
            state = state._replace(phase=PLAY)
        return state, [event("bid", seat=seat, bid=int(operand))]
    if not state.blind:
        return _play(state, seat, int(operand.removeprefix("Fool=")))
    (card,) = state.hands[seat]
    return _play(state, seat, HIGH_FOOL if card == FOOL and state.bids[seat] else card)


def penalty(options: Json, bid: int, tricks: int) -> int:
    off = abs(bid - tricks)
    return off if options["penalty"] == "difference" else min(off, 1)


def _play(state: State, seat: int, value: int) -> Step:
    hand = tuple(card for card in state.hands[seat] if card != card_of(value))
    trick = (*state.trick, (seat, value))
    state = state._replace(hands=with_item(state.hands, seat, hand), trick=trick)
    events = [event("play", **play_view(seat, value))]
    if len(trick) < len(state.seats):
        return state, events
    winner = trick_winner(trick)
    state = state._replace(
        trick=(),
        tricks=(*state.tricks, trick),
        won=with_item(state.won, winner, state.won[winner] + 1),
        turn=winner,
    )
    events.append(event("trick", seat=winner))
    return (state, events) if hand else _finish(state, events)


def _finish(state: State, events: list[Event]) -> Step:
    lost = [
        min(penalty(state.options, bid or 0, tricks), pile - 1)
        for bid, tricks, pile in zip(state.bids, state.won, state.piles, strict=True)
    ]
    piles = [pile - cards for pile, cards in zip(state.piles, lost, strict=True)]
    state = state._replace(phase=OVER, lost=tuple(lost), piles=tuple(piles))
    sheet = event(
        "round_end",
        round=state.number,
        dealer=state.dealer,
        bids=list(state.bids),
        won=list(state.won),
        lost=lost,
        piles=piles,
        highest=highest_piles(state),
        winners=winners(state),
    )
    return state, [*events, sheet]
