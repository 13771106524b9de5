"""How `medium` and `expert` play the last cards of a round."""

import json
from pathlib import Path

import pytest

from playing import after, hint
from teahouse import Table, make_bot
from teahouse.core.resumable import finish
from teahouse.core.rng import Rng
from teahouse.tichu.bots.utility import MATCH, round_worth
from teahouse.tichu.rules.apply import apply
from teahouse.tichu.rules.cards import DECK, mask, names, points
from teahouse.tichu.rules.deal import begin
from teahouse.tichu.rules.legal import legal
from teahouse.tichu.rules.state import OVER
from teahouse.tichu.rules.view import view as own_view
from teahouse.tichu.sim.determinize import move_of
from teahouse.tichu.sim.position import GIFTS, Position
from teahouse.tichu.sim.solver import Ending, Solver

SEEDS = range(5)


@pytest.fixture(params=["medium", "expert"])
def level(request):
    return request.param


def choices(level, seat, hands, steps="", work=1, **setup):
    """What the level does there, over several seeds."""
    view = after("tichu", {"hands": hands.split("/"), **setup}, steps).view(seat)
    return {make_bot("tichu", level, seed=seed, work=work).choose(view) for seed in SEEDS}


@pytest.mark.parametrize("work", [0, 1])
@pytest.mark.parametrize(
    "hands",
    [
        "Phx / Tj Ks Kj / 5j 6s 7p 8j 9s Aj / Dog Qp Qs",
        "Kp / Tj Ks Kj / 4j 4s 4p Drg / 3p Qp Qs",
        "Ap / 2j 3s 9j 9s Tj Ks Kj / 5j 5s 6p 6j Aj As / 2s 7s 7p 8p Qp Qs",
    ],
)
def test_keeps_a_way_to_hand_its_calling_partner_the_lead(level, hands, work):
    found = choices(level, 2, hands, work=work, lead=2, calls={"0": "tichu"})
    hand = hands.split("/")[2].split()
    for action in found:
        played = action.split()[1:]
        low_cards_left = [card for card in hand if card not in played and card[0].isdigit()]
        assert len(played) == 1 or (low_cards_left and len(hand) - len(played) > 1)


def test_leads_a_single_to_a_caller_with_one_card(level):
    hands = "Phx / Tj Ks Kj / 5j 6s 7p 8j 9s Aj / Dog Qp Qs"
    found = choices(level, 2, hands, lead=2, calls={"0": "tichu"})
    assert {len(action.split()[1:]) for action in found} == {1}


@pytest.mark.parametrize(
    ("hand", "low"), [("Aj 5j", "5j"), ("Drg 4s", "4s"), ("Drg Aj 3s", "3s"), ("Phx Aj 6s", "6s")]
)
def test_leads_its_low_card_to_a_caller_while_it_has_another_to_stay_in_with(level, hand, low):
    hands = f"7r / Tj Jr Kp 2r / {hand} / Qp Qs 6p 2p"
    assert choices(level, 2, hands, lead=2, calls={"0": "tichu"}) == {f"play {low}"}


@pytest.mark.parametrize(
    ("hand", "lead"), [("Drg 4s", "Kp"), ("Aj As 3s", "Tj Tr"), ("9j 9s 9p 9r 3s", "Kp")]
)
def test_wins_no_trick_that_would_have_it_lead_its_last_card_ahead_of_a_call(level, hand, lead):
    hands = f"7r 8r Ar / Tj Tr Kp 2r 3r 4r / {hand} / Qp Qs 6p 2p 3p"
    assert choices(level, 2, hands, f"1: play {lead}", lead=1, calls={"0": "tichu"}) == {"pass"}


@pytest.mark.parametrize("level", ["medium", "strong", "expert"])
@pytest.mark.parametrize(("partners", "calls"), [("", {}), ("6j 6s Qj", {"1": "tichu"})])
def test_goes_out_for_a_double_victory_or_to_sink_a_call(level, partners, calls):
    others = f"3j 4s 5p 6r 7s Qs / {partners} / 2j 2s 2p 2r Jp"
    assert choices(level, 0, f"Aj Ap Phx / {others}", lead=0, calls=calls) == {"play Aj Ap Phx=A"}
    bomb = "9j 9s 9p 9r"
    found = choices(level, 0, f"{bomb} / {others}", "1: play Qs", lead=1, calls=calls)
    assert found == {f"play {bomb}"}


@pytest.mark.parametrize("level", ["medium", "strong", "expert"])
def test_makes_no_wish_that_its_partner_would_be_the_first_to_face(level):
    hands = "Mah 9s 9p Aj / / Tj Ts 4r 5s 6s 7s 8s / 2p 2s Jp Qs"
    assert choices(level, 0, hands, "0: play Mah", lead=0) == {"wish none"}


