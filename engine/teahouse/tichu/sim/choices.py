"""The plays of a hand, one for each pattern of ranks: suits matter only to straight bombs."""

from functools import lru_cache, partial
from typing import NamedTuple

from ..rules import combos
from ..rules.cards import (
    ACE,
    DOG,
    DRAGON,
    DRAGON_RANK,
    MAHJONG_RANK,
    OF_RANK,
    OF_SUIT,
    PHOENIX,
    RANK_BITS,
    RANKS,
    Cards,
    each,
    rank_of,
)
from ..rules.combos import FULL_HOUSE_SIZE, SHORTEST_STRAIGHT
from ..rules.moves import bombs
from .bits import JADE, LOWEST_RANK, SUITED, straight_flush_starts

PASS, DOG_LEAD, SINGLE, PAIR, TRIPLE, FULL_HOUSE, STAIRS, STRAIGHT, BOMB = range(9)
GIVE_PARTNER, GIVE_NEXT, GIVE_PREVIOUS, WISH, TICHU, GRAND = range(9, 15)
KIND_OF = {
    combos.DOG_LEAD: DOG_LEAD,
    combos.SINGLE: SINGLE,
    combos.PAIR: PAIR,
    combos.TRIPLE: TRIPLE,
    combos.FULL_HOUSE: FULL_HOUSE,
    combos.STAIRS: STAIRS,
    combos.STRAIGHT: STRAIGHT,
    combos.BOMB: BOMB,
}
# By the number of cards of one rank.
KIND_OF_SET = {1: SINGLE, 2: PAIR, 3: TRIPLE, 4: BOMB}


class Move(NamedTuple):
    """A play, pass, gift, wish or call. A lone Phoenix has the rank of the card beneath it."""

    kind: int
    size: int
    rank: int
    cards: Cards


# A pass, and also the top of an empty trick.
NOTHING = Move(PASS, 0, 0, 0)
_DOG_LEAD = Move(DOG_LEAD, 1, 0, DOG)
_DRAGON_SINGLE = Move(SINGLE, 1, DRAGON_RANK, DRAGON)
_PHOENIX_ON = [Move(SINGLE, 1, beneath, PHOENIX) for beneath in range(DRAGON_RANK)]
# Makes a Move of a tuple in half the time that Move() takes, for the loops that make many.
_move = partial(tuple.__new__, Move)

# _NATURAL[rank]: the cards of each rank from that one to the Ace. _WILD adds the Phoenix to each.
_NATURAL = [OF_RANK[first : ACE + 1] for first in range(DRAGON_RANK + 2)]
_WILD = [[cards | PHOENIX for cards in ranks] for ranks in _NATURAL]
# From a straight's lowest rank to its highest, at the least.
_SPAN = SHORTEST_STRAIGHT - 1
_HIGHEST_START = ACE - _SPAN
_STRAIGHT_BOMBS = {
    suit & sum(OF_RANK[low : high + 1])
    for suit in OF_SUIT
    for low in range(LOWEST_RANK, _HIGHEST_START + 1)
    for high in range(low + _SPAN, ACE + 1)
}


class _Picks(dict[Cards, Move | None]):
    """For the cards held of one rank: `count` of them as a play, sparing the precious ones."""

    def __init__(self, count: int, reserved: Cards) -> None:
        self.count, self.reserved = count, reserved

    def __missing__(self, held: Cards) -> Move | None:
        own, count = held & ~PHOENIX, self.count
        cards = (each(own & ~self.reserved) + each(own & self.reserved))[:count]
        if own & SUITED and held & PHOENIX and len(cards) < count:
            cards.append(PHOENIX)
        whole = len(cards) == count
        move = Move(KIND_OF_SET[count], count, rank_of(own), sum(cards)) if whole else None
        self[held] = move
        return move


@lru_cache(maxsize=256)
def _picks(run_starts: Cards) -> dict[int, _Picks]:
    """By the number of cards wanted, for a hand with those straight bombs."""
    reserved = 0
    for step in range(SHORTEST_STRAIGHT):
        reserved |= run_starts << RANK_BITS * step
    return {count: _Picks(count, reserved) for count in (1, 2, 3)}


_PLAIN_PICKS = _picks(0)


def spare_cards(hand: Cards, kind: int) -> list[Move]:
    """A gift of that kind for each rank held: the card of it that the hand misses least."""
    singles = _picks(straight_flush_starts(hand))[1]
    gifts = []
    for rank, cards in enumerate(OF_RANK):
        if held := hand & cards:
            # The Phoenix is no pick, and is the only card of its rank.
            spare = singles[held]
            gifts.append(_move((kind, 1, rank, spare.cards if spare else held)))
    return gifts


def as_move(combo: combos.Combo) -> Move:
    return Move(KIND_OF[combo.kind], combo.size, int(combo.rank), combo.cards)


def legal_moves(hand: Cards, top: Move, wish: int) -> list[Move]:
    """The plays, and then the pass, that the wish for a rank (or 0) allows."""
    found = plays(hand, top)
    following = top is not NOTHING
    if wish and (wished := hand & OF_RANK[wish]):
        for move in found:
            if move.cards & wished:
                return _answers(found, wished, following)
    if following:
        found.append(NOTHING)
    return found


