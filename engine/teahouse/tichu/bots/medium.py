"""A club player: splits its hand into plays, counts cards, and spends high ones for a reason."""

from ...core.game import Json
from ...core.rng import Rng
from ..rules.cards import ACE, DOG, DRAGON, MAHJONG, OF_RANK, PHOENIX, Cards, rank_of
from ..sim.choices import BOMB, GIVE_PARTNER, PASS, SINGLE, WISH, Move, has_bomb
from ..sim.partition import COSTS, partition
from ..sim.position import SHAPE, Position
from .odds import Odds
from .thinker import Thinker

# The cost of a play of each shape that is sure to stand.
_SURE_COSTS = (-90, -70, -20, -12, -12, 0, -4, 0, 0, -100)
_LEAD = 100
_SAFE = 80


class Medium(Thinker):
    def __init__(self, view: Json, rng: Rng, work: float) -> None:
        super().__init__(view, rng, work)
        self.seat: int = view["seat"]
        self.counts: list[int] = view["counts"]
        self.opponents = [self.seat ^ 1, self.seat ^ 3]
        self.odds = Odds(self.knowledge.unseen, [self.counts[seat] for seat in self.opponents])

    def call_chance(self, call: str) -> int:
        hand = self.position.hands[self.seat]
        aces, kings = (hand & OF_RANK[ACE]).bit_count(), (hand & OF_RANK[13]).bit_count()
        specials = (hand & (PHOENIX | DRAGON)).bit_count()
        opposed: int = sum(self.position.stakes[seat] > 0 for seat in self.opponents)
        if call == "grand":
            power = 12 * aces + 16 * specials + 3 * kings + 20 * has_bomb(hand)
            return 16 + power - 5 * bool(hand & DOG) - 14 * opposed
        ahead: int = 14 - min(self.counts[seat] for seat in self.opponents)
        return 60 - self._cost(hand) // 8 + 3 * specials - 2 * ahead - 16 * opposed

    def best(self, position: Position, moves: list[Move]) -> Move:
        if moves[0][0] == WISH:
            return max(moves, key=lambda move: self._wish_worth(move[2]))
        if moves[0][0] > BOMB:
            return min(moves, key=lambda move: self._gift_price(position, move))
        price = self._follow_price if position.top[0] else self._lead_price
        return min(moves, key=price)

    def _cost(self, hand: Cards) -> int:
        """The hand's cost, with plays marked up as the cards above them fall."""
        cost = -60 if has_bomb(hand) else 0
        for kind, size, rank, _ in partition(hand).parts:
            shape, stands = SHAPE[kind][size], self.odds.stands(kind, size, rank)
            usual = COSTS[shape][rank]
            cost += usual - max(0, usual - _SURE_COSTS[shape]) * stands * stands // 10000
        return cost

    def _runs_out(self, rest: Cards) -> bool:
        """Whether a hand with the lead can be played out with no real risk."""
        parts = partition(rest).parts
        return sum(self.odds.stands(*part[:3]) < _SAFE for part in parts) <= 1

    def _price(self, move: Move, lead_worth: int) -> int:
        rest = self.position.hands[self.seat] ^ move[3]
        if not rest:
            return -9999
        stands = self.odds.stands(*move[:3])
        price = self._cost(rest) - lead_worth * stands // 100
        if self._runs_out(rest):
            price -= 4 * stands
        if move[1] in [self.counts[seat] for seat in self.opponents]:
            price += (100 - stands) * (2 if move[1] == 1 else 1)
        return price

    def _lead_price(self, move: Move) -> int:
        kind, size, rank, cards = move
        price = self._price(move, 55) - 6 * size + 2 * rank
        partner = self.counts[self.seat ^ 2]
        if cards & MAHJONG:
            price -= 60
        if cards == DOG and self.position.is_calling(self.seat):
            price -= 20
        if size == partner <= 2 and not self.position.is_calling(self.seat):
            price -= 12 * (ACE - rank)
        return price + (150 if kind == BOMB else 0)

    def _follow_price(self, move: Move) -> int:
        position = self.position
        kind, _, rank, cards = move
        covers = position.top[1] == self.counts[self.seat + 1 & 3] and position.top[2] < 12
        if kind == PASS:
            price = self._cost(position.hands[self.seat])
            if covers and position.is_calling(self.seat ^ 2):
                price += 3 * _LEAD
            return price + (40 if self._is_threat(position.owner) else 0)
        if position.owner == self.seat ^ 2:
            racing = position.is_calling(self.seat) or covers
            tactless = 0 if racing else 25 + 10 * max(0, rank - 9) + (200 if kind == BOMB else 0)
            return self._price(move, _LEAD if racing else 0) + tactless
        worth = _LEAD - 15 + position.pot * (-1 if cards == DRAGON else 2)
        if self._is_threat(position.owner):
            worth += 90
        if cards == PHOENIX and kind == SINGLE:
            worth -= 8 * (ACE - rank)
        return self._price(move, worth) + (45 if kind == BOMB else 0)

    def _is_threat(self, seat: int) -> bool:
        near = 0 < self.counts[seat] <= (9 if self.position.is_calling(seat) else 3)
        return seat in self.opponents and near

    def _gift_price(self, position: Position, move: Move) -> int:
        kind, _, rank, card = move
        hand = position.hands[self.seat]
        rest = hand ^ card
        price = partition(rest).cost - (80 if has_bomb(rest) else 0)
        if card == DOG:
            # The Dog is a burden to a caller, and otherwise a way to help the partner.
            burdens = position.is_calling(self.seat) if kind == GIVE_PARTNER else False
            return price + (0 if burdens else 400)
        if card == MAHJONG:
            return price + 400
        if kind != GIVE_PARTNER:
            return price + 9 * rank
        strong = position.is_calling(self.seat) or (hand >> 4 * ACE).bit_count() >= 3
        return price - (3 * rank if strong else 2 * rank * rank)

    def _wish_worth(self, rank: int) -> int:
        position, following = self.position, self.seat + 1 & 3
        if not rank:
            return 0
        if position.hands[self.seat] & OF_RANK[rank] and position.is_calling(self.seat):
            return -1
        if rank == ACE and position.is_calling(following) and position.top[0] == SINGLE:
            return 2
        given = position.gifts[4 * self.seat + following] & self.knowledge.unseen
        return 1 if rank == rank_of(given) and position.top[0] == SINGLE else -1
