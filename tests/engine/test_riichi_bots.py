"""The habits of riichi's bots, on small positions."""

import gzip
from collections import Counter

import pytest

from playing import ROOT, after, positions, riichi_position
from teahouse import make_bot
from teahouse.core.resumable import finish
from teahouse.core.rng import Rng
from teahouse.riichi.bots.danger import safety
from teahouse.riichi.bots.evaluation import evaluate
from teahouse.riichi.bots.han import Groups, estimate
from teahouse.riichi.bots.opponents import opponents, threats
from teahouse.riichi.bots.sensible import sensible_answers
from teahouse.riichi.bots.weights import FILE, shipped
from teahouse.riichi.outlook import tile_in_play, unseen_counts
from teahouse.riichi.rules.readiness import waits
from teahouse.riichi.rules.tiles import (
    BY_NAME,
    DRAGONS,
    EAST,
    KIND_OF,
    count,
    full_set,
    named,
    names,
)
from teahouse.riichi.rules.value import Circumstances, value_of

SKILLED_LEVELS = ["medium", "expert"]
# Seat 3's hand, which is ready for a 6 or 9 of dots.
DECLARING = "123m 789m 78p 999s 44z"
POOR = "479m 258p 1468s 123z"


def spelt(tiles):
    return [rank + run[-1] for run in tiles.split() for rank in run[:-1]]


def view_after(own, wall, steps="", length="south", **start):
    """Seat 0's view, with seat 3 ready and no dora in any hand that a test gives."""
    hand, last, draws = spelt(own), spelt(DECLARING), spelt(wall)
    left = Counter(names(full_set(False))) - Counter([*hand, *last, *draws, "3z"])
    spare = Rng("spare").shuffled(list(left.elements()))
    setup = {
        "hands": [" ".join(tiles) for tiles in (hand, spare[:13], spare[13:26], last)],
        "wall": " ".join([*draws, *spare[26:]][: start.pop("tiles_left", 70)]),
        "dora": "3z",
        **start,
    }
    return after("riichi", setup, steps, {"red_fives": False, "length": length}).view(0)


def on_turn(own, draw, **start):
    return view_after(own, draw, **start)


def offered(own, tile, **start):
    return view_after(own, tile, f"3: discard {tile}", dealer=3, **start)


def under_riichi(own, declared, draw, **start):
    steps = f"3: riichi {declared}; 0: pass; 1: pass; 2: pass"
    return view_after(own, f"{declared} {draw}", steps, dealer=3, **start)


def choice(level, view):
    return make_bot("riichi", level).choose(view)


@pytest.mark.parametrize("level", ["easy", *SKILLED_LEVELS])
def test_a_win_is_taken(level):
    assert choice(level, on_turn("234m 567m 234p 67s 88s", "5s")) == "win"
    assert choice(level, offered("234m 567m 234p 67s 88s", "5s")) == "win"


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_a_good_wait_is_declared(level):
    assert choice(level, on_turn("123m 567m 234p 67s 99p", "2z")) == "riichi 2z"


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_a_poor_hand_folds_against_riichi(level):
    assert choice(level, on_turn(POOR, "5m")) != "discard 4m"
    assert choice(level, under_riichi(POOR, "4m", "5m")) == "discard 4m"


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_a_dear_ready_hand_pushes(level):
    view = under_riichi("234m 234p 234s 67s 88p", "4m", "6m")
    assert choice(level, view).endswith(" 6m")


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_a_claim_needs_a_yaku(level):
    assert choice(level, offered("234m 68m 35p 99p 2s 8s 55z", "5z")) == "pung 5z 5z"
    assert choice(level, offered("234m 68m 35p 99p 2s 8s 33z", "3z")) == "pass"
    assert choice(level, offered("123m 68m 13p 99p 456s 1z", "7m")) == "pass"


def test_the_expert_claims_without_a_yaku_to_be_ready_at_the_end():
    view = offered("123m 68m 13p 99p 456s 1z", "7m", tiles_left=4)
    assert choice("expert", view) == "chow 6m 8m"


def test_no_claim_is_weighed_that_only_shortens_the_hand():
    own = "44568m 55p 234s 9s 66z"
    assert "pung 4m 4m" in sensible_answers(offered(own, "4m"))
    assert sensible_answers(offered("44568m 59p 24s 9s 166z", "4m", tiles_left=3)) == ["pass"]
    nearer, no_nearer = "445m 2378p 1458s 66z", "1144m 28p 2255s 166z"
    assert "pung 6z 6z" in sensible_answers(offered(no_nearer, "6z"))
    for own, claims in ((nearer, ["pung 6z 6z"]), (no_nearer, [])):
        view = view_after(own, "6z", "3: riichi 6z", dealer=3)
        assert sensible_answers(view) == [*claims, "pass"]


