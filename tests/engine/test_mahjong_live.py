"""What mahjong gives a table with people: decisions, reasons, the aid, and what events tell."""

import random

import pytest

from playing import hint
from teahouse import Table
from teahouse.core.messages import english
from teahouse.core.rng import Rng
from teahouse.mahjong.game import GAME
from teahouse.mahjong.live import LIVE

FOUR_GROUPS = {"groups": 4, "claims": "traditional"}
SCATTERED = [
    "1m 4m 7m 2p 5p 8p 3s 6s 1s 1z 2z 3z 4z",
    "2m 5m 8m 3p 6p 9p 1s 4s 7s 1z 2z 3z 4z",
    "3m 6m 9m 1p 4p 7p 2s 5s 8s 1z 2z 3z 4z",
    "1m 5m 9m 1p 7p 9p 2s 5s 8s 1z 2z 3z 4z",
]
WAITS_ON_NINE = "1m 2m 3m 4p 5p 6p 7s 8s 9s 9s 5z 6z 7z"
PUNG_WINS = "1m 2m 3m 4p 5p 6p 9s 9s 6z 6z 5z 7z 8m"
TWO_NINES = "2m 6m 8m 3p 6p 8p 9s 9s 4s 5z 6z 7z 3s"


class Hand:
    """A hand in which seat 0 deals and holds `extra` as its fourteenth tile."""

    def __init__(self, held=None, extra="9s", wall="7m 7m 4m", options=None):
        hands = [(held or {}).get(seat, SCATTERED[seat]) for seat in range(4)]
        hands[0] += f" {extra}"
        setup = {"hands": hands, "wall": wall}
        self.state, self.events = GAME.begin(GAME.options(options or {}), None, setup)

    def play(self, steps):
        for step in steps.split("; "):
            seat, *words = step.split()
            action = GAME.check(self.state, int(seat), words)
            self.state, events = GAME.apply(self.state, int(seat), action)
            self.events += events
        return self

    def reasons(self, seat):
        refusals = LIVE.refusals(self.state, seat)
        return {name: why["key"].removeprefix("mahjong-") for name, why in refusals.items()}

    def last(self, seat):
        return self.events[-1].seen_by(seat)

    def aid(self, seat):
        return LIVE.aid(self.state, seat, [])


def random_states(options, seed):
    chance, options = random.Random(seed), GAME.options(options)
    state, _ = GAME.begin(options, None, GAME.deal(options, None, Rng("test", seed)))
    yield state
    while waiting := GAME.waiting(state):
        seat = chance.choice(waiting)
        state, _ = GAME.apply(state, seat, chance.choice(GAME.legal(state, seat)))
        yield state


def test_a_pair_from_a_distant_seat_is_refused_for_the_seat_and_not_the_hand():
    hand = Hand({3: WAITS_ON_NINE}).play("0 discard 9s")
    assert hand.reasons(3) == {
        "win": "wins-only-by-pung",
        "take": "only-next-takes",
        "chow": "rules-without-chow",
        "discard": "must-answer",
    }


def test_with_the_wall_empty_every_claim_says_so():
    hand = Hand({1: TWO_NINES}, wall="").play("0 discard 9s")
    assert hand.reasons(1)["pung"] == hand.reasons(1)["take"] == "wall-empty"
    assert not hand.aid(1)["passing_draws"]


def test_the_reasons_on_a_turn():
    hand = Hand()
    claims = ("pass", "take", "pung", "chow")
    assert hand.reasons(0) == {"win": "not-complete", **dict.fromkeys(claims, "must-discard")}
    assert hand.reasons(1) == {
        **dict.fromkeys(("win", "discard"), "not-your-turn"),
        **dict.fromkeys(claims, "no-offer"),
    }
    assert set(hand.play("0 discard 9s").reasons(0).values()) == {"own-discard"}


def test_after_a_pass_a_claim_that_was_never_allowed_still_gives_the_rule():
    reasons = Hand().play("0 discard 9s; 1 pass").reasons(1)
    assert reasons["pung"] == "pung-needs-two"
    assert reasons["take"] == "already-answered"
    assert reasons["discard"] == "not-your-turn"


def test_the_reasons_under_four_groups():
    hand = Hand(options=FOUR_GROUPS).play("0 discard 9s")
    assert hand.reasons(1)["chow"] == "chow-needs-run"
    assert hand.reasons(2)["chow"] == "only-next-chows"
    assert hand.reasons(1)["take"] == "rules-without-take"
    assert hand.reasons(2)["win"] == "not-complete"


def test_takes_with_a_pung_between_are_not_said_to_be_in_a_row():
    hand = Hand({3: TWO_NINES}).play(
        "0 discard 9s; 1 take; 2 pass; 3 pass; 1 discard 9s; 2 pass; 3 pung; 0 pass; "
        "3 discard 5z; 0 take; 1 pass; 2 pass; 0 discard 5z; 1 take; 2 pass; 3 pass; "
        "1 discard 5z; 2 take; 3 pass; 0 pass; 2 discard 5z"
    )
    assert hand.reasons(3)["take"] == "takes-since-draw"


