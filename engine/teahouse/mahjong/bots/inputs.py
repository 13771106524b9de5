"""What the network is told of the position just after a discard or a pass.

Each block of inputs begins at one of the offsets below. tools/train/mahjong/inputs.h mirrors this.
"""

from bisect import bisect

from ...core.game import Json
from ...tiles.kinds import BY_NAME, FIRST_HONOUR, KINDS, Tile, changed, chow_partners
from ...tiles.needs import CHOW, PUNG, SuitNeeds, needs
from ..outlook import unseen_counts

# The rules and the shanten; how many seats away the next draw is; the groups still to find.
SHANTEN, WAITING, NEEDED = 0, 24, 48
# The supply of useful tiles; each of those tiles; which rivals have let go of tiles like it.
SUPPLY, USEFUL, SHED = 53, 125, 413
# One tile from ready: how wide the wait will be. Then each held tile among its neighbours.
AHEAD, SHAPE = 429, 439
# The wall's length; each rival's progress; the tile discarded; what each rival may want with it.
WALL, RIVALS, DISCARD, RISKS, INPUTS = 616, 627, 708, 751, 838

_SUPPLIES = (2, 4, 6, 9, 12, 16, 20, 25, 30, 36, 43, 51, 60, 70, 82, 96, 112, 130)
_WAITS = (6, 10, 14, 18, 22, 26, 30, 36, 42, 50)
_TURNS = (1, 2, 3, 4, 6, 8, 11)
_AGES = (4, 8, 16)


def _edge(tile: Tile) -> int:
    """0 for an honour, 1 for a 1 or 9, 2 for a 2 or 8, and 3 for the rest."""
    return 0 if tile >= FIRST_HONOUR else min(tile % 9 + 1, 9 - tile % 9, 3)


def _has_neighbour(tile: Tile, gap: int) -> bool:
    return not gap or (tile < FIRST_HONOUR and 0 <= tile % 9 + gap < 9)


def _steps(base: int, steps: tuple[int, ...], value: int) -> range:
    return range(base, base + bisect(steps, value))


def _side(held: bytes, tile: Tile, way: int) -> int:
    if not _has_neighbour(tile, way):
        return 0
    beside = min(held[tile + way], 2)
    if not _has_neighbour(tile, 2 * way):
        return 1 + beside
    return 4 + 2 * beside + bool(held[tile + 2 * way])


def spare_tiles(held: bytes, groups: int) -> list[Tile]:
    """Those that can go without setting the hand back."""
    return [tile for suit in needs(held, groups)[1] for tile in suit.spare]


class _Seat:
    def __init__(self, view: Json, seat: int) -> None:
        self.exposed = len(view["exposed"][seat])
        self.taken = [BY_NAME[name] for name in view["taken"][seat]]
        self.takes = 0
        self.discards: list[Tile] = []
        # How many discards there had been when it last discarded each tile, or 0.
        self.shed = [0] * KINDS

    def last_shed(self, tile: Tile, gap: int) -> int:
        return max(self.shed[tile + g] if _has_neighbour(tile, g) else 0 for g in (-gap, gap))


