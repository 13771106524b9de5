"""Thinking ahead changes no move, does no work twice, and keeps only what can still arise."""

import gc
from itertools import islice
from random import Random

import pytest

from playing import GAMES, SHORT, after, occupants
from teahouse import Table
from teahouse.core.parts import MissingPart
from teahouse.core.resumable import finish
from teahouse.core.timeline import Timeline
from teahouse.host import autoplay, lookahead
from teahouse.host.autoplay import Bots
from teahouse.host.table import Host

RULES = {"undo": True, "hints": True, "concealed": False}
PERSON = 0
# The person is on turn, and their partner must bomb a caller who is nearly out.
URGENT = {
    "hands": ["Kj 2j", "2r 7j Jj", "9j 9s 9p 9r 3r", "4r 7p"],
    "lead": 3,
    "calls": {"3": "tichu"},
}
SINGLES = {"hands": ["Kj 2j 8s", "2r 7j Aj", "3r 9s Qs", "4r 7p Ap"], "lead": 3}


def hosted(table, *levels):
    seats = occupants([None, *(levels or ["medium"] * 3)])
    return Host(Timeline.loads(table.dumps()), Bots(seats, 1), RULES)


def act(host, action):
    host.submit(PERSON, host.token_for(PERSON), action)


def run_bots(host):
    while move := finish(host.plan())["move"]:
        host.submit(move["seat"], move["token"], move["action"])
        yield move


def persons_action(table):
    legal = [action for action in table.legal(PERSON) if action != "tichu"]
    return Random(table.position).choice(legal)


@pytest.fixture
def asked(monkeypatch):
    """The seed of each bot that is made."""
    seeds, player_named = [], autoplay.player_named

    def noting(game, name, seed, **more):
        seeds.append(seed)
        return player_named(game, name, seed, **more)

    monkeypatch.setattr(autoplay, "player_named", noting)
    return seeds


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_the_same_wherever_thinking_is_cut_off(game):
    table = Table.new(game, seed=3, options=SHORT[game])
    host, rng = hosted(table, "expert", "medium", "easy"), Random(1)
    unhosted = Timeline.loads(table.dumps())
    while unhosted.waiting():
        move, _ = finish(host.autoplayer.decide(unhosted))
        unhosted.act(*move or (PERSON, persons_action(unhosted)))

    foreseen = set()
    while host.table.waiting():
        host.next_round()
        for thinking in (host.think_ahead(), host.plan()):
            list(islice(thinking, rng.choice([0, 0, 1, 5, 40])))
        if move := finish(host.plan())["move"]:
            foreseen.add(move["foreseen"])
            host.submit(move["seat"], move["token"], move["action"])
            continue
        if rng.random() < 0.2:
            act(host, rng.choice(host.table.legal(PERSON)))
            list(islice(host.think_ahead(), 5))
            if not host.table.winners():
                host.undo(PERSON)
        act(host, persons_action(host.table))
    assert host.table.dumps() == unhosted.dumps()
    assert foreseen == {False, True}


@pytest.mark.parametrize("game", ["tichu", "mahjong", "riichi"])
def test_a_persons_sealed_answer_changes_no_bots_by_coming_early(game):
    table, compared = Timeline.new(game, seed=2, options=SHORT[game]), 0
    bots = Bots(occupants([None, "expert", "expert", "medium"]), 1)

    def answers(fork, count):
        for _ in range(count):
            move, _ = finish(bots.decide(fork))
            fork.act(*move)
            yield move

    while table.waiting() and compared < 6:
        waiting, action = table.waiting(), None
        if PERSON in waiting:
            action = "no-grand" if "grand" in table.legal(PERSON) else persons_action(table)
        if action and len(waiting) > 2:
            early, count = table.fork(), len(waiting) - 1
            early.act(PERSON, action)
            assert list(answers(early, count)) == list(answers(table, count))
            compared += 1
        elif game == "tichu":
            break
        table.act(*(PERSON, action) if action else finish(bots.decide(table)).move)
    assert compared >= 2