@pytest.mark.parametrize("work", [0, 1])
@pytest.mark.parametrize("scores", [[0, 0], [900, 900]])
@pytest.mark.parametrize("hand", ["Aj Ap Phx", "Kj Kp", "3s 4p 5j 6r Phx"])
def test_a_caller_goes_out(level, hand, scores, work):
    hands = f"{hand} / 3j 4s 7p 9j Tj Js / 6j 6s 6p 8j 8s Qj / 2j 2s 2p 2r 9s Jp Qs"
    for action in choices(level, 0, hands, work=work, lead=0, scores=scores, calls={"0": "grand"}):
        assert len(action.split()[1:]) == len(hand.split())


def test_a_caller_goes_out_on_its_partner_and_out_of_turn(level):
    called = {"calls": {"0": "tichu"}}
    hands = "Drg / 3j 4s / Aj 6s / 2j 9s"
    assert choices(level, 0, hands, "2: play Aj; 3: pass", lead=2, **called) == {"play Drg"}
    hands = "9j 9s 9p 9r / 3j 4s / Aj 6s / 2j"
    assert choices(level, 0, hands, "1: play 3j", lead=1, **called) == {"play 9j 9s 9p 9r"}


def finishes(table, bot):
    """The order of going out, for every way in which seat 3 can play against the bot in seat 2."""
    if table.results():
        yield table.view(2)["out"]
        return
    (seat,) = table.waiting()
    for action in [bot.choose(table.view(seat))] if seat == 2 else table.legal(seat):
        line = Table.loads(table.dumps())
        line.act(seat, action)
        yield from finishes(line, bot)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("hands", ["2p 5p Qs Qp Drg / 5s As", "3p 7p Ks Kp Drg / 6s As"])
def test_does_not_come_last_with_the_better_hand(level, hands, seed):
    setup = {"hands": ["3j", "6p", *hands.split("/")], "lead": 0}
    table = after("tichu", setup, "0: play 3j; 1: play 6p", {"rounds": 1})
    for out in finishes(table, make_bot("tichu", level, seed=seed)):
        assert out == [0, 1, 2]


@pytest.mark.parametrize(("hand", "right"), [("2p 5p", "5p"), ("3p 9s", "9s"), ("4p Js", "Js")])
def test_leads_from_the_top_against_a_last_card(level, hand, right):
    assert choices(level, 2, f" / / {hand} / 5s", lead=2) == {f"play {right}"}


@pytest.mark.parametrize("hand", ["Drg 2s 8s", "Phx 3s 7s", "Drg 2s 4s 8s Ts"])
def test_a_caller_saves_its_best_card_from_its_partners_ace(level, hand):
    hands = f"Aj 3j 4j / 5j 6j 7j / {hand} / 9j Tj Jj"
    assert choices(level, 2, hands, "0: play Aj; 1: pass", lead=0, calls={"2": "tichu"}) == {"pass"}


def test_medium_takes_its_partners_ace_to_run_out_its_call():
    hands = "Aj 3j 4j / 5j 6j 7j / Drg 2s / 9j Tj Jj"
    found = choices("medium", 2, hands, "0: play Aj; 1: pass", lead=0, calls={"2": "tichu"})
    assert found == {"play Drg"}


def test_a_hint_keeps_the_manners_though_going_out_would_win_a_trick():
    setup = {"hands": ["Aj", "3j 4j", "5p 6s", "Kj 2r"], "lead": 3, "calls": {"2": "tichu"}}
    assert hint(after("tichu", setup, "3: play Kj").view(0))["action"] == "pass"


def duel(seed):
    """Seats 2 and 3 with a few cards each, and every other card seen to be played."""
    rng = Rng("duel", seed)
    pool = "Dog Mah Phx Drg 2j 2s 3j 4s 5j 5s 5p Tj Ts Kj Ks Aj"
    cards = rng.shuffled(pool.split())
    hands = ["", "", " ".join(cards[:4]), " ".join(cards[4:7])]
    state, _ = begin({"target": 1000}, None, {"hands": hands, "lead": 2 + seed % 2})
    state = state._replace(out=tuple(rng.shuffled(state.out)))
    gone = rng.shuffled(names(DECK & ~sum(state.hands)))
    return state._replace(won=tuple(mask(gone[seat::4]) for seat in range(4)))


def duel_on_a_last_play(seed):
    """Seat 1 has just gone out second, and its King is still on the table."""
    start = duel(seed)
    king = mask(["Kr"])
    won = tuple(cards & ~king for cards in start.won)
    hands = (0, king, *start.hands[2:])
    state, _ = apply(start._replace(hands=hands, won=won, out=(0,), turn=1), 1, "play Kr")
    return state, start.played & ~king


def best_margin(state, solved):
    """Team 0's margin with best play, found by trying all that the rules allow the seat on turn."""
    if state.phase == OVER:
        return state.points[0] - state.points[1]
    won, pot = tuple(map(points, state.won)), points(state.trick_cards)
    key = state.phase, state.hands, state.turn, state.trick[-1:], state.wish, won, pot
    if key not in solved:
        actions = legal(state, state.turn)
        margins = [best_margin(apply(state, state.turn, a)[0], solved) for a in actions]
        solved[key] = min(margins) if state.turn % 2 else max(margins)
    return solved[key]


