"""Every sentence of the Tichu coach is true, and it blames no move that was asked for."""

import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from facts.tichu import CHECKS, check, rank
from playing import ROOT, after, positions
from teahouse import Table, make_bot
from teahouse.coach.adviser import QUIET, remark
from teahouse.coach.analysis import analysis_of, hint
from teahouse.coach.review import judge
from teahouse.coach.tichu import ADVISER
from teahouse.core.messages import english, message
from teahouse.core.resumable import finish
from teahouse.core.rng import Rng
from teahouse.core.seating import play_move
from teahouse.tichu.bots.calls import call_bar
from teahouse.tichu.bots.expert import Expert
from teahouse.tichu.bots.manners import moves_by_all_manners
from teahouse.tichu.position import POSITIONS
from teahouse.tichu.rules.cards import NAMES, mask
from teahouse.tichu.sim.conventions import CONVENTIONS, conventions_from

SCORES = [(0, 0), (0, 0), (960, 700), (700, 930), (880, 900), (100, 520)]
LEVELS = ["medium", "easy", "medium", "random"]
LEAST_WORK = 0.01


def checked(view, made=None, conventions=None, work=LEAST_WORK):
    """Checks the hint, and the review of each action weighed. Gives the hint's keys."""
    adviser, (_, *others) = finish(analysis_of(view, conventions, made, work=work))
    return check_reasons(adviser, [(found.action, found.loss) for found in others])


def checked_all(view, actions):
    """Weighs them all at once, which costs far less than one review each."""
    adviser, _ = finish(analysis_of(view, None, work=LEAST_WORK))
    others = [action for action in actions if action != adviser.best]
    losses = [round(max(0, loss)) for loss, _ in finish(adviser.weigh(others))]
    check_reasons(adviser, list(zip(others, losses, strict=True)))


def check_reasons(adviser, others):
    best, hinted = adviser.best, None
    for other in [action for action, _ in others] or [None]:
        merits = adviser.merits(other)
        assert 1 <= len(merits) <= 2
        for merit in merits:
            check(merit, adviser, best, other)
        hinted = hinted or [merit["text"]["key"] for merit in merits]
    for action, loss in others:
        assert adviser.kind(action)
        assert english(adviser.describe(action))
        if loss:
            faults = adviser.faults(action)
            assert 1 <= len(faults) <= 2
            for fault in faults:
                check(fault, adviser, action, best)
    return hinted


def is_mistake(view, made, conventions=None, work=0.1):
    _, weighed = finish(analysis_of(view, conventions, made, work=work))
    return next(loss > error for action, loss, error in weighed if action == made)


def dealt(seed, **setup):
    deck = Rng("reasons", seed).shuffled(NAMES.values())
    return {"hands": [" ".join(deck[seat::4]) for seat in range(4)], **setup}


def at_the_exchange(seed):
    return after("tichu", dealt(seed), ";".join(f"{seat}: no-grand" for seat in range(4)))


def decisions(seed):
    """Each view of a round in which a seat has a choice, with a move to review."""
    luck = Random(seed)
    calls = {seed % 4: "tichu"} if seed % 3 == 0 else {}
    setup = dealt(seed, scores=list(SCORES[seed % len(SCORES)]), calls=calls)
    table = Table.new("tichu", seed=seed, setup=setup)
    bots = {seat: make_bot("tichu", LEVELS[seed % 4], seed=seat, work=0) for seat in range(4)}
    while table.waiting() and not table.results():
        for view in map(table.view, range(4)):
            if view["seat"] == table.waiting()[0]:
                if len(view["legal"]) > 1 or luck.random() < 0.1:
                    made = bots[view["seat"]].choose(view)
                    yield view, made if luck.random() < 0.5 else luck.choice(view["legal"])
            elif view["legal"] and luck.random() < (0.3 if view["bombs"] else 0.03):
                yield view, luck.choice(view["legal"])
        play_move(table, bots)


def checked_hints(rounds):
    """Yields the keys of each hint in so many rounds."""
    for seed in range(rounds):
        luck = Random(seed)
        for view, made in decisions(seed):
            conventions = {name: luck.choice(choices) for name, choices in CONVENTIONS.items()}
            # Playouts are cheap late in the round, so there some get enough to quote from.
            quotes = sum(view["counts"]) < 28 and luck.random() < 0.3
            yield set(checked(view, made, conventions, 0.12 if quotes else LEAST_WORK))


def test_every_fact_in_a_round_at_each_level_is_true():
    assert len(list(checked_hints(len(LEVELS)))) > 200


