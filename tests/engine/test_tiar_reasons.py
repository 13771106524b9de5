"""Every fact in Tiar's hints and reviews is true of the position, and its chances come true."""

from collections import defaultdict
from itertools import cycle
from math import sqrt

import pytest

from facts.checkers import sentences
from facts.tiar import CHECKERS, Case, value
from playing import EVERY_MIX, after
from teahouse import Table
from teahouse.coach.analysis import analysis_of
from teahouse.coach.tiar.forecasts import Forecasts
from teahouse.core.resumable import finish
from teahouse.core.rng import Rng

MIXES = [options for game, options in EVERY_MIX if game == "tiar"]
HANDS = 308
# Cards a seat, and whether they are blind.
STAGES = [(5, False), (4, False), (3, False), (2, False), (1, False), (1, True), (3, False)]
EVENTS = {
    "makes": lambda short: short == 0,
    "misses": lambda short: short != 0,
    "falls short": lambda short: short > 0,
    "goes over": lambda short: short < 0,
}
# In hundredths: how far forecasts may be out, beyond the luck of these hands.
BIAS = 6


def reasons(view, made, work=1):
    """Checks them. Gives the best action, the merits, the faults and all their forecasts."""
    adviser, weighed = finish(analysis_of(view, None, made, work=work))
    verdict = {
        "options": [{**row._asdict(), "name": adviser.describe(row.action)} for row in weighed]
    }
    best, *others = [row.action for row in weighed]
    other = made if made != best else next(iter(others), None)
    praised, blamed = Case(view, best, other, verdict), Case(view, made, best, verdict)
    merits = adviser.merits(other)
    CHECKERS.check(praised, merits)
    faults = adviser.faults(made) if blamed.option(made)["loss"] else []
    if faults:
        CHECKERS.check(blamed, faults)
    if view["phase"] == "bid":
        assert all(praised.is_possible(value(bid)) for bid in others if bid != made)
        assert list(adviser.chances()) == view["legal"]
        assert all(praised.is_possible(value(bid)) for bid, n in adviser.chances().items() if n)
    return best, merits, faults, praised.forecasts + blamed.forecasts


def dealt(rng, options, size, blind):
    players = options["players"]
    pack = rng.shuffled(["Fool", *map(str, range(1, 22))])
    hands = [" ".join(pack[seat : players * size : players]) for seat in range(players)]
    piles = [2 + rng.below(5) for _ in hands]
    setup = {"hands": hands, "blind": blind, "piles": piles}
    return Table.new("tiar", seed=1, options=options, setup=setup)


def settled_forecasts(table, rng):
    """Plays a hand by the hints, but for one move that is made at random."""
    view = table.view(0)
    stray, forecasts = rng.below(len(view["bids"]) * (1 + view["size"])), []
    for step in range(len(view["bids"]) * (1 + view["size"])):
        view = table.view(table.waiting()[0])
        made = rng.pick(view["legal"])
        best, _, _, said = reasons(view, made, work=0.08)
        action = made if step == stray else best
        if step >= stray:
            forecasts += [row for row in said if row[0] == action]
        table.act(view["seat"], action)
    sheet = next(event for event in table.events(0) if event["type"] == "round_end")
    for _, chance, seat, kind in forecasts:
        yield kind, chance, EVENTS[kind](sheet["bids"][seat] - sheet["won"][seat])


def checked_forecasts(hands):
    rng = Rng("hands")
    for _, options, stage in zip(range(hands), cycle(MIXES), cycle(STAGES)):
        yield from settled_forecasts(dealt(rng, options, *stage), rng)


def test_every_fact_at_each_stage_of_each_mix_is_true():
    assert len(list(checked_forecasts(len(MIXES) * len(STAGES)))) > 50


