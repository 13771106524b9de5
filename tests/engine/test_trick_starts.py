"""Where a replay's "next trick" leads."""

import pytest

from playing import played
from teahouse import bridge
from teahouse.core.timeline import Timeline


def round_of(game):
    """The first round's events as they are at the start of each trick, and at the end."""
    record = played(game).dumps()
    table = Timeline.loads(record)
    bridge.open_replay("key", record, game, table.seats)
    starts = bridge.tricks("key", 0)
    bridge.close("key")
    return [[event["type"] for event in table.events_at(0, 0, step)] for step in [*starts, None]]


@pytest.mark.parametrize("game", ["tichu", "tiar"])
def test_each_trick_begins_once(game):
    *starts, end = round_of(game)
    assert [events.count("trick") for events in starts] == list(range(len(starts)))
    assert end.count("trick") - len(starts) in (-1, 0)


def test_a_go_round_is_four_discards():
    *starts, end = round_of("mahjong")
    assert [events.count("discard") for events in starts] == list(range(0, 4 * len(starts), 4))
    assert end.count("discard") <= 4 * len(starts)
