"""The plays of a hand, one for each pattern of ranks: suits matter only to straight bombs."""

from functools import lru_cache
from typing import NamedTuple

from ..rules import combos
from ..rules.cards import (
    ACE,
    DOG,
    DRAGON,
    DRAGON_RANK,
    OF_RANK,
    OF_SUIT,
    PHOENIX,
    Cards,
    each,
    rank_of,
)
from ..rules.moves import bombs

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


class Move(NamedTuple):
    """A play, pass, gift, wish or call. A lone Phoenix has the rank of the card beneath it."""

    kind: int
    size: int
    rank: int
    cards: Cards


NOTHING = Move(PASS, 0, 0, 0)

JADE = OF_SUIT[0]
SUITED = JADE * 15
_NATURAL = [OF_RANK[first : ACE + 1] for first in range(DRAGON_RANK + 2)]
_WILD = [[cards | PHOENIX for cards in ranks] for ranks in _NATURAL]
_ONE_SUIT = {
    suit & (1 << 4 * high + 4) - (1 << 4 * low)
    for suit in OF_SUIT
    for low in range(2, 11)
    for high in range(low + 4, ACE + 1)
}


class _Picks(dict[Cards, Move | None]):
    """For the cards held of one rank: `count` of them as a play, sparing the precious ones."""

    def __init__(self, count: int, precious: Cards) -> None:
        self.count, self.precious = count, precious

    def __missing__(self, held: Cards) -> Move | None:
        own = held & ~PHOENIX
        cards = (each(own & ~self.precious) + each(own & self.precious))[: self.count]
        if own & SUITED and held & PHOENIX and len(cards) < self.count:
            cards.append(PHOENIX)
        whole = len(cards) == self.count
        move = (
            Move(SINGLE + self.count - 1, self.count, rank_of(own), sum(cards)) if whole else None
        )
        self[held] = move
        return move


@lru_cache(maxsize=256)
def _picks(feet: Cards) -> tuple[_Picks, ...]:
    precious = feet | feet << 4 | feet << 8 | feet << 12 | feet << 16
    return tuple(_Picks(count, precious) for count in range(4))


_PLAIN_PICKS = _picks(0)


def flush_feet(hand: Cards) -> Cards:
    """The lowest card of every five in a row in one suit."""
    hand &= SUITED
    three = hand & hand >> 4 & hand >> 8
    return three & three >> 8


def has_bomb(hand: Cards) -> bool:
    return bool(flush_feet(hand) or hand & hand >> 1 & hand >> 2 & hand >> 3 & JADE)


def spare_card(hand: Cards, rank: int) -> Cards:
    """The card of that rank that the hand misses least."""
    own = hand & OF_RANK[rank]
    move = _picks(flush_feet(hand))[1][own]
    return move[3] if move else own


def as_move(combo: combos.Combo) -> Move:
    return Move(KIND_OF[combo.kind], combo.size, int(combo.rank), combo.cards)


def plays(hand: Cards, top: Move) -> list[Move]:
    """Every lead if `top` is NOTHING, else every play that beats it."""
    kind, size, rank, _ = top
    suited = hand & SUITED
    feet = suited & suited >> 4 & suited >> 8
    feet &= feet >> 8
    picks = _picks(feet) if feet else _PLAIN_PICKS
    if kind == SINGLE:
        singles = picks[1]
        found = [move for cards in _NATURAL[rank + 1] if (move := singles[hand & cards])]
        if hand >= PHOENIX and rank < DRAGON_RANK:
            found += _high_singles(hand, rank)
    elif kind == PASS:
        found = _leads(hand, picks)
    elif kind <= TRIPLE:
        alike = picks[size]
        found = [move for cards in _WILD[rank + 1] if (move := alike[hand & cards])]
    elif kind == FULL_HOUSE:
        triples = [move for cards in _WILD[rank + 1] if (move := picks[3][hand & cards])]
        pairs = triples and [move for cards in _WILD[2] if (move := picks[2][hand & cards])]
        found = _full_houses(triples, pairs)
    elif kind == BOMB:
        found = []
    else:
        width = 2 if kind == STAIRS else 1
        low = rank - size // width + 2
        steps = [move for cards in _WILD[low] if (move := picks[width][hand & cards])]
        runs = _stairs(steps) if kind == STAIRS else _straights(steps, hand & PHOENIX, low)
        found = [move for move in runs if move[1] == size]
    pairs_held = suited & suited >> 1
    if feet or pairs_held & pairs_held >> 2 & JADE:
        floor = (size, rank) if kind == BOMB else (0, 0)
        found += [as_move(bomb) for bomb in bombs(hand) if (bomb.size, bomb.rank) > floor]
    return found


def _high_singles(hand: Cards, beneath: int) -> list[Move]:
    found = [Move(SINGLE, 1, beneath, PHOENIX)] if hand & PHOENIX else []
    return [*found, Move(SINGLE, 1, DRAGON_RANK, DRAGON)] if hand & DRAGON else found


def _leads(hand: Cards, picks: tuple[_Picks, ...]) -> list[Move]:
    _, ones, twos, threes = picks
    wild = hand & PHOENIX
    held = [own | wild for cards in _NATURAL[1] if (own := hand & cards)]
    found = [move for own in held if (move := ones[own])]
    if len(found) >= (4 if wild else 5):
        found += _straights(found, wild, 1)
    if pairs := [move for own in held if (move := twos[own])]:
        triples = [move for own in held if (move := threes[own])]
        found += pairs + triples
        if len(pairs) > 1:
            found += _stairs(pairs) + _full_houses(triples, pairs)
    if hand & DOG:
        found.append(Move(DOG_LEAD, 1, 0, DOG))
    return found + _high_singles(hand, 1) if hand >= PHOENIX else found


def _full_houses(triples: list[Move], pairs: list[Move]) -> list[Move]:
    return [
        Move(FULL_HOUSE, 5, rank, three | two)
        for _, _, rank, three in triples
        for _, _, _, two in pairs
        if not three & two
    ]


def _stairs(pairs: list[Move]) -> list[Move]:
    found: list[Move] = []
    open_runs: list[Cards] = []
    below = 0
    for _, _, rank, pair in pairs:
        if rank == below + 1:
            open_runs = [run | pair for run in open_runs if not run & pair]
            found += [Move(STAIRS, run.bit_count(), rank, run) for run in open_runs]
            open_runs.append(pair)
        else:
            open_runs = [pair]
        below = rank
    return found


def _straights(singles: list[Move], wild: Cards, lowest: int) -> list[Move]:
    steps = [0, 0, *[wild] * 13, 0]
    for _, _, rank, card in singles:
        steps[rank] = card
    found: list[Move] = []
    for low in range(lowest, 11):
        if steps[low] and steps[low + 1] and steps[low + 2]:
            cards, high = 0, low
            while (step := steps[high]) and not step & cards:
                cards |= step
                if high - low >= 4 and cards not in _ONE_SUIT:
                    found.append(Move(STRAIGHT, high - low + 1, high, cards))
                high += 1
    return found
