"""Plays for the chance to finish first: its own speed, less the risk of feeding another seat."""

from functools import partial

from ...game import Json
from ...rng import Rng
from ..needs import needs
from ..outlook import groups_needed, own_tiles
from ..tiles import BY_NAME, KINDS, NAMES, Tile, changed, count
from .race import NEAR, Race
from .reading import Reading

# The share of one's chance that is lost when a discard brings another seat a step closer.
_COST_OF_HELPING = 0.13
# The hazard grows as a hand goes on, so the one to plan by is above the present one.
_HAZARD_FLOOR = {3: 0.3, 4: 0.13}
_SHORTLIST = 4


def choose(view: Json, rng: Rng, work: float) -> str:
    legal: list[str] = view["legal"]
    if "win" in legal or len(legal) == 1:
        return legal[0]
    return Judge(view).ranked(2 if work >= 0.5 else 1)[0]


class Judge:
    def __init__(self, view: Json) -> None:
        self.view = view
        self.reading = Reading(view)
        self.held, self.groups = count(own_tiles(view)), groups_needed(view)
        self.shed = [self.reading.shed(tile) for tile in range(KINDS)]
        self.hazard = 0.8 * self.reading.hazard() + _HAZARD_FLOOR[view["options"]["groups"]]
        self.race = Race(view["options"], self.reading.unseen, self.shed, self.hazard)
        self._safety: dict[Tile, float] = {}

    def ranked(self, depth: int) -> list[str]:
        """The likeliest choices, best first, looking so many useful tiles ahead."""
        shanten, suits = needs(self.held, self.groups)
        actions: list[str] = self.view["legal"]
        horizons = [max(0, shanten - 1)]
        if not self.view["offer"]:
            actions = [f"discard {NAMES[tile]}" for suit in suits for tile in suit.spare]
            horizons.insert(0, NEAR)
        if depth > 1 and shanten == 2:
            horizons.append(0)
        for horizon, kept in zip(horizons, (2 * _SHORTLIST, _SHORTLIST, _SHORTLIST), strict=False):
            if len(actions) > 1:
                chances = {action: self.chance(action, horizon) for action in actions}
                actions = sorted(actions, key=lambda action: -chances[action])[:kept]
        return actions

    def chance(self, action: str, horizon: int) -> float:
        """The chance of finishing first after the action."""
        verb, *operands = action.split()
        held, groups = self.held, self.groups
        if verb == "win":
            return 1.0
        if verb == "discard":
            tile = BY_NAME[operands[0]]
            widening = 1 if horizon else self.race.widening(changed(held, tile, -1), groups)
            return min(1.0, widening * self._after_discard(held, groups, tile, horizon))
        offer = self.view["offer"]
        if verb == "pass":
            return self._after_passing((self.view["seat"] - offer["seat"]) % 4, horizon)
        if verb == "take":
            held = changed(held, BY_NAME[offer["tile"]], 1)
        else:
            groups = max(0, groups - 1)
            for name in operands or [offer["tile"]] * 2:
                held = changed(held, BY_NAME[name], -1)
        spare = [tile for suit in needs(held, groups)[1] for tile in suit.spare]
        best = max(spare or [held.index(max(held))], key=partial(self._after_discard, held, groups))
        return self._after_discard(held, groups, best, horizon)

    def safety(self, tile: Tile) -> float:
        """The share of one's chance that survives discarding the tile."""
        if tile not in self._safety:
            wins, gains = self.reading.risks(tile)
            self._safety[tile] = (1 - wins) * (1 - _COST_OF_HELPING * gains)
        return self._safety[tile]

    def _after_discard(self, held: bytes, groups: int, tile: Tile, horizon: int = NEAR) -> float:
        return self.safety(tile) * self.race.chance(changed(held, tile, -1), groups, horizon)

    def _after_passing(self, seats_to_wait: int, horizon: int) -> float:
        """Passing leads to a draw, and then to a discard about as safe as the spare tiles now."""
        spare = [tile for suit in needs(self.held, self.groups)[1] for tile in suit.spare]
        safety = max(map(self.safety, spare or [BY_NAME[self.view["hand"][0]]]))
        drawing = self.race.chance_on_drawing(self.held, self.groups, horizon)
        waiting = self.race.chance(self.held, self.groups, horizon)
        return safety * (drawing + (waiting - drawing) * (seats_to_wait - 1) / 3)
