"""A round in progress. Won tricks are taken at once, and bombs fall only in turn."""

from typing import Self

from ...core.memo import Memo
from ...core.rng import Rng
from ..rules.cards import COUNTERS, DRAGON, MAHJONG, NAMES, OF_RANK, RANKS, Cards, points
from ..rules.seats import next_seat, opponents, other_team, partner, previous_seat, team
from .choices import (
    BOMB,
    DOG_LEAD,
    GIVE_NEXT,
    GIVE_PARTNER,
    GIVE_PREVIOUS,
    NOTHING,
    PASS,
    WISH,
    Move,
    legal_moves,
    spare_cards,
)
from .conventions import USUAL, are_misplaced
from .shapes import SHAPE, SHAPES

SEATS = 4
HAND_SIZE = 14
# Each seat in turn makes its gifts, in this order.
GIFT_KINDS = (GIVE_PARTNER, GIVE_NEXT, GIVE_PREVIOUS)
GIFTS = SEATS * len(GIFT_KINDS)
NO_LEAD = -1
_RECEIVER = {GIVE_PARTNER: partner, GIVE_NEXT: next_seat, GIVE_PREVIOUS: previous_seat}
_WISHES = [Move(WISH, 0, rank, 0) for rank in (0, *RANKS)]
_DOUBLE_VICTORY = 200
# Every step needs these, and a look-up is quicker than a call.
_NEXT = [next_seat(seat) for seat in range(SEATS)]
_TEAM = [team(seat) for seat in range(SEATS)]
_POINTS = Memo(points, 1 << 10)


