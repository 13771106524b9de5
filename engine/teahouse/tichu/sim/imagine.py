"""Between views and positions: what a seat knows, with the rest imagined."""

from functools import lru_cache

from ...core.game import Json
from ...core.rng import Rng
from ..rules.cards import (
    ACE,
    DECK,
    NAMES,
    OF_RANK,
    PHOENIX,
    RANK_BY_LETTER,
    RANK_LETTERS,
    Cards,
    each,
    mask,
)
from ..rules.combos import Combo, readings
from ..rules.notation import play_text, read_play
from ..rules.state import EXCHANGE, GRAND, STAKES
from .choices import BOMB, KIND_OF, NOTHING, PASS, SINGLE, WISH, Move, as_move
from .position import GIFTS, SHAPE, SHAPES, Position

_DEALS_FOR_CALLERS = 5


class Knowledge:
    """A position with the other hands left empty, and what is known about them."""

    def __init__(self, view: Json) -> None:
        self.seat: int = view["seat"]
        self.counts: list[int] = view["counts"]
        self.position = known = Position([0] * 4)
        known.hands[self.seat] = mask(view["hand"])
        known.turn = self.seat
        known.stakes = [STAKES.get(call, 0) for call in view["calls"]]
        # Cards that a seat cannot hold, as it led without the rank that was wished for.
        self.lacks = [0] * 4
        if view["phase"] not in (GRAND, EXCHANGE):
            self._read_play(view)
        self.unseen = DECK & ~sum(known.played) & ~known.hands[self.seat]

    def imagine(self, rng: Rng) -> Position:
        """One way that the unseen cards may lie. A seat that called tends to get the high ones."""
        callers = [s for s, stake in enumerate(self.position.stakes) if stake and s != self.seat]
        worlds = [self._deal(rng) for _ in range(_DEALS_FOR_CALLERS if callers else 1)]
        return max(worlds, key=lambda w: sum((w.hands[s] >> 4 * ACE).bit_count() for s in callers))

    def _deal(self, rng: Rng) -> Position:
        """Gifts stay with whoever got them."""
        world = self.position.copy()
        hands, seat = world.hands, self.seat
        others = [other for other in range(4) if other != seat]
        for other in others:
            hands[other] = world.gifts[4 * seat + other] & self.unseen
        pile = rng.shuffled(each(self.unseen & ~sum(hands)))
        for other in sorted(others, key=lambda other: not self.lacks[other]):
            if lacks := self.lacks[other]:
                pile.sort(key=lambda card: bool(card & lacks))
            wanted = self.counts[other] - hands[other].bit_count()
            hands[other] |= sum(pile[:wanted])
            pile = rng.shuffled(pile[wanted:]) if lacks else pile[wanted:]
        return world

    def _read_play(self, view: Json) -> None:
        known, seat = self.position, self.seat
        known.gifts_made = GIFTS
        for away, (given, received) in enumerate(zip(view["given"], view["received"], strict=True)):
            other = (seat + away + 1) % 4
            known.gifts[4 * seat + other] = mask([given])
            known.gifts[4 * other + seat] = mask([received])
        self._read_history(view["history"])
        known.pot, known.taken, known.out = view["trick_points"], view["taken"][:], view["out"][:]
        known.wishing = view["phase"] == "wish"

    def _read_history(self, history: list[tuple[int, str]]) -> None:
        known = self.position
        for actor, action in history:
            kind, size, rank, _ = top = known.top
            if action.startswith("play"):
                move = move_of(action, top)
                if known.wish and move[3] & OF_RANK[known.wish]:
                    known.wish = 0
                elif known.wish and (kind == PASS or (kind == SINGLE and rank < known.wish)):
                    self.lacks[actor] |= OF_RANK[known.wish] if move[0] != BOMB else 0
                if top is NOTHING:
                    known.led[actor] = SHAPE[move[0]][move[1]]
                known.played[actor] |= move[3]
                known.top, known.owner = move if move[2] else NOTHING, actor
            elif action == "pass":
                place = SHAPES * actor + SHAPE[kind][size]
                if (actor ^ known.owner) & 1 and not 0 < known.refused[place] < rank:
                    known.refused[place] = rank
                if kind == SINGLE and rank < known.wish:
                    self.lacks[actor] |= OF_RANK[known.wish]
            elif action.startswith("wish"):
                known.wish = move_of(action, top)[2]
            elif action != "tichu":
                known.top = NOTHING


@lru_cache(maxsize=4096)
def _combo(action: str) -> Combo:
    cards, wild = read_play(action.lower().split()[1:])
    return next(combo for combo in readings(cards) if combo.wild == wild)


def move_of(action: str, top: Move) -> Move:
    """A play, a pass or a wish."""
    if action == "pass":
        return NOTHING
    if action.startswith("wish"):
        return Move(WISH, 0, RANK_BY_LETTER.get(action[5:].lower(), 0), 0)
    if action == "play Phx":
        return Move(SINGLE, 1, top[2] or 1, PHOENIX)
    return as_move(_combo(action))


def action_of(move: Move) -> str:
    kind, size, rank, cards = move
    if kind == PASS:
        return "pass"
    if kind == WISH:
        return f"wish {RANK_LETTERS.get(rank, 'none')}"
    return play_text(
        next(
            c for c in readings(cards) if KIND_OF[c.kind] == kind and (size == 1 or c.rank == rank)
        )
    )


def gift_action(gifts: list[Cards]) -> str:
    """From gifts to the partner, the next seat and the seat before."""
    return f"give {NAMES[gifts[1]]} {NAMES[gifts[0]]} {NAMES[gifts[2]]}"