def test_a_kong_is_claimed_only_by_an_open_ready_hand_under_no_riichi():
    def may_kong(own, **changed):
        view = offered(f"{own} 555m 666z", "6z")
        pung = {"kind": "pung", "tiles": ["5m"] * 3, "claimed": "5m", "source": 1, "added": None}
        hand = [tile for tile in view["hand"] if tile != "5m"]
        opened = view | {"hand": hand, "melds": [[pung], [], [], []]}
        return "kong 6z" in sensible_answers(opened | changed)

    assert may_kong("234p 67s 88s")
    assert not may_kong("239p 67s 88s")
    assert not may_kong("234p 67s 88s", riichi=[False, False, True, False])


def test_the_expert_keeps_a_dora_over_another_lone_honour():
    assert choice("expert", on_turn("123m 68m 13p 99p 45s 24z", "7s")) == "discard 2z"


def test_the_expert_keeps_lone_honours_for_a_flush():
    assert choice("expert", on_turn("1135689m 5p 2s 1556z", "7z")) in ("discard 5p", "discard 2s")


def test_the_expert_aborts_nine_terminals_and_plays_on_with_twelve():
    assert choice("expert", on_turn("159m 1469p 159s 125z", "7m")) == "abort"
    assert choice("expert", on_turn("159m 19p 19s 123567z", "7m")).startswith("discard")


def test_the_expert_makes_a_kong_when_ready_but_not_while_folding():
    assert choice("expert", on_turn("111s 567m 234p 67s 99p", "1s")) == "kong 1s"
    assert choice("expert", under_riichi("4m 111p 58p 1468s 123z", "4m", "1p")) == "discard 4m"


def test_in_the_last_hand_the_leader_stays_quiet_and_the_last_declares():
    def last_hand(scores):
        steps = "3: discard 1z; 0: pass; 1: pass; 2: pass"
        return view_after("234m 567m 234p 67s 88p", "1z 2z", steps, "east", dealer=3, scores=scores)

    assert choice("expert", last_hand([33_000, 32_500, 18_000, 16_500])) == "discard 2z"
    assert choice("expert", last_hand([19_000, 30_000, 26_000, 25_000])) == "riichi 2z"


def test_in_the_last_hand_a_clear_leader_folds_what_others_push():
    def against_dealer(scores):
        return under_riichi("234m 567m 234p 68s 88p", "2m", "5p", length="east", scores=scores)

    leading, trailing = [55_000, 10_000, 10_000, 25_000], [23_000, 26_000, 26_000, 25_000]
    assert evaluations_of(against_dealer(leading))["discard 2m"].folding
    assert choice("expert", against_dealer(leading)) == "discard 2m"
    assert choice("expert", against_dealer(trailing)) != "discard 2m"


def evaluations_of(view):
    return finish(evaluate(view))


def facing(melds, own, draw, discards="1s 2s 7s 8s", dora="3z"):
    """Seat 0's turn, after seat 1 has made a pung of each of its discards and let go `discards`."""
    kinds, hand = spelt(melds), spelt(own)
    thrown = spelt(discards)[: len(kinds)]
    caller = [*kinds, *kinds, *thrown]
    left = Counter(names(full_set(False))) - Counter([*hand, *caller, *kinds, draw, dora])
    spare = [tile for tile in Rng("spare").shuffled(list(left.elements())) if tile[1] != "z"]
    caller += [spare.pop() for _ in range(13 - len(caller))]
    wall = [tile for kind in kinds for tile in (kind, spare.pop(), spare.pop())]
    hands = [" ".join(tiles) for tiles in (hand, caller, spare[:13], spare[13:26])]
    setup = {"hands": hands, "wall": " ".join([*wall, draw, *spare[26:]]), "dora": dora}
    table = after("riichi", setup, "", {"red_fives": False})
    while (view := table.view(table.waiting()[0]))["seat"] or view["offer"] or thrown:
        seat, offer = view["seat"], view["offer"]
        if offer:
            is_wanted = (seat, offer["seat"]) == (1, 0)
            table.act(seat, f"pung {offer['tile']} {offer['tile']}" if is_wanted else "pass")
        else:
            table.act(seat, f"discard {thrown.pop(0) if seat == 1 else view['fresh']}")
    return view


def caller_in(view):
    caller, *_ = opponents(view, unseen_counts(view), shipped())
    return caller


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_the_fourth_wind_is_kept(level):
    view = riichi_position("fourth-wind").view(0)
    assert choice(level, view) != "discard 4z"
    worths = {action: one.worth for action, one in evaluations_of(view).items()}
    assert worths["discard 4z"] < max(worths.values()) - 2000


