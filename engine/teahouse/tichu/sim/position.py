"""A round in progress. Won tricks are taken at once, and bombs fall only in turn."""

from typing import Self

from ...core.rng import Rng
from ..rules.cards import COUNTERS, DRAGON, MAHJONG, NAMES, OF_RANK, RANKS, Cards, points
from .choices import (
    BOMB,
    DOG_LEAD,
    GIVE_NEXT,
    GIVE_PARTNER,
    GIVE_PREVIOUS,
    NOTHING,
    PASS,
    SINGLE,
    STAIRS,
    STRAIGHT,
    WISH,
    Move,
    plays,
    spare_card,
)

SHAPES = 10
GIFTS = 12
SEATS_AWAY = {GIVE_PARTNER: 2, GIVE_NEXT: 1, GIVE_PREVIOUS: 3}


def _shape(kind: int, size: int) -> int:
    if kind == STAIRS:
        return 4 if size == 4 else 5
    if kind == STRAIGHT:
        return min(size + 1, 8)
    return 9 if kind == BOMB else max(kind - SINGLE, 0)


# SHAPE[kind][size]: single, pair, triple, full house, two pairs, more pairs, straights of five,
# of six and of more, bomb.
SHAPE = [[_shape(kind, size) for size in range(57)] for kind in range(BOMB + 1)]
_WISHES: list[Move] = [Move(WISH, 0, rank, 0) for rank in (0, *RANKS)]


class Position:
    __slots__ = (
        *("gifts", "gifts_made", "hands", "led", "out", "over", "owner", "played", "pot"),
        *("refused", "stakes", "taken", "top", "turn", "wish", "wishing"),
    )

    def __init__(self, hands: list[Cards]) -> None:
        self.hands = hands
        self.played = [0] * 4
        # gifts[4 * giver + receiver]
        self.gifts = [0] * 16
        self.gifts_made = self.turn = self.owner = self.pot = self.wish = 0
        self.top = NOTHING
        self.wishing = self.over = False
        self.out: list[int] = []
        self.taken = [0] * 4
        self.stakes = [0] * 4
        # refused[SHAPES * seat + shape]: the lowest such play that the seat left to an opponent.
        self.refused = [0] * (4 * SHAPES)
        # The shape of each seat's last lead, or -1.
        self.led = [-1] * 4

    @classmethod
    def dealt(cls, rng: Rng) -> Self:
        deck = rng.shuffled(NAMES)
        return cls([sum(deck[seat::4]) for seat in range(4)])

    def copy(self) -> "Position":
        twin = Position.__new__(Position)
        for name in self.__slots__:
            value = getattr(self, name)
            setattr(twin, name, value[:] if type(value) is list else value)
        return twin

    def is_calling(self, seat: int) -> bool:
        """Whether the seat has a call that can still be made."""
        return bool(self.stakes[seat]) and not self.out

    def moves(self) -> list[Move]:
        hand = self.hands[self.turn]
        if self.gifts_made < GIFTS:
            kind = GIVE_PARTNER + self.gifts_made % 3
            ranks = [rank for rank, cards in enumerate(OF_RANK) if hand & cards]
            return [Move(kind, 1, rank, spare_card(hand, rank)) for rank in ranks]
        if self.wishing:
            return _WISHES[:]
        top = self.top
        found = plays(hand, top)
        if self.wish and (wished := hand & OF_RANK[self.wish]):  # noqa: SIM102
            if any(move[3] & wished for move in found):
                return [move for move in found if move[3] & wished or (top[0] and move[0] == BOMB)]
        if top[0]:
            found.append(NOTHING)
        return found

    def step(self, move: Move) -> None:
        seat, hands = self.turn, self.hands
        kind, size, rank, cards = move
        if kind == PASS:
            if (seat ^ self.owner) & 1:
                kind, size, rank, _ = self.top
                place = SHAPES * seat + SHAPE[kind][size]
                if not 0 < self.refused[place] < rank:
                    self.refused[place] = rank
        elif kind <= BOMB:
            if self.top is NOTHING:
                self.led[seat] = SHAPE[kind][size]
            if self.wish and cards & OF_RANK[self.wish]:
                self.wish = 0
            if cards & COUNTERS:
                self.pot += points(cards)
            self.played[seat] |= cards
            self.top, self.owner = move, seat
            hands[seat] ^= cards
            if not hands[seat]:
                self.over = len(self.out) == 2 or self.out == [seat ^ 2]
                self.out.append(seat)
            if self.over or kind == DOG_LEAD:
                return self.close_trick(seat ^ 2)
            if cards & MAHJONG:
                self.wishing = True
                return None
        elif kind == WISH:
            self.wish, self.wishing = rank, False
        else:
            return self._give(kind, cards)
        owner = self.owner
        seat = seat + 1 & 3
        while seat != owner and not hands[seat]:
            seat = seat + 1 & 3
        self.turn = seat
        return self.close_trick(seat) if seat == owner else None

    def margin(self) -> int:
        """Once the round is over: the points of seats 0 and 2, less those of seats 1 and 3."""
        first, teams = self.out[0], [0, 0]
        for seat, stake in enumerate(self.stakes):
            teams[seat & 1] += stake if seat == first else -stake
        if len(self.out) == 2:
            teams[first & 1] += 200
        else:
            for seat, hand in enumerate(self.hands):
                teams[(first if hand else seat) & 1] += self.taken[seat]
                teams[~seat & 1] += points(hand)
        return teams[0] - teams[1]

    def close_trick(self, leader: int, receiver: int | None = None) -> None:
        hands = self.hands
        if receiver is None:
            receiver = self.owner
            if self.top[3] == DRAGON:
                receiver = likelier_last(receiver, [hand.bit_count() for hand in hands])
        self.taken[receiver] += self.pot
        self.pot, self.top = 0, NOTHING
        while not hands[leader]:
            leader = leader + 1 & 3
        self.turn = leader

    def _give(self, kind: int, card: Cards) -> None:
        seat = self.turn
        self.gifts[4 * seat + (seat + SEATS_AWAY[kind] & 3)] = card
        self.hands[seat] ^= card
        self.gifts_made += 1
        self.turn = self.gifts_made // 3
        if self.gifts_made == GIFTS:
            for seat in range(4):
                self.hands[seat] |= sum(self.gifts[seat::4])
                if self.hands[seat] & MAHJONG:
                    self.turn = seat


def likelier_last(seat: int, counts: list[int]) -> int:
    """The seat's opponent with more cards."""
    following = seat + 1 & 3
    return following if counts[following] >= counts[following ^ 2] else following ^ 2
