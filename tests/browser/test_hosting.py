"""Hosts and devices: failed downloads, cleared caches, new releases, old browsers and iPads."""

import base64
import hashlib
import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from tools.bench.start import files_before_deal, gzipped_megabytes
from tools.browser.hosting import DIST
from visiting import (
    NO_SERVICE_WORKER,
    actions_in,
    await_choice,
    await_offline,
    record_of,
    saved_table,
    sees,
)

pytestmark = pytest.mark.built_site

IPAD = """Object.defineProperties(navigator, {
  userAgent: { value: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Safari/605.1.15" },
  maxTouchPoints: { get: () => Number(sessionStorage.touchPoints ?? 5) },
})"""
CACHED = """async (kind) => {
  const names = (await caches.keys()).filter((name) => name.includes(kind));
  const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return keys.flat().map((request) => request.url).sort();
}"""
CLEAR_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
UNTIL_INSTALL_ENDS = """async () => {
  while ((await navigator.serviceWorker.getRegistration())?.installing)
    await new Promise((resolve) => setTimeout(resolve, 50));
}"""
RETURN_TO_TAB = "document.dispatchEvent(new Event('visibilitychange'))"
# Each kind of file, and what is said when it does not arrive.
FILES = {
    r"/main-.*\.js": "its script could not be downloaded",
    r"/chunk-.*\.js": "its script could not be downloaded",
    r"\.css": "its stylesheet could not be downloaded",
    r"/table-.*\.js": "A part of Teahouse could not be downloaded",
    r"/tichu-\w+\.js": "A part of Teahouse could not be downloaded",
    r"/tichu-\w+\.zip": "A part of Teahouse could not be downloaded",
    r"/core\.js": "PyScript could not be downloaded",
    r"/core-.*\.js": "PyScript could not be downloaded",
    r"/pyodide\.mjs": "pyodide.mjs could not be downloaded",
    r"\.asm\.mjs": "pyodide.asm.mjs could not be downloaded",
    r"lock\.json": "pyodide-lock.json (was cut off|could not be downloaded)",
    r"stdlib\.zip": "python_stdlib.zip (was cut off|could not be downloaded)",
    r"\.wasm": "pyodide.asm.wasm (was cut off|could not be downloaded)",
    r"\.whl": r"\.whl (was cut off|could not be downloaded)",
}


def hash_of(file):
    return base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()


def release_in(folder, name, first_line=""):
    """Another release, whose main script has that name and begins with that line."""
    release = shutil.copytree(DIST, folder / name)
    (script,) = (release / "assets").glob("main*.js")
    old_hash, renamed = hash_of(script), script.rename(script.with_name(name))
    renamed.write_bytes(first_line.encode() + renamed.read_bytes())
    for file in (release / "index.html", release / "sw.js"):
        text = file.read_text("utf-8").replace(script.name, name)
        text = text.replace(old_hash, hash_of(renamed))
        file.write_text(text.replace('revision:"', f'revision:"{name}'), "utf-8")
    return release


def running(visitor):
    return visitor.page.locator("script[type=module]").first.get_attribute("src").split("/")[-1]


def update(visitor):
    sees(visitor, "A new version of Teahouse is ready")
    with visitor.page.expect_navigation():
        visitor.press("Update")


def try_again(visitor):
    with visitor.page.expect_navigation():
        visitor.press("Try again")


def test_the_first_tichu_deal_is_a_small_download_with_nothing_of_other_games(visitor, host):
    files = files_before_deal(visitor, host, "tichu")
    # The partner needs these for its first answer, a moment later.
    (weights,) = DIST.glob("assets/tichu-policy-*")
    assert gzipped_megabytes([*files, *{weights}.difference(files)]) <= 5.3
    names = " ".join(file.name for file in files)
    assert not re.search("mahjong|riichi|tiar|tiles|wenkai|coach|sw.js", names)
    scripts = "".join(file.read_text("utf-8") for file in files if file.suffix == ".js")
    assert "tichu-suited-card" in scripts
    assert not re.search("(tiar|mahjong|riichi)-standing-unit", scripts)
    assert len(re.findall("ui-sentence-gap =", scripts)) == 1, "Another language was fetched"


def test_the_scoring_package_is_fetched_with_riichi_and_not_with_taisen(arrive, host):
    (package,) = DIST.glob("assets/mahjong-*.whl")
    visitor = arrive(script=NO_SERVICE_WORKER)
    visitor.sit("mahjong")
    assert visitor.play(2) == "nothing"
    assert not re.search(f"riichi|{package.name}", " ".join(host.requests))
    visitor.sit("riichi")
    assert sum(path.endswith(package.name) for path in host.requests) == 1


