"""The crowded moments of a table of friends."""

import pytest
from playwright.sync_api import expect

from playing import after
from relaying import brokers, lasting_brokers, relayed_site  # noqa: F401
from tools.browser.friends import gather
from visiting import sees

NAMES = ["Maximilianilla", "WOMBAT MAMMOTH", "Wilhelmmmmmina", "Anne-Charlotte"]
KEEP_BUBBLES = """() => document.styleSheets[0].insertRule(
  ".table .bubble { animation: none; visibility: visible }", document.styleSheets[0].cssRules.length
)"""
TICHU_HANDS = [
    "Mah Dog 2j 3s 4p 5r 6j 7s 8p 9r Tj Qs Phx Drg",
    "2s 3p 4r 5j 6s 7p 8r 9j Ts Jp Qr Kj Ks Aj",
    "2p 3r 4j 5s 6p 7r 8j 9s Tp Jr Qj Kp As Ap",
    "2r 3j 4s 5p 6r 7j 8s 9p Tr Jj Js Qp Kr Ar",
]
MAHJONG_HANDS = [
    "5m 6m 7m 9m 2p 3p 7p 2s 5s 7s 8s 6z 6z",
    "1m 1m 2m 2m 3m 3m 1p 1p 9p 9p 1z 1z 2z 6z",
    "4m 4m 8m 8m 4p 4p 5p 5p 1s 1s 3z 3z 2z",
    "6p 6p 8p 8p 3s 3s 4s 4s 9s 9s 4z 7z 6s",
]


@pytest.fixture
def company(request, arrive):
    """Seats a host at 0 and a guest at `here`. A bot stands in at `replaced`, and the last seat's
    person is offline. Returns the two who are there."""
    request.getfixturevalue("brokers")

    def company(table, *, here, replaced):
        game = table.view(0)["game"]
        host, guest = arrive(mahjongAid=True), arrive()
        gather(game, host, {NAMES[here]: guest})
        (key,) = (key for key in host.stored() if key.startswith("table:"))
        hosted = host.stored_as_json(key)["hosted"]
        members = [chair["member"] for chair in hosted["chairs"] if chair["member"]]
        present = dict(zip((0, here), members, strict=True))
        for seat, chair in enumerate(hosted["chairs"]):
            absent = {**chair["bot"], "key": f"absent{seat}", "done": 0}
            doing = {"name": NAMES[seat], "standIn": seat == replaced}
            chair["member"] = present.get(seat, absent) | doing
        progress = {"record": table.dumps(), "round": 0, "marks": [], "undos": 0}
        hosted["match"] = {"id": "set", "salt": 1, "progress": progress}
        hosted["rules"] |= {"aid": True, "window": 5}
        host.amend(key, {"hosted": hosted})
        host.page.reload()
        for person in (host, guest):
            person.seated()
            person.page.evaluate(KEEP_BUBBLES)
        return host, guest

    return company


def say(person, words):
    person.press("Say something")
    person.press(words)


def talk(host, guest):
    for person in (host, guest):
        say(person, "Well played!")
    host.page.locator(".bubble").nth(1).wait_for()


def test_tichu(company, look):
    calls = {"1": "grand", "2": "grand", "3": "tichu"}
    setup = {"hands": TICHU_HANDS, "scores": [-1250, 1895], "calls": calls, "lead": 0}
    steps = "0: play 3s 4p 5r 6j 7s 8p 9r; 1: pass"
    host, guest = company(after("tichu", setup, steps, {"target": 2000}), here=3, replaced=1)
    guest.press("Wait")
    talk(host, guest)
    sees(host, "Wilhelmmmmmina is offline")
    look(host, "friends-tichu-offline")
    host.page.keyboard.press("o")
    look(host, "friends-players")
    host.page.keyboard.press("Escape")
    guest.press("Say something")
    look(guest, "friends-phrases")
    guest.page.keyboard.press("Escape")
    host.page.close()
    sees(guest, "The host is out of reach")
    look(guest, "friends-tichu-no-host")
    guest.page.keyboard.press("o")
    hosts_row = guest.page.get_by_role("dialog").get_by_role("group", name=NAMES[0])
    expect(hosts_row).to_contain_text("Host · Offline")
    expect(guest.page.get_by_role("dialog")).not_to_contain_text("Online")


