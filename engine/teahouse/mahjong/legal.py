"""What a seat may do now, and why it may not do the rest."""

from ..core.errors import IllegalAction
from ..core.game import spelling
from ..tiles.groups import is_complete
from ..tiles.kinds import BY_NAME, NAMES, chow_partners, names, without
from .state import CLAIMS, TURN, State, waiting

MAX_TAKES = 4
_CLAIM_VERBS = ("pass", "take", "pung", "chow")


def legal(state: State, seat: int) -> list[str]:
    if seat not in waiting(state):
        return []
    hand = state.hands[seat]
    if state.phase == TURN:
        win = ["win"] if is_complete(hand, state.groups_needed(seat)) else []
        return win + [f"discard {NAMES[tile]}" for tile in sorted(set(hand))]
    claims = ["win"] if _wins_on_offer(state, seat) else []
    if state.wall and hand.count(state.offer) >= 2:
        claims.append("pung")
    if state.wall and _is_next(state, seat):
        if not _is_taisen(state):
            held = [pair for pair in chow_partners(state.offer) if set(pair) <= set(hand)]
            claims += ["chow " + " ".join(names(pair)) for pair in held]
        elif state.takes_since_draw < MAX_TAKES:
            claims.append("take")
    return [*claims, "pass"]


def check(state: State, seat: int, words: list[str]) -> str:
    if action := spelling(words, legal(state, seat)):
        return action
    raise IllegalAction(_reason(state, seat, words[0], words[1:]))


def must_pung_to_win(state: State, seat: int) -> bool:
    return _is_taisen(state) and not _is_next(state, seat)


def _is_taisen(state: State) -> bool:
    return bool(state.options["claims"] == "taisen")


def _is_next(state: State, seat: int) -> bool:
    return seat == (state.turn + 1) % 4


def _wins_on_offer(state: State, seat: int) -> bool:
    hand, tile, needed = state.hands[seat], state.offer, state.groups_needed(seat)
    if must_pung_to_win(state, seat):
        return hand.count(tile) >= 2 and is_complete(without(hand, tile, tile), max(0, needed - 1))
    return is_complete((*hand, tile), needed)


def _reason(state: State, seat: int, verb: str, operands: list[str]) -> str:
    if verb not in ("discard", "win", *_CLAIM_VERBS):
        return f"{verb!r} is not an action in mahjong: use discard, win, {', '.join(_CLAIM_VERBS)}"
    if seat not in waiting(state):
        if state.phase != CLAIMS:
            return "It is not your turn"
        own = seat == state.turn
        return "The others are answering your discard" if own else "You have already answered"
    if operands and verb not in ("discard", "chow"):
        return f"Nothing follows {verb!r}"
    if unknown := [word for word in operands if word not in BY_NAME]:
        return f"There is no tile called {unknown[0]!r}: tiles look like 5p or 1z"
    if verb == "win":
        if state.phase == CLAIMS and must_pung_to_win(state, seat):
            return "From your seat, a discard wins only if it makes a pung that completes your hand"
        return f"Your hand is not complete: you need {state.options['groups']} groups and a pair"
    if state.phase == CLAIMS:
        return _claim_reason(state, seat, verb)
    if verb != "discard":
        return "There is no discard to answer: it is your turn to discard"
    return f"You do not hold {operands[0]}" if len(operands) == 1 else "Discard one tile"


def _claim_reason(state: State, seat: int, verb: str) -> str:
    if verb == "discard":
        return "First claim the discard, or pass"
    if not state.wall:
        return "The wall is empty, so this discard can be claimed only to win"
    if verb == "pung":
        return "A pung needs two of this tile in your hand"
    if verb == "take" and not _is_taisen(state):
        return "Under these rules a discard is claimed only for a chow, a pung or a win"
    if verb == "chow" and _is_taisen(state):
        return "Taisen rules have no chow claim: the next seat may take any tile instead"
    if not _is_next(state, seat):
        return f"Only the next seat may {verb} a discard"
    if verb == "take":
        return "Four discards in a row have been taken: now a tile must be drawn"
    return "A chow needs two tiles from your hand that make three in a row with the discard"
