"""Self-play under the engine's own rules.

Beside each hand, some choices are played again with another action, as far as the seat's next move.
Both lines meet the same draws, so the small difference between two actions shows through the luck.
"""

from dataclasses import dataclass
from operator import add
from typing import Any, NamedTuple, cast

from teahouse.core.resumable import finish
from teahouse.core.rng import Rng
from teahouse.riichi.bots import medium
from teahouse.riichi.bots.evaluation import Evaluation, Evaluator
from teahouse.riichi.bots.moves import after_claim, own_hand
from teahouse.riichi.bots.sensible import flush_strays, sensible_answers
from teahouse.riichi.bots.weights import Weights
from teahouse.riichi.game import GAME
from teahouse.riichi.rules.state import DEPOSIT, State
from teahouse.riichi.rules.tiles import NAMES
from teahouse.riichi.typed_dicts import RiichiSheet, RiichiView
from teahouse.tiles.turns import CLAIMS, OVER, SEATS

from .luck import Luck, luck_of_draw

# Played for points, and begun afresh before the scores run far apart.
OPTIONS = GAME.options({"hands": 1000})
_HANDS_A_MATCH = 8
# How often a choice is played again: among discards, and where the best two differ in kind.
_RETRIED_DISCARDS, _RETRIED_OTHERS = 0.15, 0.5
# A claim that is this much worse than passing is seldom worth the time.
_FAR_WORSE, _RETRIED_FAR_WORSE = 500, 0.15
# How often even the senseless actions are weighed, since the coach must judge them too.
_WEIGHED_IN_FULL = 0.04
# A flush pays only if it is followed through, so in this share of hands every near one is.
_FLUSH_HANDS, _NEAR_FLUSH = 0.4, 3
# A choice of another kind that loses less than this is sometimes made, so that it is explored.
_EXPLORED_LOSS = 150


@dataclass
class Choice:
    """A seat's action, and all that was known as it was chosen."""

    state: State
    seat: int
    action: str
    evaluator: Evaluator
    evaluations: dict[str, Evaluation]
    # The seat's luck so far in this line.
    luck: tuple[float, ...]

    @property
    def evaluation(self) -> Evaluation:
        return self.evaluations[self.action]

    @property
    def verb(self) -> str:
        return self.action.split()[0]

    @property
    def stake(self) -> int:
        return DEPOSIT * (self.verb == "riichi")


def view_of(state: State, seat: int, legal: list[str]) -> RiichiView:
    common = {"options": state.options, "round": state.number, "seat": seat, "legal": legal}
    return cast(RiichiView, {**common, **GAME.view(state, seat)})


class Line:
    """One way that a hand goes on from some state."""

    def __init__(self, state: State) -> None:
        self.state, self.sheet = state, cast(RiichiSheet | None, None)
        self.choices: list[list[Choice]] = [[] for _ in SEATS]
        self.luck: list[tuple[float, ...]] = [Luck() for _ in SEATS]
        self._claims: list[Choice] = []

    def act(self, seat: int, action: str, choice: Choice | None = None) -> None:
        if choice and choice.evaluation.inputs:
            is_claim = self.state.phase == CLAIMS and action != "pass"
            (self._claims if is_claim else self.choices[seat]).append(choice)
        self._apply(seat, action)
        if not any(self.state.answers):
            claims, self._claims = self._claims, []
            # A claim may have lost to a better one.
            for claim in claims:
                if self.state.sides[claim.seat].melds != claim.state.sides[claim.seat].melds:
                    self.choices[claim.seat].append(claim)
                    if (tile := claim.evaluation.then) is not None:
                        self._apply(claim.seat, f"discard {NAMES[tile]}")

    def _apply(self, seat: int, action: str) -> None:
        self.state, events = GAME.apply(self.state, seat, action)
        last = events[-1].public if events else {}
        if last.get("type") == "draw":
            lucks = zip(self.luck, luck_of_draw(self.state), strict=True)
            self.luck = [tuple(map(add, before, now)) for before, now in lucks]
        elif self.state.phase == OVER:
            self.sheet = cast(RiichiSheet, last)


class Retry(NamedTuple):
    original: Choice
    line: Line


