"""Coaching mahjong: the expert's own estimate of the chance to finish first."""

from ..core.game import Json, counted
from ..core.rng import Rng
from ..mahjong.bots.expert import Judge
from ..mahjong.outlook import outlook, own_tiles
from ..tiles.kinds import BY_NAME, tile_words, without
from .adviser import Adviser


class MahjongAdviser(Adviser):
    unit = "% chance of winning the hand"
    decimals = 1
    model_error = 1.0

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
        if "win" in self.view["legal"]:
            return ["win"]
        return [max(self.judge.candidates(), key=self.judge.log_odds)]

    def samples(self) -> int:
        """The network has averaged over the hidden tiles already."""
        return 4

    def sample(self, actions: list[str]) -> list[float]:
        return [100 * self.judge.chance(action) for action in actions]

    def reason(self, action: str) -> str:
        verb, *names = action.split()
        tiles, groups = own_tiles(self.view), self.judge.groups
        if verb == "win":
            return "Your hand is complete."
        if verb == "discard":
            tile = BY_NAME[names[0]]
            kept = self._standing(without(tiles, tile), groups)
            passed = any(names[0] in discards for discards in self.view["discards"])
            return f"It leaves you {kept}{', and one like it went unclaimed' if passed else ''}."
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
        unseen = sum(self.judge.sight.unseen[tile] for tile in useful)
        return f"{_distance_words(shanten)}, with {counted(unseen, 'useful tile')} unseen"


def _distance_words(shanten: int) -> str:
    return f"{counted(shanten, 'tile')} from ready" if shanten > 0 else "ready"


ADVISER = MahjongAdviser
