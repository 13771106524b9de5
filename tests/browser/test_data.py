"""Backups, stored formats, and bad links and files."""

import base64
import json
import random
import zlib

import pytest
from playwright.sync_api import expect

from playing import SAMPLES
from tools.browser.hosting import DIST
from tools.browser.wander.filing import MANGLINGS
from visiting import actions_in, downloaded, pick_file, record_of, sees

JUNK = [None, True, -1, 1e99, 2.5, "", "x", "__proto__", [], [[]], {}, {"a": 1}]

VERSION_1_GAMES = ["tichu", "mahjong", "tiar"]


def link_of(data):
    raw = data if isinstance(data, bytes) else json.dumps(data).encode()
    return "link/" + base64.urlsafe_b64encode(zlib.compress(raw)).decode().rstrip("=")


def sample(name):
    return json.loads((SAMPLES / name).read_text("utf-8"))


def mangled(data, rng):
    inner = data = json.loads(json.dumps(data))
    while True:
        key = rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
        if not (inner[key] and isinstance(inner[key], dict | list) and rng.random() < 0.85):
            inner[key] = rng.choice(JUNK)
            return data
        inner = inner[key]


def restore(visitor, backup):
    visitor.go("history")
    visitor.go("data")
    pick_file(visitor, "Import a backup", backup if isinstance(backup, str) else json.dumps(backup))
    status = visitor.page.get_by_role("status").first
    expect(status).to_contain_text(".")
    return status.inner_text()


def test_a_version_1_backup_opens_whole_and_exports_again(visitor):
    backup = sample("backup-1.json")
    assert "Settings restored" in restore(visitor, backup)
    exported = json.loads(downloaded(visitor, "Export everything"))
    added = {"version": 3, "portraits": ["fox", "owl", "cat", "panda"], "phrases": True}
    added |= {"autoWin": False, "autoDiscard": False, "claimWindow": 0, "language": "auto"}
    added |= {"plainWords": False, "sorts": {}, "introduced": []}
    assert exported["settings"] == backup["settings"] | added
    assert all(visitor.stored(f"review:{key}") for key in backup["review"])
    for kind in ("save", "game", "result", "aside"):
        records = [
            {key: entry.get("record") for key, entry in whole[kind].items()}
            for whole in (exported, backup)
        ]
        assert records[0] == records[1]
    for game in VERSION_1_GAMES:
        assert record_of(visitor, game) == backup["save"][game]["record"]
        visitor.sit(game)
        assert visitor.play(2) == "nothing"
    visitor.go("statistics")
    sees(visitor, "Matches won")
    visitor.go("history")
    visitor.press("Replay")
    sees(visitor, "Play from here")


def arrive_with(arrive, database):
    """A visitor whose browser holds a sample database."""
    (settings,) = database["localStorage"].values()
    visitor = arrive(**json.loads(settings))
    visitor.go("data")
    for key, value in database["kept"].items():
        visitor.store(key, value)
    return visitor


@pytest.mark.parametrize("game", VERSION_1_GAMES)
@pytest.mark.thorough("tichu", "mahjong")
def test_a_match_from_version_1_is_played_to_its_end(arrive, game):
    database = sample("database-1.json")
    save = database["kept"][f"save:{game}"]
    visitor = arrive_with(arrive, database)
    visitor.sit(game)
    sees(visitor, "Pu-erh")
    assert visitor.play() == "match"
    assert visitor.stored(f"result:{save['id']}")["outcome"] in ("won", "lost", "tied")
    before, after = actions_in(save["record"]), actions_in(record_of(visitor, game))
    assert after[: len(before)] == before
    assert actions_in(visitor.stored(f"game:{save['id']}")["record"]) == after


