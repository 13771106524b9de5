"""The course of a turn, shared by the bots that have judgement and manners."""

from abc import ABC, abstractmethod

from ...core.resumable import Resumable
from ...core.rng import Rng
from ..rules.seats import opponents, partner
from ..rules.state import EXCHANGE, GIFT, GRAND, PLAY, TAKE
from ..sim.choices import PASS, Move
from ..sim.conventions import USUAL, Conventions, conventions_from
from ..sim.determinize import Knowledge, action_of, gift_action
from ..sim.position import GIFT_KINDS, Position, likelier_last
from ..sim.solver import RECEIVER
from ..typed_dicts import TichuView
from .bombs import sparing_bombs
from .calls import NEVER, call_bar
from .endings import EndingSearch
from .manners import (
    decisive_exit,
    last_chance_bomb,
    moves_by_all_manners,
    moves_by_basic_manners,
    urgent_bomb,
)


class BaseBot(ABC):
    """One decision of one seat."""

    # The most cards in two known hands that it takes pains to solve.
    solvable_cards = 17

    def __init__(
        self, view: TichuView, rng: Rng, work: float, conventions: Conventions = USUAL
    ) -> None:
        self.view, self.rng, self.work = view, rng, work
        self.seat = view["seat"]
        self.knowledge = Knowledge(view, conventions)
        # The other hands are sampled: only their sizes mean anything.
        self.position = self.knowledge.sample_position(rng)

    @abstractmethod
    def call_chance(self, call: str) -> int:
        """The chance, in hundredths, of making that call now."""

    @abstractmethod
    def best(self, position: Position, moves: list[Move]) -> Move:
        """One of several gifts, plays or wishes, at first sight."""

    @classmethod
    def choose(
        cls, view: TichuView, rng: Rng, work: float, **agreed: str | bool
    ) -> Resumable[str | None]:
        legal = view["legal"]
        owed = view["seat"] in view["waiting"]
        if not owed and legal == ["tichu"]:
            return None
        if owed and legal in (["pass"], ["take"]):
            return legal[0]
        return (yield from cls(view, rng, work, conventions_from(agreed)).decide())

    def decide(self) -> Resumable[str | None]:
        view, position = self.view, self.position
        if self.seat not in view["waiting"]:
            return (yield from self.out_of_turn())
        if view["phase"] == GRAND:
            return "grand" if self.clears_the_bar("grand") else "no-grand"
        if view["phase"] == EXCHANGE:
            return self.gifts()
        if view["phase"] == TAKE:
            return "take"
        if view["phase"] == GIFT:
            return (yield from self.dragon_gift())
        moves = moves_by_all_manners(position)
        may_call = view["phase"] == PLAY and "tichu" in view["legal"]
        if (
            may_call
            and any(move.kind != PASS for move in moves)
            and (yield from self.calls_tichu())
        ):
            return "tichu"
        return (yield from self.play(moves))

    def clears_the_bar(self, call: str) -> bool:
        bar = call_bar(self.view, self.position, call)
        return bar < NEVER and self.call_chance(call) >= bar

    def calls_tichu(self) -> Resumable[bool]:
        yield
        return self.clears_the_bar("tichu")

    def play(self, moves: list[Move]) -> Resumable[str]:
        """A play, a pass or a wish."""
        favourite = self.best(self.position, moves) if len(moves) > 1 else moves[0]
        return action_of((yield from self.checked_in_endings(favourite, moves)))

    def checked_in_endings(self, favourite: Move, moves: list[Move]) -> Resumable[Move]:
        search = EndingSearch(self.view, self.knowledge, self.rng, self.work, self.solvable_cards)
        return search.best(favourite, moves)

    def out_of_turn(self) -> Resumable[str | None]:
        yield
        if not self.view["bombs"]:
            return None
        position, (moving, *_) = self.position, self.view["waiting"]
        last_chance = last_chance_bomb(position, moving, self.view["phase"] in (TAKE, GIFT))
        for move in (decisive_exit(position), urgent_bomb(position), last_chance):
            if move and action_of(move) in self.view["legal"]:
                return action_of(move)
        return None

    def dragon_gift(self) -> Resumable[str]:
        gifts = {receiver(self.seat): gift for gift, receiver in RECEIVER.items()}
        move = gifts[likelier_last(self.seat, self.view["counts"])]
        # Until someone is out, the manner holds: the trick goes to the longer hand.
        if self.view["out"]:
            move = yield from self.checked_in_endings(move, [*RECEIVER])
        return f"dragon {RECEIVER[move](self.seat)}" if move in RECEIVER else action_of(move)

    def gifts(self) -> str:
        position, seat = self.position.copy(), self.seat
        for made in range(len(GIFT_KINDS)):
            position.turn, position.gifts_made = seat, made
            gifts = sparing_bombs(position.hands[seat], moves_by_basic_manners(position))
            position.step(self.best(position, gifts))
        receivers = partner(seat), *opponents(seat)
        return gift_action(*(position.gift(seat, receiver) for receiver in receivers))
