"""What each discard risks now, and what the tiles that are kept would risk later."""

from math import fsum
from operator import mul

from ...core.memo import Memo
from ...tiles.groups import Tiles
from ...tiles.kinds import KINDS, Tile
from ..rules.endings import COUNTER
from ..rules.tiles import KIND_OF, count
from .situation import Situation

# A seat that is less likely than this to be ready is not read any further.
_NEGLIGIBLE = 0.01
# A risk is hardly greater than another up to so many times it, and so much more.
_ALIKE_FACTOR, _ALIKE_GAP = 1.5, 0.005


def is_hardly_riskier(risk: float, least: float) -> bool:
    return risk <= _ALIKE_FACTOR * least + _ALIKE_GAP


class Defence:
    def __init__(self, situation: Situation) -> None:
        self._situation, self._counters = situation, COUNTER * situation.view["counters"]
        self._ready = [one for one in situation.opponents if one.ready >= _NEGLIGIBLE]
        self.is_threatened = any(one.is_threat for one in situation.opponents)
        self.faces_yakuman = any(one.shows_yakuman for one in situation.opponents)
        unseen = situation.unseen
        # For a tile drawn at random: the chance that it deals in, and the points expected lost.
        self.usual_risk = self.usual_cost = 0.0
        for one in self._ready:
            risk = fsum(map(mul, one.risks, unseen)) / sum(unseen)
            self.usual_risk += risk
            self.usual_cost += risk * (one.points + self._counters)
        # By tile: the points expected lost by dealing in with it.
        self.costs = Memo(self._cost, 2 * KINDS)
        self._worths = Memo(self._worth, 2 * KINDS)

    def risk(self, tile: Tile) -> float:
        safe = 1.0
        for one in self._ready:
            safe *= 1 - one.risks[KIND_OF[tile]]
        return 1 - safe

    def is_wholly_safe(self, tile: Tile) -> bool:
        """From every threat."""
        return not any(one.risks[KIND_OF[tile]] for one in self._ready if one.is_threat)

    def is_liable_to_a_threat(self, tile: Tile) -> bool:
        return any(one.liability(KIND_OF[tile]) for one in self._ready if one.is_threat)

    def safest(self, tiles: set[Tile]) -> set[Tile]:
        """Those that are wholly safe, or else about as safe as any."""
        least = min(map(self.risk, tiles))
        alike = {tile for tile in tiles if is_hardly_riskier(self.risk(tile), least)}
        return set(filter(self.is_wholly_safe, tiles)) or alike

    def worth(self, tile: Tile) -> float:
        """What dealing in with it, or becoming liable by it, adds to the discard's worth."""
        return self._worths[tile]

    def _worth(self, tile: Tile) -> float:
        situation, kind = self._situation, KIND_OF[tile]
        stakes, seat = situation.stakes, situation.seat
        worth = 0.0 if stakes else -self.costs[tile]
        for one in self._ready if stakes else ():
            if stakes and (risk := one.risks[kind]):
                worth += risk * stakes.utility.of_rivals_win(one.seat, one.points_on(tile), seat)
        for one in situation.opponents:
            if share := one.liability(kind):
                points = one.yakuman_points
                if stakes:
                    paying = stakes.utility.of_rivals_win(one.seat, points, seat)
                    points = round(stakes.outcomes[0].watched - paying)
                worth -= share * points
        return worth

    def of_folding(self, tiles: Tiles, passed: Tile | None) -> list[float]:
        """What each tile would cost, the least first. Copies of the kind `passed` are safe now."""
        costs, held = self.costs, count(tiles)
        return sorted(
            [
                0.0 if KIND_OF[tile] == passed else costs[tile] / held[KIND_OF[tile]]
                for tile in tiles
            ]
        )

    def _cost(self, tile: Tile) -> float:
        cost = 0.0
        for one in self._ready:
            if risk := one.risks[KIND_OF[tile]]:
                cost += risk * (one.points_on(tile) + self._counters)
        return cost
