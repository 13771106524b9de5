"""axe-core finds nothing on any screen or dialog, in either theme."""

import json

import pytest

from playing import GAMES, SAMPLES, SHORT, played
from teahouse import Table
from visiting import audit, pick_file, sees

LOOKS = [("desktop", "light"), ("small", "dark")]


def audit_dialog(visitor, *buttons):
    for button in buttons:
        visitor.press(button)
    visitor.page.locator("dialog").last.wait_for()
    audit(visitor)
    visitor.page.keyboard.press("Escape")


def test_an_audit_can_fail(visitor):
    visitor.go()
    visitor.button("Settings").wait_for()
    visitor.page.locator("nav a").first.evaluate(
        "({ style }) => Object.assign(style, { color: '#888', background: '#999' })"
    )
    with pytest.raises(AssertionError):
        audit(visitor)


@pytest.mark.parametrize(("size", "theme"), LOOKS)
def test_the_pages(arrive, size, theme):
    visitor = arrive(size, theme=theme, welcomed=False)
    visitor.go()
    sees(visitor, "New here?")
    audit(visitor)
    audit_dialog(visitor, "Settings", "Your portrait: Fox")
    visitor.go("tiar/about")
    sees(visitor, "Options")
    audit(visitor)
    for button in ("Options", "Rules The whole game on one page"):
        audit_dialog(visitor, button)
    for route, text in (
        ("tichu/lessons", "Start the lesson"),
        ("tichu/lessons/1", "The aim is"),
        ("statistics", "No finished matches"),
        ("data", "Export everything"),
        ("nowhere", "no such page"),
        ("history", "Open a game"),
    ):
        visitor.go(route)
        sees(visitor, text)
        audit(visitor)
    visitor.sit(json.loads((SAMPLES / "links-2.json").read_text("utf-8"))["challenge"])
    audit(visitor)
    visitor.go("history")
    pick_file(visitor, "A record or a log", played("tichu", level="random").dumps())
    sees(visitor, "Play from here")
    audit(visitor)
    visitor.press("Review this round")
    sees(visitor, "Coach’s choice")
    audit(visitor)


@pytest.mark.parametrize(("size", "theme"), LOOKS)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.thorough(
    *(f"{game}-desktop-light" for game in ("tichu", "mahjong", "riichi")),
    *(f"{game}-small-dark" for game in ("mahjong", "tiar", "riichi")),
)
def test_the_tables(arrive, game, size, theme):
    visitor = arrive(size, theme=theme, countUnseen=True, mahjongAid=True)
    visitor.sit_at(Table.new(game, seed=2, options={"pile": 5} if game == "tiar" else SHORT[game]))
    audit_dialog(visitor, "Menu")
    for item in ("Rules", "Keys", "New game"):
        audit_dialog(visitor, "Menu", item)
    for presses in (0, 1, 5):
        visitor.play(presses)
        visitor.await_turn()
        audit(visitor)
    assert visitor.play() == "match"
    visitor.page.locator("dialog").wait_for()
    audit(visitor)
    visitor.press("Show all hands")
    visitor.page.get_by_role("dialog", name="All hands").wait_for()
    audit_dialog(visitor)
    audit_dialog(visitor, "Challenge a friend")
    visitor.press("Close")
    visitor.press("Menu")
    visitor.press("Log and scores")
    for tab in visitor.page.get_by_role("radio").all():
        tab.press("Space")
        audit(visitor)
    visitor.go("statistics")
    sees(visitor, "Matches won")
    audit(visitor)


@pytest.mark.parametrize(("size", "theme"), LOOKS)
@pytest.mark.thorough("desktop-light")
def test_the_score_pads(arrive, size, theme):
    visitor = arrive(size, theme=theme)
    visitor.go()
    for key, pad in json.loads((SAMPLES / "pads-1.json").read_bytes())["kept"].items():
        visitor.store(key, pad)
        visitor.go(f"{pad['game']}/pad")
        visitor.page.locator(f".pad[data-game={pad['game']}] .pad-form button").first.wait_for()
        audit(visitor)
    audit_dialog(visitor, "Score sheet")
    visitor.press("Menu")
    visitor.press("Players")
    sees(visitor, "Who sits")
    audit_dialog(visitor)
    visitor.go("tichu/pad/records")
    sees(visitor, "Sheets")
    audit(visitor)
