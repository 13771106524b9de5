"""The course of a turn, shared by the bots that have judgement and manners."""

from abc import ABC, abstractmethod

from ...core.game import Json
from ...core.rng import Rng
from ..rules.seats import opponents, partner
from ..rules.state import EXCHANGE, GIFT, GRAND, PLAY, TAKE
from ..sim.choices import BOMB, PASS, Move
from ..sim.imagine import Knowledge, action_of, gift_action
from ..sim.position import GIFT_KINDS, Position, likelier_last
from ..sim.solver import RECEIVER
from .endings import Search
from .manners import (
    NEVER,
    call_bar,
    covering_moves,
    making_the_call,
    polite_moves,
    urgent_bomb,
    yielding_moves,
)


class Thinker(ABC):
    """One decision of one seat."""

    def __init__(self, view: Json, rng: Rng, work: float) -> None:
        self.view, self.rng, self.work = view, rng, work
        self.knowledge = Knowledge(view)
        # The other hands are imagined: only their sizes mean anything.
        self.position = self.knowledge.imagine(rng)

    @abstractmethod
    def call_chance(self, call: str) -> int:
        """The chance, in hundredths, of making that call now."""

    @abstractmethod
    def best(self, position: Position, moves: list[Move]) -> Move:
        """One of several gifts, plays or wishes."""

    @classmethod
    def choose(cls, view: Json, rng: Rng, work: float) -> str | None:
        legal: list[str] = view["legal"]
        owed = view["seat"] in view["waiting"]
        if not owed and legal == ["tichu"]:
            return None
        if owed and legal in (["pass"], ["take"]):
            return legal[0]
        return cls(view, rng, work).decide()

    def decide(self) -> str | None:
        view, position = self.view, self.position
        if view["seat"] not in view["waiting"]:
            return self._out_of_turn()
        if view["phase"] == GRAND:
            return "grand" if self._calls("grand") else "no-grand"
        if view["phase"] == EXCHANGE:
            return self._exchange()
        if view["phase"] in (TAKE, GIFT):
            return "take" if view["phase"] == TAKE else self._dragon_gift()
        moves = polite_moves(position)
        if view["phase"] == PLAY:
            can_play = any(move.kind != PASS for move in moves)
            if "tichu" in view["legal"] and can_play and self._calls("tichu"):
                return "tichu"
            if last_play := making_the_call(position):
                return action_of(last_play)
            if self.must_bomb(moves) and (bomb := urgent_bomb(position)):
                return action_of(bomb)
            moves = yielding_moves(position, covering_moves(position, moves))
        favourite = self.best(position, moves) if len(moves) > 1 else moves[0]
        return action_of(self._checked(favourite, moves))

    def must_bomb(self, moves: list[Move]) -> bool:
        """Whether a bomb is the only way to take the trick."""
        return all(move.kind in (PASS, BOMB) for move in moves)

    def _checked(self, favourite: Move, moves: list[Move]) -> Move:
        return Search(self.view, self.knowledge, self.rng, self.work).best(favourite, moves)

    def _out_of_turn(self) -> str | None:
        last_play = making_the_call(self.position)
        if last_play and action_of(last_play) in self.view["legal"]:
            return action_of(last_play)
        bomb = urgent_bomb(self.position)
        return bomb and action_of(bomb)

    def _dragon_gift(self) -> str:
        seat = self.view["seat"]
        gifts = {receiver(seat): gift for gift, receiver in RECEIVER.items()}
        usual = gifts[likelier_last(seat, self.view["counts"])]
        # Until someone is out, the manner holds: the trick goes to the longer hand.
        move = self._checked(usual, [*RECEIVER]) if self.view["out"] else usual
        return f"dragon {RECEIVER[move](seat)}" if move in RECEIVER else action_of(move)

    def _calls(self, call: str) -> bool:
        bar = call_bar(self.view, call)
        return bar < NEVER and self.call_chance(call) >= bar

    def _exchange(self) -> str:
        position, seat = self.position.copy(), self.view["seat"]
        for made in range(len(GIFT_KINDS)):
            position.turn, position.gifts_made = seat, made
            position.step(self.best(position, polite_moves(position)))
        receivers = partner(seat), *opponents(seat)
        return gift_action(*(position.gift(seat, receiver) for receiver in receivers))
