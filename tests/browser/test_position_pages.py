"""Setting up a decision, asking a friend about it, and playing on from it."""

import json
import re

import pytest
from playwright.sync_api import expect

from playing import SAMPLES
from positioning import link_route
from teahouse.coach.review import decisions
from teahouse.core.timeline import Timeline
from visiting import audit, sees

SAVE = json.loads((SAMPLES / "database-2.json").read_text("utf-8"))["kept"]["save:tiar"]


def link_on_offer(visitor):
    return visitor.page.get_by_role("textbox", name="Link", exact=True).input_value()


def worth(within):
    return within.locator(".candidate .worth b").all_inner_texts()


def test_a_reviewed_decision_asks_a_friend_and_then_gives_the_reviews_answer(visitor, arrive):
    visitor.go()
    visitor.store("save:tiar", SAVE)
    visitor.go("replay/~tiar/0/review")
    visitor.page.locator(".candidate").first.wait_for()
    reviewed = worth(visitor.page)
    visitor.press("Menu")
    expect(visitor.button("Edit this decision")).to_have_count(0)
    visitor.press("Share this decision")
    link = link_on_offer(visitor)

    friend = arrive()
    page = friend.page
    friend.go("history")
    page.get_by_role("textbox").fill(f"Look:\n> {link[:60]}\n> {link[60:]}\nBye")
    friend.press("Open")
    expect(page.locator(".prompt")).to_contain_text("What would you do?")
    assert page.url.split("#")[1] == link.split("#")[1]
    page.reload()
    friend.seated()
    expect(page.locator(".candidate")).to_have_count(0)
    friend.press("Bid 0")
    answer = page.get_by_role("dialog", name="The coach disagrees")
    expect(answer.locator(".candidate").first).to_contain_text("Bid 2")
    assert worth(answer) == reviewed
    friend.press("Try a move")
    friend.press("Bid 2")
    expect(page.get_by_role("dialog", name="The coach agrees")).to_be_visible()


def test_a_game_with_no_editor_says_what_can_be_done(visitor):
    visitor.go("tiar/position")
    sees(visitor, "a decision can be shared from the menu of its review")


def test_a_link_shows_no_round_that_can_still_be_played(visitor):
    match = Timeline.loads(SAVE["record"])
    visitor.go()
    visitor.store("save:tiar", SAVE)
    visitor.go(link_route(match.cut(match.start_of(1) + 1), seat=1))
    sees(visitor, "a deal that you can still play")
    expect(visitor.page.locator(".piece")).to_have_count(0)
    visitor.sit(link_route(match.cut(1), seat=1, sharedBy="<b>Al</b>"))
    sees(visitor, "<b>Al</b> asks what you would do")
    assert visitor.stored("save:tiar") == SAVE


def test_a_link_that_stops_at_no_decision_says_so(visitor):
    visitor.go(link_route(Timeline.loads(SAVE["record"]).cut(0), seat=2))
    sees(visitor, "does not stop at a decision of that player")


def edit_a_reviewed_decision(visitor, game):
    """Returns the reviewed seat's hand."""
    visitor.go("history")
    visitor.page.locator("input[type=file]").set_input_files(SAMPLES / f"record-1-{game}.json")
    visitor.page.locator(".scrubber").wait_for()
    table = Timeline.loads((SAMPLES / f"record-1-{game}.json").read_bytes())
    step = decisions(table, 0, 0)[3]
    stored_id = visitor.page.url.split("#/replay/")[1].split("/")[0]
    visitor.go(f"replay/{stored_id}/0/seat-0/step-{step}")
    visitor.page.locator(".decision-head").wait_for()
    visitor.press("Menu")
    visitor.press("Edit this decision")
    sees(visitor, "Filled in for you")
    return table.view_at(0, 0, step)["hand"]


