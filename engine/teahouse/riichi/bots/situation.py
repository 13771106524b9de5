"""What the expert reads from a view once, before it weighs any action."""

from math import fsum

from ...core.memo import Memo
from ...tiles.groups import Tiles
from ...tiles.kinds import FIRST_HONOUR, KINDS, Tile
from ...tiles.turns import SEAT_COUNT
from ..outlook import dora_kinds, unseen_counts, usual_circumstances
from ..rules.endings import COUNTER
from ..rules.state import DEPOSIT
from ..rules.tiles import KIND_OF, RED_FIVES
from ..typed_dicts import RiichiView
from .danger import discarded_by, value_honours
from .han import base_points, bases_paid
from .opponents import opponents
from .reading import FROM_END, TWO_SIDED
from .stakes import Stakes
from .utility import hands_left
from .weights import Clue, Weights


class Situation:
    def __init__(self, view: RiichiView, weights: Weights) -> None:
        self.view, self.seat, self.weights = view, view["seat"], weights
        self.unseen, self.usual = unseen_counts(view), usual_circumstances(view)
        self.opponents = opponents(view, self.unseen, weights)
        self.honours, self.dora_kinds = value_honours(view, self.seat), dora_kinds(view)
        self.dora = [0] * KINDS
        for kind in self.dora_kinds:
            self.dora[kind] += 1
        self.discarded = frozenset(discarded_by(view, self.seat))
        self.is_dealer = self.seat == view["dealer"]
        # The seat's own draws to come, after a discard.
        self.draws = view["wall"] // SEAT_COUNT
        self.may_declare = view["scores"][self.seat] >= DEPOSIT and self.draws > 1
        self.pressure = fsum(opponent.ready for opponent in self.opponents)
        self.is_under_riichi = any(opponent.riichi for opponent in self.opponents)
        # What a winner gets beside its hand.
        self.sticks = COUNTER * view["counters"] + DEPOSIT * view["deposits"]
        # None while the seat plays for points.
        self.stakes = Stakes(view, self.opponents, weights.averages) if hands_left(view) else None
        # By han, fu, riichi and self-draw: what the win gains over not winning, and its points.
        self.wins = Memo(self._win, 500)
        # By kind and riichi: how often it is won on a discard, for each time that it is drawn.
        self.discard_rates = Memo(self._discard_rate, 2 * KINDS)
        # By draws left and riichi: the hazard that the hand ends, as a number of unseen tiles.
        self.hazards = Memo(self._hazard, 100)

    def bonus_han(self, tiles: Tiles) -> int:
        return sum(self.dora[KIND_OF[tile]] + (tile in RED_FIVES) for tile in tiles)

    def hazard_clues(self, draws: int, riichi: bool, more_ready: float = 0) -> list[Clue]:
        """Their product, times a ready hand's winning tiles, is the odds of its win."""
        return [
            ("win",),
            ("win by draws", draws),
            (
                "win by pressure",
                riichi,
                draws > 4,
                min(int(3 * (self.pressure + more_ready) + 0.5), 6),
            ),
        ]

    def discard_clues(self, kind: Tile, riichi: bool) -> list[Clue]:
        stance = "riichi" if riichi else "under riichi" if self.is_under_riichi else "quiet"
        if kind >= FIRST_HONOUR:
            looks: Clue = ("discarded honour", riichi, self.unseen[kind])
        else:
            is_suji = all(other in self.discarded for *_, other in TWO_SIDED[kind])
            looks = ("discarded suji", riichi, is_suji)
        return [
            ("discarded",),
            ("discarded by rank", stance, FROM_END[kind]),
            ("discarded by draws", riichi, self.draws // 4),
            ("discarded dora", self.dora[kind] > 0),
            looks,
        ]

    def _hazard(self, key: tuple[int, bool]) -> float:
        return 1 / self.weights.product(self.hazard_clues(*key))

    def _discard_rate(self, key: tuple[Tile, bool]) -> float:
        return self.weights.product(self.discard_clues(*key))

    def _win(self, key: tuple[int, int, bool, bool]) -> tuple[float, float]:
        han, fu, riichi, self_drawn = key
        averages = self.weights.averages
        gain = points = 0.0
        for extra, chance in enumerate(averages["luck"] if riichi else (1.0,)):
            base = base_points(han + riichi + extra, fu)
            points += chance * base * bases_paid(self.is_dealer)
            if self.stakes:
                gain += chance * self.stakes.gains[base, self_drawn]
        return gain if self.stakes else points + self.sticks + averages["loss"], points


def claim_clues(way: int) -> list[Clue]:
    """How often a tile is claimed in that way, for each time that it is drawn."""
    return [("claimed",), ("claimed by way", way)]