@pytest.mark.parametrize("level", SKILLED_LEVELS)
@pytest.mark.parametrize(
    ("melds", "tile"), [("56z", "7z"), ("124z", "3z"), ("125z", "7z"), ("19m 1p", "9s")]
)
def test_no_yakuman_in_sight_is_fed(level, melds, tile):
    view = facing(melds, "234m 67m 2468p 45s 66s", tile, "5m 5p 5s", dora="8p")
    assert choice(level, view) != f"discard {tile}"
    assert caller_in(view).points_on(BY_NAME[tile]) == 32_000


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_no_riichi_is_declared_with_the_fourth_wind(level):
    view = facing("124z", "234m 67m 234p 456s 66s", "3z", "5m 5p 5s", dora="8p")
    assert "riichi 3z" in view["legal"]
    assert not choice(level, view).endswith("3z")
    found = evaluations_of(view)
    assert choice("expert", view) == max(found, key=lambda one: found[one].worth)


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_no_riichi_is_declared_against_three_dragons(level):
    view = facing("567z", "234m 67m 234p 456s 66s", "9m")
    assert "riichi 9m" in view["legal"]
    assert choice(level, view).startswith("discard")


@pytest.mark.parametrize(("melds", "last", "feeds"), [("56z 28p", "7z", 0), ("124z 8p", "3z", 1)])
def test_four_melds_leave_room_for_a_pair_only(melds, last, feeds):
    caller = caller_in(facing(melds, "234m 67m 3467p 45s 66s", last, dora="9m"))
    assert caller.could_make_yakuman(BY_NAME[last]) == feeds
    assert not caller.liability(BY_NAME[last])
    assert caller.points < 12_000


def test_the_last_dragon_costs_its_liability_beside_its_risk():
    caller = caller_in(facing("56z", "234m 67m 2468p 45s 66s", "7z"))
    assert caller.liability(BY_NAME["7z"]) * caller.yakuman_points > 1000
    assert not caller.liability(BY_NAME["2z"])


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_three_dragons_are_folded_to(level):
    view = facing("567z", "234m 67m 2468p 45s 77s", "9m")
    assert caller_in(view).points == 32_000
    assert not caller_in(view).risks[BY_NAME[choice(level, view).split()[1]]]


def test_open_hands_are_read_for_their_value():
    def points(melds, tile="3p", **given):
        view = facing(melds, "234m 67m 3468p 45s 66s", "9s", **given)
        return caller_in(view).points_on(BY_NAME[tile])

    cheap = points("5z 8m 7p")
    assert cheap < 5000
    assert points("5z 8m 7p", dora="7m") > 7500
    assert points("5z 8m 7p", dora="2p") > 1.3 * cheap
    assert points("5z 1z 7p", discards="1p 2p 9p") > 1.3 * cheap
    assert points("5z 2p 7p") > 1.3 * cheap


def test_a_flush_makes_its_suit_the_dangerous_one():
    risks = caller_in(facing("2p 7p 9p", "234m 67m 3468p 45s 66s", "9s")).risks
    assert risks[BY_NAME["4p"]] > 1.5 * risks[BY_NAME["4m"]]


def in_last_hand(scores, draw="5s", steps="3: discard 5s", dealer=3, **start):
    """Seat 0 can win on a 5 of bams with all simples alone."""
    own = "234m 567m 234p 46s 88p"
    return view_after(own, draw, steps, "east", dealer=dealer, scores=scores, **start)


def test_a_win_that_ends_the_match_last_is_let_pass_for_a_better_chance():
    assert choice("expert", riichi_position("win-fixes-last-place").view(1)) == "pass"
    behind, passed = [18_000, 23_000, 24_000, 35_000], "3: discard 1z; 0: pass; 1: pass; 2: pass"
    assert choice("expert", in_last_hand(behind)) == "pass"
    assert choice("expert", in_last_hand(behind, "1z 2z", passed)) != "discard 2z"
    others = [f"{seat}: pass" for seat in range(4)]
    for seat, tile in enumerate(["2z", "6z", "6z", "7z"]):
        passed += "; ".join([f"; {seat}: discard {tile}", *others[:seat], *others[seat + 1 :]])
    drawn = in_last_hand(behind, "1z 2z 6z 6z 7z 5s", passed)
    assert "win" in drawn["legal"]
    assert choice("expert", drawn) != "win"


