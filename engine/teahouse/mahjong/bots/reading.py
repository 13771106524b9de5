"""What the other seats' play says about the tiles that they want.

Each clue has a weight, fitted to games of `medium` by `python -m tools.train.mahjong`.
"""

import json
from functools import cache
from math import exp

from ...game import Json
from ...packaged import beside, read_packaged
from ..outlook import unseen_counts
from ..tiles import BY_NAME, FIRST_HONOUR, Tile, chow_partners

WEIGHTS_FILE = beside(__file__, "reading.json")
_NEVER = 5


@cache
def _weights() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(read_packaged(WEIGHTS_FILE))
    return weights


def model_name(options: Json, question: str) -> str:
    return f"{options['groups']} {options['claims']} {question}"


def edge(tile: Tile) -> int:
    """0 for an honour, 1 for a 1 or 9, 2 for a 2 or 8, and 3 for the rest."""
    return 0 if tile >= FIRST_HONOUR else min(tile % 9 + 1, 9 - tile % 9, 3)


def _neighbours(tile: Tile, gap: int) -> list[Tile]:
    ranks = [tile % 9 - gap, tile % 9 + gap] if tile < FIRST_HONOUR else []
    return [tile - tile % 9 + rank for rank in ranks if 0 <= rank < 9]


class Rival:
    """Another seat, as seen from this one."""

    def __init__(self, view: Json, seat: int, unseen: list[int]) -> None:
        self.seat, self._unseen = seat, unseen
        self.role = "next" if seat == (view["seat"] + 1) % 4 else "far"
        self._taken = [BY_NAME[name] for name in view["taken"][seat]]
        # How many turns the seat has had since it discarded each tile, let it go by, or could have
        # claimed it in any way.
        self._discarded: dict[Tile, int] = {}
        self._let_go: dict[Tile, int] = {}
        self._declined: dict[Tile, int] = {}
        history, turns, claims, last = view["history"], 0, 0, "none"
        for place in range(len(history) - 1, -1, -1):
            actor, action = history[place]
            if not action.startswith("discard"):
                claims += actor == seat and action != "draw"
                continue
            tile = BY_NAME[action[-2:]]
            if actor == seat:
                self._discarded.setdefault(tile, turns)
                last = last if turns else str(edge(tile))
                turns += 1
            elif place + 1 < len(history) and history[place + 1][1] == "draw":
                self._let_go.setdefault(tile, turns)
                if (actor + 1) % 4 == seat:
                    self._declined.setdefault(tile, turns)
        self.progress = [
            f"turns {min(turns, 12)}",
            f"claims {min(claims, 4)} by {min(turns // 2, 4)}",
            f"shown {len(view['exposed'][seat])}",
            f"last {last} by {min(turns // 2, 3)}",
        ]

    def clues(self, tile: Tile) -> list[str]:
        def age(seen: dict[Tile, int], tiles: list[Tile]) -> int:
            return min([min(seen[t], _NEVER - 1) for t in tiles if t in seen], default=_NEVER)

        unseen, suited = self._unseen, tile < FIRST_HONOUR
        chows = sum(unseen[a] * unseen[b] for a, b in chow_partners(tile))
        apart = _neighbours(tile, 3)
        cleared = sum(t in self._discarded or t in self._declined for t in apart)
        gaps = [abs(t - tile) for t in self._taken if t == tile or (suited and t // 9 == tile // 9)]
        return [
            *self.progress,
            f"edge {edge(tile)} unseen {unseen[tile]}",
            f"chows {chows // 5}",
            f"discarded {age(self._discarded, [tile])}",
            f"let go {age(self._let_go, [tile])}",
            f"declined {age(self._declined, [tile])}",
            f"beside {age(self._discarded, _neighbours(tile, 1))}",
            f"near {age(self._discarded, _neighbours(tile, 2))}",
            f"declined beside {age(self._declined, _neighbours(tile, 1))}",
            f"apart {cleared} of {len(apart)}",
            f"taken {min([4, *gaps]) if gaps else _NEVER}",
        ]


class Reading:
    def __init__(self, view: Json) -> None:
        self._options = view["options"]
        self.unseen = unseen_counts(view)
        self.rivals = [Rival(view, (view["seat"] + away) % 4, self.unseen) for away in (1, 2, 3)]
        self.stage = min(sum(action.startswith("discard") for _, action in view["history"]) // 8, 4)

    def hazard_clues(self) -> list[str]:
        return [clue for rival in self.rivals for clue in rival.progress]

    def hazard(self) -> float:
        """The odds that another seat finishes before this one's next discard."""
        return self._odds("hazard", self.hazard_clues())

    def shed_clues(self, tile: Tile) -> list[str]:
        return [f"edge {edge(tile)} at {self.stage}", f"edge {edge(tile)} of {self.unseen[tile]}"]

    def shed(self, tile: Tile) -> float:
        """How much likelier than average an unseen copy of the tile is to be discarded next."""
        return self._odds("shed", self.shed_clues(tile)) * sum(self.unseen)

    def risks(self, tile: Tile) -> tuple[float, float]:
        """The chances that discarding the tile lets someone win, and lets someone get closer."""
        safe = useless = 1.0
        for rival in self.rivals:
            clues = rival.clues(tile)
            safe /= 1 + self._odds(f"{rival.role} wins", clues)
            useless /= 1 + self._odds(f"{rival.role} gains", clues)
        return 1 - safe, 1 - useless

    def _odds(self, question: str, clues: list[str]) -> float:
        weights = _weights()[model_name(self._options, question)]
        # Rounded, since the last digit of exp differs between platforms.
        return round(exp(sum(round(100 * weights.get(c, 0)) for c in ["", *clues]) / 100), 6)
