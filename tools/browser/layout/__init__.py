"""Finds what is cut, spilt or covered on a page, at every size of screen and of text."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import CDPSession, Page, ViewportSize

FAULTS = Path(__file__).with_name("faults.js").read_text("utf-8")
PLAIN_WORDS = Path(__file__).with_name("plain-words.js").read_text("utf-8")
# See pseudo-language.js.
PSEUDO = "el-XA"


class Screen(NamedTuple):
    width: int
    height: int
    # As a percentage of the usual size.
    text: int = 100

    @property
    def size(self) -> ViewportSize:
        return {"width": self.width, "height": self.height}


# A phone's are what its browser's bars leave.
SCREENS = [
    Screen(320, 568),
    Screen(360, 560),
    Screen(375, 553),
    Screen(390, 664),
    Screen(750, 340),
    Screen(1440, 900),
    Screen(320, 568, 200),
    Screen(640, 360, 200),
    Screen(1440, 900, 200),
]
# For English in a quick run, where longer languages try the `TIGHT_SCREENS`.
MAIN_SCREENS = [
    Screen(360, 560),
    Screen(390, 664),
    Screen(750, 340),
    Screen(1440, 900),
    Screen(640, 360, 200),
]
# These lie between the others, and are for a thorough run.
MORE_SCREENS = [
    Screen(393, 659),
    Screen(412, 700),
    Screen(390, 844),
    Screen(844, 390),
    Screen(768, 1024),
    Screen(1024, 600),
    Screen(390, 844, 200),
    Screen(640, 360),
]
# Where longer or wider words break a layout first: the least room of each shape.
# A table's text does not grow on these, and a page's does.
TIGHT_SCREENS = [Screen(320, 568, 200), Screen(640, 360)]

_CHOOSE_ELSEWHERE = """(language) => {
  const key = `teahouse:${location.pathname}settings`;
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), version: 3, language });
  dispatchEvent(new StorageEvent("storage", { key }));
  return new Promise((done) => {
    const check = () => (document.documentElement.lang === language ? done() : setTimeout(check));
    check();
  });
}"""


def speak(page: Page, language: str) -> None:
    """Changes the language as another tab would, so that whatever is open stays open."""
    page.evaluate(_CHOOSE_ELSEWHERE, language)


def plain_words_on(page: Page) -> list[str]:
    """The text that does not come from the catalogue. It leaves the page in the pseudo-language."""
    if not page.evaluate("'plainWords' in window"):
        page.evaluate(PLAIN_WORDS)
    speak(page, PSEUDO)
    return list(page.evaluate("new Promise(requestAnimationFrame).then(plainWords)"))


@contextmanager
def in_miniature(page: Page, afterwards: Screen) -> Iterator[CDPSession]:
    """For `faults_on`: the page is laid out in full, but painted small, which halves the work."""
    # Playwright skips a size that it has just set, so this must differ from `afterwards`.
    page.set_viewport_size(SCREENS[0].size)
    session = page.context.new_cdp_session(page)
    yield session
    session.detach()
    page.set_viewport_size(afterwards.size)


def faults_on(page: Page, screen: Screen, miniature: CDPSession | None = None) -> list[str]:
    if miniature:
        small = {"scale": 0.1, "dontSetVisibleSize": True, "deviceScaleFactor": 1, "mobile": False}
        miniature.send("Emulation.setDeviceMetricsOverride", {**screen.size, **small})
    else:
        page.set_viewport_size(screen.size)
    # One call, since each waits for the page to finish drawing.
    resize = f"document.documentElement.style.fontSize = '{screen.text}%';"
    return list(page.evaluate(f"{FAULTS}{resize} layoutFaults({screen.width}, {screen.height})"))
