"""The chance of finishing first, by looking ahead over draws and claims.

Each time round the table, a useful tile arrives with a chance that counts its unseen copies and the
seats that could supply it, and someone else finishes with a chance called the hazard.
"""

from collections.abc import Iterator, Sequence

from ..needs import CHOW, PUNG, SuitNeeds, needs
from ..tiles import FIRST_HONOUR, KINDS, Tile, changed

# Beyond the look-ahead: the usual chance of a step from each shanten, for three and four groups.
_USUAL_STEP = {3: (0.2, 0.36, 0.5, 0.6), 4: (0.2, 0.28, 0.4, 0.5)}
# A horizon that looks no further than the hand as it is.
NEAR = 99


class Race:
    def __init__(
        self, options: dict[str, object], unseen: Sequence[int], shed: Sequence[float], hazard: float
    ) -> None:
        """`shed` is how much likelier than average each tile is to be discarded."""
        total = max(1, sum(unseen))
        self._taisen = options["claims"] == "taisen"
        self._draw = [copies / total for copies in unseen]
        self._discard = [chance * often for chance, often in zip(self._draw, shed, strict=True)]
        self._hazard = hazard
        self._tails = [1.0]
        usual = _USUAL_STEP[3 if options["groups"] == 3 else 4]
        for step in (*usual, *[0.8] * 10):
            self._tails.append(self._tails[-1] * step / (step + hazard))
        self._supplies: tuple[dict[SuitNeeds, float], ...] = {}, {}
        self._chances: dict[tuple[bytes, int, int], float] = {}
        self._kept: dict[tuple[bytes, int], bytes | None] = {}

    def chance(self, held: bytes, groups: int, horizon: int) -> float:
        """For a hand that has just discarded.

        Every line is followed until its shanten is down to `horizon`, and guessed from there. Only
        chances with one horizon can be compared.
        """
        key = held, groups, horizon
        if key not in self._chances:
            shanten, suits = needs(held, groups)
            if shanten > horizon:
                self._chances[key] = self._look_ahead(suits, *key)
            else:
                step = self._step(shanten, suits)
                self._chances[key] = self._tails[max(0, shanten)] * step / (step + self._hazard)
        return self._chances[key]

    def chance_with(self, held: bytes, groups: int, horizon: int) -> float:
        """For a hand that is about to discard, or is complete."""
        key = held, groups
        if key not in self._kept:
            shanten, suits = needs(held, groups)
            rests = [changed(held, t, -1) for suit in suits for t in suit.spare if shanten >= 0]
            self._kept[key] = max(rests, key=lambda r: self.chance(r, groups, NEAR), default=None)
        kept = self._kept[key]
        return 1.0 if kept is None else self.chance(kept, groups, horizon)

    def chance_on_drawing(self, held: bytes, groups: int, horizon: int) -> float:
        """For a hand that draws now."""
        staying = total = self.chance(held, groups, horizon)
        for suit in needs(held, groups)[1]:
            for tile, _ in suit.useful:
                if self._draw[tile]:
                    after = self.chance_with(changed(held, tile, 1), groups, horizon)
                    total += self._draw[tile] * (after - staying)
        return total + staying * sum(rate * (gain - 1) for rate, gain in self._wider(held, groups))

    def widening(self, held: bytes, groups: int) -> float:
        """The factor that a chance gains from tiles which bring the hand no closer but widen it."""
        kept = gained = self._step(*needs(held, groups)) + self._hazard
        for rate, gain in self._wider(held, groups):
            kept, gained = kept + rate, gained + rate * gain
        return gained / kept

    def _rate(self, tile: Tile, way: int, ready: bool) -> float:
        if way == PUNG or (ready and not self._taisen):
            return self._draw[tile] + 3 * self._discard[tile]
        return self._draw[tile] + (self._discard[tile] if self._taisen or way == CHOW else 0)

    def _step(self, shanten: int, suits: tuple[SuitNeeds, ...]) -> float:
        """The chance of a useful tile in one time round the table."""
        ready, supply = shanten <= 0, 0.0
        known = self._supplies[ready]
        for suit in suits:
            if suit not in known:
                known[suit] = 0.0
                for tile, way in suit.useful:
                    known[suit] += self._rate(tile, way, ready)
            supply += known[suit]
        return supply / (1 + supply / 2) + 1e-4

    def _look_ahead(
        self, suits: tuple[SuitNeeds, ...], held: bytes, groups: int, horizon: int
    ) -> float:
        supply = worth = 1e-9
        for suit in suits:
            for tile, way in suit.useful:
                if rate := self._rate(tile, way, False):
                    supply += rate
                    worth += rate * self.chance_with(changed(held, tile, 1), groups, horizon)
        step = supply / (1 + supply / 2)
        return worth / supply * step / (step + self._hazard)

    def _wider(self, held: bytes, groups: int) -> Iterator[tuple[float, float]]:
        """For each tile that would widen the hand: the chance of drawing it, and the gain."""
        useful = {tile for suit in needs(held, groups)[1] for tile, _ in suit.useful}
        now = self.chance(held, groups, NEAR)
        for tile in range(KINDS):
            if self._draw[tile] and tile not in useful and _has_company(held, tile):
                gain = self.chance_with(changed(held, tile, 1), groups, NEAR) / now
                if gain > 1.02:
                    yield self._draw[tile], gain


def _has_company(held: bytes, tile: Tile) -> bool:
    if tile >= FIRST_HONOUR:
        return bool(held[tile])
    first = tile - tile % 9
    return any(held[max(first, tile - 2) : min(first + 9, tile + 3)])
