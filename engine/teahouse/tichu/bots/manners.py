"""What the bots from `medium` up owe their partner, whatever their own judgement says."""

from ..rules.cards import ACE, DECK, DRAGON, QUEEN, Cards, up_to_rank
from ..rules.seats import next_seat, opponents, partner
from ..sim.choices import BOMB, DOG_LEAD, NOTHING, PASS, SINGLE, WISH, Move
from ..sim.partition import ceilings, partition
from ..sim.position import Position
from ..sim.shapes import SHAPE
from .bombs import best_bomb, runs_out_by_bombing, runs_out_from_the_lead, sparing_bombs
from .convention_rules import agreed_gifts, agreed_wishes
from .last_card import blocking_moves, is_likely_to_go_out, would_sink_our_call

# A play of Queens or better is likely to stand by itself.
SAFE_RANK = QUEEN
# A caller with so few cards is about to go out.
_CALLER_NEARLY_OUT = 3
# Any seat with the lead and so few cards may well go out at once.
_OUT_IN_ONE_LEAD = 2


def moves_by_basic_manners(position: Position) -> list[Move]:
    """The moves of the seat on turn that a good partner would consider."""
    moves = position.moves()
    if len(moves) <= 1:
        return moves
    kind = moves[0].kind
    if kind == WISH:
        return agreed_wishes(position, moves)
    return agreed_gifts(position, moves) if kind > BOMB else mannerly_plays(position, moves)


def mannerly_plays(position: Position, moves: list[Move]) -> list[Move]:
    """Of the plays and the pass, those that basic manners allow. Only an open call bars any."""
    seat = position.turn
    if position.is_calling(seat):
        return [move for move in moves if move.cards == position.hands[seat]] or moves
    if not position.is_helping(seat):
        return moves
    moves = [move for move in moves if move.cards != position.hands[seat]] or moves
    moves = [move for move in moves if move.kind == DOG_LEAD] or moves
    if _partner_is_winning(position) and not _opponent_could_go_out(position):
        return [move for move in moves if move.kind == PASS] or moves
    return moves


def moves_by_all_manners(position: Position) -> list[Move]:
    """The plays, passes or wishes that basic manners allow, less those that finer ones bar.

    The networks were not trained under these, and playouts leave them out.
    """
    moves = moves_by_basic_manners(position)
    if position.wishing:
        return _sparing_wishes(position, moves)
    only_bombs_beat = all(move.kind in (PASS, BOMB) for move in moves)
    if owed := decisive_exit(position) or (only_bombs_beat and urgent_bomb(position)):
        return [owed]
    for allowed in (_covering_moves, _yielding_moves, _thrifty_moves, _running_moves):
        moves = allowed(position, moves)
    return blocking_moves(position, sparing_bombs(position.hands[position.turn], moves))


def _sparing_wishes(position: Position, wishes: list[Move]) -> list[Move]:
    """No wish, if the next seat is out and so the partner would be the first to be bound."""
    seat = position.turn
    if position.size(next_seat(seat)) or not position.size(partner(seat)):
        return wishes
    return [wish for wish in wishes if not wish.rank]


def _partner_is_winning(position: Position) -> bool:
    return position.top is not NOTHING and position.owner == partner(position.turn)


def _opponent_could_go_out(position: Position) -> bool:
    sizes = [position.size(opponent) for opponent in opponents(position.turn)]
    return position.top.size in sizes and position.top.cards != DRAGON


def _covering_moves(position: Position, moves: list[Move]) -> list[Move]:
    """No pass, if that would let the next seat go out on a calling partner's low play."""
    seat, top = position.turn, position.top
    exposed = top.rank < SAFE_RANK and top.size == position.size(next_seat(seat))
    if not (exposed and _partner_is_winning(position) and position.is_helping(seat)):
        return moves
    hand = position.hands[seat]
    return [move for move in moves if move.kind == top.kind and move.cards != hand] or moves