def check_the_whole_way(visitor, game):
    page = visitor.page
    visitor.sit(game)
    hand = edit_a_reviewed_decision(visitor, game)
    ordinary = visitor.stored(f"save:{game}")
    editor = page.locator(".position-editor")
    set_up = editor.aria_snapshot()
    visitor.press("Ask the coach")
    expect(page.locator(".ranking .candidate").first).to_contain_text("Coach\u2019s choice")
    page.go_back()
    page.reload()
    sees(visitor, "Filled in for you")
    assert editor.aria_snapshot() == set_up
    visitor.press("Ask the coach")
    expect(page.get_by_role("dialog", name="The answer")).to_contain_text("Filled in for you")
    audit(visitor)
    ranked = worth(page)

    visitor.press("Share")
    page.goto(link_on_offer(visitor))
    sees(visitor, "Part of this table was filled in")
    visitor.press("Show the answer")
    page.locator(".ranking").wait_for()
    assert page.locator(".notice").count() == 0
    expect(page.locator(".position-note")).to_contain_text("Some details are filled in")
    assert worth(page) == ranked

    visitor.press("Play on")
    expect(page.locator("main.table:not(.puzzle)")).to_be_visible()
    visitor.seated()
    slot = page.url.split("/")[-1]
    save = visitor.stored(f"save:{slot}")
    assert save["kind"] == "practice"
    assert sorted(Timeline.loads(save["record"]).view(save["seat"])["hand"]) == sorted(hand)
    page.reload()
    visitor.seated()
    visitor.play(onward=False)
    assert visitor.stored(f"save:{game}")["record"] == ordinary["record"]

    # Its review begins at the position, since nobody chose the moves before it.
    visitor.go(f"replay/~{slot}/0/review")
    page.wait_for_url("**/step-*")
    page.locator(".candidate").first.wait_for()
    expect(page.locator(".decision-head")).to_contain_text("Decision 1 of")
    expect(page).to_have_url(re.compile(f"/step-{save['branchedAt']['step']}$"))


@pytest.mark.parametrize("game", ["tichu", "riichi"])
@pytest.mark.thorough("riichi")
def test_from_a_review_to_the_editor_a_link_and_a_practice_game(visitor, game):
    check_the_whole_way(visitor, game)


@pytest.mark.thorough
@pytest.mark.built_site(service_worker=False)
@pytest.mark.parametrize("game", ["tichu", "riichi"])
def test_the_same_in_the_built_site(visitor, game):
    check_the_whole_way(visitor, game)


def test_the_first_versions_link_asks_and_an_impossible_change_gets_its_cause(visitor):
    page = visitor.page
    visitor.sit(json.loads((SAMPLES / "position-1.json").read_bytes())["link"])
    expect(page.locator(".piece")).to_have_count(9)
    visitor.press("Menu")
    visitor.press("Edit")
    page.get_by_role("radio", name="Trick").check()
    for card in ("7j", "9p"):
        page.locator(f"[data-card='{card}']").press("Enter")
    expect(page.locator(".position-editor .problem")).to_contain_text("two cards of one rank")
    visitor.go("tichu/position/answer")
    expect(page).to_have_url(re.compile("/position$"))
    expect(visitor.button("Ask the coach")).to_have_attribute("aria-disabled", "true")
    visitor.press("Start over")
    expect(page.locator(".problem")).to_have_count(0)
    expect(page.get_by_role("radio", name="Hand")).to_be_checked()
    visitor.press("Bring it back")
    expect(page.locator(".position-bar .problem")).to_be_visible()


def test_the_bar_says_what_a_hand_needs_and_the_answer_says_who_is_who(visitor):
    page = visitor.page
    status = page.locator(".position-bar [role=status]")
    visitor.go("riichi/position")
    page.locator(".tile-field input").fill("23467m340p779s55z")
    expect(status).to_have_text("Add your draw, or a tile to claim.")

    visitor.go("tichu/position")
    expect(page.get_by_text("Tap the cards that you hold.")).to_have_count(1)
    for card in ("2p", "4r", "5j", "9j", "9s", "Kp", "Aj", "As", "Drg"):
        page.locator(f"[data-card='{card}']").press("Enter")
    page.get_by_role("radio", name="Grand?").check()
    expect(status).to_have_text("You hold 8 cards here: take out 1.")
    page.get_by_role("radio", name="Play", exact=True).check()
    page.get_by_role("radio", name="Trick").check()
    page.locator("[data-card='Ks']").press("Enter")
    page.get_by_role("group", name="Calls").get_by_label("Before you").select_option("Tichu")
    visitor.press("Ask the coach")
    expect(page.locator(".ranking")).to_contain_text("Sencha has called")
    expect(page.locator(".position-note")).to_contain_text("Sencha before you")