def view_of(state, gone):
    """The view of the seat on turn, with a past in which the cards that are gone were played."""
    seat = state.turn
    past = [[0, step] for card in names(gone) for step in (f"play {card}", "take")]
    view = own_view(state, seat)
    common = {"seat": seat, "waiting": [seat], "round": 1, "options": state.options}
    return {**view, **common, "legal": legal(state, seat), "history": past + view["history"]}


@pytest.mark.parametrize(
    "seed", [*range(10), *(pytest.param(n, marks=pytest.mark.thorough) for n in range(10, 30))]
)
@pytest.mark.parametrize("on_a_last_play", [False, True])
def test_with_two_seats_left_it_loses_no_points_against_best_play(seed, on_a_last_play):
    start, gone = duel_on_a_last_play(seed) if on_a_last_play else (duel(seed), duel(seed).played)
    solved = {}
    for level in ("medium", "expert"):
        state = start
        while state.phase != OVER:
            action = make_bot("tichu", level).choose(view_of(state, gone))
            assert action in legal(state, state.turn)
            state, _ = apply(state, state.turn, action)
            assert best_margin(state, solved) == best_margin(start, solved)


def two_left(leaders, others, out=(0, 1)):
    """Seat 2 leads, against seat 3."""
    position = Position([0, 0, mask(leaders), mask(others)])
    position.gifts_made, position.turn, position.out = GIFTS, 2, [*out]
    return Ending.of(position, giving=False)


def best_result(ending, budget=10**6):
    return finish(Solver(Position.margin, 0, budget).solve(ending))


@pytest.mark.parametrize(
    "pool",
    [
        "Mah Phx Drg 2j 3j 4j 5j 6j 5s Ts Tp Ks",
        "Dog Mah Drg 5j 5s 5p 5r Tj Ts Tp Tr Kj",
        "Dog Mah Phx 2j 3s 4p 5r 5j 6s Kj Ks Aj",
    ],
)
def test_the_short_cuts_for_two_seats_change_no_result(pool, monkeypatch):
    """Half the deals keep the pool's middle together, for its bombs and straights."""
    endings, cards = [], pool.split()
    for seed in range(8):
        rng = Rng("short cuts", seed)
        dealt = (
            rng.shuffled(cards) if seed % 2 else cards[3:8] + rng.shuffled(cards[:3] + cards[8:])
        )
        endings.append(two_left(*rng.shuffled([dealt[:7], dealt[7:]]), out=rng.shuffled((0, 1))))
    quick = [best_result(ending) for ending in endings]
    monkeypatch.setattr(Ending, "is_plain_duel", lambda _: False)
    assert quick == [best_result(ending) for ending in endings]


@pytest.mark.parametrize(
    "hands",
    [
        "2j 3p 3r 5p 5r 6s 8s Qj Qs Qr Aj / 2r 3j 4s 4r 5s 6p 9s 9p Tj As",
        "2p 6j 7r 8r 9j Tj Tp Jp / Mah 2r 3p 3r 5r 6r Ks Ar Phx",
        "2j 2s 2p 2r 4r 8r Ts Jp Jr Qs Ks Ap / Mah 3j 4p 5p 6s 7j 9j Tp Jj Qj Kp Kr",
    ],
)
@pytest.mark.parametrize("out", [(0, 1), (1, 0)])
def test_the_expert_loses_nothing_in_a_long_ending(hands, out):
    leaders, others = hands.split("/")
    state, _ = begin({"target": 1000}, None, {"hands": ["", "", leaders, others], "lead": 2})
    gone = DECK & ~sum(state.hands)
    state = state._replace(out=out, won=(gone, 0, 0, 0))
    action = make_bot("tichu", "expert").choose(view_of(state, gone))
    ending = two_left(leaders.split(), others.split(), out)
    assert best_result(ending.after(move_of(action, ending.top))) == best_result(ending)


@pytest.mark.parametrize(
    ("options", "scores", "worth"),
    [
        ({"target": 1000}, [0, 0], range(100, 300)),
        ({"target": 1000}, [800, 900], [200 + MATCH]),
        ({"target": 1000}, [700, 1000], [200 - MATCH]),
        ({"target": 1000}, [700, 500], range(200 + MATCH // 2, 200 + MATCH)),
        ({"rounds": 2}, [0, 500], range(100, 300)),
        ({"rounds": 1}, [0, 500], [200]),
    ],
)
def test_a_round_that_decides_the_match_is_worth_the_match(options, scores, worth):
    setup = {"hands": ["2j", "3j", "4j", "5j"], "lead": 0, "scores": scores}
    double_victory = Position([0, mask(["3j"]), 0, mask(["5j"])])
    double_victory.out = [0, 2]
    assert round_worth(after("tichu", setup, options=options).view(0), double_victory) in worth


def test_the_expert_keeps_its_aces_in_an_ending_of_22_cards():
    """Beating the Kings with them loses 70 points, which takes a long search to see."""
    path = Path(__file__).with_name("positions") / "tichu-long-ending.view.json"
    view = json.loads(path.read_text(encoding="utf-8"))
    assert make_bot("tichu", "expert").choose(view) == "pass"
