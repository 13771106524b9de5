"""The language follows the browser, and can be changed at any moment."""

import re

import pytest
from playwright.sync_api import expect

from visiting import audit, await_offline, piece, record_of, sees, select, tichu_ending


def speaks(visitor, language):
    expect(visitor.page.locator("html")).to_have_attribute("lang", language)


def pick(visitor, name):
    visitor.page.get_by_role("radio", name=name).check()


def test_it_follows_the_browser_until_one_is_chosen(arrive):
    visitor = arrive("small", locale="de-CH")
    visitor.go()
    speaks(visitor, "de")
    visitor.press("Sprache")
    audit(visitor)
    pick(visitor, "Français")
    expect(visitor.page.get_by_role("dialog", name="Langue")).to_be_visible()
    visitor.page.reload()
    visitor.press("Langue")
    speaks(visitor, "fr")
    visitor.page.get_by_role("radio").first.check()
    speaks(visitor, "de")

    stranger = arrive(locale="pt-BR")
    stranger.go()
    stranger.button("Settings").wait_for()
    speaks(stranger, "en")


def test_a_change_in_mid_trick_keeps_the_trick_the_selection_and_the_hint(visitor):
    page = visitor.page
    visitor.sit_at(tichu_ending("Drg 9j 2j", "3: play 4r", lead=3))
    visitor.press("Hint")
    page.locator(".prompt .hint").wait_for()
    chosen = page.locator(".piece[aria-pressed=true]").get_attribute("data-piece")
    before = record_of(visitor, "tichu")
    visitor.press("Menu")
    visitor.press("Settings")
    pick(visitor, "Deutsch")
    visitor.press("Schließen")

    expect(page.locator(".prompt .hint")).to_contain_text("Spiele")
    expect(piece(visitor, "Drg")).to_have_accessible_name(re.compile("^Drache, Gruppe"))
    expect(piece(visitor, chosen)).to_have_attribute("aria-pressed", "true")
    assert record_of(visitor, "tichu") == before
    select(visitor, f"{chosen} Drg")
    visitor.press("Spielen")
    expect(page.get_by_role("log")).to_contain_text("Du spielst den Drachen.")


@pytest.mark.in_parts
def test_a_language_that_does_not_arrive_says_so_in_the_one_before(arrive, host):
    host.lacks = lambda path: "/common-" in path
    visitor = arrive(locale="ko-KR")
    visitor.go()
    sees(visitor, "A part of Teahouse could not be downloaded")
    speaks(visitor, "en")
    host.lacks = lambda path: False
    visitor.press("Reload")
    speaks(visitor, "ko")
    visitor.errors.clear()


@pytest.mark.built_site
def test_a_language_that_was_never_used_works_offline(visitor, host):
    await_offline(visitor)
    host.stop()
    visitor.page.reload()
    visitor.press("Language")
    pick(visitor, "日本語")
    speaks(visitor, "ja")
    visitor.go("riichi/lessons")
    visitor.page.reload()
    expect(visitor.page.locator(".chapters").first).to_contain_text(re.compile("立直|リーチ"))


@pytest.mark.built_site
def test_a_start_that_fails_is_explained_in_the_readers_language(arrive):
    old = "delete window.CompressionStream"
    for visitor in (arrive(script=old, locale="de-DE"), arrive(script=old, language="de")):
        visitor.go()
        sees(visitor, "Dieser Browser ist zu alt")
        speaks(visitor, "de")
