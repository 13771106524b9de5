"""Every fact in mahjong's hints and reviews is true of the position."""

from itertools import cycle, islice

import pytest

from facts.checkers import sentences
from facts.mahjong import CHECKERS, Case
from playing import EVERY_MIX, after, hint, positions
from teahouse.coach import review
from teahouse.coach.mahjong.faults import faults
from teahouse.coach.mahjong.prospects import Prospects
from teahouse.core.resumable import finish
from teahouse.core.rng import Rng

MIXES = [options for game, options in EVERY_MIX if game == "mahjong"]
DECISIONS = 2000
RIVALS = [
    "1m 4m 7m 1p 4p 8p 1s 3s 6s 1z 2z 3z 6z",
    "3m 5m 8m 2p 6p 9p 1s 5s 6s 1z 2z 3z 6z",
    "3m 6m 8m 2p 4p 9p 1s 3s 5s 1z 2z 3z 6z",
]
WALL = "1m 2m 4m 5m 6m 7m 9m 1p 5p 6p 7p 8p 2s 4s 7s 8s " * 2


def judge(view, made):
    verdict = finish(review.judge(view, made))
    actions = [option["action"] for option in verdict["options"]]
    best, other = actions[0], made if verdict["made"] else next(iter(actions[1:]), None)
    CHECKERS.check(Case(view, best, other, verdict), verdict["merits"])
    if verdict["faults"]:
        CHECKERS.check(Case(view, made, best, verdict), verdict["faults"])
    return verdict


def dealt(hand):
    return after("mahjong", {"hands": [hand, *RIVALS], "wall": WALL})


def offered(hand, tile, discarder=3):
    hands = [hand, *RIVALS]
    hands[discarder] += f" {tile}"
    setup = {"hands": hands, "wall": WALL, "dealer": discarder}
    return after("mahjong", setup, f"{discarder}: discard {tile}").view(0)


def views():
    for seed, (options, level) in enumerate(zip(cycle(MIXES), cycle(["medium", "easy", "medium"]))):
        for table in positions("mahjong", {**options, "hands": 1}, seed, level):
            view = table.view(table.waiting()[0])
            if view["legal"] != ["pass"] or view["wall"] % 10 == 0:
                yield view


def check_decisions(count):
    rng, mixes = Rng("made"), set()
    for view in islice(views(), count):
        judge(view, rng.pick(view["legal"]))
        mixes.add((view["options"]["groups"], view["options"]["claims"]))
    assert len(mixes) == len(MIXES)


def test_every_fact_in_a_hand_of_each_mix_is_true():
    check_decisions(DECISIONS // 4)


@pytest.mark.thorough
def test_every_fact_in_every_reason_is_true():
    check_decisions(DECISIONS)
    rare = {f"mahjong-coach-{name}" for name in ("complete-later", "undoes-complete", "feeds")}
    assert set(CHECKERS) - rare <= CHECKERS.met


def test_every_sentence_in_the_catalogue_has_a_checker():
    others = {f"mahjong-coach-{name}" for name in ("unit", "margin", "standing")}
    assert CHECKERS.in_catalogue() - others == set(CHECKERS)


def test_a_claim_that_brings_the_hand_nearer_is_never_denied():
    view = offered("2m 9m 3p 3p 5p 2s 4s 7s 8s 9s 4z 5z 7z", "7p")
    for made in view["legal"]:
        judge(view, made)
    words = " ".join(sentences(hint(view)["reasons"]))
    assert "brings you a tile nearer" in words
    assert "No claim" not in words


def test_a_hint_shows_the_tiles_waited_on():
    first, _ = hint(dealt("1m 2m 3m 4p 5p 6p 7s 8s 9p 9p 4z 4z 5z 7z").view(0))["reasons"]
    assert first["text"]["args"]["shanten"] == 0
    assert first["pieces"] == ["9p", "6s", "9s", "4z"]
    assert sentences([first]) == ["It leaves you ready, with 12 winning tiles unseen."]


def test_a_broken_group_is_shown():
    view = dealt("1m 2m 3m 4p 5p 6p 7s 8s 9p 9p 1z 4z 5z 7z").view(0)
    found = judge(view, "discard 2m")["faults"]
    assert sentences(found) == [
        "It breaks up a finished group.",
        "It leaves you 1 tile from ready, when you could be ready.",
    ]
    assert found[0]["pieces"] == ["1m", "2m", "3m"]


def test_a_win_let_pass_is_a_mistake_but_one_taken_by_way_of_a_claim_is_not():
    view = offered("1m 2m 3m 4p 5p 6p 7s 8s 9p 9p 4z 5z 7z", "9s")
    passed = judge(view, "pass")
    assert passed["mistake"]
    assert sentences(passed["faults"]) == ["You could have won here, and let it pass."]
    assert not judge(view, "take")["mistake"]


def test_a_hand_left_complete_is_not_said_to_be_waiting():
    view = offered("1m 2m 3m 4p 5p 6p 7s 8s 9s 5z 5z 4z 7z", "5z", discarder=1)
    assert view["legal"] == ["pung", "pass"]
    for made in view["legal"]:
        assert sentences(judge(view, made)["merits"]) == [
            "Your hand is complete, but you cannot declare it on this tile."
        ]


def test_a_tile_near_one_that_the_next_player_took_is_said_to_help_them():
    table = dealt("1m 2m 3m 4p 5p 6p 7s 8s 9p 9p 4z 5z 7m 8m")
    for seat, tile in enumerate(["8m", "1z", "2z", "3z"]):
        table.act(seat, f"discard {tile}")
        for other in table.waiting():
            table.act(other, "take" if (seat, other) == (0, 1) else "pass")
    view = table.view(0)
    found = list(faults(Prospects(view), "discard 4z", "discard 7m"))
    CHECKERS.check(Case(view, "discard 7m", "discard 4z", None), found)
    assert sentences(found)[-1].startswith("It may help Seat 1, who took the 8 of")


def test_a_claim_that_undoes_a_complete_hand_is_said_to():
    view = offered("1m 2m 3m 4p 5p 6p 7s 8s 9s 5z 5z 4z 7z", "5z", discarder=1)
    found = list(faults(Prospects(view), "pass", "pung"))
    CHECKERS.check(Case(view, "pung", "pass", None), found)
    assert sentences(found) == ["It breaks up a hand that was already complete."]
