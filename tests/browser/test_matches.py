"""Whole matches through the real page. Also the smoke test of a deployment."""

import pytest

from playing import GAMES
from visiting import actions_in, await_offline, record_of, saved_table, sees

SETUPS = {
    "tichu": {"target": 500},
    "tiar": {"pile": 5, "level": "easy"},
    "riichi": {"hands": 2, "level": "expert"},
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.built_site
@pytest.mark.thorough("tichu", "mahjong", "riichi")
def test_a_whole_match_offline_with_a_reload(arrive, host, game):
    visitor = arrive(setups=SETUPS)
    await_offline(visitor)
    host.stop()
    visitor.page.reload()
    visitor.page.locator(f".game-card[data-game={game}] .primary").click()
    visitor.seated()

    def in_mid_trick():
        visitor.await_turn()
        view = saved_table(visitor, game).view(0)
        shown = visitor.stored(f"save:{game}")["round"] + 1 == view["round"]
        chooses = view["waiting"] == [0] and len(view["legal"]) > 1
        return shown and chooses and (view.get("trick", True) or view["round"] > 1)

    visitor.play(4)
    while visitor.page.wait_for_timeout(300) or not in_mid_trick():
        assert visitor.play(1) == "nothing"
    before, seats = record_of(visitor, game), visitor.page.locator(".seat").all_inner_texts()
    visitor.page.reload()
    visitor.seated()
    assert record_of(visitor, game) == before
    assert visitor.page.locator(".seat").all_inner_texts() == seats

    assert visitor.play() == "match"
    assert saved_table(visitor, game).winners()
    assert actions_in(record_of(visitor, game))[: len(actions_in(before))] == actions_in(before)
    visitor.press("Play again")
    visitor.page.wait_for_function("() => nextPress() instanceof Element")
    assert not saved_table(visitor, game).results()
    visitor.go("statistics")
    sees(visitor, "Matches won")


@pytest.mark.built_site(service_worker=False)
def test_one_game_of_each_kind_can_be_resumed(visitor):
    for game in GAMES:
        visitor.sit(game)
        visitor.play(2)
    visitor.go()
    full_titles = {"Tiar": "Tiar (Tarot Africain)", "Riichi": "Riichi Mahjong"}
    for title in ("Tichu", "Taisen Mahjong", "Riichi", "Tiar"):
        visitor.press(f"Resume {title}")
        visitor.seated()
        assert visitor.page.title() == f"{full_titles.get(title, title)} · Teahouse"
        visitor.press("Home")
