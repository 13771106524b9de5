"""Whether the review can be trusted: how it rates each level, and a move made at random."""

from functools import partial

from teahouse import make_bot
from teahouse.coach.review import decisions, verdict_at
from teahouse.core.seating import play_move
from teahouse.core.timeline import Timeline

from .sampling import percent, ratio, run_parts, trials


def _review(game: str, level: str, seed: int) -> tuple[float, int, int]:
    """One seat's round among `medium`: its total loss, clear mistakes and decisions."""
    table, own = Timeline.new(game, seed=seed), seed % 4
    bots = {s: make_bot(game, level if s == own else "medium", seed=seed + s) for s in range(4)}
    while not table.results():
        play_move(table, bots)
    verdicts = [verdict_at(table, 0, step) for step in decisions(table, 0, own)]
    mistakes = sum(verdict["mistake"] is not None for verdict in verdicts)
    return sum(verdict["loss"] for verdict in verdicts), mistakes, len(verdicts)


def _report(game: str, rounds: int, scale: float) -> None:
    for level in ("random", "easy", "medium", "expert"):
        rows = trials(partial(_review, game, level), rounds * scale)
        loss, error = ratio((lost, count) for lost, _, count in rows)
        flagged = percent((mistakes, count) for _, mistakes, count in rows)
        print(f"{game} {level}: loses {loss:.4f} ± {error:.4f} a decision; {flagged} are mistakes")


if __name__ == "__main__":
    counts = {"tichu": 120, "mahjong": 120, "tiar": 180}
    run_parts(__doc__, **{game: partial(_report, game, count) for game, count in counts.items()})
