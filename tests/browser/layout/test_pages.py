"""Everything around the tables: the pages, the dialogs, the wait for a first deal, and moments."""

import json
import re

import pytest
from playwright.sync_api import expect

from playing import GAMES, SAMPLES, SHORT, after
from visiting import select

DATABASE = json.loads((SAMPLES / "database-3.json").read_text("utf-8"))["kept"]
# The engine's download stands still until the test ends it, well or badly.
SLOW_LINE = """window.download = (reports) => new Promise((arrive, fail) => {
  reports.progress(0.4);
  Object.assign(window, { arrive, fail });
})"""
# The engine starts, but the deal waits, as for a game's part, until the table is left.
NEVER_DEALT = """window.download = () => {
  const ask = askPython;
  window.askPython = async (request, bytes) => {
    if (JSON.parse(request).op === "create")
      await new Promise((left) => addEventListener("hashchange", left));
    return ask(request, bytes);
  };
}"""


def open_page(visitor, route):
    visitor.page.evaluate("document.querySelector('main')?.remove()")
    visitor.go(route)
    visitor.page.locator("main.page").wait_for()


def look_at_dialog(visitor, look, moment, *buttons):
    for button in buttons:
        visitor.press(button)
    visitor.page.get_by_role("dialog").wait_for()
    look(visitor, moment)
    visitor.press("Close")


def test_pages(guest, look):
    visitor = guest(welcomed=False)
    open_page(visitor, "")
    look(visitor, "home-new")
    for key, value in DATABASE.items():
        visitor.store(key, value)
    for route in ("history", "statistics", "puzzles", "data", "tichu/lessons", "riichi/about", ""):
        open_page(visitor, route)
        look(visitor, route.split("/")[-1] or "home")
    open_page(visitor, "statistics/tichu")
    visitor.page.get_by_text("streak and calendar").click()
    look(visitor, "statistics-calendar")
    for key, value in json.loads((SAMPLES / "rated-1.json").read_text("utf-8")).items():
        visitor.store(key, value)
    open_page(visitor, "statistics/tiar")
    visitor.page.get_by_text("How the rating works").click()
    look(visitor, "statistics-rating")
    visitor.page.get_by_text("How the rating works").click()
    visitor.page.get_by_label("Count games with hints").check()
    visitor.page.get_by_text("All costs").click()
    look(visitor, "statistics-costs")


def test_a_first_question_is_introduced_once(guest, look):
    visitor = guest(introduced=[])
    prompt = visitor.page.locator(".prompt")
    for game in ("mahjong", "riichi", "tiar", "tichu"):
        visitor.sit(game)
        visitor.page.locator(f"[data-game={game}] .prompt.coaching").wait_for()
        look(visitor, f"first-question-{game}")
    visitor.page.reload()
    expect(prompt).to_contain_text(re.compile("bets 200 points.*Call Grand Tichu"))
    visitor.page.locator(".actions .primary").press("Enter")
    expect(prompt).not_to_contain_text("Grand Tichu")
    for button in ("Menu", "New game", "Start"):
        visitor.press(button)
    expect(prompt).to_have_text("Call Grand Tichu on these eight, or see the rest?")


def test_what_comes_next_needs_no_scrolling_on_a_small_phone(guest):
    visitor = guest(welcomed=False)
    page = visitor.page
    page.set_viewport_size({"width": 360, "height": 560})
    visitor.go()
    expect(visitor.button("Learn Tichu")).to_be_in_viewport(ratio=1)
    expect(page.locator(".game-card button")).to_have_count(len(GAMES))
    visitor.press("No lesson, thanks")
    visitor.sit("tiar")
    visitor.go()
    steps = page.locator(".next-steps a")
    expect(steps).to_contain_text(["Resume Tiar", "Daily deal Tiar", "Practice Tiar"])
    expect(steps.last).to_be_in_viewport(ratio=1)


def test_dialogs(guest, look):
    visitor = guest()
    visitor.go()
    look_at_dialog(visitor, look, "settings", "Settings", "Your portrait: Fox")
    visitor.go("tichu/about")
    visitor.press("Options")
    visitor.page.get_by_text("What you and your partner agree").click()
    look_at_dialog(visitor, look, "options")
    for game in GAMES:
        visitor.go(f"{game}/about")
        visitor.page.locator(f".game-hero[data-game={game}]").wait_for()
        visitor.page.get_by_role("button", name="Rules").click()
        look_at_dialog(visitor, look, f"rules-{game}")
    visitor.sit("tichu")
    look_at_dialog(visitor, look, "menu", "Menu")
    look_at_dialog(visitor, look, "keys", "Menu", "Keys")


def test_a_slow_first_visit_has_a_primer_and_waits_for_its_reader(guest, look):
    visitor = guest(script=SLOW_LINE)
    for game in GAMES:
        visitor.go(game)
        visitor.page.locator(f"[data-game={game}] .primer").wait_for()
        look(visitor, f"loading-{game}")
    visitor.press("Rules")
    visitor.page.evaluate("arrive()")
    expect(visitor.page.locator(".actions")).to_have_text("Deal me in")
    visitor.press("Close")
    visitor.press("Next card")
    expect(visitor.page.locator(".paging")).to_contain_text("2 of")
    visitor.press("Deal me in")
    visitor.button("Undo").wait_for()


def test_a_download_that_fails_says_so_in_the_ledge(guest, look):
    visitor = guest(script=SLOW_LINE)
    visitor.go("tichu/lessons/1")
    visitor.page.locator(".primer").wait_for()
    visitor.page.evaluate("fail(new Error('pyodide.asm.wasm could not be downloaded (error 503)'))")
    expect(visitor.page.get_by_role("alert")).to_contain_text("error 503")
    look(visitor, "loading-failed", untranslated=r"pyodide.*\(error 503\)")


