"""A bot from a wheel on the person's own disk."""

import shutil
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from playing import ROOT
from visiting import pick_file, saved_table, sees

pytestmark = pytest.mark.built_site

EXAMPLE = ROOT / "examples" / "hasty"
# An expert's search would be most of the work.
SETUPS = {"tichu": {"partner": "easy"}}


@pytest.fixture
def visitor(arrive):
    return arrive(setups=SETUPS)


def seat(visitor, host, source, folder):
    (wheel,) = map(
        Path, WheelBuilder(str(source)).build(directory=str(folder), versions=["standard"])
    )
    visitor.go("data")
    pick_file(visitor, "The bot’s wheel", wheel.read_bytes(), wheel.name)
    sees(visitor, "This file is code")
    assert not any("optional" in path for path in host.requests)
    visitor.press("Run it")
    sees(visitor, "hasty:make is ready")
    visitor.go("tichu/about")
    visitor.press("Options")
    visitor.page.get_by_label("Your bot").first.press("Space")
    visitor.press("Start")
    visitor.seated()


def test_the_example_bot_plays_a_round(visitor, host, tmp_path):
    seat(visitor, host, EXAMPLE, tmp_path)
    assert visitor.play(onward=False) == "round"
    assert visitor.stored("save:tichu")["levels"][1] == "guest"
    assert visitor.page.locator(".notice").count() == 0


@pytest.mark.thorough
def test_a_bot_that_raises_is_replaced_for_that_move(visitor, host, tmp_path):
    source = shutil.copytree(EXAMPLE, tmp_path / "source")
    with open(source / "hasty.py", "a") as file:
        file.write("import fractions\nHasty.choose = lambda self, view: fractions.Fraction(1, 0)\n")
    seat(visitor, host, source, tmp_path)
    sees(visitor, "raised ZeroDivisionError")
    assert visitor.play(onward=False) == "round"
    assert saved_table(visitor, "tichu").results()
