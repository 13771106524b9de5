"""What no bot from `medium` up may do with its bombs, or against an opponent's last card."""

import pytest

from playing import after
from teahouse import Table, make_bot
from teahouse.core.rng import Rng
from teahouse.core.seating import play_move
from teahouse.tichu.bots.manners import moves_by_all_manners
from teahouse.tichu.bots.search import Search
from teahouse.tichu.sim.determinize import Knowledge, action_of

NINES, FOURS = "9j 9s 9p 9r", "4j 4s 4p 4r"


@pytest.fixture(params=["medium", "strong", "expert"])
def level(request):
    return request.param


def table_at(hands, steps="", lead=0, **calls):
    calls = {str(seat): call for call, seat in calls.items()}
    return after("tichu", {"hands": hands.split("/"), "lead": lead, "calls": calls}, steps)


def choices(level, table):
    """What seat 0 does, over several seeds."""
    view = table.view(0)
    return {make_bot("tichu", level, seed=seed, work=0.1).choose(view) for seed in range(5)}


def allowed(table):
    return set(
        map(action_of, moves_by_all_manners(Knowledge(table.view(0)).sample_position(Rng(0))))
    )


def first_out(level, table):
    bots = {seat: make_bot("tichu", "medium" if seat else level, work=0.1) for seat in range(4)}
    while not table.view(0)["out"]:
        play_move(table, bots)
    return table.view(0)["out"][0]


@pytest.mark.parametrize("caller", [0, 1, 2])
@pytest.mark.parametrize("hand", ["Drg Kj 3s 3p 6s 6p", "Drg Kj 3s 6p", "Aj Kj 3s 3p 6s 6p"])
def test_puts_no_king_under_an_ace_that_may_be_the_next_seats_last_card(level, hand, caller):
    table = table_at(f"{hand} / As / 2j 5s 7p / Tj 8s 8p 2s", "3: play Tj", lead=3, tichu=caller)
    assert "play Kj" not in choices(level, table)


def test_a_king_will_do_once_the_caller_has_passed_on_less():
    steps = "3: play Tj; 0: pass; 1: pass; 2: pass; 3: take; 3: play 8s"
    table = table_at("Drg Kj 3s 6p / 5j / 2j 5s 7p / Tj 8s 8p 2s", steps, lead=3, tichu=1)
    assert "play Kj" in allowed(table)


@pytest.mark.parametrize("hand", ["Drg Kj", "Drg Kj 2j 3s 4p 5r 6j", "Drg 3s"])
@pytest.mark.parametrize(
    ("others", "steps", "lead", "caller"),
    [
        ("As / 5s 7p 7r / Tj 8s 8p 2s", "3: play 2s", 3, 1),
        ("5s 7p 7r / Tj 8s 8p 2s / As 2p", "3: play 2p", 3, 3),
        ("5s 7p 7r / Tj 8s 8p 2s / As", "", 0, 3),
    ],
)
def test_takes_a_sure_way_out_ahead_of_a_callers_last_card(
    level, hand, others, steps, lead, caller
):
    assert first_out(level, table_at(f"{hand} / {others}", steps, lead, tichu=caller)) == 0


@pytest.mark.parametrize(
    ("hand", "bomb"),
    [
        (f"{NINES} {FOURS} 2j Js", FOURS),
        # A straight bomb from the 4 would break both.
        (f"{FOURS} 5j 6j 7j 8j 9j Js", FOURS),
        ("3j 4j 5j 6j 7j 8j Js Jp", "3j 4j 5j 6j 7j 8j"),
    ],
)
def test_throws_the_bomb_that_leaves_the_best_hand(level, hand, bomb):
    table = table_at(f"{hand} / Drg Aj As / 2s 5s 7p / Ts 8s 8p", "1: play Drg", lead=1, tichu=1)
    assert choices(level, table) == {f"play {bomb}"}


def test_breaks_neither_of_two_bombs_to_follow(level):
    hands = f"{NINES} 3p 4p 5p 6p 7p 2j 2s / Aj As Ks Kp / Ts Js Jp / 2p Tj 8s 8r Qs"
    assert choices(level, table_at(hands, "3: play 2p", lead=3)) <= {"pass", f"play {NINES}"}


@pytest.mark.parametrize("rest", ["", "2j", "3s 3p", "2j 3s 5p 6p Phx"])
@pytest.mark.parametrize("caller", [0, 1])
@pytest.mark.parametrize(("steps", "lead"), [("", 0), ("1: play Drg", 1), ("3: play 7s", 3)])
def test_runs_out_with_two_bombs(level, rest, caller, steps, lead):
    hands = f"{NINES} {FOURS} {rest} / Drg Tj Js Qp Kr Aj / 2s 5s 7p / 7s Ks Kp"
    assert first_out(level, table_at(hands, steps, lead, tichu=caller)) == 0


@pytest.mark.parametrize("caller", [0, 2])
@pytest.mark.parametrize("left", ["2s", "2s 2p"])
def test_bombs_a_trick_whose_winner_would_go_out_and_sink_its_sides_call(level, caller, left):
    hands = f"{NINES} 3j 6s Ts / Drg {left} / 5s 7p 7r / 8s Ks Kp Qj"
    steps = "1: play Drg; 2: pass; 3: pass; 0: pass"
    assert choices(level, table_at(hands, steps, lead=1, tichu=caller)) == {f"play {NINES}"}


def test_bombs_its_calling_partners_low_card_before_an_opponent_goes_out_on_it(level):
    hands = f"{NINES} Dog 6s Ts / 8s Ks Kp Qj / 3s Aj As / Js"
    assert choices(level, table_at(hands, "2: play 3s", lead=2, tichu=2)) == {f"play {NINES}"}


def test_keeps_its_bomb_from_a_partners_card_that_is_likely_to_stand(level):
    hands = f"{NINES} Dog 6s Ts / 8s Ks Kp Qj / Drg Aj As / Js"
    assert choices(level, table_at(hands, "2: play Drg", lead=2, tichu=2)) == {None}


@pytest.mark.parametrize(("left", "may_wait"), [("2s", False), ("2s 5p", True), ("2s 5p 8p", True)])
@pytest.mark.parametrize(("caller", "waiting"), [(1, None), (3, "pass")])
def test_the_expert_keeps_a_bomb_for_a_callers_next_lead_if_its_search_says_so(
    left, may_wait, caller, waiting, monkeypatch
):
    def last_candidate(_search, _favourite, rivals):
        yield
        return rivals[-1]

    monkeypatch.setattr(Search, "best", last_candidate)
    hands = [f"{NINES} 3j 6s Ts", "7s Ks Kp Qj", "5s 7p 7r", "7s Ks Kp Qj"]
    hands[caller] = f"Drg {left}"
    table = table_at("/".join(hands), f"{caller}: play Drg", lead=caller, tichu=caller)
    assert choices("expert", table) == {waiting if may_wait else f"play {NINES}"}


def test_the_expert_leads_its_ace_first_against_a_callers_last_card():
    hands = ["2j Aj", "Kj", "3r 4s", "5r 6s"]
    setup = {"hands": hands, "lead": 0, "calls": {"0": "grand", "1": "grand"}}
    view = Table.new("tichu", setup=setup).view(0)
    assert {make_bot("tichu", "expert", seed=seed).choose(view) for seed in range(5)} == {"play Aj"}