def _yielding_moves(position: Position, moves: list[Move]) -> list[Move]:
    """No lead of several cards that leaves no way to hand a calling partner the lead."""
    seat = position.turn
    if position.top is not NOTHING or not position.is_helping(seat):
        return moves

    def yields(move: Move) -> bool:
        if move.size in (1, position.size(partner(seat))):
            return True
        # It takes a low card to lead, and another to stay in with.
        rest = position.hands[seat] ^ move.cards
        return rest.bit_count() > 1 and bool(rest & up_to_rank(SAFE_RANK - 1))

    return [move for move in moves if yields(move)] or moves


def _thrifty_moves(position: Position, moves: list[Move]) -> list[Move]:
    """No Phoenix or Dragon on the partner's Ace, unless the hand runs out from there, or the
    partner would go out ahead of this seat's call."""
    seat, top = position.turn, position.top
    if not (_partner_is_winning(position) and top.kind == SINGLE and top.rank == ACE):
        return moves
    if position.is_calling(seat) and position.size(partner(seat)) == 1:
        return moves
    hand = position.hands[seat]
    best_unseen = ceilings(DECK & ~sum(position.played) & ~hand)

    def runs_out(rest: Cards) -> bool:
        parts = partition(rest).parts
        return sum(part.rank < best_unseen[SHAPE[part.kind][part.size]] for part in parts) <= 1

    return [move for move in moves if move.kind != SINGLE or runs_out(hand ^ move.cards)] or moves


def _running_moves(position: Position, moves: list[Move]) -> list[Move]:
    """No play that spoils a sure way out by bombs, where going out is decisive."""
    hand = position.hands[position.turn]
    if not (_is_exit_decisive(position) and runs_out_by_bombing(hand)):
        return moves

    def keeps_the_way(move: Move) -> bool:
        runs_out = runs_out_from_the_lead if move.kind == BOMB else runs_out_by_bombing
        return runs_out(hand ^ move.cards)

    return [move for move in moves if keeps_the_way(move)] or moves


def _is_exit_decisive(position: Position) -> bool:
    """Whether going out makes the seat's call or a double victory, or sinks an opponent's call."""
    seat = position.turn
    sinks_a_call = any(map(position.is_calling, opponents(seat))) and not position.is_helping(seat)
    return position.is_calling(seat) or position.out == [partner(seat)] or sinks_a_call


def decisive_exit(position: Position) -> Move | None:
    """The play that takes the seat out, where that is decisive. Waiting would stake it all."""
    if not _is_exit_decisive(position):
        return None
    hand = position.hands[position.turn]
    return max((move for move in position.moves() if move.cards == hand), default=None)


def bombs_by_manners(position: Position) -> list[Move]:
    """Those worth throwing on this trick, less any that goes out ahead of the partner's call."""
    hand, helping = position.hands[position.turn], position.is_helping(position.turn)
    moves = [move for move in moves_by_basic_manners(position) if move.kind == BOMB]
    moves = [move for move in moves if not (helping and move.cards == hand)]
    return sparing_bombs(hand, _running_moves(position, moves))


def urgent_bomb(position: Position) -> Move | None:
    """The bomb to throw at an opponent's play because it is about to make their call."""
    seat, owner = position.turn, position.owner
    if position.top is NOTHING or owner not in opponents(seat):
        return None
    if not position.is_calling(owner) or position.size(owner) > _CALLER_NEARLY_OUT:
        return None
    return best_bomb(position.hands[seat], bombs_by_manners(position))


def last_chance_bomb(position: Position, moving: int, taking: bool) -> Move | None:
    """The bomb to throw out of turn before that seat takes the trick or plays on it: one that runs
    out decisively, or that saves a call of this side."""
    seat, hand = position.turn, position.hands[position.turn]
    if not (bomb := best_bomb(hand, bombs_by_manners(position))):
        return None
    is_opponent, size = moving in opponents(seat), position.size(moving)
    if _is_exit_decisive(position) and runs_out_from_the_lead(hand ^ bomb.cards):
        return bomb if taking or (is_opponent and size == position.top.size) else None
    if not (is_opponent and would_sink_our_call(position, moving)):
        return None
    goes_out = size <= _OUT_IN_ONE_LEAD if taking else is_likely_to_go_out(position, moving)
    return bomb if goes_out else None
