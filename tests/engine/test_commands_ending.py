"""However a command or a bot is stopped, it ends cleanly."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

from playing import GAMES, ROOT, occupants, played
from teahouse import Table, make_bot
from teahouse.cli import main, serve
from teahouse.core import registry
from teahouse.core.resumable import finish
from teahouse.core.timeline import Timeline
from teahouse.host.autoplay import Bots

TEAHOUSE = [sys.executable, "-m", "teahouse"]
# Buffered, as in a shell, so that a closed pipe shows only at the last flush.
SETTINGS = {**os.environ, "PYTHONPATH": str(ROOT / "engine"), "PYTHONUNBUFFERED": ""}
AWKWARD = """
import os, sys, time
class Bot:
    def __init__(self, answer): self.choose = answer
def hang(view):
    while True:
        try:
            print("hanging", flush=True)
            time.sleep(1000)
        except BaseException:
            pass
def hangs(game, *, seed): return Bot(hang)
def hangs_at_first(game, *, seed): hang(None)
def exits(game, *, seed): return Bot(lambda view: sys.exit(0))
def exits_at_first(game, *, seed): sys.exit(0)
def ends(game, *, seed): return Bot(lambda view: os._exit(0))
def ends_at_first(game, *, seed): os._exit(0)
def exits_later(game, *, seed): return sys.exit(0) if seed else Bot(None)
"""
EXITING = ["awkward:exits", "awkward:exits_at_first", "awkward:exits_later", "exiting:make"]


@pytest.fixture(autouse=True)
def in_a_folder_of_bots(tmp_path, monkeypatch):
    (tmp_path / "awkward.py").write_text(AWKWARD)
    (tmp_path / "exiting.py").write_text("raise SystemExit(0)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)


@pytest.mark.parametrize(
    "line",
    [
        "--help",
        "check game.json",
        "review game.json --seat 0 --round 1",
        "arena tiar easy easy --deals 2 --jobs 1",
        "serve --port 0 --no-open",
    ],
)
def test_a_command_ends_quietly_when_its_reader_has_left(line, tmp_path):
    (tmp_path / "game.json").write_text(played("tiar", level="random").dumps())
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        command = [*TEAHOUSE, *line.split()]
        ended = subprocess.run(command, env=SETTINGS, stdout=pipe, stderr=subprocess.PIPE)
    assert (ended.returncode, ended.stderr) == (141, b"")


@pytest.mark.skipif(os.name == "nt", reason="it signals a process group")
@pytest.mark.parametrize(
    ("bot", "jobs", "whole_group"),
    [("hangs", 1, True), ("hangs", 2, True), ("hangs", 2, False), ("hangs_at_first", 2, True)],
)
def test_one_interrupt_stops_a_hanging_bot_and_leaves_no_process(bot, jobs, whole_group):
    with subprocess.Popen(
        [*TEAHOUSE, "arena", "tiar", f"awkward:{bot}", "easy", f"--jobs={jobs}"],
        env=SETTINGS,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # Tests that run in the background would pass on their deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as arena:
        try:
            assert arena.stdout.readline().startswith(b"hanging")
            (os.killpg if whole_group else os.kill)(arena.pid, signal.SIGINT)
            # The pipes close only when every process that shares them has ended.
            _, complaints = arena.communicate(timeout=60)
            assert (arena.returncode, complaints) == (130, b"")
        finally:
            with suppress(OSError):
                os.killpg(arena.pid, signal.SIGKILL)


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("bot", EXITING)
def test_a_bot_that_exits_is_a_named_failure(bot, jobs, capsys):
    assert main(["arena", "tiar", bot, "easy", "--deals", "2", "--jobs", jobs]) == 1
    complaint = capsys.readouterr().err
    assert bot in complaint
    assert "SystemExit: 0" in complaint


@pytest.mark.parametrize("bot", ["awkward:ends", "awkward:ends_at_first"])
def test_a_bot_that_ends_its_process_fails_the_arena(bot):
    command = [*TEAHOUSE, "arena", "tiar", bot, "easy", "--deals=2", "--jobs=2"]
    ended = subprocess.run(command, env=SETTINGS, capture_output=True)
    assert ended.returncode == 1
    assert b"a bot ended its process" in ended.stderr


@pytest.mark.parametrize("bot", EXITING)
def test_a_stand_in_moves_for_a_bot_that_exits(bot):
    table = Timeline.loads(Table.new("tiar", seed=1).dumps())
    bots = Bots(occupants([bot] * table.seats), salt=1)
    (seat, action), faults = finish(bots.decide(table))
    assert action in table.legal(seat)
    assert [fault["seat"] for fault in faults] == [seat]
    assert "SystemExit" in str(faults[0]["cause"])


@pytest.mark.parametrize("level", ["random", "easy", "medium", "expert"])
@pytest.mark.parametrize("game", GAMES)
def test_any_amount_of_work_is_capped(game, level, monkeypatch):
    assert make_bot(game, level, work=20).work == 20
    assert make_bot(game, level, work=1e308).work == 100
    monkeypatch.setattr(registry, "MAX_WORK", 0.1)
    table = Table.new(game, seed=1)
    view = table.view(table.waiting()[0])
    amounts = (0.1, 1e9, 1e308, 10**400)
    (answer,) = {make_bot(game, level, work=work).choose(view) for work in amounts}
    assert answer in view["legal"]


@pytest.mark.parametrize("platform", [sys.platform, "win32"])
def test_a_second_server_is_refused_the_port(platform, monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", platform)
    with serve.SiteServer(("127.0.0.1", 0), serve.SiteHandler) as first:
        if platform == "win32":
            assert not first.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
        assert main(["serve", "--no-open", "--port", str(first.server_port)]) == 1
    assert f"port {first.server_port} is in use" in capsys.readouterr().err
