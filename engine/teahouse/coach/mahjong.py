"""Coaching mahjong: the expert's own estimate of the chance to finish first."""

from collections.abc import Sequence

from ..core.game import Json
from ..core.messages import Message, message
from ..core.rng import Rng
from ..core.thinking import Thinking
from ..mahjong.bots.expert import Judge
from ..mahjong.outlook import outlook, own_tiles, passing_draws
from ..tiles.groups import Tiles, is_complete
from ..tiles.kinds import BY_NAME, tile_words, without
from .adviser import ERRORS_IN_95_PERCENT, Adviser, Loss, Remark, remark


class MahjongAdviser(Adviser):
    unit_key = "mahjong-coach-unit"
    margin_key = "mahjong-coach-margin"
    decimals = 1
    grave_loss = 6
    model_error = 1.0

    def __init__(self, view: Json, best: str, rng: Rng, work: float, conventions: Json) -> None:
        super().__init__(view, best, rng, work, conventions)
        self.judge = Judge(view)

    def describe(self, action: str) -> Message:
        verb, *operands = action.split()
        tiles = [tile_words(BY_NAME[name]) for name in operands]
        if verb == "discard":
            return message("mahjong-action-discard", tile=tiles[0])
        if verb == "chow":
            first, second = tiles
            return message("mahjong-action-chow", first=first, second=second)
        if verb == "pass" and passing_draws(self.view):
            return message("mahjong-action-draw")
        return message(f"mahjong-action-{verb}")

    def shortlist(self) -> list[str]:
        if self.best == "win" or len(self.view["legal"]) == 1:
            return []
        return sorted(self.judge.candidates(), key=self.judge.log_odds, reverse=True)[:4]

    def weigh(self, others: Sequence[str]) -> Thinking[list[Loss]]:
        yield
        error = ERRORS_IN_95_PERCENT * self.model_error
        return [Loss(self.expected() - 100 * self.judge.chance(action), error) for action in others]

    def expected(self) -> float:
        return 100 * self.judge.chance(self.best)

    @staticmethod
    def result(results: Sequence[int], seat: int) -> float:
        return 100 * results[seat]

    def pieces(self, action: str) -> list[str]:
        return action.split()[1:]

    def kind(self, made: str) -> str:
        return "mahjong-decision-claim" if self.view["offer"] else "mahjong-decision-discard"

    def merits(self, other: str | None) -> list[Remark]:
        return [remark(self.reason(self.best))]

    def faults(self, action: str) -> list[Remark]:
        return [remark(self.reason(action))]

    def reason(self, action: str) -> Message:
        verb, *operands = action.split()
        hand, groups = own_tiles(self.view), self.judge.groups
        if verb == "win":
            already = is_complete(hand, groups)
            return message("mahjong-coach-complete" if already else "mahjong-coach-completes")
        if verb == "discard":
            (name,) = operands
            unclaimed = any(name in discards for discards in self.view["discards"])
            key = "mahjong-coach-discard-unclaimed" if unclaimed else "mahjong-coach-discard"
            return self._standing(key, without(hand, BY_NAME[name]))
        if verb == "pass":
            return self._standing("mahjong-coach-pass", hand)
        offer = BY_NAME[self.view["offer"]["tile"]]
        if verb == "take":
            after = outlook((*hand, offer), groups).shanten
        else:
            shown = [BY_NAME[name] for name in operands] or [offer, offer]
            after = outlook(without(hand, *shown), max(0, groups - 1)).shanten
        if after >= outlook(hand, groups).shanten:
            return message("mahjong-coach-claim-widens")
        return message("mahjong-coach-claim-advances", shanten=max(0, after))

    def _standing(self, key: str, hand: Tiles) -> Message:
        shanten, useful = outlook(hand, self.judge.groups)
        unseen = sum(self.judge.sight.unseen[tile] for tile in useful)
        return message(key, shanten=max(0, shanten), unseen=unseen)


ADVISER = MahjongAdviser
