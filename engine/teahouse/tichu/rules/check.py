"""Reads an action, and says in a player's words why it is refused."""

from ...core.errors import IllegalAction
from ...core.game import spelling
from .cards import (
    DOG,
    DRAGON,
    MAHJONG,
    NAMES,
    PHOENIX,
    Cards,
    a_rank,
    card_words,
    each,
    rank_of,
)
from .combos import BOMB, SINGLE, Combo, beats, readings
from .legal import (
    WISHES,
    dragon_gifts,
    is_on_turn,
    may_call,
    open_to_bombs,
    play_has_ended,
    satisfies_wish,
    wish_binds,
)
from .notation import combo_name, kind_name, play_text, read_card, read_play
from .state import EXCHANGE, GIFT, GRAND, OVER, PLAY, TAKE, WISH, State, waiting

_PHASE_OF_VERB = {
    "grand": GRAND,
    "no-grand": GRAND,
    "give": EXCHANGE,
    "pass": PLAY,
    "wish": WISH,
    "take": TAKE,
    "dragon": GIFT,
}
_OWED = {
    GRAND: "First decide whether to call Grand Tichu",
    EXCHANGE: "First give one card to each of the other players",
    PLAY: "It is your turn to play",
    WISH: "First name your wish, or wish for nothing",
    TAKE: "You have won this trick: take it",
    GIFT: "Your Dragon won this trick: give it to an opponent",
}
_AWAITED = {
    GRAND: "You have answered: the others are still deciding on Grand Tichu",
    EXCHANGE: "You have given your cards: the others are still choosing",
    PLAY: "It is not your turn",
    WISH: "Nobody plays until the wish is named",
    TAKE: "This trick is won: only a bomb can change that",
    GIFT: "The Dragon's trick is being given away",
    OVER: "The round is over",
}


def check(state: State, seat: int, words: list[str]) -> str:
    verb, *operands = words
    if verb == "play":
        return play_text(_one_play(state, seat, operands))
    if verb != "tichu" and verb not in _PHASE_OF_VERB:
        verbs = ", ".join(["play", "tichu", *_PHASE_OF_VERB])
        raise IllegalAction(f"{verb!r} is not an action in Tichu: use {verbs}")
    if verb == "tichu":
        _check_call(state, seat)
    elif verb == "grand" and state.phase != GRAND:
        raise IllegalAction("Grand Tichu can be called only on the first eight cards")
    elif state.phase != _PHASE_OF_VERB[verb] or seat not in waiting(state):
        raise _not_now(state, seat)
    if verb == "give":
        return _gifts(state, seat, operands)
    if verb == "wish":
        return _among(words, WISHES, "Wish for 2 to 9, T, J, Q, K or A, or for none")
    if verb == "dragon":
        return _among(words, dragon_gifts(seat), "The Dragon's trick must go to an opponent")
    if verb == "pass":
        _check_pass(state, seat)
    return _among(words, [verb], f"Nothing follows {verb!r}")


def legal_readings(state: State, seat: int, cards: Cards, wild: int = 0) -> list[Combo]:
    """The one or two ways in which the seat may play just these cards now."""
    if not is_on_turn(state, seat) and not open_to_bombs(state):
        raise _not_now(state, seat)
    _check_held(state, seat, cards)
    combos = readings(cards, state.top)
    if not combos:
        raise IllegalAction(why_no_combination(cards))
    if wild and not (combos := [combo for combo in combos if combo.wild == wild]):
        lone = "Played alone, the Phoenix is not given a rank"
        unfit = f"The Phoenix as {a_rank(wild)} makes no combination here"
        raise IllegalAction(lone if cards == PHOENIX else unfit)
    if not is_on_turn(state, seat) and combos[0].kind != BOMB:
        if state.phase == PLAY:
            raise IllegalAction("It is not your turn: only a bomb can be played out of turn")
        raise _not_now(state, seat)
    winning = [combo for combo in combos if beats(combo, state.top)]
    if state.top and not winning:
        raise IllegalAction(_why_not_higher(max(combos), state.top))
    if not satisfies_wish(state, winning[0]) and wish_binds(state, seat):
        raise _wish_refusal(state)
    return winning


def why_no_combination(cards: Cards) -> str:
    if not cards:
        return "Choose the cards to play"
    if cards & (DOG | DRAGON):
        return f"The {card_words(DOG if cards & DOG else DRAGON)} can only be played alone"
    ranks = [rank_of(card) for card in each(cards & ~PHOENIX)]
    size, distinct = cards.bit_count(), len(set(ranks))
    if distinct == 1 and size >= 4:
        return "The Phoenix makes no bomb, and no full house with four of a kind"
    if cards & MAHJONG and (size == 2 or distinct < len(ranks)):
        return "The Mahjong is played alone or at the foot of a straight"
    if size == 2:
        return "A pair needs two cards of one rank"
    if distinct == len(ranks):
        return "A straight needs five or more ranks in a row"
    if size % 2 == 0 and distinct == size // 2:
        return "Pairs played together must be of neighbouring ranks"
    return "These cards make no combination"


def _why_not_higher(combo: Combo, top: Combo) -> str:
    if combo.cards == DOG:
        return "The Dog can only be led"
    if top.kind == BOMB:
        return f"Only a longer or higher bomb beats {combo_name(top)}"
    if top.cards == DRAGON:
        return "Only a bomb beats the Dragon"
    if (combo.kind, combo.size) != (top.kind, top.size):
        return f"You need a higher {kind_name(top)} to beat {combo_name(top)}"
    what = "card" if top.kind == SINGLE else "play"
    return f"That {what} is not high enough to beat {combo_name(top)}"


def _one_play(state: State, seat: int, operands: list[str]) -> Combo:
    combos = legal_readings(state, seat, *read_play(operands))
    if len(combos) > 1:
        choices = " or ".join(a_rank(combo.wild) for combo in combos)
        raise IllegalAction(f"Say whether the Phoenix is {choices}")
    return combos[0]


def _not_now(state: State, seat: int) -> IllegalAction:
    return IllegalAction((_OWED if seat in waiting(state) else _AWAITED)[state.phase])


def _wish_refusal(state: State) -> IllegalAction:
    return IllegalAction(f"You must play {a_rank(state.wish)}: it was wished for")


def _among(words: list[str], actions: list[str], reason: str) -> str:
    if action := spelling(words, actions):
        return action
    raise IllegalAction(reason)


def _check_held(state: State, seat: int, cards: Cards) -> None:
    if missing := cards & ~state.hands[seat]:
        raise IllegalAction(f"You do not hold the {card_words(each(missing)[0])}")


def _check_pass(state: State, seat: int) -> None:
    if not state.trick:
        raise IllegalAction("You have the lead, so you cannot pass")
    if wish_binds(state, seat):
        raise _wish_refusal(state)


def _check_call(state: State, seat: int) -> None:
    if state.calls[seat]:
        raise IllegalAction("You have already called")
    if state.phase == GRAND:
        raise IllegalAction("Tichu can be called once you hold all 14 cards")
    if play_has_ended(state):
        raise IllegalAction("It is too late to call Tichu: play has ended")
    if not may_call(state, seat):
        raise IllegalAction("Tichu can be called only while you still hold all 14 cards")


def _gifts(state: State, seat: int, operands: list[str]) -> str:
    gifts = [read_card(word) for word in operands]
    if len(gifts) != 3 or len(set(gifts)) != 3:
        raise IllegalAction("Give three different cards, one to each of the other players")
    _check_held(state, seat, sum(gifts))
    return "give " + " ".join(NAMES[card] for card in gifts)