@pytest.mark.parametrize(
    ("scores", "start"),
    [
        pytest.param([19_000, 20_000, 24_000, 37_000], {}, id="it gains a place"),
        pytest.param([18_000, 26_000, 27_000, 29_000], {}, id="the match is extended"),
        pytest.param([18_000, 23_000, 24_000, 35_000], {"counters": 20}, id="counters lift it"),
        pytest.param([1_000, 32_000, 32_000, 35_000], {"tiles_left": 3}, id="nothing can help"),
        pytest.param(
            [18_000, 23_000, 24_000, 35_000],
            {"dealer": 0, "wind": 1, "steps": ""},
            id="it keeps the deal",
        ),
    ],
)
def test_any_other_win_in_the_last_hand_is_taken(scores, start):
    assert choice("expert", in_last_hand(scores, **start)) == "win"


@pytest.mark.parametrize("tiles_left", [5, 30, 70])
@pytest.mark.parametrize("own", ["1479m 258p 148s 123z", "147m 2589p 1468s 12z"])
def test_a_folding_hand_throws_the_wholly_safe_tile_before_suji(own, tiles_left):
    assert choice("expert", under_riichi(own, "4m", "5m", tiles_left=tiles_left)) == "discard 4m"


def test_with_no_wholly_safe_tile_a_folding_hand_throws_one_of_its_safest():
    view = under_riichi("2358m 2456p 28s 111z", "4m", "5s")
    assert choice("expert", view) == "discard 1z"


@pytest.mark.parametrize(
    "own", ["237m 9p 133579s 166z", "34m 788m 2467p 58s 66z", "13m 469p 2358s 5566z"]
)
def test_the_expert_opens_with_a_value_honour(own):
    assert choice("expert", offered(own, "6z")) == "pung 6z 6z"


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_thirteen_orphans_is_played_when_ready_or_near(level):
    assert choice(level, riichi_position("ready-orphans").view(0)) == "discard 5p"
    near = on_turn("159m 159p 19s 12356z", "7m")
    assert choice(level, near) in ("discard 5m", "discard 7m", "discard 5p")
    assert choice(level, on_turn("159m 1469p 159s 125z", "7m")) == "abort"


def test_the_weights_are_a_small_download():
    assert len(gzip.compress((ROOT / "engine/teahouse/riichi/bots" / FILE).read_bytes())) < 40_000


def test_tiles_are_classed_and_ranked_by_their_safety():
    view = under_riichi("147m 2222s 5p 11122z", "4m", "5z")
    (threat,), unseen = threats(view), unseen_counts(view)
    classes = {"4m": "discarded", "1m": "suji", "1s": "wall", "1z": "last_honour", "5p": "none"}
    assert {tile: safety(view, 3, BY_NAME[tile], unseen) for tile in classes} == classes
    rates = threat.risks
    for safest_first in ("4m 1z 1m 1p 5p", "1s 1p", "1m 7m 5p"):
        ranked = [rates[BY_NAME[tile]] for tile in safest_first.split()]
        assert ranked == sorted(set(ranked))
    assert rates[BY_NAME["4m"]] == 0


def test_every_action_is_evaluated_and_what_is_called_safe_never_deals_in():
    checked = 0
    for seed in range(3):
        for table in positions("riichi", {"hands": 1}, seed, "medium"):
            for seat in table.waiting()[:1]:
                view = table.view(seat)
                if len(view["legal"]) == 1:
                    continue
                found = finish(evaluate(view))
                assert list(found) == view["legal"]
                assert choice("expert", view) == max(found, key=lambda one: found[one].worth)
                assert all(0 <= one.win_chance <= 1 and 0 <= one.risk < 1 for one in found.values())
                for threat in threats(view):
                    rates = threat.risks
                    other = table.view(threat.seat)
                    winning = waits(count(named(other["hand"])))
                    # It is furiten as soon as it has passed the tile on offer.
                    is_offered = view["offer"] and KIND_OF[tile_in_play(view)] in winning
                    assert other["furiten"] or is_offered or all(rates[kind] for kind in winning)
                    checked += bool(winning)
    assert checked


@pytest.mark.parametrize(
    ("hand", "tile"),
    [
        ("234m 567m 234p 67s 88p", "5s"),
        ("123m 123p 12s 789s 99p", "3s"),
        ("123456789m 22p 78s", "9s"),
        ("112233m 789m 55z 66z", "5z"),
        ("22m 44m 66p 88p 33s 55s 7s", "7s"),
        ("223344m 556677p 8s", "8s"),
        ("123m 456p 789s 22s 46s", "5s"),
        ("1112345678m 789m", "9m"),
    ],
)
def test_the_quick_estimate_agrees_with_the_rules(hand, tile):
    tiles, winning = named(spelt(hand)), BY_NAME[tile]
    value = value_of(tiles, (), winning, Circumstances(1, 0, (), False, True))
    honours = [*DRAGONS, EAST, EAST + 1]
    han, _ = estimate(count((*tiles, winning)), Groups(), winning, False, honours, True)
    assert han == (value.han if value else 0)
