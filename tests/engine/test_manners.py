"""What a partner owes: each manner, for `medium` and `expert`. The bot sits in seat 0."""

import json

import pytest

from playing import after
from teahouse import Table, make_bot

MIDDLING = [
    "Dog 2s 3p 4r 5j 6s 7p 8r 9j Ts Jp Qr Kj As",
    "Mah 2j 3s 4p 5r 6j 7s 8p 9r Tj Js Qp Kr Aj",
    "Phx 2p 3r 4j 5s 6p 7r 8j 9s Tp Jr Qj Ks Ap",
    "Drg 2r 3j 4s 5p 6r 7j 8s 9p Tr Jj Qs Kp Ar",
]
STRONG = [
    "Drg Phx Aj As Ap Ar Kj Ks Kp Mah 2j 3s 4p 5r",
    "Dog 2s 3p 4r 5j 6s 7p 8r 9j Ts Jp Qr 6j 7s",
    "2p 3r 4j 5s 6p 7r 8j 9s Tp Jr Qj 8p 9r Tj",
    "2r 3j 4s 5p 6r 7j 8s 9p Tr Jj Qs Kr Js Qp",
]
PARTNER_CALLED, OPPONENT_CALLED = {"2": "tichu"}, {"3": "tichu"}


@pytest.fixture(params=["medium", "expert"])
def choice(request):
    def choose(hands, steps="", **setup):
        table = after("tichu", {"hands": hands, **setup}, steps)
        return make_bot("tichu", request.param).choose(table.view(0))

    return choose


def test_gives_a_calling_partner_its_best_card(choice):
    steps = "0: no-grand; 1: no-grand; 2: grand; 3: no-grand"
    assert choice(STRONG, steps).split()[2] == "Drg"
    assert choice(MIDDLING, steps).split()[2] == "As"


def test_does_not_call_over_its_partner(choice):
    assert choice(STRONG) == "grand"
    assert choice(STRONG, "2: grand") == "no-grand"
    assert choice(STRONG, lead=0) == "tichu"
    assert choice(STRONG, lead=0, calls=PARTNER_CALLED) != "tichu"


def test_does_not_go_out_before_a_calling_partner(choice):
    hands = ["Aj As", "3j 4j 6s", "Kj Ks 5p", "7j 7s 9p 2r"]
    assert choice(hands, "3: play 7j 7s", lead=3) == "play Aj As"
    assert choice(hands, "3: play 7j 7s", lead=3, calls=PARTNER_CALLED) == "pass"
    assert choice(hands, lead=0, calls=PARTNER_CALLED) in ("play Aj", "play As")


def test_neither_overtakes_nor_bombs_a_calling_partner(choice):
    hands = ["9j 9s 9p 9r Aj 2j", "3j 4j 6s", "5p Kj Ks", "7j 7s 2r"]
    assert choice(hands, "2: play 5p", lead=2, calls=PARTNER_CALLED) is None
    assert choice(hands, "2: play 5p; 3: pass", lead=2, calls=PARTNER_CALLED) == "pass"


def test_overtakes_to_stop_an_opponent_going_out(choice):
    hands = ["Aj 2j 3s", "Qj", "5p Kj Ks", "7j 7s 2r"]
    assert choice(hands, "2: play 5p; 3: pass", lead=2, calls=PARTNER_CALLED) == "play Aj"


def test_leads_the_dog_to_a_calling_partner(choice):
    assert choice(MIDDLING, lead=0, calls=PARTNER_CALLED) == "play Dog"


def test_spends_a_high_card_to_break_a_call(choice):
    hands = ["Aj 2j 3s 6p 9r", "4j 6s 8p", "5p 7p Jj", "Kj 2r"]
    assert choice(hands, "3: play Kj", lead=3, calls=OPPONENT_CALLED) == "play Aj"


def test_bombs_a_caller_in_and_out_of_turn(choice):
    hands = ["9j 9s 9p 9r 2j 3s", "Aj 4j", "5p 7p Jj", "Drg 2r"]
    assert choice(hands, "3: play Drg", lead=3, calls=OPPONENT_CALLED) == "play 9j 9s 9p 9r"
    assert choice(hands, "1: play Aj", lead=1, calls={"1": "tichu"}) == "play 9j 9s 9p 9r"


@pytest.mark.parametrize("card", STRONG[0].split()[10:])
def test_does_not_wish_for_the_rank_it_gave_its_partner(choice, card):
    steps = "0: no-grand; 1: no-grand; 2: no-grand; 3: no-grand;"
    steps += f"0: give Kj {card} Ks; 1: give 2s 3p 4r; 2: give 2p 3r 4j; 3: give 2r 3j 4s"
    wish = choice(STRONG, f"{steps}; 0: play Mah")
    assert wish.startswith("wish")
    assert wish != f"wish {card[0]}"


def test_gives_the_dragons_trick_to_the_likelier_last(choice):
    steps = "0: play Drg; 1: pass; 2: pass; 3: pass"
    assert choice(["Drg 2j", "3j", "4j", "5j 7s 9p"], steps, lead=0) == "dragon 3"
    assert choice(["Drg 2j", "5j 7s 9p", "4j", "3j"], steps, lead=0) == "dragon 1"


def test_makes_no_needless_call_at_975(choice):
    assert choice(STRONG, scores=[975, 400]) == "no-grand"
    assert choice(STRONG, lead=0, scores=[975, 400]) != "tichu"


def test_calls_boldly_when_far_behind(choice):
    deals = [json.loads(Table.new("tichu", seed=s).dumps())["rounds"][0]["deal"] for s in range(80)]
    level, behind = (
        {index for index, deal in enumerate(deals) if choice(**deal, scores=scores) == "grand"}
        for scores in ([0, 0], [300, 950])
    )
    assert level < behind
