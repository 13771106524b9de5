"""The course of a turn, shared by the bots that have judgement and manners."""

from abc import ABC, abstractmethod

from ...core.game import Json
from ...core.rng import Rng
from ..rules.seats import opponents, partner
from ..rules.state import EXCHANGE, GIFT, GRAND, PLAY, TAKE
from ..sim.choices import BOMB, PASS, Move
from ..sim.imagine import Knowledge, action_of, gift_action
from ..sim.position import GIFT_KINDS, Position
from .manners import NEVER, call_bar, covering_moves, dragon_gift, polite_moves, urgent_bomb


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
            bomb = urgent_bomb(position)
            return bomb and action_of(bomb)
        if view["phase"] == GRAND:
            return "grand" if self._calls("grand") else "no-grand"
        if view["phase"] == EXCHANGE:
            return self._exchange()
        if view["phase"] in (TAKE, GIFT):
            return "take" if view["phase"] == TAKE else dragon_gift(view)
        moves = polite_moves(position)
        if view["phase"] == PLAY:
            can_play = any(move.kind != PASS for move in moves)
            if "tichu" in view["legal"] and can_play and self._calls("tichu"):
                return "tichu"
            if self.must_bomb(moves) and (bomb := urgent_bomb(position)):
                return action_of(bomb)
            moves = covering_moves(position, moves)
        return action_of(self.best(position, moves) if len(moves) > 1 else moves[0])

    def must_bomb(self, moves: list[Move]) -> bool:
        """Whether a bomb is the only way to take the trick."""
        return all(move.kind in (PASS, BOMB) for move in moves)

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