class Position:
    __slots__ = (
        *("gifts", "gifts_made", "hands", "led", "out", "over", "owner", "played", "pot"),
        *(
            "conventions",
            "disowned",
            "refused",
            "stakes",
            "taken",
            "top",
            "turn",
            "wish",
            "wishing",
        ),
    )

    def __init__(self, hands: list[Cards]) -> None:
        self.hands = hands
        self.conventions = [USUAL] * SEATS
        self.played = [0] * SEATS
        # `gifts` and `refused` are flat, to be quick to copy. Use their methods.
        self.gifts = [0] * (SEATS * SEATS)
        self.refused = [0] * (SEATS * SHAPES)
        # By seat: what its last card cannot be, if it would have played it. Only a view tells this.
        self.disowned = (0,) * SEATS
        self.gifts_made = self.turn = self.owner = self.pot = self.wish = 0
        self.top = NOTHING
        self.wishing = self.over = False
        self.out: list[int] = []
        self.taken = [0] * SEATS
        self.stakes = [0] * SEATS
        # The shape of each seat's last lead.
        self.led = [NO_LEAD] * SEATS

    @classmethod
    def dealt(cls, rng: Rng) -> Self:
        deck = rng.shuffled(NAMES)
        return cls([sum(deck[seat::SEATS]) for seat in range(SEATS)])

    def copy(self) -> "Position":
        """Spelt out, because search makes one for every playout."""
        twin = Position.__new__(Position)
        twin.hands, twin.played, twin.taken = self.hands[:], self.played[:], self.taken[:]
        twin.gifts, twin.refused, twin.led = self.gifts[:], self.refused[:], self.led[:]
        twin.out, twin.stakes, twin.conventions = self.out[:], self.stakes[:], self.conventions[:]
        twin.turn, twin.owner, twin.top, twin.pot = self.turn, self.owner, self.top, self.pot
        twin.gifts_made, twin.wish = self.gifts_made, self.wish
        twin.wishing, twin.over, twin.disowned = self.wishing, self.over, self.disowned
        return twin

    def size(self, seat: int) -> int:
        return self.hands[seat].bit_count()

    def is_calling(self, seat: int) -> bool:
        """Whether the seat has a call that can still be made."""
        return bool(self.stakes[seat]) and not self.out

    def is_helping(self, seat: int) -> bool:
        """Whether only the seat's partner has a call that can still be made."""
        return self.is_calling(partner(seat)) and not self.stakes[seat]

    def gift(self, giver: int, receiver: int) -> Cards:
        """The card, or 0 if it is not yet given or not known."""
        return self.gifts[SEATS * giver + receiver]

    def gifts_to(self, receiver: int) -> Cards:
        return sum(self.gifts[receiver::SEATS])

    def note_gift(self, giver: int, receiver: int, card: Cards) -> None:
        self.gifts[SEATS * giver + receiver] = card

    def refusals(self, seat: int) -> list[int]:
        """By shape: the rank of the lowest play that the seat left to an opponent, or 0."""
        return self.refused[SHAPES * seat : SHAPES * (seat + 1)]

    def note_pass(self, seat: int) -> None:
        if _TEAM[seat] != _TEAM[self.owner]:
            top = self.top
            place = SHAPES * seat + SHAPE[top.kind][top.size]
            if not 0 < self.refused[place] < top.rank:
                self.refused[place] = top.rank

    def moves(self) -> list[Move]:
        hand = self.hands[self.turn]
        if self.gifts_made < GIFTS:
            return spare_cards(hand, GIFT_KINDS[self.gifts_made % len(GIFT_KINDS)])
        if self.wishing:
            return _WISHES[:]
        return legal_moves(hand, self.top, self.wish)

    def step(self, move: Move) -> None:
        """One long method, because search calls it for every move."""
        seat, hands, kind = self.turn, self.hands, move.kind
        if kind == PASS:
            self.note_pass(seat)
        elif kind <= BOMB:
            cards = move.cards
            if self.top is NOTHING:
                self.led[seat] = SHAPE[kind][move.size]
            if self.wish and cards & OF_RANK[self.wish]:
                self.wish = 0
            if cards & COUNTERS:
                self.pot += _POINTS[cards & COUNTERS]
            self.played[seat] |= cards
            self.top, self.owner = move, seat
            hands[seat] ^= cards
            if not hands[seat]:
                self.out.append(seat)
                self.over = len(self.out) == SEATS - 1 or self.out == [partner(seat), seat]
            if self.over or kind == DOG_LEAD:
                return self.close_trick(partner(seat))
            if cards & MAHJONG:
                self.wishing = True
                return None
        elif kind == WISH:
            self.wish, self.wishing = move.rank, False
        else:
            return self._give(move)
        owner = self.owner
        seat = _NEXT[seat]
        while seat != owner and not hands[seat]:
            seat = _NEXT[seat]
        self.turn = seat
        return self.close_trick(seat) if seat == owner else None

    def margin(self) -> int:
        """Once the round is over: the points of team 0, less those of team 1."""
        ours, theirs = self.scores()
        return ours - theirs

    def scores(self) -> list[int]:
        """Once the round is over: each team's points."""
        first, scores = self.out[0], [0, 0]
        for seat, stake in enumerate(self.stakes):
            scores[team(seat)] += stake if seat == first else -stake
        if len(self.out) == 2:
            scores[team(first)] += _DOUBLE_VICTORY
        else:
            for seat, hand in enumerate(self.hands):
                # The last seat's tricks go to the first, and its hand to its opponents.
                scores[team(first if hand else seat)] += self.taken[seat]
                if hand:
                    scores[other_team(seat)] += points(hand)
        return scores

    def close_trick(self, leader: int, receiver: int | None = None) -> None:
        hands = self.hands
        if receiver is None:
            receiver = self.owner
            if self.top.cards == DRAGON:
                receiver = likelier_last(receiver, [hand.bit_count() for hand in hands])
        self.taken[receiver] += self.pot
        self.pot, self.top = 0, NOTHING
        while not hands[leader]:
            leader = _NEXT[leader]
        self.turn = leader

    def _give(self, gift: Move) -> None:
        giver = self.turn
        self.note_gift(giver, _RECEIVER[gift.kind](giver), gift.cards)
        self.hands[giver] ^= gift.cards
        if gift.kind == GIVE_PREVIOUS and self.conventions[giver].odd_and_even:
            self._sort_odd_and_even(giver)
        self.gifts_made += 1
        self.turn = self.gifts_made // len(GIFT_KINDS)
        if self.gifts_made == GIFTS:
            for seat in range(SEATS):
                self.hands[seat] |= self.gifts_to(seat)
                if self.hands[seat] & MAHJONG:
                    self.turn = seat

    def _sort_odd_and_even(self, giver: int) -> None:
        following, previous = opponents(giver)
        to_next, to_previous = self.gift(giver, following), self.gift(giver, previous)
        if are_misplaced(to_next, to_previous):
            self.note_gift(giver, following, to_previous)
            self.note_gift(giver, previous, to_next)


def likelier_last(seat: int, counts: list[int]) -> int:
    """The seat's opponent with more cards, or the next seat if they are level."""
    return max(opponents(seat), key=counts.__getitem__)
