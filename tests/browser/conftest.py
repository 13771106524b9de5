"""The built site on loopback, in Chromium, with the real Pyodide."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tools.browser.chromium import chromium_path
from tools.browser.hosting import Host
from tools.browser.visitor import QUICK, SIZES, Visitor, prepare

expect.set_options(timeout=45_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(playwright))


@pytest.fixture
def host():
    host = Host()
    yield host
    host.stop()


@pytest.fixture
def arrive(browser, host):
    """Makes a visitor with a browser of their own, or a second tab `beside` another.

    The test fails if an error is left in `errors`, or if a request goes to another host.
    """
    visitors, contexts, requests = [], [], []

    def arrive(size="desktop", *, beside=None, touch=False, script="", **settings):
        if not beside:
            viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
            contexts.append(browser.new_context(viewport=viewport, has_touch=touch))
            contexts[-1].on("request", lambda request: requests.append(request.url))
            prepare(contexts[-1], QUICK | settings)
            contexts[-1].add_init_script(script or ";")
        context = beside.page.context if beside else contexts[-1]
        visitors.append(Visitor(context.new_page(), host.address))
        return visitors[-1]

    yield arrive
    for context in contexts:
        context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
    assert [url for url in requests if not url.removeprefix("blob:").startswith(host.origin)] == []


@pytest.fixture
def visitor(arrive):
    return arrive()


@pytest.fixture
def swap_in_easy_bots():
    """At the side game on show. A daily deal's experts think in full at any speed."""

    def swap(visitor):
        route = visitor.page.url.split("#/")[1]
        key = f"save:{route.split('/')[-1]}"
        visitor.go()
        visitor.button("Put away").wait_for()
        save = visitor.stored(key)
        visitor.store(key, save | {"levels": [level and "easy" for level in save["levels"]]})
        visitor.sit(route)

    return swap