@pytest.mark.thorough
def test_every_fact_in_every_reason_is_true():
    hints = list(checked_hints(18))
    said = Counter(key for keys in hints for key in keys)
    assert len(hints) > 900
    assert len(said) > 45
    assert max(said.values()) < 0.27 * len(hints), said.most_common(3)


def test_every_sentence_has_a_check_and_is_used():
    text = (ROOT / "web/locales/en/engine/tichu-coach.ftl").read_text("utf-8")
    pattern = r"tichu-(?:why|fault|gift|deals)-[\w-]+"
    sources = (ROOT / "engine/teahouse/coach/tichu").glob("*.py")
    used = re.findall(pattern, "".join(path.read_text("utf-8") for path in sources))
    assert set(re.findall(pattern, text)) == set(CHECKS) == set(used)


def reasons(view, conventions=None):
    checked(view, conventions=conventions)
    return " ".join(english(found["text"]) for found in finish(hint(view, conventions))["reasons"])


@pytest.mark.parametrize(
    ("name", "false"),
    [("phoenix-straight", "in no pair or straight"), ("bomb-on-dragon", "fights for")],
)
def test_the_phoenix_and_the_dragons_gift_are_not_overlooked(name, false):
    view = Table.loads((ROOT / f"tests/engine/positions/tichu-{name}.json").read_bytes()).view(3)
    assert false not in reasons(view)
    checked_all(view, view["legal"])


def test_who_can_go_out_first_of_two_is_what_playing_on_shows():
    said = Counter()
    for seed in range(120):
        luck = Random(seed)
        deck = luck.sample(sorted(NAMES.values()), len(NAMES))
        own, theirs = deck[: luck.randint(3, 4)], deck[4:8]
        table = after("tichu", {"hands": [" ".join(own), " ".join(theirs), "", ""], "lead": 0})
        # A set-up position leaves the other cards unseen, so they are played here.
        gone = [card for card in deck if card not in own + theirs]
        history = [step for card in gone for step in ([2, f"play {card}"], [2, "take"])]
        said.update(checked({**table.view(0), "played": gone, "history": history}, work=0.2))
    assert said["tichu-why-wins-race"] > 2
    assert said["tichu-why-race-lost"] > 2


def test_an_actions_figure_does_not_depend_on_the_others_weighed():
    view = after("tichu", dealt(1, lead=0)).view(0)
    best, *others = [action for action in view["legal"] if action.startswith("play")][:5]

    def weighed(actions):
        adviser = ADVISER(view, best, Rng(1), 0.6, {})
        return finish(adviser.weigh(actions)), adviser.expected()

    losses, expected = weighed(others)
    assert [weighed([action]) for action in others] == [([loss], expected) for loss in losses]


def test_what_is_at_stake_comes_first():
    setup = {"hands": ["Js 3s 3p", "4s 5s", "6j 7p 8s", "2j"], "lead": 0, "calls": {3: "grand"}}
    said = reasons(after("tichu", setup).view(0))
    assert said.startswith("Seat 3 has called Grand Tichu and holds one card")


def test_cards_are_not_saved_for_later_while_an_opponent_goes_out():
    view = after("tichu", {"hands": ["Aj 3s 3p", "4s", "6j 7p", "2j 9s"], "lead": 3}, "3: play 2j")
    said = reasons(view.view(0))
    assert "later" not in said
    assert "0 points" not in said


def test_a_play_that_the_wish_forces_is_not_put_down_to_a_threat():
    setup = {"hands": ["Mah 3s", "4j 5s 5r Ts Qr", "6j 7p", "Ks 2j"], "lead": 0}
    view = after("tichu", setup, "0: play Mah; 0: wish 5").view(1)
    assert "Seat 0" not in reasons(view)


def test_coming_last_on_purpose_is_not_called_waiting():
    view = after("tichu", {"hands": ["Dog Tr", "", "", "7r"], "lead": 0}).view(0)
    view = {**view, "out": [1, 2], "taken": [-25, 65, 0, 50]}
    adviser = ADVISER(view, "play Dog", Rng(1), 0.1, {})
    assert check_reasons(adviser, [])[0] == "tichu-why-last-pays"


def test_a_split_is_not_called_forced_when_another_play_costs_nothing():
    hands = ["9j Tj Jr Qr Ks Aj", "2j 3s", "4j 5s", "7j 2s"]
    view = after("tichu", {"hands": hands, "lead": 3}, "3: play 7j").view(0)
    adviser = ADVISER(view, "play Tj", Rng(1), 0.1, {})
    said = [found["text"]["key"] for found in adviser.merits(None)]
    assert "tichu-why-splits-forced" not in said