class SelfPlay:
    def __init__(self, weights: Weights, rng: Rng, by_medium: bool) -> None:
        self._weights, self._rng, self._by_medium = weights, rng, by_medium
        self._previous: State | None = None
        self._tries_flushes = False
        # What each seat did in the hand, by as much of its position as seldom leaves doubt.
        self._actions: dict[tuple[Any, ...], str] = {}

    def hand(self) -> tuple[Line, list[Retry]]:
        previous = self._previous
        if previous and previous.number == _HANDS_A_MATCH:
            previous = None
        state, _ = GAME.begin(OPTIONS, previous, GAME.deal(OPTIONS, previous, self._rng))
        line, self._actions = Line(state), {}
        self._tries_flushes = self._rng.fraction() < _FLUSH_HANDS
        while not line.sheet:
            seat, *_ = GAME.waiting(line.state)
            key = self._key(line.state, seat)
            self._actions[key] = self._move(line, seat, GAME.legal(line.state, seat))
        self._previous = line.state
        choices = [choice for own in line.choices for choice in own]
        return line, [retry for one in choices if (retry := self._retry(one, line.state))]

    def _key(self, state: State, seat: int) -> tuple[Any, ...]:
        offer = state.offer if state.phase == CLAIMS else None
        declared = [side.riichi for side in state.sides]
        return seat, state.sides[seat].hand, len(state.wall), state.turn, offer, *declared

    def _move(self, line: Line, seat: int, legal: list[str], explores: bool = True) -> str:
        if "win" in legal or legal == ["pass"]:
            line.act(seat, legal[0])
            return legal[0]
        view = view_of(line.state, seat, legal)
        every = explores and self._rng.fraction() < _WEIGHED_IN_FULL
        if view["offer"] and not every and sensible_answers(view) == ["pass"]:
            line.act(seat, "pass")
            return "pass"
        evaluator = Evaluator(view, self._weights)
        found = finish(evaluator.evaluations(every))
        action = max(found, key=lambda action: found[action].worth)
        if self._by_medium:
            chosen = medium.choose(view, self._rng, 1, self._weights)
            action = chosen if chosen in found else action
        elif (
            self._tries_flushes
            and not evaluator.defence.is_threatened
            and (steps := _towards_a_flush(view, found, action))
        ):
            action = max(steps, key=lambda action: found[action].worth)
        elif explores and not every and (rival := _of_another_kind(found, action)):
            loss = found[action].worth - found[rival].worth
            action = rival if loss < _EXPLORED_LOSS * (2 * self._rng.fraction() - 1) else action
        line.act(seat, action, Choice(line.state, seat, action, evaluator, found, line.luck[seat]))
        return action

    def _alternative(self, choice: Choice) -> str | None:
        found, chance = choice.evaluations, self._rng.fraction()
        if rival := _of_another_kind(found, choice.action):
            is_far = (
                choice.verb == "pass" and choice.evaluation.worth > found[rival].worth + _FAR_WORSE
            )
            if chance < (_RETRIED_FAR_WORSE if is_far else _RETRIED_OTHERS):
                return rival
        others = [one for one in found if one.startswith(choice.verb) and one != choice.action]
        if not others or self._rng.fraction() > _RETRIED_DISCARDS:
            return None
        others.sort(key=lambda action: -found[action].worth)
        # Mostly the next best, and now and then any.
        return others[int(len(others) * self._rng.fraction() ** 2)]

    def _retry(self, choice: Choice, end: State) -> Retry | None:
        seat, state, action = choice.seat, choice.state, self._alternative(choice)
        pond = end.sides[seat].discards[len(state.sides[seat].discards) :]
        on_turn = state.phase != CLAIMS
        # After a claim the lines would have nothing in common.
        if not action or (on_turn and pond and pond[0].claimed):
            return None
        line = Line(state)
        other = Choice(state, seat, action, choice.evaluator, choice.evaluations, Luck())
        line.act(seat, action, other)
        own = line.choices[seat]
        while not line.sheet and not any(one.action != "pass" for one in own[1:]):
            actor, *_ = GAME.waiting(line.state)
            legal = GAME.legal(line.state, actor)
            is_first_offer = on_turn and line.state.wall == state.wall
            if is_first_offer and "win" not in legal and "pass" in legal:
                line.act(actor, "pass")
            elif actor != seat and self._is_plain(line, actor, legal):
                line.act(actor, self._actions[self._key(line.state, actor)])
            else:
                self._move(line, actor, legal, explores=False)
        return Retry(choice, line) if own and own[0] is other else None

    def _is_plain(self, line: Line, seat: int, legal: list[str]) -> bool:
        """Whether the seat can do as it did in the hand itself, without thinking again."""
        action = self._actions.get(self._key(line.state, seat), "")
        return action in legal and "win" not in legal and not action.startswith(("chow", "pung"))


def _of_another_kind(found: dict[str, Evaluation], action: str) -> str | None:
    """The best action with another verb."""
    verb = action.split()[0]
    others = [one for one in found if not one.startswith((verb, "abort"))]
    return max(others, key=lambda one: found[one].worth, default=None)


def _towards_a_flush(view: RiichiView, found: dict[str, Evaluation], best: str) -> list[str]:
    """The actions that bring a near flush nearer, while the hand is some way from ready."""
    hand, steps = own_hand(view), found[best].shanten
    strays = flush_strays(hand)
    if strays is None or len(strays) > _NEAR_FLUSH or not steps:
        return []
    if not view["offer"]:
        return [action for action in found if found[action].then in strays]
    claims = [action for action in found if action.startswith(("chow", "pung"))]
    return [
        claim
        for claim in claims
        if found[claim].shanten < found["pass"].shanten
        and flush_strays(after_claim(view, hand, claim)[0]) == strays
    ]