def hold_back(visitor, files):
    """Keeps those downloads waiting. Returns what lets them through."""
    visitor.page.route(files, lambda route: None)
    return lambda: visitor.page.unroute(files)


@pytest.mark.in_parts
def test_a_wait_for_a_game_is_never_blank_and_opens_a_dialog_once(guest, look):
    visitor = guest()
    visitor.go()
    visitor.button("Settings").wait_for()
    let_through = hold_back(visitor, re.compile(r"/(table|mahjong|tiar|tichu)-[^/]*\.js"))
    # The settings need nothing of a game that has not been opened.
    visitor.press("Settings")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Skip the opening")
    visitor.press("Close")

    visitor.press("Play Tichu")
    expect(visitor.page.get_by_text("Still opening…")).to_be_visible()
    look(visitor, "still-opening")
    visitor.press("Back to the home screen")
    visitor.page.get_by_role("link", name="Tiar (Tarot Africain)").click()
    for _ in range(2):
        visitor.page.get_by_role("button", name="Rules").last.click()
    let_through()
    visitor.press("Close")
    expect(visitor.page.locator("dialog")).to_have_count(0)


def test_a_table_that_waits_for_its_deal_says_so(guest, look):
    visitor = guest(script=NEVER_DEALT)
    visitor.go()
    visitor.press("Play Tichu")
    expect(visitor.page.locator(".table").get_by_text("Still opening…")).to_be_visible()
    look(visitor, "still-dealing")
    visitor.button("Back to the home screen").click()
    visitor.button("Settings").wait_for()


def test_the_portraits_open_in_sight(guest):
    visitor = guest()
    visitor.page.set_viewport_size({"width": 640, "height": 360})
    visitor.go()
    visitor.press("Settings")
    seat = visitor.page.locator(".seat-settings > button").last
    seat.evaluate("button => button.scrollIntoView({block: 'end'})")
    seat.click()
    expect(visitor.page.locator(".portrait-picker > div")).to_be_in_viewport(ratio=0.99)


def test_a_challenge_is_told_before_its_deal_and_compared_for_good(guest, look):
    sender, friend = guest(names=[""], setups={"tiar": {"level": "easy", "players": 2}}), guest()
    sender.sit("tiar")
    assert sender.play() == "match"
    sender.press("Challenge a friend")
    link = sender.page.get_by_label("Link", exact=True)
    unnamed = link.input_value()
    sender.page.get_by_label("Your name").fill("WOMBAT MAMMOTH")
    expect(link).not_to_have_value(unnamed)
    look(sender, "share")
    friend.page.goto(link.input_value())
    expect(friend.page.locator(".challenge")).to_contain_text("WOMBAT MAMMOTH challenges you")
    look(friend, "challenge")

    friend.play(1)
    friend.press("Menu")
    friend.press("The challenge")
    to_beat = friend.page.locator("dialog .to-beat b").inner_text()
    friend.press("Close")
    assert friend.play() == "match"
    verdict = friend.page.locator(".verdict", has_text="On the same deals").inner_text()
    assert verdict.endswith(f" {to_beat}.")
    friend.press("Done")
    friend.go("history")
    expect(friend.page.locator(".rows")).to_contain_text(verdict)
    for button in ("Replay", "Menu", "Compare the results"):
        friend.press(button)
    expect(friend.page.get_by_role("dialog")).to_contain_text(verdict)


def test_a_moment_is_celebrated_once_and_only_if_it_is_ours(guest, look):
    hands = ["9j", "2r 7j", "3j", "4r 7p"]
    setup = {"hands": hands, "lead": 2, "calls": {"2": "grand"}}
    ending = after("tichu", setup, "2: play 3j; 3: pass", SHORT["tichu"])
    visitor = guest()
    visitor.sit_at(ending)
    select(visitor, "9j")
    visitor.press("Play")
    moment, moving = visitor.page.locator(".moment"), visitor.page.locator(".moment.celebrating")
    for words in ("Victory!", "Grand Tichu made", "Double victory"):
        expect(moving).to_contain_text(words)
    expect(visitor.page.locator("[data-mood=won]")).to_have_count(2)
    look(visitor, "moment")
    visitor.page.reload()
    expect(moment).to_contain_text("Victory!")
    expect(moving).to_have_count(0)

    theirs = {"hands": ["2r 7j", "9j", "4r 7p", "Aj"], "lead": 1}
    visitor = guest()
    moment = visitor.page.locator(".moment")
    visitor.sit_at(after("tichu", theirs, "1: play 9j; 2: pass; 3: play Aj"))
    expect(moment).to_contain_text("Double victory")
    expect(visitor.page.locator(".moment.ours")).to_have_count(0)
    look(visitor, "moment-theirs")


def test_a_made_grand_wears_its_points(guest, look):
    setup = {"hands": ["2j", "9r", "3j 5s", "4r 7p"], "lead": 0, "calls": {"0": "grand"}}
    visitor = guest()
    visitor.sit_at(after("tichu", setup, "0: play 2j; 1: play 9r"))
    visitor.play(onward=False)
    medal = visitor.page.locator(".moment .medal")
    expect(medal).to_have_attribute("data-mark", "+200")
    look(visitor, "moment-grand")
    assert medal.evaluate("medal => medal.offsetWidth <= medal.parentElement.offsetWidth")