def keys_for(best, hands, steps="", **setup):
    view = after("tichu", {"hands": hands.split("; "), "lead": 0, **setup}, steps).view(0)
    return check_reasons(ADVISER(view, best, Rng(1), 0.1, {}), [])


@pytest.mark.parametrize(
    ("hand", "best", "is_said"),
    [
        ("5j 5s 5p 5r 9j 9s Kp", "play 5j 5s 5p 9j 9s", True),
        ("5j 5s 5p 5r 9j 9s 9p 9r", "play 5j", True),
        ("4j 5j 6j 7j 8j 9s Kp", "play 4j 5j 6j 7j 8j 9s", True),
        ("4j 5j 6j 7j 8j 9j Kp", "play 4j", False),
        ("5j 5s 5p 5r 9j 9s Kp", "play 5j 5s 5p 5r", False),
    ],
)
def test_a_play_that_breaks_up_a_bomb_says_so(hand, best, is_said):
    said = keys_for(best, f"{hand}; 2j 3s; 4s 6s; 7s 2s")
    assert ("tichu-why-costs-bomb" in said) == is_said


def test_a_straight_that_would_cost_the_bomb_is_not_counted_on():
    hands = "Dog 2p 5s 6r 7p 8s 8p 9p 9r Tp Tr Jp Drg; 2j 3s; 4j 6s; 3j 2s 7j 8j Kj Qs"
    assert "tichu-why-splits-freely" not in keys_for("play 5s", hands, "3: play 3j", lead=3)


@pytest.mark.parametrize("best", ["play Qj", "play 8p"])
def test_going_over_the_partner_is_not_put_down_to_an_opponent_who_has_passed(best):
    hands = "3s 8p Qj; ; 6j 7s 9s 2r Kr; 4p 2j As"
    said = keys_for(best, hands, "2: play 6j; 3: pass", lead=2)
    assert not {"tichu-why-raises", "tichu-why-overtakes-low"} & set(said)


def test_going_over_the_partner_is_priced_by_the_cheapest_play():
    hands = ["3s 9p Drg", "2j 3j", "7j 2s 4s 5s 9s Js", "4p 2p"]
    view = after("tichu", {"hands": hands, "lead": 2}, "2: play 7j; 3: pass").view(0)
    adviser = ADVISER(view, "pass", Rng(1), 0.1, {})
    finish(adviser.weigh(["play Drg"]))
    assert "would spend a 9" in english(adviser.merits("play Drg")[0]["text"])


def test_the_higher_of_two_loose_cards_is_not_said_to_be_for_the_partner():
    assert "tichu-why-feeds-partner" not in keys_for("play 9p", "3j 9p Ks; Kj 2s; Tj; 4p Aj")


def test_the_chance_and_the_bar_never_contradict_the_verdict():
    keys = Counter()
    for seed, scores in product(range(6), ([0, 0], [600, 920], [960, 700])):
        view = after("tichu", dealt(seed, scores=scores, lead=0)).view(0)
        keys.update(checked(view, "tichu", {"calls": "bold"}))
    assert keys["tichu-why-call"]
    assert keys["tichu-why-no-call"]


def test_a_wish_does_not_speak_of_a_next_player_who_is_out():
    setup = {"hands": ["Mah 5j 9s", "", "6j 7p Ks", "2j 9p Kj"], "lead": 0}
    assert "Seat 1" not in reasons(after("tichu", setup, "0: play Mah").view(0))


def test_a_wish_does_not_count_on_a_gift_that_has_been_played():
    suits = [" ".join(letter + suit for letter in "23456789TJQKA") for suit in "jspr"]
    hands = [
        f"{suit} {card}" for suit, card in zip(suits, ["Mah", "Dog", "Phx", "Drg"], strict=True)
    ]
    steps = [f"{seat}: no-grand" for seat in range(4)]
    steps += [f"{seat}: give 2{suit} 3{suit} 4{suit}" for seat, suit in enumerate("jspr")]
    steps += ["0: play 2r", "1: play 3r", "2: pass", "3: pass", "0: pass", "1: take", "1: play 2j"]
    steps += ["2: pass", "3: pass", "0: play Aj", "1: pass", "2: pass", "3: pass", "0: take"]
    view = after("tichu", {"hands": hands}, ";".join([*steps, "0: play Mah"])).view(0)
    assert "You gave" not in reasons(view)
    assert "gave them" not in reasons(view)


