"""An example bot: it sheds as many cards as it can, and leaves the rest to `easy`.

From this folder: teahouse arena tichu hasty:make easy
"""

from typing import Any

from teahouse import make_bot


class Hasty:
    def __init__(self, game: str, seed: int) -> None:
        self.fallback = make_bot(game, "easy", seed=seed)

    def choose(self, view: dict[str, Any]) -> str | None:
        if view["seat"] not in view["waiting"]:
            return None
        plays: list[str] = [action for action in view["legal"] if action.startswith("play")]
        if view["game"] == "tichu" and plays:
            return max(plays, key=lambda play: len(play.split()))
        return self.fallback.choose(view)


def make(game: str, *, seed: int) -> Hasty:
    return Hasty(game, seed)
