"""Small positions with their right answers. `SEAT:` is accepted, and `SEAT! … -> KEY` refused."""

import tomllib
from pathlib import Path

import pytest

from teahouse import IllegalAction, Table

CASES = [
    pytest.param(path.stem, case, id=f"{path.stem}: {case['name']}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.toml"))
    for case in tomllib.loads(path.read_text("utf-8"))["case"]
]


@pytest.mark.parametrize(("game", "case"), CASES)
def test_rule(game, case):
    table = Table.new(game, seed=1, options=case.get("options"), setup=case["setup"])
    facts = {
        "waiting:": table.waiting,
        "winners:": table.winners,
        "result:": lambda: (table.results() or [[]])[0],
    }
    for step in case["steps"].split(";"):
        head, _, rest = step.strip().partition(" ")
        if head in facts:
            assert facts[head]() == [int(word) for word in rest.split()], step
        elif head.endswith(":"):
            table.act(int(head[0]), rest)
        else:
            before = table.dumps()
            action, key = rest.split(" -> ")
            with pytest.raises(IllegalAction) as refusal:
                table.act(int(head[0]), action)
            assert refusal.value.reason["key"] == key, step
            assert table.dumps() == before
