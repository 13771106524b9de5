"""Each other seat's chance of being ready, of winning on each tile, and what that would cost."""

from functools import cached_property

from ...core.memo import Memo
from ...tiles.distance import MAX_GROUPS
from ...tiles.kinds import KINDS, Tile
from ...tiles.turns import SEAT_COUNT, others_from
from ..outlook import unseen_counts
from ..rules.tiles import KIND_OF
from ..typed_dicts import RiichiView
from .han import USUAL_FU, YAKUMAN_HAN, base_points, bases_paid
from .reading import Reading
from .weights import Weights, shipped
from .yakuman import Yakuman, yakuman_in_sight

# A seat with melds that is at least this likely to be ready is a threat.
_THREATENING = 0.35
# A seat with a yakuman in sight plays for it, and so waits on each such tile at least this often.
_WAITS_FOR_YAKUMAN = 0.15
# A seat whose melds are a yakuman already takes any wait, and is at least this likely to be ready.
_READY_WITH_YAKUMAN = 0.6
# Once its last group is claimed, its chance to win with each draw, and at most.
_WINS_A_DRAW, _MOST_WINS = 0.08, 0.6
# A liable seat pays all of a self-draw, and half of a win on a discard.
_LIABLE_SHARE = 0.75


class Opponent:
    def __init__(self, view: RiichiView, seat: int, unseen: list[int], weights: Weights) -> None:
        self.seat, self.riichi, self._weights = seat, view["riichi"][seat], weights
        self.reading = reading = Reading(view, seat, unseen)
        is_sure = self.riichi or len(reading.melds) == MAX_GROUPS
        self.ready = 1.0 if is_sure else weights.chance(reading.of_readiness())
        self._yakuman = yakuman_in_sight(reading.melds, unseen) if reading.melds[1:] else Yakuman()
        self.shows_yakuman = self._yakuman.otherwise == 1
        self.ready = max(self.ready, _READY_WITH_YAKUMAN * self.shows_yakuman)
        self.yakuman_points = bases_paid(seat == view["dealer"]) * base_points(
            YAKUMAN_HAN, USUAL_FU
        )
        self._draws, self._values = view["wall"] / SEAT_COUNT, Memo(self._value, KINDS)

    @property
    def is_threat(self) -> bool:
        has_melds = bool(self.reading.melds)
        return self.riichi or (has_melds and self.ready >= _THREATENING)

    @cached_property
    def risks(self) -> list[float]:
        """For each kind, the chance that discarding it deals in to this seat."""
        risks = [0.0] * KINDS
        for kind, clues in self.reading.of_waits().items():
            least = _WAITS_FOR_YAKUMAN if self.is_fed_by(kind) else 0.0
            risks[kind] = self.ready * max(least, self._weights.chance(clues))
        return risks

    @cached_property
    def points(self) -> float:
        """What a win on an ordinary tile would probably cost."""
        return self._with_yakuman(self._values[0, 0, True], self._yakuman.otherwise)

    def points_on(self, tile: Tile) -> float:
        chance = 1.0 if self.is_fed_by(KIND_OF[tile]) else self._yakuman.otherwise
        return self._with_yakuman(self._values[self.reading.traits(tile)], chance)

    def is_fed_by(self, kind: Tile) -> bool:
        """Whether that kind could be the one to make its melds a yakuman."""
        return kind in self._yakuman.kinds

    def could_make_yakuman(self, kind: Tile) -> bool:
        """Whether it could win one on that discard, or claim the discard for one."""
        could_win = (self.shows_yakuman or self.is_fed_by(kind)) and self.risks[kind]
        return bool(could_win or self.liability(kind))

    def liability(self, kind: Tile) -> float:
        """The share of a yakuman that the discarder can expect to pay for having it claimed."""
        if kind != self._yakuman.liable:
            return 0.0
        return self._yakuman.claimed * min(_MOST_WINS, _WINS_A_DRAW * self._draws) * _LIABLE_SHARE

    def _value(self, traits: tuple[int, int, bool]) -> float:
        in_sight, clues = self.reading.of_value(traits)
        return in_sight * max(1.0, self._weights.product(clues))

    def _with_yakuman(self, points: float, chance: float) -> float:
        return points + chance * (self.yakuman_points - points)


def opponents(view: RiichiView, unseen: list[int], weights: Weights) -> list[Opponent]:
    return [Opponent(view, seat, unseen, weights) for seat in others_from(view["seat"])]


def threats(view: RiichiView) -> list[Opponent]:
    """The seats in riichi, and those whose melds look ready. The most costly comes first."""
    found = [one for one in opponents(view, unseen_counts(view), shipped()) if one.is_threat]
    return sorted(found, key=lambda threat: -threat.ready * threat.points)
