"""Experts on a slow phone: whether their moves come on time, and whether a pass's timing tells.

`site` plays the built site in real time, and needs two idle cores. Chromium slows a page's own
thread and not its workers, so each request keeps the worker busy until it has taken so many times
as long. The other parts play on a simulated clock, which is quicker and needs no idle machine.
"""

import json
import subprocess
import sysconfig
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any, NamedTuple, TypedDict

from playwright.sync_api import sync_playwright

from teahouse.core.registry import GAMES
from teahouse.core.timeline import Timeline

from ..browser.chromium import launch
from ..browser.hosting import ROOT, Host
from ..browser.visitor import QUICK, Visitor, prepare
from .sampling import FIRST_SEED, run_parts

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


class Save(TypedDict):
    # In milliseconds: when it was made, and when the person had last pressed anything.
    time: float
    pressed: float
    # How many actions the match had.
    position: int


class Played(TypedDict):
    record: str
    saves: list[Save]


class Shown(NamedTuple):
    """A move that no person chose, with any sealed answers that came in its pause."""

    # In milliseconds, after the end of the pause.
    delay: float
    is_pass: bool
    had_choice: bool


def _in_site(game: str, seconds: float) -> Played:
    trial = json.dumps({"slowedEngine": SLOWED_ENGINE, "seconds": seconds})
    script = Path(__file__).with_name("timing-page.js").read_text("utf-8")
    with sync_playwright() as playwright:
        context = launch(playwright).new_context(
            viewport={"width": 390, "height": 664}, service_workers="block"
        )
        prepare(context, QUICK | {"pace": "normal", "claimWindow": 0, "setups": EXPERTS})
        context.add_init_script(f"{script}\nprepareTiming({trial});")
        visitor = Visitor(context.new_page(), Host().address)
        visitor.sit(game)
        session = context.new_cdp_session(visitor.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        played: Played = visitor.page.evaluate("playPromptly()")
        assert not visitor.errors, visitor.errors
        return played


def _simulated(game: str, options: dict[str, int], pace: str) -> Played:
    trial = {"game": game, "options": options, "pace": pace}
    text = json.dumps(trial | {"seed": FIRST_SEED, "slowdown": SLOWDOWN})
    script = str(Path(__file__).with_name("timing-simulated.js"))
    node = ["node", "--import", "./tests/unit/setup.js"]
    command = [*node, script, text, sysconfig.get_path("purelib")]
    played: Played = json.loads(subprocess.check_output(command, cwd=ROOT))
    return played


def _moves(table: Timeline) -> Iterator[tuple[int, int, Any, int, str]]:
    """Each action's step, the position after it, the state before it, its seat and its text."""
    for index in range(table.round_count):
        for step, (seat, action) in enumerate(table.actions(index)):
            position = table.start_of(index) + step + 1
            yield step, position, table.state_at(index, step), seat, action


def _timed(played: Played, beat: float) -> tuple[list[Shown], list[float]]:
    """The moves that no person chose, and how long each of the person's own took to show."""
    table = Timeline.loads(played["record"])
    # A position is shown with its first save.
    saved = {save["position"]: save for save in reversed(played["saves"])}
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


def _report(title: str, played: Played, pace: str) -> None:
    shown, taps = _timed(played, BEATS[pace])
    forced = [move.delay for move in shown if move.is_pass and not move.had_choice]
    chosen = [move.delay for move in shown if move.is_pass and move.had_choice]
    print(f"{title}, at {pace} speed")
    print(f"  moves, after their pause: {_describe([move.delay for move in shown])}")
    if forced and chosen:
        print(f"  forced passes: {_describe(forced)}")
        print(f"  chosen passes: {_describe(chosen)}")
        print(f"  {_compare(forced, chosen)}")
    print(f"  the person's moves, after the tap: {_describe(taps)}", flush=True)


def site(scale: float) -> None:
    for game in GAMES:
        seconds = scale * (600 if game == "tichu" else 120)
        _report(f"{game} in the site for {seconds:.0f} s", _in_site(game, seconds), "normal")


def tichu(scale: float, pace: str = "normal") -> None:
    rounds = max(1, round(20 * scale))
    _report(f"{rounds} rounds of tichu", _simulated("tichu", {"rounds": rounds}, pace), pace)


def faster(scale: float) -> None:
    for pace in ("quick", "instant"):
        tichu(scale / 2, pace)


def others(scale: float) -> None:
    hands = max(1, round(6 * scale))
    for game, length in (("mahjong", "hands"), ("riichi", "hands"), ("tiar", "pile")):
        options = {length: max(3, hands)}
        _report(f"{game} with {options}", _simulated(game, options, "normal"), "normal")


if __name__ == "__main__":
    run_parts(__doc__, site=site, tichu=tichu, faster=faster, others=others)
