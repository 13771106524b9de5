"""What `medium` and `expert` owe their partner, whatever their own judgement says."""

from ...core.game import Json
from ..rules.cards import DRAGON, QUEEN, rank_of, up_to_rank
from ..rules.seats import next_seat, opponents, other_team, partner, team
from ..sim.bits import SUITED, top_cards
from ..sim.choices import BOMB, DOG_LEAD, GIVE_PARTNER, NOTHING, PASS, SINGLE, WISH, Move
from ..sim.conventions import ALWAYS_BEST, BEST_UNLESS_CALLING
from ..sim.partition import partition
from ..sim.position import GIFT_KINDS, Position

# A play of Queens or better is likely to stand by itself.
SAFE_RANK = QUEEN
# A caller with so few cards is about to go out.
_CALLER_NEARLY_OUT = 3
# A hand means to call with so many of the Aces, Phoenix and Dragon, or with one fewer if it splits
# this cheaply.
_TOP_CARDS_TO_CALL, _COST_TO_CALL = 3, 200

# A bar is the chance of making it, in hundredths, that a call needs.
NEVER = 101
_EVEN_BAR = {"tichu": 58, "grand": 60}
# What a side scores in a usual round, to compare rounds left with points left.
_POINTS_A_ROUND = 100
# A side in the lead risks no Grand Tichu so near the end, and with a safe lead no call at all.
_NO_GRAND_WITHIN = 150
_NO_CALL_WITHIN = 50
_SAFE_LEAD, _SAFE_LEAD_AGAINST_A_CALL = 75, 300
# How far the bar rises for the side ahead and falls for the side behind. The first that fits
# counts: (the least gap in the score, the most points to the end, the shift).
_SHIFTS = ((200, 100, 25), (200, 200, 15), (300, float("inf"), 8))


def is_helping(position: Position, seat: int) -> bool:
    return position.is_calling(partner(seat)) and not position.is_calling(seat)


def polite_moves(position: Position) -> list[Move]:
    """The moves of the seat on turn that a good partner would consider."""
    seat, moves = position.turn, position.moves()
    kind = moves[0].kind
    if kind == WISH:
        return _polite_wishes(position, moves)
    if kind == GIVE_PARTNER and _owes_best_card(position, seat):
        return [max(moves, key=lambda move: move.rank)]
    if kind in GIFT_KINDS:
        return moves
    if position.is_calling(seat):
        return [move for move in moves if move.cards == position.hands[seat]] or moves
    if not is_helping(position, seat):
        return moves
    moves = [move for move in moves if move.cards != position.hands[seat]] or moves
    moves = [move for move in moves if move.kind == DOG_LEAD] or moves
    if _partner_is_winning(position) and not _opponent_could_go_out(position):
        return [move for move in moves if move.kind == PASS] or moves
    return moves


def means_to_call(position: Position, seat: int) -> bool:
    hand = position.hands[seat]
    if position.stakes[seat] or top_cards(hand) >= _TOP_CARDS_TO_CALL:
        return True
    return top_cards(hand) == _TOP_CARDS_TO_CALL - 1 and partition(hand).cost <= _COST_TO_CALL


def _owes_best_card(position: Position, seat: int) -> bool:
    rule = position.conventions[seat].gift
    if is_helping(position, seat):
        return True
    if rule == ALWAYS_BEST:
        return not position.stakes[seat]
    return rule == BEST_UNLESS_CALLING and not means_to_call(position, seat)


def _polite_wishes(position: Position, wishes: list[Move]) -> list[Move]:
    seat, following = position.turn, next_seat(position.turn)
    partners_rank = rank_of(position.gift(seat, partner(seat)))
    wishes = [wish for wish in wishes if not wish.rank or wish.rank != partners_rank]
    # The next seat must answer this wish at once, so it binds nobody else.
    given = position.gift(seat, following) & ~position.played[following] & SUITED
    sure = rank_of(given) if given and position.top.kind == SINGLE else None
    if position.conventions[seat].wishes_for_gift:
        wishes = [wish for wish in wishes if wish.rank == sure] or wishes
    if position.is_calling(partner(seat)):
        return [wish for wish in wishes if wish.rank in (0, sure)]
    return wishes


def _partner_is_winning(position: Position) -> bool:
    return position.top is not NOTHING and position.owner == partner(position.turn)


def _opponent_could_go_out(position: Position) -> bool:
    sizes = [position.size(opponent) for opponent in opponents(position.turn)]
    return position.top.size in sizes and position.top.cards != DRAGON


def covering_moves(position: Position, moves: list[Move]) -> list[Move]:
    """No pass, if that would let the next seat go out on a calling partner's low play."""
    seat, top = position.turn, position.top
    exposed = top.rank < SAFE_RANK and top.size == position.size(next_seat(seat))
    if not (exposed and _partner_is_winning(position) and is_helping(position, seat)):
        return moves
    hand = position.hands[seat]
    return [move for move in moves if move.kind == top.kind and move.cards != hand] or moves


def yielding_moves(position: Position, moves: list[Move]) -> list[Move]:
    """No lead of several cards that leaves no way to hand a calling partner the lead."""
    seat = position.turn
    if position.top is not NOTHING or not is_helping(position, seat):
        return moves

    def yields(move: Move) -> bool:
        if move.size in (1, position.size(partner(seat))):
            return True
        # It takes a low card to lead, and another to stay in with.
        rest = position.hands[seat] ^ move.cards
        return rest.bit_count() > 1 and bool(rest & up_to_rank(SAFE_RANK - 1))

    return [move for move in moves if yields(move)] or moves


def making_the_call(position: Position) -> Move | None:
    """The play that takes a caller out. Waiting for a better moment would stake the call."""
    seat = position.turn
    if not position.is_calling(seat):
        return None
    return max((m for m in position.moves() if m.cards == position.hands[seat]), default=None)


def urgent_bomb(position: Position) -> Move | None:
    """The bomb to throw at an opponent's play because it is about to make their call."""
    seat, owner = position.turn, position.owner
    if position.top is NOTHING or owner not in opponents(seat):
        return None
    if not position.is_calling(owner) or position.size(owner) > _CALLER_NEARLY_OUT:
        return None
    bombs = [move for move in polite_moves(position) if move.kind == BOMB]
    if is_helping(position, seat):
        bombs = [move for move in bombs if move.cards != position.hands[seat]]
    return min(bombs, default=None)


def call_bar(view: Json, call: str) -> int:
    """The chance, in hundredths, that the call needs at this score."""
    seat, options = view["seat"], view["options"]
    if view["calls"][partner(seat)] or view["out"]:
        return NEVER
    ours, theirs = view["scores"][team(seat)], view["scores"][other_team(seat)]
    lead = ours - theirs
    if "target" in options:
        to_end = options["target"] - max(ours, theirs)
    else:
        to_end = _POINTS_A_ROUND * (options["rounds"] - view["round"] + 1)
    if call == "grand" and lead > 0 and to_end <= _NO_GRAND_WITHIN:
        return NEVER
    safe_lead = _SAFE_LEAD_AGAINST_A_CALL if any(view["calls"]) else _SAFE_LEAD
    if lead >= safe_lead and to_end <= _NO_CALL_WITHIN:
        return NEVER
    for gap, within, shift in _SHIFTS:
        if abs(lead) >= gap and to_end <= within:
            return _EVEN_BAR[call] + (shift if lead > 0 else -shift)
    return _EVEN_BAR[call]
