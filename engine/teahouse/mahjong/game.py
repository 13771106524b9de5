"""Taisen Mahjong, as the table sees it."""

from ..core.game import Game, Json
from ..tiles.groups import grouped
from ..tiles.kinds import names
from . import apply as rules
from . import deal, legal, outlook, state, view


def _advise(hand: state.State, seat: int, question: Json) -> Json:
    aid = outlook.aid({"options": hand.options, "seat": seat, **view.view(hand, seat)})
    return {**aid, "grouped": names(grouped(hand.hands[seat]))}


GAME = Game(
    options=deal.options,
    seats=lambda options: 4,
    deal=deal.deal,
    begin=deal.begin,
    waiting=state.waiting,
    legal=legal.legal,
    check=legal.check,
    apply=rules.apply,
    view=view.view,
    advise=_advise,
    result=state.result,
    winners=state.winners,
    unit="wins a hand",
)
