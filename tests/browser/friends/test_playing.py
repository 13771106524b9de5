"""Matches between separate browsers, through real brokers."""

import json
import re
import zlib

import pytest
from playwright.sync_api import expect

from playing import after
from teahouse import Table
from tools.browser.brokers import Weather
from tools.browser.friends import hosted_table, plant, play_together, start, stored_of_kind
from tools.browser.layout import speak
from visiting import actions_in, piece, sees, select

STORM = Weather(drop=0.1, double=0.3, delay=5, jitter=60)
# A host who has just connected begins a message with this, to ask everyone to speak.
GREETING = bytes(12)
# As a browser treats a tab that has long been hidden. Playwright's own tabs never are.
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  Object.defineProperty(document, "visibilityState", { value: "hidden" });
  window.requestAnimationFrame = () => 0;
  for (const name of ["setTimeout", "setInterval"]) {
    const plain = window[name];
    window[name] = (job, time) => plain(job, Math.max(time ?? 0, 60_000));
  }
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def eventually(visitor, holds):
    for _ in range(600):
        if holds():
            return
        visitor.page.wait_for_timeout(50)
    raise AssertionError("It never came about")


def hand_of(visitor):
    return visitor.page.locator(".piece").evaluate_all("all => all.map(one => one.dataset.piece)")


def rounds_in(record):
    return json.loads(record)["rounds"]


def tiar_with_the_guest_to_bid(**options):
    """Two bots follow, and then the host."""
    tables = (Table.new("tiar", seed=seed, options=options) for seed in range(50))
    return next(table for table in tables if table.waiting() == [1])


def finish(people):
    """Plays to the end, which all must have in their histories as the host's table has it."""
    assert play_together(*people) == ["match"] * len(people)
    table, seats, totals = hosted_table(people[0]), set(), set()
    for person in people:
        eventually(person, lambda p=person: any(r["finished"] for r in stored_of_kind(p, "result")))
        (game,), (result,) = stored_of_kind(person, "game"), stored_of_kind(person, "result")
        assert rounds_in(game["record"]) == rounds_in(table.dumps())
        assert result["kind"] == "friends"
        assert (result["outcome"] != "lost") == (game["own"] in table.winners())
        seats.add(game["own"])
        totals.add(tuple(sorted(result["totals"])))
    assert (len(seats), len(totals)) == (len(people), 1)
    return table


def assert_unreadable(traffic, *secrets):
    """What is only packed or padded could be packed further, and what is encrypted cannot."""
    # A hand of Taisen can be won on its first discard.
    assert len(traffic.messages) > 5
    recording = b"".join(topic.encode() + payload for topic, payload in traffic.messages)
    assert [secret for secret in secrets if secret.encode() in recording] == []
    for _, payload in traffic.messages:
        sealed = payload.removeprefix(GREETING)
        assert len(zlib.compress(sealed)) > len(sealed)


@pytest.mark.parametrize("game", ["tichu", "mahjong", "riichi"])
@pytest.mark.thorough("tichu", "riichi")
def test_a_whole_match_that_the_brokers_cannot_read_and_a_rematch(party, brokers, game):
    people = host, guest = party(game)
    start(*people)
    table = finish(people)
    hands = [deal for deal in rounds_in(table.dumps())[0]["deal"].values() if type(deal) is list]
    assert hands
    cards = [cards[:8] for deal in hands for cards in deal if len(str(cards)) >= 8]
    plays = [action[3:] for action in actions_in(table.dumps()) if len(action) >= 10]
    code = guest.page.url.split("/")[-1]
    for broker in brokers:
        names = ("Hortensia", "Gwendolyn", '"hand"', game, code[2:20])
        assert_unreadable(broker.take_traffic(), *names, *cards, *plays)

    table_address = guest.page.url
    guest.page.get_by_text(re.compile("^Review this")).click()
    guest.page.wait_for_url("**/review")
    guest.page.locator(f"a[href='#{table_address.split('#')[1]}']").first.click()
    for person in people:
        person.press("Rematch")
    eventually(host, lambda: not hosted_table(host).results())
    expect(guest.button("Rematch")).to_have_count(0)


