"""The chance of finishing first, by looking ahead over draws and claims.

Each time round the table, a useful tile arrives with a chance that counts its unseen copies and the
seats that could supply it, and someone else finishes with a chance called the hazard.
"""

from collections.abc import Sequence

from ..needs import CHOW, PUNG, SuitNeeds, needs
from ..tiles import FIRST_HONOUR, KINDS, Tile, changed

# Beyond the look-ahead: the usual chance of a step from each shanten, for three and four groups.
_USUAL_STEP = {3: (0.27, 0.52, 0.7, 0.8), 4: (0.25, 0.36, 0.5, 0.62)}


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

    def chance(self, held: bytes, groups: int, depth: int) -> float:
        """For a hand that has just discarded."""
        key = held, groups, depth
        if key not in self._chances:
            self._chances[key] = self._look_ahead(*key) if depth else self._guess(held, groups)
        return self._chances[key]

    def chance_with(self, held: bytes, groups: int, depth: int) -> float:
        """For a hand that is about to discard, or is complete."""
        key = held, groups
        if key not in self._kept:
            shanten, suits = needs(held, groups)
            rests = [changed(held, t, -1) for suit in suits for t in suit.spare if shanten >= 0]
            self._kept[key] = max(rests, key=lambda r: self.chance(r, groups, 0), default=None)
        kept = self._kept[key]
        return 1.0 if kept is None else self.chance(kept, groups, depth)

    def chance_on_drawing(self, held: bytes, groups: int, depth: int) -> float:
        """For a hand that draws now."""
        staying = total = self.chance(held, groups, depth)
        useful = {tile for suit in needs(held, groups)[1] for tile, _ in suit.useful}
        for tile in self._near(held, useful):
            if tile in useful:
                after = self.chance_with(changed(held, tile, 1), groups, depth - 1)
            else:
                after = staying * self._gain(held, groups, tile)
            total += self._draw[tile] * (after - staying)
        return total

    def _rate(self, tile: Tile, way: int, ready: bool) -> float:
        if way == PUNG or (ready and not self._taisen):
            return self._draw[tile] + 3 * self._discard[tile]
        return self._draw[tile] + (self._discard[tile] if self._taisen or way == CHOW else 0)

    def _guess(self, held: bytes, groups: int) -> float:
        shanten, suits = needs(held, groups)
        ready, supply = shanten <= 0, 0.0
        known = self._supplies[ready]
        for suit in suits:
            if suit not in known:
                known[suit] = 0.0
                for tile, way in suit.useful:
                    known[suit] += self._rate(tile, way, ready)
            supply += known[suit]
        step = supply / (1 + supply / 2) + 1e-4
        return self._tails[max(0, shanten)] * step / (step + self._hazard)

    def _look_ahead(self, held: bytes, groups: int, depth: int) -> float:
        shanten, suits = needs(held, groups)
        supply = worth = 1e-6
        useful = set()
        for suit in suits:
            for tile, way in suit.useful:
                useful.add(tile)
                if rate := self._rate(tile, way, shanten <= 0):
                    supply += rate
                    worth += rate * self.chance_with(changed(held, tile, 1), groups, depth - 1)
        step = supply / (1 + supply / 2)
        chance = worth / supply * step / (step + self._hazard)
        if shanten > 1 or depth < 2:
            return chance
        # Tiles that bring the hand no closer may still widen it.
        widening = 0.0
        for tile in self._near(held, useful):
            if tile not in useful:
                widening += self._draw[tile] * (self._gain(held, groups, tile) - 1)
        return chance * (1 + min(widening / (step + self._hazard), 1 / chance - 1, 3))

    def _gain(self, held: bytes, groups: int, tile: Tile) -> float:
        after = self.chance_with(changed(held, tile, 1), groups, 0)
        return max(1.0, after / self.chance(held, groups, 0))

    def _near(self, held: bytes, useful: set[Tile]) -> list[Tile]:
        """The tiles still to be had that are useful or have a neighbour in the hand."""

        def has_company(tile: Tile) -> bool:
            if tile >= FIRST_HONOUR:
                return bool(held[tile])
            first = tile - tile % 9
            return any(held[max(first, tile - 2) : min(first + 9, tile + 3)])

        return [t for t in range(KINDS) if self._draw[t] and (t in useful or has_company(t))]
