"""Short runs of the soak. tests/README.md says how to make a long one."""

import pytest

from teahouse.host.autoplay import Bots
from teahouse.host.table import Host
from tools.browser.soak.plan import Plan, Trouble
from tools.browser.soak.run import run

OUTAGE = Trouble("outage", seconds=5)
HOST_AWAY = Trouble("host away, then reload")
FROZEN_HOST = Trouble("freeze", victim="host", seconds=2, after=0)
# Each game's seed deals the guest the first chance. In riichi that is a chow with several ways.
SEEDS = {"riichi": 4, "tichu": 2, "mahjong": 4, "tiar": 1}
WHAT_IS_AT_STAKE = {
    "riichi": ["claims in an outage", "choices that outlasted the window"],
    "tichu": ["bombs in an outage"],
    "mahjong": ["claims in an outage"],
    "tiar": [],
}


@pytest.fixture
def soak(browser, host, brokers):
    def soak(game, at_claims, at_moves):
        plan = Plan(game, SEEDS[game], 2, False, at_claims, at_moves, is_short=True)
        return run(plan, browser, host.address, brokers)

    return soak


@pytest.mark.thorough("tichu", "mahjong", "tiar")
@pytest.mark.parametrize("game", SEEDS)
def test_nothing_is_lost_on_a_bad_network(soak, game):
    outcome = soak(game, [OUTAGE], [FROZEN_HOST, HOST_AWAY])
    assert outcome.faults == [], "\n".join(outcome.diary)
    wanted = [*WHAT_IS_AT_STAKE[game], FROZEN_HOST.kind, HOST_AWAY.kind]
    assert [name for name in wanted if not outcome.counts[name]] == [], outcome.line()


@pytest.mark.thorough
@pytest.mark.parametrize("game", ["mahjong", "riichi", "tichu"])
def test_the_soak_finds_what_is_lost_with_no_last_call(soak, game, monkeypatch):
    monkeypatch.setattr(Bots, "exposed", lambda *_: [])
    monkeypatch.setattr(Host, "exposed_by", lambda *_: [])
    outcome = soak(game, [OUTAGE], [])
    assert [fault for fault in outcome.faults if ": lost " in fault], outcome.line()