@pytest.mark.thorough
def test_every_fact_in_every_reason_is_true_and_the_chances_come_true():
    bands = defaultdict(list)
    for kind, chance, happened in checked_forecasts(HANDS):
        bands[kind == "makes", chance // 34].append((chance, 100 * happened))
    rare = {"tiar-coach-standing", "tiar-coach-hooked"}
    assert set(CHECKERS) - rare <= CHECKERS.met
    assert sum(map(len, bands.values())) > 800
    for band, rows in bands.items():
        said, came = (sum(column) / len(rows) for column in zip(*rows, strict=True))
        assert abs(said - came) < BIAS + 100 / sqrt(len(rows)), (band, len(rows), said, came)


@pytest.mark.parametrize("size", [2, 3, 5])
def test_the_chances_of_a_bid_add_up_and_it_misses_only_as_it_can(size):
    rng, doubtful = Rng("sums"), 0
    for options in MIXES:
        table = dealt(rng, options, size, blind=False)
        view = table.view(table.waiting()[0])
        best, *others = view["legal"]
        forecasts = Forecasts(view, best)
        finish(forecasts.work_out(others, rng, work=0.08))
        for bid in forecasts.of.values():
            assert bid.made + bid.under + bid.over == 100
            assert min(bid.made, bid.under, bid.over) >= 0
            doubtful += 0 < bid.made < 100
        assert forecasts.of["bid 0"].under == forecasts.of[f"bid {size}"].over == 0
    assert doubtful


def test_every_sentence_in_the_catalogue_has_a_checker():
    names = ("unit", "margin", "bid", "play", "play-blind")
    assert CHECKERS.in_catalogue() - {f"tiar-coach-{name}" for name in names} == set(CHECKERS)


def test_an_impossible_bid_is_not_offered_and_is_called_so():
    view = after("tiar", {"hands": ["21 20 19", "1 2 3", "4 5 6", "7 8 9"]}).view(0)
    _, _, faults, _ = reasons(view, "bid 1")
    assert sentences(faults)[0] == "That bid cannot be made, however the cards lie."
    assert [row.action for row in finish(analysis_of(view, None)).actions] == ["bid 3", "bid 2"]
    chances = finish(analysis_of(view, None)).adviser.chances()
    assert chances["bid 0"] == chances["bid 1"] == 0


def test_a_dealer_whom_the_hook_dooms_is_told_so():
    setup, options = {"hands": ["21 Fool", "5 6", "1 2"]}, {"players": 3, "hook": True}
    view = after("tiar", setup, "0: bid 2; 1: bid 0", options).view(2)
    assert (
        sentences(reasons(view, "bid 1")[1])[0]
        == "As dealer you may not bid 0, the only bid that you could make."
    )


@pytest.mark.parametrize("blind", [False, True])
def test_one_card_is_judged_by_its_chance_of_the_trick(blind):
    view = after("tiar", {"hands": ["20", "2", "3", "4"], "blind": blind}).view(0)
    best, merits, faults, _ = reasons(view, "bid 0")
    assert best == "bid 1"
    assert sentences(merits)[0].startswith("Your card should take the trick about")
    assert faults
    sight = "Of the 19 cards that you could hold, 17 are numbers above the 4 that you see."
    assert (sight in sentences(merits)) == blind


@pytest.mark.parametrize(
    ("piles", "best"), [([5, 2, 10], "play Fool=0"), ([9, 12, 9], "play Fool=22")]
)
def test_it_says_so_when_the_standing_decides(piles, best):
    """Drowning seat 1 gains in the hand, but at 2 it would end the match with seat 2 ahead."""
    setup = {"hands": ["21 Fool", "2 20", "3 4"], "piles": piles}
    steps = "0: bid 0; 1: bid 1; 2: bid 0; 0: play 21; 1: play 2; 2: play 4"
    view = after("tiar", setup, steps, {"players": 3}).view(0)
    chosen, merits, _, _ = reasons(view, best)
    lost, why = sentences(merits)
    assert (chosen, lost) == (best, "Your own bid can no longer be made.")
    spares = best == "play Fool=0"
    assert why.startswith("The score piles decide" if spares else "It drowns Seat 1")