@pytest.mark.parametrize("options", [{}, FOUR_GROUPS])
def test_each_button_is_on_or_has_a_reason_in_every_phase(options):
    for state in random_states(options, 1):
        for seat in range(4):
            legal = GAME.legal(state, seat)
            on, off = {action.split()[0] for action in legal}, LIVE.refusals(state, seat)
            assert sorted([*on, *off]) == ["chow", "discard", "pass", "pung", "take", "win"]
            assert (LIVE.forced(state, seat) == "pass") == (legal == ["pass"])
    assert {english(why) for why in off.values()} == {"The hand is over"}


def test_a_decision_lasts_through_answers_and_never_comes_back():
    decisions = {}
    for state in random_states({}, 2):
        public = (state.history, state.phase)
        assert decisions.setdefault(LIVE.decision(state, 1), public) == public
    assert len(decisions) == len(set(decisions.values())) > 20


def test_a_sealed_answer_changes_nothing_that_another_seat_is_shown():
    def shown(answer):
        hand = Hand({3: TWO_NINES}).play("0 discard 9s")
        pause = LIVE.pause(hand.state, [1], 3, answer)
        state = hand.play(f"3 {answer}; 2 pass").state
        last_pause = LIVE.pause(state, [0], 1, "take" if answer == "pung" else "pass")
        return pause, last_pause, LIVE.decision(state, 1), hand.reasons(1), hand.aid(1)

    assert shown("pung") == shown("pass")
    assert LIVE.moving(Hand().state) == 0
    assert LIVE.moving(Hand().play("0 discard 9s; 2 pass; 3 pass").state) is None


@pytest.mark.parametrize(
    ("held", "wall", "steps", "origin"),
    [
        ({0: WAITS_ON_NINE}, "", "0 win", "deal"),
        ({1: WAITS_ON_NINE}, "9s", "0 discard 1z; 1 pass; 2 pass; 3 pass; 1 win", "wall"),
        ({1: WAITS_ON_NINE}, "7m", "0 discard 9s; 1 win; 2 pass; 3 pass", "discard"),
        ({1: WAITS_ON_NINE}, "7m", "0 discard 9s; 1 take; 2 pass; 3 pass; 1 win", "take"),
        ({1: PUNG_WINS}, "7m", "0 discard 9s; 1 pung; 2 pass; 3 pass; 1 win", "pung"),
    ],
)
def test_a_win_says_where_its_last_tile_came_from(held, wall, steps, origin):
    assert Hand(held, wall=wall).play(steps).last(2)["win"]["origin"] == origin


def test_a_win_after_a_chow_says_so():
    hand = Hand({1: "1m 2m 3m 4p 5p 6p 7s 8s 5z 5z 5z 6z 6z"}, options=FOUR_GROUPS)
    hand.play("0 discard 9s; 1 chow 7s 8s; 2 pass; 3 pass; 1 win")
    assert hand.last(2)["win"]["origin"] == "chow"


@pytest.mark.parametrize(
    ("held", "answers", "kind", "told"),
    [
        ({3: TWO_NINES}, "1 take; 2 pass; 3 pung", "claim", [None, "take", None, None]),
        ({3: PUNG_WINS}, "1 take; 2 pass; 3 win", "round_end", [None, "take", None, None]),
        (
            {1: "1m 2m 3m 4p 5p 6p 7s 8s 7z 7z 5z 6z 4m", 3: PUNG_WINS},
            "3 win; 2 pass; 1 win",
            "round_end",
            [None, None, None, "win"],
        ),
    ],
)
def test_only_the_seat_whose_claim_lost_is_told(held, answers, kind, told):
    hand = Hand(held).play(f"0 discard 9s; {answers}")
    assert hand.last(0)["type"] == kind
    assert [hand.last(seat).get("outranked") for seat in range(4)] == told


def test_the_aid_counts_what_the_seat_has_not_seen():
    hand = Hand({1: WAITS_ON_NINE}).play("0 discard 9s")
    aid = hand.aid(1)
    assert aid["now"]["shanten"] == 0
    assert aid["now"]["useful"] == {"6s": 4, "9s": 1, "5z": 3, "6z": 3, "7z": 3}
    assert [hand.aid(seat)["passing_draws"] for seat in range(4)] == [False, True, False, False]
    assert hand.aid(2)["unseen"]["9s"] == 3
    assert aid["after"] == {}
    hand.play("1 pass; 2 pass; 3 pass")
    assert hand.aid(1)["after"]["7m"] == aid["now"]
    assert " ".join(hand.aid(1)["grouped"]) == "1m 2m 3m 4p 5p 6p 7s 8s 9s 7m 9s 5z 6z 7z"


def test_the_score_counts_hands_won():
    sheets = [{"winner": 1, "wins": [0, 1, 0, 0]}, {"winner": None, "wins": [0, 1, 0, 0]}]
    assert LIVE.score(sheets, 1) == {
        "totals": [0, 1, 0, 0],
        "standing": 1,
        "tallies": {"mahjong-tally-hands": {"made": 1, "tried": 2}},
    }


def test_the_coach_does_not_say_draw_when_the_wall_is_empty():
    hands = [f"{SCATTERED[0]} 9s", *SCATTERED[1:]]
    table = Table.new("mahjong", setup={"hands": hands, "wall": ""})
    table.act(0, "discard 9s")
    assert english(hint(table.view(1))["name"]) == "Pass"