CALLING = {"calls": {2: "tichu"}}
RARE = [
    ("too-long", "3j 3s 9p; Kj; 5j 6j 7s; 4p Aj As", {}, "", "play 3j 3s", "play 9p"),
    (
        "risks-exit",
        "4j 4r 5s 5p Tr; Kj 2s; 6j 7j 9s; 4p 2j Aj As 9p",
        {},
        "",
        "play 5s 5p",
        "play Tr",
    ),
    (
        "leads-low-set",
        "Mah 3s 3p Qj Qp; Kj 2s 7p 8p Ts; 5j 6j 7s 9s Js; 4p 2j Aj As 9p",
        {},
        "",
        "play 3s 3p",
        "play Mah",
    ),
    ("delays-exit", "3r 3s Drg; Kj 2s 7p; 5j 6j 7s; 4p 9j As", {}, "", "play 3s 3r", "play Drg"),
    ("dragon-last", "3r Drg; Kj 2s 7p; 5j 6j 7s; 4p 9j As", {}, "", "play 3r", "play Drg"),
    ("no-wish", "Mah Kp; 9j 2s; 4j; 4p 2j", CALLING, "0: play Mah", "wish none", "wish K"),
    (
        "dragon-shorter",
        "Drg 3j; 9j; 4j 6j; 8s 2j",
        {},
        "0: play Drg; 1: pass; 2: pass; 3: pass",
        "dragon 1",
        "dragon 3",
    ),
    ("wish-unseen", "Mah; 9j Ks; 4j 6j; 4p 2j", {}, "0: play Mah", "wish K", "wish none"),
    ("feeds-partner", "3j 9p Ts; Kj 2s 7p; 5j; 4p Aj As", {}, "", "play 3j", "play 9p"),
    (
        "covers",
        "3j Kp; 9j; 4j 6j 7s; 4p 2j",
        {**CALLING, "lead": 2},
        "2: play 4j; 3: pass",
        "play Kp",
        "pass",
    ),
    (
        "stays-in",
        "Kp; 9j 2s; 4j 6j; 4p 2j",
        {**CALLING, "lead": 3},
        "3: play 4p",
        "pass",
        "play Kp",
    ),
    ("no-wish", "Mah Kp; 9j 2s; 4j 6j; 4p 2j", {}, "0: play Mah", "wish none", "wish K"),
    (
        "dragon-worthless",
        "Drg 3j; 9j 2s; 4j 6j; Phx 2j",
        {"lead": 3},
        "3: play Phx; 0: play Drg; 1: pass; 2: pass; 3: pass",
        "dragon 1",
        "dragon 3",
    ),
]


@pytest.mark.parametrize("case", RARE, ids=lambda case: case[0])
def test_a_reason_that_play_seldom_brings_up(case):
    name, hands, setup, steps, best, other = case
    view = after("tichu", {"hands": hands.split("; "), "lead": 0, **setup}, steps).view(0)
    adviser = ADVISER(view, best, Rng(1), 0.1, {})
    ((loss, _),) = finish(adviser.weigh([other]))
    assert check_reasons(adviser, [(other, round(max(0, loss)))])[0] == f"tichu-why-{name}"


@pytest.mark.parametrize(
    "false",
    [
        message("tichu-why-stands", bomb=True),
        message("tichu-why-leaves", plays=1),
        message("tichu-why-leads-loose", rank=3, fit="none"),
        message("tichu-why-goes-out"),
    ],
    ids=english,
)
def test_the_checks_refuse_a_false_sentence(false):
    view = after("tichu", {"hands": ["3j 3s 9p", "Kj", "5j", "4p"], "lead": 0}).view(0)
    with pytest.raises(AssertionError):
        check(remark(false), ADVISER(view, "play 3j", Rng(1), 0, {}), "play 3j", None)


def test_a_hinted_move_is_never_a_mistake():
    for view, _ in list(decisions(0))[2::20]:
        verdict = finish(judge(view, finish(hint(view))["action"] or QUIET))
        assert (verdict["mistake"], verdict["faults"]) == (False, [])


@pytest.mark.parametrize("rule", ["best", "best_unless_calling"])
def test_the_best_card_to_the_partner_and_odd_and_even_cost_nothing(rule):
    for seed in range(5):
        view, conventions = at_the_exchange(seed).view(0), {"gift": rule}
        adviser, _ = finish(analysis_of(view, conventions, work=LEAST_WORK))
        best_card = max(view["hand"], key=rank)
        to_partner, *to_opponents = adviser.evaluation.gifts._completed(mask([best_card]))
        for to_next, to_previous in (to_opponents, to_opponents[::-1]):
            made = f"give {NAMES[to_next]} {NAMES[to_partner]} {NAMES[to_previous]}"
            is_sorted_by_rule = all(1 < rank(NAMES[card]) < 15 for card in to_opponents)
            if is_sorted_by_rule or [to_next, to_previous] == to_opponents:
                assert not is_mistake(view, made, conventions), (seed, made)


