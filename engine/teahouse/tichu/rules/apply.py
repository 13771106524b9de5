"""What a legal action does."""

from ...core.game import Event, event, with_item
from .cards import (
    DOG,
    DRAGON,
    MAHJONG,
    OF_RANK,
    RANK_BY_LETTER,
    names,
    points,
)
from .combos import readings
from .notation import read_card, read_play
from .scoring import finish, is_double_victory
from .seats import next_seat, partner
from .state import ALL_BUT_ONE, EXCHANGE, GIFT, PLAY, SEATS, TAKE, WISH, Play, State
from .view import exchange_view, gifts_for, play_view

Step = tuple[State, list[Event]]


def apply(state: State, seat: int, action: str) -> Step:
    verb, *operands = action.lower().split()
    if verb in ("grand", "no-grand"):
        return _decide(state, seat, verb == "grand")
    if verb == "give":
        return _give(state, seat, operands)
    if state.phase != EXCHANGE:
        state = state._replace(history=(*state.history, (seat, action)))
    if verb == "play":
        return _play(state, seat, operands)
    if verb == "pass":
        return _move_on(state, seat), [event("pass", seat=seat)]
    if verb == "tichu":
        return _call(state, seat)
    if verb == "wish":
        state = state._replace(wish=RANK_BY_LETTER.get(operands[0], 0))
        rank = operands[0].upper() if state.wish else None
        return _move_on(state, seat), [event("wish", seat=seat, rank=rank)]
    return _close_trick(state, int(operands[0]) if operands else seat, [])


def after_grand_decision(state: State, events: list[Event]) -> Step:
    if state.undecided:
        return state, events
    rest = {seat: {"cards": names(state.undealt[seat])} for seat in SEATS}
    hands = tuple(state.hands[seat] | state.undealt[seat] for seat in SEATS)
    state = state._replace(phase=EXCHANGE, hands=hands, undealt=(0,) * 4)
    return state, [*events, Event({"type": "deal_rest"}, rest)]


def _decide(state: State, seat: int, grand: bool) -> Step:
    state = state._replace(
        undecided=tuple(other for other in state.undecided if other != seat),
        calls=with_item(state.calls, seat, "grand" if grand else None),
    )
    answer = event("call", seat=seat, call="grand") if grand else event("no_grand", seat=seat)
    return after_grand_decision(state, [answer])


def _call(state: State, seat: int) -> Step:
    state = state._replace(calls=with_item(state.calls, seat, "tichu"))
    events = [event("call", seat=seat, call="tichu")]
    if state.phase == EXCHANGE and any(state.gifts):
        return state._replace(gifts=((),) * 4), [*events, event("gifts_returned")]
    return state, events


def _give(state: State, seat: int, operands: list[str]) -> Step:
    gifts = with_item(state.gifts, seat, tuple(map(read_card, operands)))
    if not all(gifts):
        return state._replace(gifts=gifts), []
    hands = tuple(
        state.hands[player] - sum(gifts[player]) + sum(gifts_for(gifts, player)) for player in SEATS
    )
    leader = next(holder for holder in SEATS if hands[holder] & MAHJONG)
    state = state._replace(phase=PLAY, gifts=gifts, hands=hands, turn=leader)
    swapped = {player: exchange_view(state, player) for player in SEATS}
    return state, [Event({"type": "exchange", "lead": leader}, swapped)]


def _play(state: State, seat: int, operands: list[str]) -> Step:
    cards, wild = read_play(operands)
    play = Play(seat, next(combo for combo in readings(cards, state.top) if combo.wild == wild))
    events = [event("play", **play_view(play))]
    hand = state.hands[seat] ^ cards
    state = state._replace(
        hands=with_item(state.hands, seat, hand),
        trick=(*state.trick, play),
        wish=0 if cards & OF_RANK[state.wish] else state.wish,
        out=state.out if hand else (*state.out, seat),
        turn=seat,
    )
    if not hand:
        events.append(event("out", seat=seat, place=len(state.out)))
    if is_double_victory(state):
        return finish(state, events)
    if len(state.out) == ALL_BUT_ONE:
        if cards == DRAGON:
            return state._replace(phase=GIFT), events
        return _close_trick(state, seat, events)
    if cards == DOG:
        won = with_item(state.won, seat, state.won[seat] | DOG)
        leader = state.first_with_cards(partner(seat))
        state = state._replace(trick=(), won=won, turn=leader)
        return state, [*events, event("dog", seat=seat, to=leader)]
    if cards & MAHJONG:
        return state._replace(phase=WISH), events
    return _move_on(state, seat), events


def _move_on(state: State, seat: int) -> State:
    """Passes the turn on from a seat. If it comes round to the last play, that play has won."""
    winner, combo = state.trick[-1]
    following = next_seat(seat)
    while following != winner and not state.hands[following]:
        following = next_seat(following)
    if following != winner:
        return state._replace(phase=PLAY, turn=following)
    return state._replace(phase=GIFT if combo.cards == DRAGON else TAKE, turn=winner)


def _close_trick(state: State, receiver: int, events: list[Event]) -> Step:
    winner, cards = state.turn, state.trick_cards
    events = [*events, event("trick", seat=winner, to=receiver, points=points(cards))]
    state = state._replace(
        trick=(), won=with_item(state.won, receiver, state.won[receiver] | cards)
    )
    if len(state.out) == ALL_BUT_ONE:
        return finish(state, events)
    return state._replace(phase=PLAY, turn=state.first_with_cards(winner)), events