def _answers(moves: list[Move], wished: Cards, may_bomb: bool) -> list[Move]:
    return [move for move in moves if move.cards & wished or (may_bomb and move.kind == BOMB)]


def plays(hand: Cards, top: Move) -> list[Move]:
    """Every lead if `top` is NOTHING, else every play that beats it."""
    kind = top.kind
    # Search is busiest here, so `straight_flush_starts` and `has_four_alike` are inlined.
    suited = hand & SUITED
    run_starts = suited & suited >> 4 & suited >> 8
    run_starts &= run_starts >> 8
    two_suits = suited & suited >> 1
    four_alike = two_suits & two_suits >> 2 & JADE

    picks = _picks(run_starts) if run_starts else _PLAIN_PICKS
    if kind == SINGLE:
        singles = picks[1]
        found = [move for cards in _NATURAL[top.rank + 1] if (move := singles[hand & cards])]
        if hand >= PHOENIX and top.rank < DRAGON_RANK:
            found += _high_singles(hand, top.rank)
    elif kind == PASS:
        found = _leads(hand, picks)
    elif kind <= TRIPLE:
        found = _sets(hand, picks[top.size], top.rank + 1)
    elif kind == FULL_HOUSE:
        triples = _sets(hand, picks[3], top.rank + 1)
        found = triples and _full_houses(triples, _sets(hand, picks[2], LOWEST_RANK))
    elif kind == BOMB:
        found = []
    else:
        found = _runs_over(hand, picks, top)
    if run_starts or four_alike:
        to_beat = (top.size, top.rank) if kind == BOMB else (0, 0)
        found += [as_move(bomb) for bomb in bombs(hand) if (bomb.size, bomb.rank) > to_beat]
    return found


def _sets(hand: Cards, picks: _Picks, lowest: int) -> list[Move]:
    return [move for cards in _WILD[lowest] if (move := picks[hand & cards])]


def _runs_over(hand: Cards, picks: dict[int, _Picks], top: Move) -> list[Move]:
    width = 2 if top.kind == STAIRS else 1
    top_starts_at = top.rank - top.size // width + 1
    lowest = top_starts_at + 1
    steps = _sets(hand, picks[width], lowest)
    runs = _stairs(steps) if top.kind == STAIRS else _straights(steps, hand & PHOENIX, lowest)
    return [move for move in runs if move.size == top.size]


def _high_singles(hand: Cards, beneath: int) -> list[Move]:
    found = [_PHOENIX_ON[beneath]] if hand & PHOENIX else []
    return [*found, _DRAGON_SINGLE] if hand & DRAGON else found


def _leads(hand: Cards, picks: dict[int, _Picks]) -> list[Move]:
    ones, twos, threes = picks.values()
    wild = hand & PHOENIX
    held = [own | wild for cards in _NATURAL[MAHJONG_RANK] if (own := hand & cards)]
    found = [move for own in held if (move := ones[own])]
    if len(found) + bool(wild) >= SHORTEST_STRAIGHT:
        found += _straights(found, wild, MAHJONG_RANK)
    if pairs := [move for own in held if (move := twos[own])]:
        triples = [move for own in held if (move := threes[own])]
        found += pairs + triples
        if len(pairs) > 1:
            found += _stairs(pairs) + _full_houses(triples, pairs)
    if hand & DOG:
        found.append(_DOG_LEAD)
    return found + _high_singles(hand, MAHJONG_RANK) if hand >= PHOENIX else found


def _full_houses(triples: list[Move], pairs: list[Move]) -> list[Move]:
    return [
        _move((FULL_HOUSE, FULL_HOUSE_SIZE, triple.rank, triple.cards | pair.cards))
        for triple in triples
        for pair in pairs
        if not triple.cards & pair.cards
    ]


def _stairs(pairs: list[Move]) -> list[Move]:
    found: list[Move] = []
    open_runs: list[Cards] = []
    below = 0
    for pair in pairs:
        rank, cards = pair.rank, pair.cards
        if rank == below + 1:
            # A run and a pair share a card only if both need the Phoenix.
            open_runs = [run | cards for run in open_runs if not run & cards]
            found += [_move((STAIRS, run.bit_count(), rank, run)) for run in open_runs]
            open_runs.append(cards)
        else:
            open_runs = [cards]
        below = rank
    return found


def _straights(singles: list[Move], wild: Cards, lowest: int) -> list[Move]:
    # The card to use at each rank. The 0 after the Ace ends every run.
    steps = [0] * LOWEST_RANK + [wild] * len(RANKS) + [0]
    for single in singles:
        steps[single.rank] = single.cards
    found: list[Move] = []
    for low in range(lowest, _HIGHEST_START + 1):
        if steps[low] and steps[low + 1] and steps[low + 2]:
            cards, high = 0, low
            while (step := steps[high]) and not step & cards:
                cards |= step
                if high - low >= _SPAN and cards not in _STRAIGHT_BOMBS:
                    found.append(_move((STRAIGHT, high - low + 1, high, cards)))
                high += 1
    return found