def test_weights_that_do_not_arrive_hold_the_bots_and_harm_no_save(arrive, host):
    visitor = arrive(script=NO_SERVICE_WORKER)
    host.cuts = lambda path: "tichu-policy" in path
    visitor.go("tichu")
    sees(visitor, "A part of Teahouse could not be downloaded")
    # The partner is the expert, and nobody has answered in its place.
    assert 2 in saved_table(visitor, "tichu").waiting()
    host.cuts = lambda path: False
    visitor.press("Try again")
    await_choice(visitor, "tichu")
    before = actions_in(record_of(visitor, "tichu"))
    assert any(action.startswith("2:") for action in before)

    host.lacks = lambda path: path.endswith(".zip") and "tichu" in path
    visitor.page.reload()
    sees(visitor, "Your games are safe")
    host.lacks = lambda path: False
    try_again(visitor)
    visitor.seated()
    assert actions_in(record_of(visitor, "tichu"))[: len(before)] == before
    assert len(visitor.page.workers) == 1
    visitor.errors.clear()


@pytest.mark.parametrize("trouble", ["cuts", "lacks"])
@pytest.mark.thorough("lacks")
def test_a_file_that_is_cut_off_or_missing_is_named_and_tried_again(arrive, host, trouble):
    visitor = arrive(script=NO_SERVICE_WORKER)
    host.lacks = lambda path: path.endswith(".js")
    visitor.go("tichu")
    host.lacks = lambda path: False
    for pattern, cause in FILES.items():
        setattr(host, trouble, re.compile(f"{pattern}$").search)
        try_again(visitor)
        alert = visitor.page.get_by_role("alert")
        expect(alert).to_contain_text(re.compile(cause), use_inner_text=True)
    setattr(host, trouble, lambda path: False)
    host.types[".wasm"] = "application/octet-stream"
    try_again(visitor)
    visitor.seated()
    visitor.errors.clear()
    assert visitor.play(3) == "nothing"


def test_a_failure_that_comes_before_the_page_is_told_alone_and_in_its_language(arrive, host):
    visitor = arrive(script=NO_SERVICE_WORKER, locale="de-DE")
    page = visitor.page
    visitor.go("tiar")
    while not page.evaluate(CACHED, "snapshot"):
        page.wait_for_timeout(100)

    def lacks(path):
        if "/main-" in path:
            time.sleep(2)
        return path.endswith(".asm.mjs")

    host.lacks = lacks
    page.reload()
    sees(visitor, "pyodide.asm.mjs ließ sich nicht laden")
    # The snapshot could not be restored, but it is not damaged.
    expect(page.locator(".notice")).to_have_count(0)
    visitor.errors.clear()


def test_a_browser_without_webassembly_is_told_in_its_language(arrive):
    visitor = arrive(script=f"delete window.WebAssembly; {NO_SERVICE_WORKER}", locale="de-DE")
    visitor.go("tiar")
    sees(visitor, "In diesem Browser ist WebAssembly ausgeschaltet")


def test_pyodide_is_handed_its_script(arrive, host, tmp_path):
    """If it imported the script itself, the browser's own error could be the first to come."""
    release = host.folders["teahouse"] = shutil.copytree(DIST, tmp_path / "site")
    (script,) = release.glob("runtime/*/pyodide.mjs")
    # Pyodide's own import is the only place that puts the name after an expression.
    text, imports = re.subn(
        r"(indexURL})pyodide\.asm\.mjs", r"\1missing.mjs", script.read_text("utf-8")
    )
    assert imports == 1
    script.write_text(text, "utf-8")
    arrive(script=NO_SERVICE_WORKER).sit("tiar")


