import json
import os
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from logs import NAMES, as_log
from playing import GAMES, ROOT, played
from teahouse import Table
from teahouse.cli import main

BROKEN = """
class Bot:
    def __init__(self, answer): self.choose = answer
def raises(game, *, seed): return Bot(lambda view: 1 / 0)
def cheats(game, *, seed): return Bot(lambda view: "bid 9")
"""


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path[:])

    def command(line, *more, status=0):
        assert main([*line.split(), *map(str, more)]) == status
        out, error = capsys.readouterr()
        return error if status else out

    return command


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.thorough("mahjong", "riichi")
def test_the_arena_gives_one_margin_on_any_number_of_cores(run, game):
    one, two = (run(f"arena {game} easy random --deals 12 --json --jobs {n}") for n in (1, 2))
    report = json.loads(one)
    assert one == two
    assert 0 < report["interval"][0] < report["margin"] < report["interval"][1]


def test_the_arena_seats_the_example_bot(run, monkeypatch):
    monkeypatch.chdir(ROOT / "examples" / "hasty")
    assert "95% interval" in run("arena tichu hasty:make easy --deals 4")


@pytest.mark.parametrize(("bot", "cause"), [("raises", "ZeroDivisionError"), ("cheats", "illegal")])
def test_a_broken_bot_is_named_with_a_record(run, tmp_path, monkeypatch, bot, cause):
    (tmp_path / "broken.py").write_text(BROKEN)
    monkeypatch.chdir(tmp_path)
    first, _, record = run(f"arena tiar broken:{bot} easy", status=1).splitlines()
    assert f"broken:{bot} in seat 0" in first
    assert cause in first
    assert Table.loads(record).waiting() == [0]


def test_the_arena_names_a_bad_option(run):
    assert "'groups' must be 3 or 4" in run("arena mahjong easy easy --option groups=5", status=1)


@pytest.mark.parametrize("game", GAMES)
def test_check_and_review_read_a_record(run, tmp_path, game):
    table, path = played(game, level="random"), tmp_path / "game.json"
    path.write_text(table.dumps())
    assert json.loads(run("check --json", path))["results"] == table.results()
    assert "Round 1" in run("check", path)
    assert "Better:" in run("review --seat 2", path)


def test_a_review_of_a_log_names_its_players_and_keeps_each_move_with_its_reasons(run, tmp_path):
    path = tmp_path / "game.tch"
    path.write_text(as_log(played("tichu", level="random")))
    mistakes = json.loads(run("review --seat 1 --round 1 --json", path))["mistakes"]
    words = " ".join(mistake["reason"] for mistake in mistakes)
    assert any(name in words for name in NAMES if name)
    assert not any(f"Seat {seat}" in words for seat, name in enumerate(NAMES) if name)
    lines = [line.strip() for line in run("review --seat 1 --round 1", path).splitlines()]
    _, made, against, better, in_favour, *_ = lines
    assert mistakes[0]["made_name"] in made
    assert mistakes[0]["better_name"] in better
    assert (against, in_favour) == (mistakes[0]["against_made"], mistakes[0]["for_better"])


def test_a_missing_file_is_named(run):
    assert "nowhere.json: No such file" in run("check nowhere.json", status=1)


def test_serve_gives_the_site_and_nothing_else():
    command = [sys.executable, "-m", "teahouse", "serve", "--port", "0", "--no-open"]
    paths = {**os.environ, "PYTHONPATH": str(ROOT / "engine")}
    with subprocess.Popen(command, env=paths, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split("/")[2]
            assert address.startswith("127.0.0.1:")
            statuses = []
            for path in ("/", "/sw.js", "/assets/", "/../build.py", "/%2e%2e/build.py", "/%00"):
                connection = HTTPConnection(address)
                connection.request("GET", path)
                statuses.append(connection.getresponse().status)
                connection.close()
            assert statuses == [200, 200, 404, 404, 404, 404]
        finally:
            server.terminate()
