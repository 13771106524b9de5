"""Tichu's calls at a table of experts, and whether the chances in hints come true."""

from collections import defaultdict
from functools import partial

from teahouse import Table, make_bot
from teahouse.coach.adviser import adviser_of
from teahouse.core.rng import Rng
from teahouse.core.seating import Player, play_move

from .sampling import percent, run_parts, share, trials
from .tiar import dealt, misses

WELL_FILLED = 300
Forecast = tuple[int, bool]


def _experts(game: str, seed: int) -> dict[int, Player]:
    return {seat: make_bot(game, "expert", seed=4 * seed + seat) for seat in range(4)}


def _first_out(table: Table, seed: int) -> int:
    players = _experts("tichu", seed)
    while table.waiting():
        play_move(table, players)
    return int(table.view(0)["out"][0])


def _calls_of_a_round(seed: int) -> list[tuple[str, bool]]:
    table = Table.new("tichu", seed=seed, options={"target": 1000})
    players, view = _experts("tichu", seed), table.view(0)
    while not view["out"]:
        play_move(table, players)
        view = table.view(0)
    return [(call, seat == view["out"][0]) for seat, call in enumerate(view["calls"])]


def rates(scale: float) -> None:
    rounds = trials(_calls_of_a_round, 3000 * scale)
    for name in ("tichu", "grand"):
        calls = [[made for call, made in seats if call == name] for seats in rounds]
        print(f"{name}: called in {percent((len(made), 4) for made in calls)} of hands,", end=" ")
        print(f"made in {percent((sum(made), len(made)) for made in calls)}")


def _chances(table: Table, seat: int, seed: int) -> dict[str, int]:
    view = table.view(seat)
    return adviser_of(view["game"])(view, Rng(seed)).chances()


def _forced_call(call: str, seed: int) -> list[Forecast]:
    """A seat calls at its first chance, whatever it holds, unless its partner has."""
    table, seat = Table.new("tichu", seed=seed, options={"rounds": 1}), seed % 4
    players = _experts("tichu", seed)
    while table.waiting():
        if table.waiting()[0] == seat and call in (chances := _chances(table, seat, seed)):
            if table.view(seat)["calls"][seat ^ 2]:
                break
            table.act(seat, call)
            return [(chances[call], _first_out(table, seed) == seat)]
        play_move(table, players)
    return []


def _forced_bid(seed: int) -> list[Forecast]:
    """A seat makes one of its two likeliest bids."""
    rng, players = Rng("bid", seed), _experts("tiar", seed)
    size, seat = 1 + rng.below(5), rng.below(4)
    table = dealt(seed, size, blind=size == 1 and rng.fraction() < 0.5)
    while table.waiting() != [seat]:
        play_move(table, players)
    chances = _chances(table, seat, seed)
    table.act(seat, bid := rng.pick(sorted(chances, key=chances.__getitem__)[-2:]))
    return [(chances[bid], not misses(table, players)[seat])]


def _calibration(name: str, count: int, scale: float) -> None:
    trial = _forced_bid if name == "bid" else partial(_forced_call, name)
    bands = defaultdict(list)
    for forecasts in trials(trial, count * scale):
        for chance, made in forecasts:
            bands[min(chance // 20, 4)].append((chance, made))
    for band, rows in sorted(bands.items()):
        said = sum(chance for chance, _ in rows) / len(rows)
        came = share([made for _, made in rows]) if len(rows) >= WELL_FILLED else "(too few)"
        print(f"{name} {20 * band}-{20 * band + 20}%: {len(rows)} cases, said {said:.1f}%, {came}")


if __name__ == "__main__":
    counts = {"tichu": 6000, "grand": 6000, "bid": 3000}
    run_parts(__doc__, rates=rates, **{n: partial(_calibration, n, c) for n, c in counts.items()})