def test_a_file_that_the_host_holds_only_half_of_is_named_and_not_kept(visitor, host, tmp_path):
    release = host.folders["teahouse"] = release_in(tmp_path, "main-half.js")
    page = visitor.page
    for pattern, cause in (
        ("assets/main-half.js", "its script is incomplete or faulty"),
        ("runtime/*/python_stdlib.zip", "python_stdlib.zip is incomplete"),
        ("assets/teahouse-*.whl", ".whl is incomplete"),
    ):
        (file,) = release.glob(pattern)
        whole = file.read_bytes()
        file.write_bytes(whole[: len(whole) // 2] + b"(")
        if page.url == "about:blank":
            visitor.go("tiar")
        else:
            try_again(visitor)
        sees(visitor, cause)
        while file.suffix != ".js" and not page.evaluate(CACHED, "precache"):
            page.wait_for_timeout(100)
        page.evaluate(UNTIL_INSTALL_ENDS)
        assert not any(url.endswith(file.name) for url in page.evaluate(CACHED, "precache"))
        page.evaluate(CLEAR_CACHES)
        file.write_bytes(whole)
    try_again(visitor)
    visitor.seated()
    await_offline(visitor)
    visitor.errors.clear()


def test_an_old_browser_is_told_so_and_fetches_no_engine(arrive, host):
    visitor = arrive(script="CSS.supports = (query) => !query.includes(':has(')")
    visitor.go()
    sees(visitor, "This browser is too old")
    expect(visitor.page.locator("#app")).to_be_empty()
    assert not any("runtime" in path for path in host.requests)


def test_cleared_caches_are_noticed_and_refilled(visitor, host):
    await_offline(visitor)
    page = visitor.page
    whole = page.evaluate(CACHED, "precache")
    host.cuts = lambda path: path.startswith("/assets/teahouse-")
    page.get_by_role("link", name="Statistics").press("Enter")
    page.evaluate(CLEAR_CACHES)
    page.go_back()
    sees(visitor, "Your data")
    expect(page.get_by_text("Ready to play offline")).to_be_hidden()
    while len(page.evaluate(CACHED, "precache")) < len(whole) - 1:
        page.wait_for_timeout(100)
    expect(page.get_by_text("Ready to play offline")).to_be_hidden()
    host.cuts = lambda path: False
    page.evaluate("dispatchEvent(new Event('online'))")
    sees(visitor, "Ready to play offline")
    assert page.evaluate(CACHED, "precache") == whole

    page.evaluate(CLEAR_CACHES)
    page.reload()
    sees(visitor, "Ready to play offline")
    host.lacks = lambda path: True
    page.goto(f"{host.address}%23/tiar")
    visitor.seated()
    for game in ("tiar", "mahjong", "riichi", "tichu"):
        visitor.sit(game)
        assert visitor.play(3) == "nothing"
    visitor.errors[:] = [error for error in visitor.errors if "404" not in error]


def test_a_release_whose_engine_or_script_fails_is_offered_its_fix(visitor, host, tmp_path):
    host.folders["teahouse"] = release_in(tmp_path, "main-broken.js", "delete window.WebAssembly;")
    await_offline(visitor)
    visitor.go("tiar")
    visitor.page.reload()
    sees(visitor, "The game engine could not start")
    host.folders["teahouse"] = release_in(tmp_path, "main-worse.js", "noSuchFunction();")
    visitor.page.evaluate(RETURN_TO_TAB)
    update(visitor)
    sees(visitor, "its script is incomplete or faulty")
    host.folders["teahouse"] = DIST
    try_again(visitor)
    visitor.seated()
    visitor.errors.clear()


def test_a_release_in_mid_game_is_offered_and_never_mixed_in(visitor, host, tmp_path):
    await_offline(visitor)
    visitor.sit("tiar")
    visitor.play(3)
    visitor.await_turn()
    before, first = actions_in(record_of(visitor, "tiar")), running(visitor)
    host.folders["teahouse"] = release_in(tmp_path, "main-next.js")
    for _ in range(2):
        visitor.page.reload()
        sees(visitor, "A new version of Teahouse is ready")
        visitor.seated()
        assert running(visitor) == first
    update(visitor)
    visitor.seated()
    assert running(visitor) == "main-next.js"
    # A bot may still have been answering the person's last move.
    assert actions_in(record_of(visitor, "tiar"))[: len(before)] == before


def test_a_stale_page_from_a_cdn_is_not_kept_as_the_next_release(visitor, host, tmp_path):
    await_offline(visitor)
    page = visitor.page
    before = page.evaluate(CACHED, "precache")
    release = host.folders["teahouse"] = release_in(tmp_path, "main-next.js")
    fresh = (release / "index.html").read_bytes()
    shutil.copy(DIST / "index.html", release)
    page.evaluate("navigator.serviceWorker.ready.then((kept) => kept.update()).then(() => {})")
    page.evaluate(UNTIL_INSTALL_ENDS)
    added = " ".join(set(page.evaluate(CACHED, "precache")).difference(before))
    assert "main-next.js" in added
    assert "index.html" not in added
    (release / "index.html").write_bytes(fresh)
    page.evaluate(RETURN_TO_TAB)
    update(visitor)
    sees(visitor, "Ready to play offline")
    assert running(visitor) == "main-next.js"


def test_an_ipad_runs_without_wasm_gc_and_keeps_a_snapshot_of_its_own(arrive):
    visitor = arrive(script=IPAD)
    page = visitor.page

    def plays_with_snapshot(name):
        visitor.seated()
        visitor.mark("engine-ready")
        assert visitor.play(2) == "nothing"
        while [key.split("/")[-1] for key in page.evaluate(CACHED, "snapshot")] != [name]:
            page.wait_for_timeout(100)
        expect(page.locator(".notice")).to_have_count(0)

    visitor.go("tichu")
    plays_with_snapshot("pyodide-ios.mjs.snapshot")
    page.reload()
    plays_with_snapshot("pyodide-ios.mjs.snapshot")
    page.evaluate("sessionStorage.touchPoints = 0")
    page.reload()
    plays_with_snapshot("pyodide.mjs.snapshot")


def test_an_update_asks_first_while_moves_are_unsaved(visitor, host, tmp_path):
    page = visitor.page
    visitor.go()
    await_offline(visitor)
    visitor.sit("tiar")
    page.evaluate("""() => {
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    visitor.play(3)
    host.folders["teahouse"] = release_in(tmp_path, "main-next.js")
    page.evaluate(RETURN_TO_TAB)
    offer = page.locator(".notice", has_text="A new version of Teahouse is ready")
    expect(offer).to_be_visible()
    expect(offer).not_to_contain_text("carry over")
    visitor.press("Update")
    sees(visitor, "Not everything is saved")
    visitor.press("Cancel")
    assert running(visitor) != "main-next.js"
    visitor.press("Update")
    with page.expect_navigation():
        visitor.press("Reload")
    assert running(visitor) == "main-next.js"
