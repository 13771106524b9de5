"""One `expert` among three `medium`: its share of the wins, with each deal played in every seat."""

from functools import partial
from typing import Any

from teahouse import Table, make_bot
from teahouse.core.seating import play_move

from .sampling import percent, run_parts, trials


def _deal(game: str, options: dict[str, Any], seed: int) -> tuple[int, int]:
    """The expert's wins, and everyone's."""
    won = decided = 0
    for own in range(4):
        table = Table.new(game, seed=seed, options=options)
        levels = ["expert" if seat == own else "medium" for seat in range(4)]
        bots = {s: make_bot(game, level, seed=4 * seed + s) for s, level in enumerate(levels)}
        while table.waiting():
            play_move(table, bots)
        if len(table.winners()) == 1:
            won, decided = won + (table.winners() == [own]), decided + 1
    return won, decided


def _report(game: str, options: dict[str, Any], deals: int, scale: float) -> None:
    results = trials(partial(_deal, game, options), deals * scale)
    print(f"{game} {options}: {percent(results)} of the wins in {4 * len(results)} games")


if __name__ == "__main__":
    four_groups = {"hands": 1, "groups": 4, "claims": "traditional"}
    run_parts(
        __doc__,
        taisen=partial(_report, "mahjong", {"hands": 1}, 2000),
        four_groups=partial(_report, "mahjong", four_groups, 2000),
        tiar=partial(_report, "tiar", {}, 75),
    )
