"""A network trained by self-play, whose best few moves are then tried out."""

from functools import cached_property

from ...core.network import OUTPUT_ONE
from ...core.resumable import Resumable
from ..rules.seats import opponents
from ..rules.state import GIFT, STAKES, TAKE
from ..sim.choices import PASS, Move
from ..sim.determinize import action_of
from ..sim.position import HAND_SIZE, Position, likelier_last
from . import networks
from .base import BaseBot
from .bombs import runs_out_from_the_lead
from .calls import NEVER, call_bar, call_gain
from .last_card import threats, would_sink_our_call
from .manners import bombs_by_manners, moves_by_all_manners, urgent_bomb
from .search import Candidate, Search

# The moves that a decision may score in its playouts.
BUDGET = 36_000
# With more cards than this in the hands, playouts are too long and too random to pay.
_MOST_CARDS = 42
_SHORTLIST = 4
_NO_WISH = "wish none"
# With so few cards in the hands, playouts are cheap enough for more moves.
_FEW_CARDS, _SHORTLIST_WITH_FEW = 20, 6

# The rest are in points, as `Candidate` has them.
# For a move that the network likes e times less.
POINTS_PER_LOGIT = 3
# Against a last card that decides much, no move is ruled out before it has been played out.
_LEAST_LOGIT_UNDER_THREAT = -6
# Playouts defend poorly against a call, and what a call or a bomb is worth varies widely.
_CALL_BIAS = 20
_WIDE_PRIOR_DEVIATION = 35
_BOMB_PRIOR = -20
# For keeping a bomb that manners would throw at a caller.
_WAITING_PRIOR = -20
# For giving the Dragon's trick to the opponent with more cards.
_DRAGON_HABIT = 4
# A seat that is going to pass can call later, knowing more. In hundredths of the call's chance.
_WORTH_OF_WAITING = 8


class Expert(BaseBot):
    solvable_cards = 2 * HAND_SIZE

    @cached_property
    def _search(self) -> Search:
        return Search(self.view, self.knowledge, self.rng, BUDGET * self.work)

    def call_chance(self, call: str) -> int:
        return networks.call_chance(self.position, call)

    def best(self, position: Position, moves: list[Move]) -> Move:
        return networks.favourite(position, moves)

    def two_are_left(self) -> bool:
        return len(self.view["out"]) > 1

    def searches_plays(self) -> bool:
        return sum(self.view["counts"]) <= _MOST_CARDS and not self.two_are_left()

    def calls_tichu(self) -> Resumable[bool]:
        bar = call_bar(self.view, self.position, "tichu")
        if bar == NEVER:
            return False
        call, move = (
            self.tichu_candidate(),
            self.best(self.position, moves_by_all_manners(self.position)),
        )
        if move.kind == PASS:
            return self.call_chance("tichu") >= bar + _WORTH_OF_WAITING
        call.margin = call_gain("tichu", bar)
        return (yield from self._search.best(Candidate(action_of(move)), [call])) is call

    def tichu_candidate(self, on_turn: bool = True) -> Candidate:
        """The call and any move that would follow it, against the move without a call."""
        calling = self.position.copy()
        calling.stakes[self.seat] = STAKES["tichu"]
        follows = [action_of(self.best(calling, moves_by_all_manners(calling)))] if on_turn else []
        gain = call_gain("tichu", self.call_chance("tichu"))
        return Candidate(
            "tichu", *follows, prior=gain, prior_deviation=_WIDE_PRIOR_DEVIATION, bias=_CALL_BIAS
        )

    def play(self, moves: list[Move]) -> Resumable[str]:
        action = yield from self._searched(moves)
        if len(moves) == 1 and "pass" in self.view["legal"]:
            action = str((yield from self._unless_too_soon(action, waiting="pass")))
        has_choice = self.position.wishing and len(moves) > 1 and not self.two_are_left()
        if has_choice and action != _NO_WISH and (yield from self._search.would_backfire(action)):
            return _NO_WISH
        return action

    def _searched(self, moves: list[Move]) -> Resumable[str]:
        if len(moves) == 1 or not self.searches_plays():
            return (yield from super().play(moves))
        favourite, *rivals = self.shortlist(moves)
        return str((yield from self._search.best(favourite, rivals)).action)

    def shortlist(self, moves: list[Move]) -> list[Candidate]:
        """The network's best few, its favourite first."""
        scores = dict(zip(moves, networks.scores(self.position, moves), strict=True))
        length = _SHORTLIST_WITH_FEW if sum(self.view["counts"]) <= _FEW_CARDS else _SHORTLIST
        liked = sorted(moves, key=lambda move: -scores[move])[:length]
        logits = [(scores[move] - scores[liked[0]]) / OUTPUT_ONE for move in liked]
        if threats(self.position):
            logits = [max(logit, _LEAST_LOGIT_UNDER_THREAT) for logit in logits]
        return [
            Candidate(action_of(move), prior=POINTS_PER_LOGIT * logit)
            for move, logit in zip(liked, logits, strict=True)
        ]

    def checked_in_endings(self, favourite: Move, moves: list[Move]) -> Resumable[Move]:
        """Until two seats are left, its playouts have the last word."""
        if self.two_are_left():
            return (yield from super().checked_in_endings(favourite, moves))
        return favourite

    def out_of_turn(self) -> Resumable[str | None]:
        if owed := (yield from super().out_of_turn()):
            return (yield from self._unless_too_soon(owed, waiting=None))
        if not self._is_last_chance_to_bomb():
            return None
        return (yield from self._search.best(Candidate(None), self.bomb_candidates())).action

    def _unless_too_soon(self, action: str, waiting: str | None) -> Resumable[str | None]:
        """A caller with two or three cards may need two more leads. A bomb kept for the first of
        them costs it a card too, so search may overrule the bomb that manners ask for."""
        position, bomb = self.position, urgent_bomb(self.position)
        if not bomb or action != action_of(bomb) or position.size(position.owner) == 1:
            return action
        if runs_out_from_the_lead(position.hands[self.seat] ^ bomb.cards):
            return action
        wait = Candidate(waiting, prior=_WAITING_PRIOR, prior_deviation=_WIDE_PRIOR_DEVIATION)
        return (yield from self._search.best(Candidate(action), [wait])).action

    def _is_last_chance_to_bomb(self) -> bool:
        """Until an opponent is about to take the trick or could go out on it, a bomb can wait."""
        position, (moving, *_) = self.position, self.view["waiting"]
        if not self.view["bombs"] or moving not in opponents(self.seat):
            return False
        if self.view["phase"] in (TAKE, GIFT):
            return True
        at_stake = position.owner in opponents(self.seat) or would_sink_our_call(position, moving)
        return at_stake and position.size(moving) == position.top.size

    def bomb_candidates(self) -> list[Candidate]:
        actions = map(action_of, bombs_by_manners(self.position))
        return [
            Candidate(action, prior=_BOMB_PRIOR, prior_deviation=_WIDE_PRIOR_DEVIATION)
            for action in actions
            if action in self.view["bombs"]
        ]

    def dragon_gift(self) -> Resumable[str]:
        if self.two_are_left():
            return (yield from super().dragon_gift())
        usual, other = self.dragon_candidates()
        return str((yield from self._search.best(usual, [other])).action)

    def dragon_candidates(self) -> list[Candidate]:
        usual = likelier_last(self.seat, self.view["counts"])
        (other,) = set(opponents(self.seat)) - {usual}
        unusual = Candidate(f"dragon {other}", prior=-_DRAGON_HABIT, margin=_DRAGON_HABIT)
        return [Candidate(f"dragon {usual}"), unusual]
