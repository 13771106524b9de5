"""The site on loopback, in Chromium.

A test gets the page alone, with this process as its engine. One marked `built_site` gets dist/,
with the real Pyodide and the service worker, and pays some seconds for each first visit.
`built_site(service_worker=False)` saves those that go on keeping the site for offline play.
"""

from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tools.browser.brokers import build_with
from tools.browser.chromium import launch
from tools.browser.hosting import Host
from tools.browser.visitor import QUICK, SIZES, Visitor, lend_python, prepare
from visiting import NO_SERVICE_WORKER

expect.set_options(timeout=45_000)

# Optimising Python's WebAssembly takes a second, which a short visit never wins back. So a function
# must first run for about twenty times as long as usual.
LATE_OPTIMISING = "--wasm-tiering-budget=300000000"
# Nor does it win back optimising its JavaScript, or collecting garbage early and in parallel.
LESS_UPKEEP = "--max-opt=1 --min-semi-space-size=16 --single-threaded-gc"
# Painting is half of a page's work, and a page is laid out and pressed in the same way without it.
# The layout test and axe-core skip what cannot be seen, so they show the page while they look.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}"""
# A face's drawing code still runs, but the browser makes no pixels until they are read or copied.
# The page reads a single pixel to have them made early. axe-core reads more, and needs the answer.
NO_PIXELS_OR_SOUND = """{
  const pen = CanvasRenderingContext2D.prototype;
  const { getImageData } = pen;
  pen.getImageData = function (x, y, width, height) {
    if (width * height > 1) return getImageData.call(this, x, y, width, height);
  };
  pen.drawImage = () => {};
  delete window.AudioContext;
}"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, f"--js-flags={LATE_OPTIMISING} {LESS_UPKEEP}")


@pytest.fixture(scope="session")
def page_alone(tmp_path_factory):
    @cache
    def page_alone(one_script):
        folder = tmp_path_factory.mktemp("page")
        build_with([], folder, whole=False, one_script=one_script)
        return folder

    return page_alone


@pytest.fixture
def one_script(request):
    """Whether the page alone comes as one script, which saves a seventh of a test's work."""
    return not (request.node.get_closest_marker("in_parts") or request.config.getoption("thorough"))


@pytest.fixture
def built_site(request):
    return request.node.get_closest_marker("built_site")


@pytest.fixture
def host(page_alone, one_script, built_site):
    host = Host()
    if not built_site:
        host.folders["teahouse"] = page_alone(one_script)
    yield host
    host.stop()


@pytest.fixture
def arrive(browser, host, built_site, pytestconfig):
    """Makes a visitor with a browser of their own, or a second tab `beside` another.

    The test fails if an error is left in `errors`, or if a request or socket leaves loopback.
    """
    visitors, contexts, requests, sockets = [], [], [], []
    is_unpainted = pytestconfig.getoption("unpainted") and not pytestconfig.getoption("pictures")
    keeps_pixels = built_site or pytestconfig.getoption("thorough")

    def arrive(
        size="desktop",
        *,
        beside=None,
        touch=False,
        script="",
        locale="en-US",
        idle_review=False,
        pixels=False,
        **settings,
    ):
        if not beside:
            viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
            contexts.append(browser.new_context(viewport=viewport, has_touch=touch, locale=locale))
            contexts[-1].on("request", lambda request: requests.append(request.url))
            prepare(contexts[-1], QUICK | settings)
            contexts[-1].add_init_script(script or ";")
            if is_unpainted:
                contexts[-1].add_init_script(UNPAINTED)
            if is_unpainted and not (pixels or keeps_pixels):
                contexts[-1].add_init_script(NO_PIXELS_OR_SOUND)
            if built_site and not built_site.kwargs.get("service_worker", True):
                contexts[-1].add_init_script(NO_SERVICE_WORKER)
        context = beside.page.context if beside else contexts[-1]
        visitors.append(Visitor(context.new_page(), host.address))
        visitors[-1].page.on("websocket", lambda socket: sockets.append(socket.url))
        if not built_site:
            lend_python(visitors[-1].page, idle_review=idle_review)
        return visitors[-1]

    yield arrive
    for context in contexts:
        context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
    assert [url for url in requests if not url.removeprefix("blob:").startswith(host.origin)] == []
    assert [url for url in sockets if not url.startswith("ws://127.0.0.1:")] == []


@pytest.fixture
def visitor(arrive):
    return arrive()


@pytest.fixture
def swap_in_easy_bots():
    """At the side game on show. A daily deal's experts would be most of the work."""

    def swap(visitor):
        route = visitor.page.url.split("#/")[1]
        key = f"save:{route.split('/')[-1]}"
        visitor.go()
        visitor.button("Put away").wait_for()
        save = visitor.stored(key)
        visitor.store(key, save | {"levels": [level and "easy" for level in save["levels"]]})
        visitor.sit(route)

    return swap