class Sight:
    def __init__(self, view: Json) -> None:
        self.unseen = unseen_counts(view)
        self._four = view["options"]["groups"] == 4
        self._taisen = view["options"]["claims"] == "taisen"
        # Going round from this seat.
        self._seats = [_Seat(view, (view["seat"] + away) % 4) for away in range(4)]
        self._clock = 0
        for actor, action in view["history"]:
            seat = self._seats[(actor - view["seat"]) % 4]
            seat.takes += action == "take"
            if action.startswith("discard"):
                self._clock += 1
                seat.discards.append(BY_NAME[action[-2:]])
                seat.shed[seat.discards[-1]] = self._clock
        self._wall: int = view["wall"]
        self._waits: dict[SuitNeeds, int] = {}

    def table(self) -> list[int]:
        rows = [WALL + min(self._wall // 8, 10)]
        for place, seat in enumerate(self._seats[1:]):
            base, last = RIVALS + 27 * place, _edge(seat.discards[-1]) if seat.discards else 4
            rows += base + 5 * self._four + seat.exposed, base + 10 + min(seat.takes, 4)
            rows += base + 15 + last, *_steps(base + 20, _TURNS, len(seat.discards))
        return rows

    def hand(self, held: bytes, groups: int, waiting: int) -> list[int]:
        """`waiting` is 0 after a discard, and after a pass the distance from the discarder."""
        shanten, suits = needs(held, groups)
        near, taisen = min(shanten, 2), self._taisen
        rows = [SHANTEN + (2 * self._four + taisen) * 6 + min(shanten, 5)]
        rows += WAITING + (2 * waiting + taisen) * 3 + near, NEEDED + groups
        supply = ahead = 0
        for tile, way in (pair for suit in suits for pair in suit.useful if self.unseen[pair[0]]):
            rate = self._rate(tile, way, shanten)
            supply += rate
            kind = ((taisen * 3 + near) * 3 + way) * 4 + _edge(tile)
            rows.append(USEFUL + 4 * kind + self.unseen[tile] - 1)
            if shanten <= 1:
                shed = [bool(s.shed[tile] or s.last_shed(tile, 1)) for s in self._seats[1:]]
                rows.append(SHED + (shanten * 4 + sum(shed)) * 2 + shed[-1])
            if shanten == 1:
                ahead += rate * self._best_wait(changed(held, tile, 1), groups)
        rows += _steps(SUPPLY + 18 * min(shanten, 3), _SUPPLIES, supply)
        rows += _steps(AHEAD, _WAITS, ahead // max(supply, 1))
        return rows + [self._shape(held, tile) for tile in range(KINDS) if held[tile]]

    def discard(self, tile: Tile) -> list[int]:
        unseen, seats = self.unseen, self._seats
        chows = sum(unseen[a] * unseen[b] for a, b in chow_partners(tile))
        rows = [
            DISCARD + (4 * self._taisen + _edge(tile)) * 4 + min(unseen[tile], 3),
            DISCARD + 32 + min(chows // 8, 5),
            DISCARD + 38 + self._age(max(seat.shed[tile] for seat in seats)),
        ]
        for place, seat in enumerate(seats[1:]):
            base = RISKS + 29 * place
            rows += [base + 5 * gap + self._age(seat.last_shed(tile, gap)) for gap in range(4)]
            gaps = [abs(taken - tile) for taken in seat.taken if _has_neighbour(tile, taken - tile)]
            rows += base + 20 + self._age(seats[place].shed[tile]), base + 25 + min([3, *gaps])
        return rows

    def _age(self, clock: int) -> int:
        return bisect(_AGES, self._clock - clock) if clock else 4

    def _rate(self, tile: Tile, way: int, shanten: int) -> int:
        """The tile's unseen copies, times the seats that could supply it."""
        if way == PUNG or not (shanten or self._taisen):
            return 4 * self.unseen[tile]
        return (2 if self._taisen or way == CHOW else 1) * self.unseen[tile]

    def _best_wait(self, held: bytes, groups: int) -> int:
        def supply(suit: SuitNeeds) -> int:
            if suit not in self._waits:
                self._waits[suit] = sum(self._rate(tile, way, 0) for tile, way in suit.useful)
            return self._waits[suit]

        kept = (changed(held, tile, -1) for tile in spare_tiles(held, groups))
        return max((sum(map(supply, needs(rest, groups)[1])) for rest in kept), default=0)

    def _shape(self, held: bytes, tile: Tile) -> int:
        low, high = sorted((_side(held, tile, -1), _side(held, tile, 1)))
        shape = high * (high + 1) // 2 + low if high else 55 + min(self.unseen[tile], 3)
        return SHAPE + 3 * shape + min(held[tile], 3) - 1
