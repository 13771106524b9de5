"""What a hand's bombs can do. The networks and `medium` are told only whether there is one."""

from ..rules.cards import Cards
from ..rules.moves import bombs
from ..sim.choices import BOMB, NOTHING, Move, plays
from ..sim.partition import COSTS, partition
from ..sim.shapes import BOMBS

_BOMB_COST = min(COSTS[BOMBS])


def _without_a_bomb(hand: Cards) -> list[Cards]:
    return [hand ^ bomb.cards for bomb in bombs(hand)]


def bomb_count(hand: Cards) -> int:
    """How many it can throw: of two that share a card, only one."""
    return max((1 + bomb_count(rest) for rest in _without_a_bomb(hand)), default=0)


def play_count(hand: Cards) -> int:
    """How many plays the hand splits into."""
    split = len(partition(hand).parts)
    return min([split, *(1 + play_count(rest) for rest in _without_a_bomb(hand))])


def _cost(hand: Cards) -> int:
    return min(
        [partition(hand).cost, *(_BOMB_COST + _cost(rest) for rest in _without_a_bomb(hand))]
    )


def runs_out_from_the_lead(hand: Cards) -> bool:
    """Whether it holds at most one play beside its bombs."""
    if not hand or any(move.cards == hand for move in plays(hand, NOTHING)):
        return True
    return any(map(runs_out_from_the_lead, _without_a_bomb(hand)))


def runs_out_by_bombing(hand: Cards) -> bool:
    """Whether it can bomb any trick and go out from there."""
    return any(map(runs_out_from_the_lead, _without_a_bomb(hand)))


def best_bomb(hand: Cards, moves: list[Move]) -> Move | None:
    """The one that leaves the most bombs, then the best hand. Of equals, the weakest."""

    def loss(bomb: Move) -> tuple[int, int, Move]:
        return -bomb_count(hand ^ bomb.cards), _cost(hand ^ bomb.cards), bomb

    return min((move for move in moves if move.kind == BOMB), key=loss, default=None)


def sparing_bombs(hand: Cards, moves: list[Move]) -> list[Move]:
    """No bomb that breaks another or that a weaker one could replace, and no play or gift that
    breaks one of two bombs and leaves as many plays to make."""
    held = bomb_count(hand)
    if held <= 1:
        return moves
    whole = [
        move for move in moves if move.kind == BOMB and bomb_count(hand ^ move.cards) >= held - 1
    ]

    def spares(move: Move) -> bool:
        rest = hand ^ move.cards
        if not rest:
            return True
        if move.kind != BOMB:
            return bomb_count(rest) == held or play_count(rest) < play_count(hand)
        has_weaker = any(bomb < move and not bomb.cards & move.cards for bomb in whole)
        return not whole or (move in whole and not has_weaker)

    return [move for move in moves if spares(move)] or moves
