"""Coaching mahjong: the expert's look-ahead, on guesses at which unseen tiles can still be had."""

from ..game import Json, counted
from ..mahjong.bots.expert import Judge
from ..mahjong.bots.race import Race
from ..mahjong.distance import distance
from ..mahjong.outlook import outlook, own_tiles
from ..mahjong.tiles import BY_NAME, KINDS, count, tile_words, without
from ..rng import Rng
from .adviser import Adviser


class MahjongAdviser(Adviser):
    unit = "% chance of winning the hand"
    decimals = 1
    model_error = 0.8

    def __init__(self, view: Json, rng: Rng) -> None:
        super().__init__(view, rng)
        self.judge = Judge(view)

    def describe(self, action: str) -> str:
        verb, *names = action.split()
        tiles = " and the ".join(tile_words(BY_NAME[name]) for name in names)
        if verb == "pass" and self.view["seat"] == (self.view["turn"] + 1) % 4:
            return "Draw"
        return {"discard": f"Discard the {tiles}", "chow": f"Chow with the {tiles}"}.get(
            verb, verb.capitalize()
        )

    def shortlist(self, made: str) -> list[str]:
        return ["win"] if "win" in self.view["legal"] else self.judge.ranked(1)[:3]

    def samples(self) -> int:
        return 24

    def sample(self, actions: list[str]) -> list[float]:
        judge, view = self.judge, self.view
        unseen = [tile for tile in range(KINDS) for _ in range(judge.reading.unseen[tile])]
        # About half of the tiles in other hands are there to stay.
        kept = (sum(view["counts"]) - len(view["hand"])) // 2
        to_be_had = count(self.rng.shuffled(unseen)[kept:])
        hazard = judge.hazard * (0.6 + 0.8 * self.rng.fraction())
        judge.race = Race(view["options"], to_be_had, judge.shed, hazard)
        horizon = max(0, distance(judge.held, judge.groups) - 1)
        return [100 * judge.chance(action, horizon) for action in actions]

    def reason(self, action: str) -> str:
        verb, *names = action.split()
        tiles, groups = own_tiles(self.view), self.judge.groups
        if verb == "win":
            return "Your hand is complete."
        if verb == "discard":
            tile = BY_NAME[names[0]]
            kept = self._standing(without(tiles, tile), groups)
            safest = self.judge.safety(tile) >= max(map(self.judge.safety, tiles))
            return f"It leaves you {kept}{', and is your safest tile' if safest else ''}."
        if verb == "pass":
            return f"No claim improves on your hand: you are {self._standing(tiles, groups)}."
        offer = BY_NAME[self.view["offer"]["tile"]]
        before = outlook(tiles, groups).shanten
        if verb == "take":
            after = outlook((*tiles, offer), groups).shanten
        else:
            shown = [BY_NAME[name] for name in names] or [offer, offer]
            after = outlook(without(tiles, *shown), max(0, groups - 1)).shanten
        if after >= before:
            return "It brings you no closer, but more tiles will help you afterwards."
        return f"It makes you {_distance_words(after)}."

    def _standing(self, tiles: tuple[int, ...], groups: int) -> str:
        shanten, useful = outlook(tiles, groups)
        unseen = sum(self.judge.reading.unseen[tile] for tile in useful)
        return f"{_distance_words(shanten)}, with {counted(unseen, 'useful tile')} unseen"


def _distance_words(shanten: int) -> str:
    return f"{counted(shanten, 'tile')} from ready" if shanten > 0 else "ready"


ADVISER = MahjongAdviser
