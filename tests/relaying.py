"""Fixtures for browser tests of play between people. A conftest.py imports all three."""

from functools import cache

import pytest

from tools.browser.brokers import Broker, Weather, build_with


@pytest.fixture(scope="session")
def lasting_brokers():
    brokers = [Broker(), Broker()]
    yield brokers
    for broker in brokers:
        broker.close()


@pytest.fixture(scope="session")
def relayed_site(lasting_brokers, tmp_path_factory):
    """Apart from dist/, which someone may deploy after the tests."""

    @cache
    def relayed_site(whole, one_script=False):
        folder = tmp_path_factory.mktemp("relayed")
        relays = [broker.address for broker in lasting_brokers]
        build_with(relays, folder, whole=whole, one_script=one_script)
        return folder

    return relayed_site


@pytest.fixture
def brokers(lasting_brokers, relayed_site, host, built_site, one_script):
    """Two brokers in calm weather. The site that visitors `arrive` at has them as its relays."""
    host.folders["teahouse"] = relayed_site(True) if built_site else relayed_site(False, one_script)
    for broker in lasting_brokers:
        broker.start()
        broker.set_weather(Weather())
        broker.take_traffic()
    return lasting_brokers