def test_the_rest_of_a_version_1_database_opens(arrive):
    database = sample("database-1.json")
    visitor = arrive_with(arrive, database)
    for slot in ("tiar/daily-tiar-2026-12-25", "tichu/d2qvcevvk9"):
        visitor.go()
        expect(visitor.page.locator(".rows li")).to_have_count(2)
        visitor.sit(slot)
        assert visitor.play(2) == "nothing"
    visitor.sit("tichu/daily-tichu-2026-12-25")
    sees(visitor, "The expert did better")
    visitor.go("history")
    expect(visitor.page.get_by_text("Lost 75 : 225")).to_have_count(2)
    visitor.sit(database["challenge"])
    sees(visitor, "You are level")
    visitor.go("replay/imported-104tzlbvar2")
    expect(visitor.page.get_by_label("Seat", exact=True)).to_contain_text("Süd")
    visitor.go("replay/~tiar/0/review")
    # The released review shows only until the new one is made, so every frame is looked at.
    visitor.page.wait_for_function("() => document.body.textContent.includes('0.65 ± 0.06 score')")
    sees(visitor, "clear mistake")
    visitor.go("data")
    sees(visitor, 'Set aside because its "kind" is damaged.')
    assert sum(key.startswith("aside:") for key in visitor.stored()) == 1


def test_a_save_with_a_bad_setup_does_not_break_the_home_screen(visitor):
    backup = sample("backup-1.json")
    backup["save"]["tichu"]["setup"] = {"level": 5}
    assert "Damaged parts set aside: 1." in restore(visitor, backup)
    visitor.store("save:tichu", backup["save"]["tichu"])
    visitor.go()
    sees(visitor, 'A saved game of Tichu could not be opened: its "setup" is damaged.')
    expect(visitor.button("Play Tichu")).to_be_visible()
    expect(visitor.button("Resume Tiar")).to_be_visible()


def test_options_are_kept_only_by_start(visitor):
    card = visitor.page.locator(".game-hero")
    easy = visitor.page.get_by_role("radio", name="Easy")
    visitor.go("tiar/about")
    card.get_by_role("button", name="Options").press("Enter")
    easy.press("Space")
    expect(easy).to_be_checked()
    expect(visitor.page.get_by_role("radio", name="Random")).to_have_count(0)
    visitor.press("Close")
    expect(card).to_contain_text("Medium")
    card.get_by_role("button", name="Options").press("Enter")
    expect(easy).not_to_be_checked()
    easy.press("Space")
    visitor.press("Start")
    visitor.seated()
    visitor.go("tiar/about")
    card.get_by_role("button", name="New game").press("Enter")
    expect(easy).to_be_checked()


def test_each_link_to_a_game_opens_from_its_own_seat(visitor):
    record = (SAMPLES / "record-1-tichu.json").read_text("utf-8")
    link = {"version": 1, "kind": "replay", "record": record, "round": 0, "names": [*"ABCD"]}
    for seat, name in ((0, "A"), (2, "C")):
        visitor.go(link_of(link | {"seat": seat}))
        expect(visitor.page.get_by_label("Seat", exact=True)).to_have_value(name)


@pytest.mark.parametrize("name", ["links-1.json", "links-2.json", "links-3.json"])
def test_links_of_each_version_open(visitor, name):
    links = sample(name)
    visitor.go(links["replay"])
    sees(visitor, "Play from here")
    visitor.go(links["challenge"])
    visitor.press("Deal me in")
    visitor.button("Undo").wait_for()


def test_bad_links_get_a_message(visitor):
    links = sample("links-1.json")
    for route, cause in (
        (links["replay"][:-40], "cut short"),
        (link_of(b" " * 100_000_000), "more than the limit of 1 MB"),
        (link_of(b"[" * 5000 + b"]" * 5000), "nested too deeply"),
        (link_of({"version": 3, "kind": "puzzle"}), "newer version"),
        ("link/" + "A" * 200_001, "too long"),
    ):
        visitor.go(route)
        expect(visitor.page.get_by_role("alert")).to_contain_text(cause)


