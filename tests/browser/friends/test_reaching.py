"""Which hosts a site talks to, and when."""

import os
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import Error, expect

from playing import ROOT
from tools.browser.brokers import build_with
from tools.browser.friends import invite, join
from visiting import await_offline, sees

PUBLIC_RELAY = re.compile(r"emqx\.io|hivemq\.com|mosquitto\.org")


def allowed_sources(site):
    return re.search("connect-src ([^;]*);", (site / "index.html").read_text("utf-8"))[1].split()


def scripts_with(site, pattern):
    scripts = [path for path in site.rglob("*.js") if re.search(pattern, path.read_text("utf-8"))]
    return [path.relative_to(site).as_posix() for path in scripts]


def connections(brokers):
    return [broker.take_traffic().connections for broker in brokers]


def test_the_tests_browser_can_look_up_no_name(browser, host):
    """Without the rule, Chromium takes any name under localhost to this same server."""
    with browser.new_page() as page, pytest.raises(Error, match="ERR_NAME_NOT_RESOLVED"):
        page.goto(host.address.replace("127.0.0.1", "relay.localhost"))


def test_no_relay_hears_of_anyone_before_invite_or_join(arrive, brokers):
    host, guest = arrive(), arrive()
    host.go("tiar/friends")
    host.button("Invite").wait_for()
    host.page.wait_for_timeout(300)
    assert connections(brokers) == [0, 0]
    link = invite(host, "tiar")
    guest.page.goto(link)
    guest.button("Join").wait_for()
    sees(host, "Bots will play")
    guest.page.wait_for_timeout(300)
    assert connections(brokers) == [1, 1]
    join(guest, link, "Gwendolyn")
    sees(guest, "Waiting for the host")


def deploy(site, folder, pattern, new):
    """A copy of the site, with some text of its scripts changed."""
    shutil.copytree(site, folder)
    names = scripts_with(folder, pattern)
    assert names
    for name in names:
        script = folder / name
        script.write_text(re.sub(pattern, new, script.read_text("utf-8")), "utf-8")
    return folder


def test_another_deploy_with_the_same_protocol_shares_the_table(arrive, brokers, host, tmp_path):
    site = host.folders["teahouse"]
    host.folders["other"] = deploy(site, tmp_path / "other", 'wheel: "none"', 'wheel: "next"')
    hostess, guest = arrive(), arrive()
    join(guest, invite(hostess, "tiar").replace("/teahouse/", "/other/"), "Gwendolyn")
    sees(guest, "Waiting for the host to start")
    sees(hostess, "Bots will play the 2 free seats")


@pytest.mark.parametrize("older", ["host", "guest"])
def test_whoever_has_the_older_protocol_updates(arrive, brokers, host, tmp_path, older):
    newer = deploy(host.folders["teahouse"], tmp_path / "next", r"(?<= protocol: )(?=\d)", "1 + ")
    host.folders["other"] = newer
    hostess, guest = arrive(), arrive()
    if older == "guest":
        hostess.page.goto(host.address.replace("/teahouse/", "/other/") + "#/tiar/friends")
        hostess.press("Invite")
        link = hostess.page.get_by_role("textbox", name="Invitation").input_value()
        join(guest, link.replace("/other/", "/teahouse/"), "Gwendolyn")
        sees(guest, "The host has a newer version")
        sees(hostess, "Gwendolyn has an older version")
    else:
        join(guest, invite(hostess, "tiar").replace("/teahouse/", "/other/"), "Gwendolyn")
        sees(guest, "The host has an older version")
        sees(hostess, "Gwendolyn has a newer version")
    behind, ahead = (guest, hostess) if older == "guest" else (hostess, guest)
    sees(hostess, "Bots will play the 3 free seats")
    expect(ahead.button("Update")).to_have_count(0)
    host.folders["teahouse"] = newer
    behind.button("Update").first.click()
    sees(guest, "Waiting for the host to start")
    expect(hostess.page.get_by_text("version of Teahouse")).to_have_count(0)


@pytest.mark.built_site
def test_an_invitation_from_a_newer_version_takes_the_update(arrive, brokers, host, tmp_path):
    """A plain reload would bring back the release that is kept for offline play."""
    visitor = arrive()
    visitor.go(f"tiar/friends/{'C' * 110}")
    sees(visitor, "comes from a newer version")
    visitor.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    visitor.page.reload()
    sees(visitor, "comes from a newer version")
    newer = host.folders["teahouse"] = shutil.copytree(host.folders["teahouse"], tmp_path / "next")
    with (newer / "sw.js").open("a") as worker:
        worker.write(';self.addEventListener("activate", () => caches.open("next release"));')
    with visitor.page.expect_event("load"):
        visitor.page.locator(".join-status").get_by_role("button", name="Update").click()
    assert visitor.page.evaluate("caches.has('next release')")


@pytest.mark.built_site
def test_playing_alone_runs_none_of_this_and_keeps_no_client(arrive, brokers, host):
    site, visitor = host.folders["teahouse"], arrive()
    networking, (client,) = scripts_with(site, "HKDF"), scripts_with(site, "MQTTJS_VERSION")
    loaded = []
    visitor.page.on("request", lambda request: loaded.append(request.url))
    visitor.sit("tiar")
    visitor.play(3)
    await_offline(visitor)
    assert networking
    assert [url for url in loaded if url.endswith(tuple(networking))] == []
    assert [path for path in host.requests if client in path] == []
    assert connections(brokers) == [0, 0]


def test_the_setting_replaces_the_relays_and_the_policy(brokers, relayed_site):
    site = relayed_site(True)
    addresses = [broker.address for broker in brokers]
    assert allowed_sources(site) == ["'self'", "blob:", *addresses]
    assert scripts_with(site, addresses[0])
    assert scripts_with(site, PUBLIC_RELAY) == []
    assert not set(addresses) & set(allowed_sources(ROOT / "dist"))


@pytest.mark.thorough
def test_an_empty_setting_leaves_no_relay(visitor, host, tmp_path):
    build_with([], tmp_path, whole=True)
    assert allowed_sources(tmp_path) == ["'self'", "blob:"]
    assert scripts_with(tmp_path, PUBLIC_RELAY) == []
    host.folders["teahouse"] = tmp_path
    visitor.go("tiar/friends")
    sees(visitor, "built with no relays")


@pytest.mark.parametrize("wrong", ["http://127.0.0.1", "ws://127.0.0.1:99999", "ws://127.0.0.1;x"])
def test_a_wrong_setting_is_named_and_the_last_site_is_kept(tmp_path, wrong):
    (tmp_path / "index.html").touch()
    settings = {"TEAHOUSE_RELAYS": f"ws://127.0.0.1:1 {wrong}", "TEAHOUSE_TEST_SITE": str(tmp_path)}
    command = ["node", "tools/site/site.js"]
    build = subprocess.run(command, cwd=ROOT, env=os.environ | settings, capture_output=True)
    told = f'TEAHOUSE_RELAYS: "{wrong}" is not an address like wss://host:port/path'
    assert (build.returncode, build.stderr.decode().strip()) == (1, told)
    assert (tmp_path / "index.html").exists()
