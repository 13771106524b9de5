"""The answers of Tichu's drills on play, worked out again from the rules alone."""

from collections import defaultdict
from functools import cache
from itertools import combinations, islice

import pytest

from teahouse.core import record
from teahouse.core.resumable import finish
from teahouse.drills.drill import LEVELS, kinds_of
from teahouse.tichu.game import GAME
from teahouse.tichu.rules.cards import NAMES, RANK_BY_LETTER, each, mask, rank_of
from teahouse.tichu.rules.combos import readings
from teahouse.tichu.rules.moves import plays
from teahouse.tichu.rules.notation import read_play
from teahouse.tichu.rules.seats import opponents, partner

# Every way to deal more would take too long.
FEW_UNSEEN = 7


class Options(dict):
    """Lets a state be kept in a set."""

    def __hash__(self):
        return 0


def made(kind, level, seed):
    drill = finish(kinds_of("tichu")[kind].make(level, seed))
    stored = record.read(drill["record"])
    ((setup, actions),) = stored.rounds
    state, _ = GAME.begin(Options(stored.options), None, setup)
    for seat, action in actions:
        state, _ = GAME.apply(state, seat, GAME.check(state, seat, action.lower().split()))
    return drill, state


def unseen_by(state, seat):
    return sum(state.hands) ^ state.hands[seat]


def lies(state, seat):
    """Every way in which the unseen cards can lie."""
    first, second = opponents(seat)
    unseen = unseen_by(state, seat)
    for one in map(sum, combinations(each(unseen), state.hands[first].bit_count())):
        for two in map(sum, combinations(each(unseen ^ one), state.hands[second].bit_count())):
            hands = {seat: state.hands[seat], first: one, second: two}
            hands[partner(seat)] = unseen ^ one ^ two
            yield state._replace(hands=tuple(hands[holder] for holder in range(4)))


def sure_actions(state, seat, rival):
    """The seat makes one move for all the lies that it cannot tell apart."""

    def after(state, action):
        state, _ = GAME.apply(state, state.turn, action)
        return state._replace(history=(), won=(0,) * 4, trick=state.trick[-1:])

    @cache
    def wins(states):
        one = next(iter(states))
        if gone := one.out[len(state.out) :]:
            return gone[0] != rival
        if one.turn == seat:
            return any(wins_with(states, action) for action in GAME.legal(one, seat))
        by_action = defaultdict(set)
        for lie in states:
            legal = GAME.legal(lie, lie.turn)
            for action in ["pass"] if lie.turn == partner(seat) and "pass" in legal else legal:
                by_action[action].add(lie)
        return all(wins_with(able, action) for action, able in by_action.items())

    def wins_with(states, action):
        return wins(frozenset(after(lie, action) for lie in states))

    possible = frozenset(lies(state, seat))
    return [action for action in GAME.legal(state, seat) if wins_with(possible, action)]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.thorough("3")
def test_an_ending_accepts_just_the_moves_that_go_out_first(level):
    for seed in range(3):
        drill, state = made("ending", level, seed)
        seat = drill["seat"]
        (rival,) = (other for other in range(4) if state.hands[other] and other != seat)
        assert mask(drill["given"][0]["pieces"]) == state.hands[rival]
        assert drill["accepted"] == sure_actions(state, seat, rival)


def test_stopping_the_caller_accepts_just_the_moves_that_hold_in_every_lie():
    drills = (made("stop", seed % 2, seed) for seed in range(100))
    small = (pair for pair in drills if len(pair[0]["given"][0]["pieces"]) <= FEW_UNSEEN)
    checked = list(islice(small, 3))
    assert len(checked) == 3
    for drill, state in checked:
        seat, caller = drill["seat"], state.calls.index("tichu")
        assert caller in opponents(seat) and not state.out
        assert mask(drill["given"][0]["pieces"]) == unseen_by(state, seat)
        assert drill["accepted"] == sure_actions(state, seat, caller)


def counted(drill, state):
    """The right answers, from the other hands."""
    seat, ids = drill["seat"], [choice["id"] for choice in drill["choices"]]
    unseen = unseen_by(state, seat)
    ranks = [rank_of(card) for card in each(unseen)]
    held = {id: ranks.count(RANK_BY_LETTER.get(id.lower())) for id in ids}
    specials = [NAMES[card] for card in each(unseen)]
    longest = max(state.hands[other].bit_count() for other in opponents(seat))

    def can_be_followed(action):
        cards, wild = read_play(action.lower().split()[1:])
        led = next(combo for combo in readings(cards) if combo.wild == wild)
        return led.size <= longest and any(one.kind != "bomb" for one in plays(unseen, led))

    match drill["question"]["key"].removeprefix("drill-tichu-unseen-ask-"):
        case "high":
            return [id for id in ids if held[id] or id in specials]
        case "pair":
            return [next((id for id in ids if held[id] + ("Phx" in specials) > 1), "none")]
        case "bomb":
            return [id for id in ids if held[id] == 4]
        case "sure":
            return [id for id in ids if not can_be_followed(id)]


@pytest.mark.parametrize("level", LEVELS)
def test_what_is_still_out_follows_from_the_cards_shown(level):
    for seed in range(25):
        drill, state = made("unseen", level, seed)
        (given,) = drill["given"]
        lowest = 0 if given["text"]["args"]["all"] else RANK_BY_LETTER["j"]
        shown = sorted(each(mask(given["pieces"])))
        assert shown == [card for card in each(state.played) if rank_of(card) >= lowest]
        assert drill["accepted"] == counted(drill, state)
