"""Experts on a slow phone: whether their moves come on time, and whether a pass's timing tells.

Chromium slows a page's own thread and not its workers, so the engine is slowed by hand: each
request keeps the worker busy until it has taken so many times as long.
"""

import json
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any, NamedTuple

from playwright.sync_api import sync_playwright

from teahouse.core.registry import GAMES
from teahouse.core.timeline import Timeline

from ..browser.chromium import launch
from ..browser.hosting import Host
from ..browser.visitor import QUICK, Visitor, prepare
from .sampling import run_parts

SLOWDOWN = 4
# In milliseconds, as in web/session/pace.js.
BEATS = {"normal": 750, "quick": 330, "instant": 0}
# Drawing the last move, and making and saving this one, come on top of its pause.
ON_TIME = 150
PERSON = 0
SHUFFLES = 2000
EXPERTS = {game: {"level": "expert", "partner": "expert"} for game in GAMES}
SLOWED_ENGINE = f"""
from time import monotonic
at_full_speed = bridge.handle
def slowed(*request):
    started = monotonic()
    answer = at_full_speed(*request)
    end = started + {SLOWDOWN} * (monotonic() - started)
    while monotonic() < end:
        pass
    return answer
bridge.handle = slowed
# A slice of a search then holds as little work as it would on that phone.
bridge.monotonic = lambda: {SLOWDOWN} * monotonic()
"""


class Shown(NamedTuple):
    """A move that no person chose, with any sealed answers that came in its pause."""

    # In milliseconds, after the end of the pause.
    delay: float
    is_pass: bool
    had_choice: bool


def _play(game: str, pace: str, seconds: float) -> list[dict[str, Any]]:
    trial = json.dumps({"slowedEngine": SLOWED_ENGINE, "seconds": seconds})
    script = Path(__file__).with_suffix(".js").read_text("utf-8")
    with sync_playwright() as playwright:
        context = launch(playwright).new_context(
            viewport={"width": 390, "height": 664}, service_workers="block"
        )
        prepare(context, QUICK | {"pace": pace, "claimWindow": 0, "setups": EXPERTS})
        context.add_init_script(f"{script}\nprepareTiming({trial});")
        visitor = Visitor(context.new_page(), Host().address)
        visitor.sit(game)
        session = context.new_cdp_session(visitor.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        saves: list[dict[str, Any]] = visitor.page.evaluate("playPromptly()")
        assert not visitor.errors, visitor.errors
        return saves


def _by_position(saves: list[dict[str, Any]]) -> dict[int, dict[str, Any]]:
    """The first save that has so many actions."""
    return {
        sum(len(played["actions"]) for played in json.loads(save["record"])["rounds"]): save
        for save in reversed(saves)
    }


def _moves(table: Timeline) -> Iterator[tuple[int, int, Any, int, str]]:
    """Each action's step, the position after it, the state before it, its seat and its text."""
    for index in range(table.round_count):
        for step, (seat, action) in enumerate(table.actions(index)):
            position = table.start_of(index) + step + 1
            yield step, position, table.state_at(index, step), seat, action


def _timed(saves: list[dict[str, Any]], beat: float) -> tuple[list[Shown], list[float]]:
    """The moves that no person chose, and how long each of the person's own took to show."""
    table, saved = Timeline.loads(saves[-1]["record"]), _by_position(saves)
    shown, taps = [], []
    since, is_pass, had_choice = 0.0, True, False
    for step, position, state, seat, action in _moves(table):
        time = saved[position]["time"]
        if seat == PERSON and not table.live.forced(state, seat):
            taps.append(time - saved[position]["pressed"])
        # A round's first move also waits for the deal to be shown.
        elif step:
            is_pass &= action == "pass"
            had_choice |= len(set(table.rules.legal(state, seat)) - {"tichu"}) > 1
            beats = table.live.pause(state, [PERSON], seat, action)["beats"]
            if not beats:
                continue
            shown.append(Shown(time - since - beats * beat, is_pass, had_choice))
        since, is_pass, had_choice = time, True, False
    return shown, taps


def _distance(first: list[float], second: list[float]) -> float:
    """Kolmogorov and Smirnov's: the widest gap between two samples' cumulative shares."""
    first, second = sorted(first), sorted(second)
    return max(
        abs(bisect_right(first, time) / len(first) - bisect_right(second, time) / len(second))
        for time in first + second
    )


def _compare(first: list[float], second: list[float]) -> str:
    distance, both, rng = _distance(first, second), first + second, Random(1)
    as_far = 0
    for _ in range(SHUFFLES):
        rng.shuffle(both)
        as_far += _distance(both[: len(first)], both[len(first) :]) >= distance
    return f"Kolmogorov-Smirnov distance {distance:.2f}, p = {as_far / SHUFFLES:.2f}"


def _describe(times: list[float]) -> str:
    if len(times) < 2:
        return f"only {len(times)}"
    _, _, _, _, median, _, _, _, slow = quantiles(times, n=10, method="inclusive")
    return (
        f"{sum(time <= ON_TIME for time in times)} of {len(times)} within {ON_TIME} ms;"
        f" median {median:.0f}, nine in ten {slow:.0f}, longest {max(times):.0f}"
    )


def _measure(game: str, pace: str, seconds: float) -> None:
    shown, taps = _timed(_play(game, pace, seconds), BEATS[pace])
    forced = [move.delay for move in shown if move.is_pass and not move.had_choice]
    chosen = [move.delay for move in shown if move.is_pass and move.had_choice]
    print(f"{game} at {pace} speed, for {seconds:.0f} s")
    print(f"  moves, after their pause: {_describe([move.delay for move in shown])}")
    if forced and chosen:
        print(f"  forced passes: {_describe(forced)}")
        print(f"  chosen passes: {_describe(chosen)}")
        print(f"  {_compare(forced, chosen)}")
    print(f"  the person's moves, after the tap: {_describe(taps)}", flush=True)


def tichu(scale: float) -> None:
    _measure("tichu", "normal", 600 * scale)


def quick(scale: float) -> None:
    _measure("tichu", "quick", 300 * scale)


def instant(scale: float) -> None:
    _measure("tichu", "instant", 200 * scale)


def others(scale: float) -> None:
    for game in GAMES:
        if game != "tichu":
            _measure(game, "normal", 120 * scale)


if __name__ == "__main__":
    run_parts(__doc__, tichu=tichu, quick=quick, instant=instant, others=others)
