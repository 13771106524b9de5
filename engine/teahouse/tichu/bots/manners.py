"""What `medium` and `expert` owe their partner, whatever their own judgement says."""

from ...core.game import Json
from ..rules.cards import DRAGON, QUEEN, rank_of
from ..sim.choices import BOMB, DOG_LEAD, GIVE_PARTNER, PASS, WISH, Move
from ..sim.position import Position, likelier_last

NEVER = 101
# The chance of making it, in hundredths, that a call needs at an even score.
_EVEN_BAR = {"tichu": 58, "grand": 60}
# A play of Queens or better is likely to stand by itself.
_SAFE_RANK = QUEEN


def is_helping(position: Position, seat: int) -> bool:
    return position.is_calling(seat ^ 2) and not position.is_calling(seat)


def polite_moves(position: Position) -> list[Move]:
    """The moves of the seat on turn that a good partner would consider."""
    seat, moves = position.turn, position.moves()
    kind = moves[0][0]
    if kind == WISH:
        given = rank_of(position.gifts[4 * seat + (seat ^ 2)])
        return [move for move in moves if not move[2] or move[2] != given]
    if not is_helping(position, seat):
        return moves
    if kind > BOMB:
        return moves[-1:] if kind == GIVE_PARTNER else moves
    moves = [move for move in moves if move[3] != position.hands[seat]] or moves
    moves = [move for move in moves if move[0] == DOG_LEAD] or moves
    if position.top[0] and position.owner == seat ^ 2 and not _opponent_could_go_out(position):
        return [move for move in moves if move[0] == PASS] or moves
    return moves


def _opponent_could_go_out(position: Position) -> bool:
    sizes = [position.hands[position.turn ^ away].bit_count() for away in (1, 3)]
    return position.top[1] in sizes and position.top[3] != DRAGON


def covering_moves(position: Position, moves: list[Move]) -> list[Move]:
    """No pass, if that would let the next seat go out on a calling partner's low play."""
    seat, (kind, size, rank, _) = position.turn, position.top
    exposed = kind and rank < _SAFE_RANK and size == position.hands[seat + 1 & 3].bit_count()
    if not exposed or position.owner != seat ^ 2 or not is_helping(position, seat):
        return moves
    covers = [move for move in moves if move[0] == kind and move[3] != position.hands[seat]]
    return covers or moves


def urgent_bomb(position: Position) -> Move | None:
    """The bomb to throw at an opponent's play because it is about to make their call."""
    seat, owner = position.turn, position.owner
    left = position.hands[owner].bit_count()
    if not position.top[0] or not (seat ^ owner) & 1 or not position.is_calling(owner) or left > 3:
        return None
    bombs = [move for move in polite_moves(position) if move[0] == BOMB]
    if is_helping(position, seat):
        bombs = [move for move in bombs if move[3] != position.hands[seat]]
    return min(bombs, default=None)


def dragon_gift(view: Json) -> str:
    return f"dragon {likelier_last(view['seat'], view['counts'])}"


def call_bar(view: Json, call: str) -> int:
    """The chance, in hundredths, that the call needs at this score."""
    seat, options = view["seat"], view["options"]
    if view["calls"][seat ^ 2] or view["out"]:
        return NEVER
    ours, theirs = view["scores"][seat & 1], view["scores"][~seat & 1]
    lead = ours - theirs
    if "target" in options:
        to_end = options["target"] - max(ours, theirs)
    else:
        to_end = 100 * (options["rounds"] - view["round"] + 1)
    opposed = any(view["calls"])
    if lead > 0 and to_end <= 150 and call == "grand":
        return NEVER
    if lead >= (300 if opposed else 75) and to_end <= 50:
        return NEVER
    if abs(lead) >= 200 and to_end <= 200:
        shift = 25 if to_end <= 100 else 15
    else:
        shift = 8 if abs(lead) >= 300 else 0
    return _EVEN_BAR[call] + (shift if lead > 0 else -shift)