@pytest.mark.parametrize("action", ["pass", "play Kj"])
def test_the_moves_around_a_persons_turn_are_ready_and_thinking_then_stops(asked, action):
    host = hosted(after("tichu", SINGLES, ""))
    before = host.table.dumps(), host.update_for(PERSON)
    finish(host.think_ahead())
    assert (host.table.dumps(), host.update_for(PERSON)) == before
    assert list(host.think_ahead()) == []
    asked.clear()
    assert [move["seat"] for move in run_bots(host)] == [3]
    act(host, action)
    assert finish(host.plan())["move"]["foreseen"]
    assert asked == []


def positions_kept():
    gc.collect()
    return sum(type(thing) is lookahead._Position for thing in gc.get_objects())


def test_what_can_no_longer_arise_is_let_go():
    others = positions_kept()
    host = hosted(after("tichu", SINGLES, "3: play 4r"))
    reseat = lambda: host.reseat(Bots(occupants([None, *["strong"] * 3]), 1), RULES)  # noqa: E731
    finish(host.think_ahead())
    whole = positions_kept() - others
    act(host, "play Kj")
    assert positions_kept() - others < whole / 2
    for change in (lambda: host.undo(PERSON), reseat):
        # The page may never come back for the rest of a job.
        abandoned = host.think_ahead()
        next(abandoned)
        change()
        assert positions_kept() - others == 1


def failing_once(monkeypatch, error):
    player_named = autoplay.player_named

    class Failing:
        def choose(self, view):
            raise error

    def fail(*_, **__):
        monkeypatch.setattr(autoplay, "player_named", player_named)
        return Failing()

    monkeypatch.setattr(autoplay, "player_named", fail)


@pytest.mark.parametrize(("action", "failed"), [("pass", [1]), ("play Kj", [])])
def test_a_fault_met_ahead_is_told_only_if_its_move_comes(monkeypatch, action, failed):
    host = hosted(after("tichu", SINGLES, "3: play 4r"))
    failing_once(monkeypatch, ValueError())
    finish(host.think_ahead())
    assert finish(host.plan()) == {"move": None, "faults": []}
    act(host, action)
    assert [fault["seat"] for fault in finish(host.plan())["faults"]] == failed


def test_thinking_goes_on_once_a_missing_part_has_come(monkeypatch):
    host = hosted(after("tichu", SINGLES, "3: play 4r"))
    failing_once(monkeypatch, MissingPart("weights"))
    with pytest.raises(MissingPart):
        finish(host.think_ahead())
    finish(host.think_ahead())
    act(host, "pass")
    plan = finish(host.plan())
    assert (plan["move"]["foreseen"], plan["faults"]) == (True, [])


def test_someone_elses_bot_is_asked_only_what_is_due(asked):
    finish(hosted(after("tichu", SINGLES, ""), "expert", "theirs:make", "expert").think_ahead())
    assert asked == []


def test_a_bots_bomb_comes_before_the_move_of_the_person_on_turn():
    host = hosted(after("tichu", URGENT, "3: play 4r"))
    bomb = finish(host.cut_in_before(PERSON, host.token_for(PERSON)))["move"]
    assert (bomb["seat"], bomb["action"]) == (2, "play 9j 9s 9p 9r")
    assert finish(host.cut_in_before(PERSON, "an old token"))["move"] is None
    # A bot on turn does not go before a person's own bomb.
    host = hosted(after("tichu", SINGLES, ""))
    assert finish(host.cut_in_before(PERSON, host.token_for(PERSON)))["move"] is None


def test_a_plan_says_whether_there_was_a_choice():
    hands = ["Kj 2j", "2r 7j", "Aj 3r 4s 5s 6s 8j 8s", "4r 7p"]
    host = hosted(after("tichu", {"hands": hands, "lead": 0}, "0: play Kj"))
    choices = [(move["action"].split()[0], move["choice"]) for move in run_bots(host)]
    assert choices == [
        ("pass", "forced"),
        ("pass", "declined"),
        ("pass", "forced"),
        ("take", "forced"),
    ]