@pytest.mark.built_site(service_worker=False)
def test_mangled_links_open_or_are_refused_clearly(visitor):
    rng = random.Random(1)
    for link in [*sample("links-1.json").values()] * 15:
        data = json.loads(zlib.decompress(base64.urlsafe_b64decode(link[5:] + "==")))
        address = rng.choice(MANGLINGS)(f"{visitor.address}#/{link_of(mangled(data, rng))}")
        visitor.go("data")
        visitor.button("Export everything").wait_for()
        if rng.random() < 0.5:
            visitor.page.goto(address)
        else:
            visitor.go("history")
            visitor.page.get_by_label("Paste a record or a log").fill(address)
            visitor.press("Open")
        outcome = visitor.page.locator(
            ".actions.cells, .actions > button, .scrubber, [role=alert]:visible"
        ).first
        outcome.wait_for()
        if outcome.get_attribute("role"):
            assert outcome.inner_text().startswith(("This link", "The record", "Line", "Round"))
            assert "cut short" not in outcome.inner_text()


@pytest.mark.parametrize("count", [10, 40])
@pytest.mark.thorough("40")
def test_mangled_backups_are_imported_or_refused_clearly(visitor, count):
    rng, backup = random.Random(2), sample("backup-1.json")
    for number in range(count):
        # New ids, so that each is really written.
        fresh = {kind: {f"{k}{number}": v for k, v in backup[kind].items()} for kind in ("result",)}
        said = restore(visitor, mangled(backup | fresh, rng))
        assert said.startswith(("Settings restored", "This backup", "This file", "This is not a"))
        for route, text in (("", "Daily deal"), ("statistics", "Tiar"), ("history", "Your games")):
            visitor.go(route)
            sees(visitor, text)
            assert visitor.page.get_by_text("That did not open").count() == 0
    assert "not valid JSON" in restore(visitor, json.dumps(backup)[:-9])


def test_games_are_carried_from_safari_to_the_home_screen(arrive):
    fake = "Object.defineProperty(navigator, 'standalone', {{ value: {} }})"
    tab = arrive("small", touch=True, script=fake.format("false"))
    tab.go()
    sees(tab, "Add to Home Screen, and play there")
    tab.sit("tiar")
    tab.await_turn()
    tab.go()
    backup = downloaded(tab, "Export everything")

    app = arrive("small", touch=True, script=fake.format("true"))
    app.go()
    pick_file(app, "Import a backup", backup.encode("utf-16"))
    app.button("Resume Tiar").wait_for()
    assert record_of(app, "tiar") == record_of(tab, "tiar")
    expect(app.page.locator(".advice")).to_have_count(0)


@pytest.mark.built_site
def test_two_copies_on_one_host_share_nothing_and_no_deal_repeats(arrive, host):
    host.folders["fork"] = DIST
    first = arrive()
    second = arrive(beside=first)
    second.address = f"{host.origin}/fork/"
    first.sit("tichu")
    second.go()
    second.button("Play Tichu").wait_for()
    assert second.stored() == []
    deals = set()
    for _ in range(3):
        first.press("Menu")
        first.press("New game")
        first.press("Start")
        first.page.wait_for_timeout(600)
        first.page.reload()
        first.seated()
        deals.add(str(json.loads(record_of(first, "tichu"))["rounds"][0]["deal"]))
    assert len(deals) == 3


@pytest.mark.built_site
def test_the_page_cannot_reach_another_origin(visitor, host):
    visitor.go()
    elsewhere = host.address.replace("127.0.0.1", "localhost") + "elsewhere"
    script = "url => fetch(url, { mode: 'no-cors' }).then(() => 'reached', () => 'refused')"
    assert visitor.page.evaluate(script, elsewhere) == "refused"
    assert "Content Security Policy" in visitor.errors[0]
    assert not any("elsewhere" in path for path in host.requests)
    visitor.errors.clear()
