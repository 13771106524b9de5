"""A beginner: plays its lowest cards, keeps its sets together, and never counts."""

from ...core.game import Json
from ...core.rng import Rng
from ..rules.cards import OF_RANK, PHOENIX, Cards, each, mask, rank_of
from ..rules.seats import partner
from ..rules.state import EXCHANGE, GRAND, PLAY, WISH
from ..sim.bits import top_cards
from ..sim.choices import BOMB, NOTHING
from ..sim.imagine import gift_action, move_of

_TOP_CARDS_TO_CALL = 4
# It overtakes a partner's play up to this rank.
_LOW_RANK = 9
# It keeps its bombs until someone is down to so many cards.
_FEW_CARDS = 5


def choose(view: Json, rng: Rng, work: float) -> str | None:
    if view["seat"] not in view["waiting"]:
        return None
    legal: list[str] = view["legal"]
    hand, its_partner = mask(view["hand"]), partner(view["seat"])
    partner_called = view["calls"][its_partner]
    if view["phase"] == GRAND:
        return "no-grand"
    if view["phase"] == EXCHANGE:
        lowest, second_lowest, *_, third_best, _, best = each(hand)
        return gift_action(best if partner_called else third_best, lowest, second_lowest)
    if view["phase"] != PLAY:
        return "wish none" if view["phase"] == WISH else legal[0]
    unopposed = not any(view["calls"]) and not view["out"]
    if "tichu" in legal and unopposed and top_cards(hand) >= _TOP_CARDS_TO_CALL:
        return "tichu"
    plays = [action for action in legal if action.startswith("play")]
    if "pass" in legal:
        top = view["trick"][-1]
        if top["seat"] == its_partner and (top["rank"] > _LOW_RANK or partner_called):
            return "pass"
        if not any(0 < count <= _FEW_CARDS for count in view["counts"]):
            plays = [action for action in plays if move_of(action, NOTHING).kind != BOMB]
    return min(plays, key=lambda action: _reluctance(action, hand), default="pass")


def _reluctance(action: str, hand: Cards) -> tuple[bool, bool, int, int, int]:
    move = move_of(action, NOTHING)
    rest = hand & ~move.cards
    sets_broken = sum(bool(move.cards & rank and rest & rank) for rank in OF_RANK)
    lowest_rank = rank_of(min(each(move.cards)))
    return move.kind == BOMB, bool(move.cards & PHOENIX), sets_broken, lowest_rank, -move.size