def test_the_wish_for_the_gift_is_no_mistake_even_if_the_partner_has_that_rank_too():
    for seed in range(6):
        table = at_the_exchange(seed)
        for seat in range(4):
            cards = [card for card in table.view(seat)["hand"] if 1 < rank(card) < 15]
            cards.sort(key=lambda card: -[*map(rank, cards)].count(rank(card)))
            table.act(seat, "give " + " ".join(cards[: 3 + seed % 2 * 4][-3:]))
        (leader,) = table.waiting()
        table.act(leader, "play Mah")
        view = table.view(leader)
        assert not is_mistake(view, f"wish {view['given'][0][0]}", work=0.15)


@pytest.mark.parametrize("calls", ["bold", "cautious"])
def test_a_call_made_or_left_as_agreed_is_no_mistake(calls):
    asked, conventions = 0, {"calls": calls}
    for seed in range(48):
        view = after("tichu", dealt(seed, lead=0)).view(0)
        expert = Expert(view, Rng(1), 0, conventions_from(conventions))
        margin = expert.call_chance("tichu") - call_bar(view, expert.position, "tichu")
        if calls == "bold" and 0 <= margin < 15:
            asked += 1
            assert not is_mistake(view, "tichu", conventions, 0.15)
        elif calls == "cautious" and -15 < margin < 0:
            asked += 1
            plain = expert.shortlist(moves_by_all_manners(expert.position))[0].action
            assert not is_mistake(view, plain, conventions, 0.15)
    assert asked


BOMBS = ["9j 9s 9p 9r Drg Mah", "2j 3j 4j 5j 6j Ks", "Phx 7s 7p 8s 8p", "Qj Qs Qp Qr Dog"]
FULL_HAND = "Dog 2s 3s 3p 4r 6j 7j 8p 9p Tr Js Qs Kj Kp"
SET_UP = [
    ({"hands": BOMBS, "lead": 0}, "0: play Mah; 0: wish 7; 1: pass; 2: play 7s"),
    ({"hands": BOMBS, "lead": 0}, "0: play Drg; 1: pass; 2: pass; 3: pass; 0: dragon 1"),
    (
        {"hands": BOMBS, "lead": 2, "calls": {2: "tichu"}},
        "2: play 7s 7p; 3: pass; 0: pass; 1: pass",
    ),
    ({"hands": ["Drg", "5j 3s", "2j", "4p"], "lead": 2}, "2: play 2j; 3: play 4p; 0: play Drg"),
    ({"hands": ["Mah", "5j 3s", "2j 6s", "4p"], "lead": 0}, "0: play Mah"),
    ({"hands": ["Phx 3j 4s 5p 6r", "Aj As", "", "Kj"], "lead": 0, "scores": [950, 950]}, ""),
    ({"hands": ["2j", FULL_HAND, "5s 6s", "Aj"], "lead": 0}, "0: play 2j"),
]


@pytest.mark.parametrize(("setup", "steps"), SET_UP)
def test_every_legal_action_of_a_set_up_position_can_be_judged(setup, steps):
    steps = steps.split(";")
    for done in range(len(steps) + 1):
        table = after("tichu", setup, ";".join(steps[:done]))
        for view in map(table.view, range(4)):
            checked_all(view, view["legal"])


@pytest.mark.thorough
def test_every_legal_action_of_a_round_can_be_judged():
    luck = Random(1)
    for table in positions("tichu", {"rounds": 1}, 5, "easy"):
        for view in map(table.view, range(4)):
            gifts = [action for action in view["legal"] if action.startswith("give")]
            actions = [action for action in view["legal"] if not action.startswith("give")]
            if view["legal"]:
                checked_all(view, actions + luck.sample(gifts, min(len(gifts), 2)))


def test_reasons_hold_in_a_set_up_position_whatever_the_guessed_cards_really_are():
    table, bot, guessed = Table.new("tichu", seed=3), make_bot("tichu", "medium", seed=1), 0
    while not table.results():
        view = table.view(table.waiting()[0])
        if view["history"] and len(view["legal"]) > 1:
            position = POSITIONS.describe(view)
            position |= {"gone": position["gone"][::2], "taken": [None] * 4}
            again = POSITIONS.build(position, 1).table.view(0)
            guessed += "guessed" in again
            checked(again)
        table.act(view["seat"], finish(bot.think(view)))
    assert guessed > 10
