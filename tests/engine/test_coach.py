import json
import re
from itertools import islice

import pytest

from playing import GAMES, ROOT, SHORT, after, hint, positions, seats_of
from teahouse import Table, make_bot
from teahouse.coach.adviser import adviser_of
from teahouse.coach.review import judge
from teahouse.core.messages import english
from teahouse.core.rng import Rng

BLUNDERS = {
    "tichu": (
        {"hands": ["Aj", "2j 3j", "4s 6s", "Kj 5p"], "lead": 3, "calls": {"0": "tichu"}},
        "3: play Kj",
        "pass",
        "play Aj",
    ),
    "mahjong": (
        {
            "hands": [
                "1m 2m 3m 4p 5p 6p 7s 8s 9p 9p 1z 3z 5z 7z",
                "1m 4m 7m 1p 4p 7p 1s 4s 7s 2z 4z 6z 9m",
                "2m 5m 8m 2p 5p 8p 2s 5s 8s 2z 4z 6z 9m",
                "3m 6m 9m 3p 6p 1p 3s 6s 9s 2z 4z 6z 1z",
            ],
            "wall": "1s 2s 3s 4s 5s 6s 4m 5m 6m 7m 8m 2p 3p 7p 8p 9s " * 2,
        },
        "",
        "discard 2m",
        "discard ",
    ),
    "tiar": ({"hands": ["21 20 19", "1 2 3", "4 5 6", "7 8 9"], "dealer": 3}, "", "bid 0", "bid 3"),
}


@pytest.mark.parametrize("game", GAMES)
def test_a_planted_blunder_is_found_and_the_better_move_is_not_one(game):
    setup, steps, blunder, better = BLUNDERS[game]
    view = after(game, setup, steps).view(0)
    verdict = judge(view, blunder)["mistake"]
    assert verdict["loss"] > verdict["error"] > 0
    assert verdict["better"].startswith(better)
    assert not judge(view, verdict["better"])["mistake"]


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("tichu", "Play the Jade Ace. It takes you out."),
        (
            "mahjong",
            r"Discard the (East wind|West wind|white dragon|red dragon)\. "
            r"It leaves you ready, with 8 useful tiles unseen\.",
        ),
        (
            "tiar",
            r"Bid 3\. The bids so far come to 0 of 3, "
            r"and you would make this one about \d\d% of the time\.",
        ),
    ],
)
def test_a_hint_says_what_to_do_and_why(game, words):
    setup, steps, _, _ = BLUNDERS[game]
    advice = hint(after(game, setup, steps).view(0))
    assert re.fullmatch(words, f"{english(advice['name'])}. {english(advice['reason'])}")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["random", "medium"])
def test_a_hint_is_the_experts_move_with_a_reason(game, level):
    for table in islice(positions(game, SHORT[game], 2, level), 120):
        for view in (table.view(seat) for seat in seats_of(table) if table.legal(seat)):
            advice = hint(view)
            assert advice["action"] == make_bot(game, "expert").choose(view)
            assert english(advice["name"])
            assert advice["reason"]["key"] != advice["name"]["key"]
            assert f"{advice['chances'].get(advice['action'], '')}" in english(advice["reason"])
            assert all(0 <= chance <= 100 for chance in advice["chances"].values())
            assert advice["chances"] or view["phase"] not in ("grand", "bid")


@pytest.mark.parametrize(("card", "low"), [("4p", True), ("Qp", False), ("Phx", False)])
def test_only_a_low_card_is_said_to_seldom_win(card, low):
    hands = ["4p 6s Qp Phx", "Kj Aj 2j 7j 8s", "Ks As Drg 9s 9p", "3j Kp Ap 2s 5r Tr"]
    view = after("tichu", {"hands": hands, "lead": 3}, "3: play 3j").view(0)
    assert (
        "seldom win" in english(adviser_of("tichu")(view, Rng(1)).reason(f"play {card}"))
    ) == low


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_follows_the_rules(game):
    chapters = json.loads((ROOT / "web" / "games" / game / "lessons.json").read_text("utf-8"))
    for chapter in chapters:
        table = Table.new(game, seed=1, options=chapter.get("options"), setup=chapter["setup"])
        for step in chapter["steps"]:
            seat, action = step["seat"], step["action"]
            assert action in table.legal(seat), chapter["title"]
            assert not table.results()
            assert seat == 0 or "teaching" not in step
            table.act(seat, action)