def test_a_claim_window(company, look):
    setup = {"hands": MAHJONG_HANDS, "dealer": 1, "wall": "9m 2s 7z"}
    table = after("mahjong", setup, "1: discard 6z")
    host, guest = company(table, here=1, replaced=3)
    guest.press("Wait")
    talk(host, guest)
    sees(host, "Claim it in time, or you pass")
    expect(host.page.locator(".window-bar")).to_have_count(1)
    look(host, "friends-mahjong-window")
    # A look at every screen can outlast the Wait, which then ends by itself.
    guest.button("Go on").evaluate_all("(found) => found.forEach((button) => button.click())")
    sees(host, "Waiting: Wilhelmmmmmina is offline")
    look(host, "friends-mahjong-missed")


def test_a_window_that_outlasts_its_bar(company, brokers, look):  # noqa: F811
    two_chows, dealers, eights, others = MAHJONG_HANDS
    hands = [two_chows, dealers.removesuffix(" 6z"), others, eights]
    setup = {"hands": hands, "dealer": 3, "wall": "7z 9m 2s"}
    table = after("riichi", setup, "3: discard 8m")
    host, guest = company(table, here=3, replaced=1)
    guest.press("Wait")
    host.press("Players")
    host.page.get_by_role("dialog").get_by_role("button", name="Hand to a bot").first.click()
    host.page.keyboard.press("Escape")
    # Which of the two is asked next, and until that is answered the window stays open.
    host.page.get_by_role("button", name="Chi", exact=True).press("Enter")
    guest.press("Go on")
    for person in (host, guest):
        sees(person, "The table is waiting…")
    look(host, "friends-riichi-overdue")
    for broker in brokers:
        broker.kill()
    for person in (host, guest):
        sees(person, "The match waits")
        look(person, f"friends-no-relay-{'host' if person is host else 'guest'}")
    for person in (host, guest):
        person.page.close()
        person.errors[:] = [error for error in person.errors if "WebSocket" not in error]


@pytest.mark.thorough
def test_a_riichi_window(company, look):
    hands = [
        "7m 8m 9m 4p 0p 6p 3s 4s 5s 6s 7s 4z 4z",
        *(" ".join(hand.split()[:13]) for hand in MAHJONG_HANDS[1:]),
    ]
    table = after("riichi", {"hands": hands, "dealer": 1, "wall": "4z 9m 2s"}, "1: discard 4z")
    host, guest = company(table, here=1, replaced=3)
    guest.press("Wait")
    talk(host, guest)
    sees(host, "Tsumo only")
    look(host, "friends-riichi-window")


def test_why_not_is_about_the_moment_at_which_the_drawer_was_opened(company):
    hands = [" ".join(hand.split()[:13]) for hand in MAHJONG_HANDS]
    table = after("riichi", {"hands": hands, "dealer": 1, "wall": "5z 9m 2s"})
    host, guest = company(table, here=1, replaced=3)
    host.press("Switches")
    guest.play(2)
    sees(host, "is offline")
    host.press("Pon")
    expect(host.page.locator(".prompt .refusal")).to_have_text("There is no discard to answer")
    host.page.keyboard.press("Escape")
    assert "needs two tiles" in host.why("Pon")


def test_tiar(company, look):
    hands = ["Fool 3 12 17 20", "21 19 18 16 15", "14 13 11 10 2", "1 4 5 6 7"]
    steps = "1: bid 0; 2: bid 5; 3: bid 5; 0: bid 5; 1: play 21; 2: play 14"
    table = after("tiar", {"hands": hands, "dealer": 0}, steps, {"players": 4})
    host, guest = company(table, here=2, replaced=1)
    talk(host, guest)
    look(host, "friends-tiar-offline")
    host.page.keyboard.press("o")
    host.page.get_by_role("dialog").get_by_role("button", name="Hand to a bot").first.click()
    guest.button("Take my seat back").wait_for()
    look(guest, "friends-tiar-stand-in")
    host.page.keyboard.press("Escape")
    host.press("Hand to a bot (Anne-Charlotte’s seat)")
    guest.press("Take my seat back")
    for person in (host, guest):
        person.page.evaluate("() => { playOn(false) }")
    guest.press("Next hand")
    sees(host, "dealt within 30 seconds")
    guest.press("Score sheet")
    look(host, "friends-tiar-ready")
    host.play(1)
    sees(guest, "The next hand has been dealt")
    look(guest, "friends-tiar-late-sheet")
    guest.press("Show all hands")
    guest.page.get_by_role("dialog", name="All hands").wait_for()
    guest.page.keyboard.press("Escape")
    guest.press("Next hand")
    expect(guest.page.get_by_role("dialog")).to_have_count(0)