@pytest.mark.built_site
def test_a_whole_match_of_tiar_in_pyodide_through_reloads(party):
    people = host, guest = party("tiar")
    # Shorter than the lobby offers.
    plant(host, tiar_with_the_guest_to_bid(pile=2))
    guest.play(1)
    eventually(host, lambda: hosted_table(host).waiting() == [0])
    before = hosted_table(host).dumps()
    guest.page.reload()
    host.go()
    host.button("Resume").wait_for()
    host.page.reload()
    host.page.locator(".open-tables").get_by_role("link", name="Resume").click()
    for seat, person in enumerate(people):
        hand = set(Table.loads(before).view(seat)["hand"])
        eventually(person, lambda p=person, hand=hand: set(hand_of(p)) == hand)
    assert hosted_table(host).dumps() == before
    assert actions_in(finish(people).dumps())[: len(actions_in(before))] == actions_in(before)


def test_four_people_play_a_round_with_a_bomb_out_of_turn(party):
    # By seat. The first guest is the host's partner.
    host, partner, second, bomber = people = party("tichu", 4)
    hands = ["Mah 2j 5j Tj Drg", "Dog 4j Jj Kj Phx", "3p 7p Qp Kr Ar", "9j 9s 9p 9r 6p Qr"]
    plant(host, after("tichu", {"hands": hands, "lead": 0}, options={"rounds": 1}))
    select(host, "2j")
    host.press("Play")
    # Each reads the table in their own language.
    speak(partner.page, "de")
    sees(partner, "eine 2")
    sees(second, "Beat a 2")
    speak(partner.page, "en")
    bomber.press("Bomb")
    bomber.press("Play")
    expect(piece(bomber, "9j")).to_have_count(0)
    expect(second.page.get_by_text("Beat a 2")).to_have_count(0)
    first, bomb, *_ = actions_in(finish(people).dumps())
    assert (first, sorted(bomb.split())) == ("0: play 2j", ["3:", "9j", "9p", "9r", "9s", "play"])
    assert stored_of_kind(partner, "game")[0]["own"] == 2


def test_play_survives_dead_brokers_and_messages_lost_doubled_and_reordered(party, brokers):
    people = host, *_ = party("tichu", 3)
    for broker in brokers:
        broker.set_weather(STORM)
    hands = ["Mah 2j 5j 8s Tj Ks Drg", "Dog 3s 6j 8j Jj Kj Phx", "2p 4r 7p 9r Tp Qp Ar"]
    setup = {"hands": [*hands, "3r 4p 6p 9j Jp Qr As"], "lead": 0}
    plant(host, after("tichu", setup, options={"rounds": 1}))

    def moves():
        return len(actions_in(hosted_table(host).dumps()))

    def play_until(count):
        while moves() < count:
            for person in people:
                person.page.evaluate("nextPress()?.click()")

    play_until(4)
    brokers[0].kill()
    play_until(moves() + 4)
    brokers[1].kill()
    for person in people:
        sees(person, "No relay")
    # Whatever is pressed meanwhile must be neither lost nor carried out twice.
    for person in people * 6:
        person.page.evaluate("nextPress()?.click()")
        person.page.wait_for_timeout(50)
    assert not hosted_table(host).results()
    brokers[0].start()
    finish(people)
    for person in people:
        # An open page would go on trying the broker that is still dead.
        person.page.close()
        person.errors[:] = [error for error in person.errors if "WebSocket" not in error]


def test_a_hidden_host_keeps_the_bots_moving(party):
    host, guest = party("tiar")
    plant(host, tiar_with_the_guest_to_bid(), pace="quick")
    guest.await_turn()
    host.page.locator(".piece").first.wait_for()
    host.page.evaluate(HIDE)
    guest.play(1)
    eventually(guest, lambda: hosted_table(host).waiting() == [0])
    assert [action[0] for action in actions_in(hosted_table(host).dumps())] == ["1", "2", "3"]
