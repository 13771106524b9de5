"""A beginner: plays its lowest cards, keeps its sets together, and never counts."""

from ...core.game import Json
from ...core.rng import Rng
from ..rules.cards import ACE, OF_RANK, PHOENIX, each, mask
from ..rules.state import EXCHANGE, GRAND, PLAY, WISH
from ..sim.choices import BOMB, NOTHING
from ..sim.imagine import gift_action, move_of


def choose(view: Json, rng: Rng, work: float) -> str | None:
    if view["seat"] not in view["waiting"]:
        return None
    legal: list[str] = view["legal"]
    hand, partner = mask(view["hand"]), view["seat"] ^ 2
    if view["phase"] == GRAND:
        return "no-grand"
    if view["phase"] == EXCHANGE:
        cards = each(hand)
        return gift_action([cards[-1 if view["calls"][partner] else -3], cards[0], cards[1]])
    if view["phase"] != PLAY:
        return "wish none" if view["phase"] == WISH else legal[0]
    high_cards = (hand >> 4 * ACE).bit_count()
    if "tichu" in legal and high_cards >= 4 and not any(view["calls"]) and not view["out"]:
        return "tichu"
    plays = [action for action in legal if action.startswith("play")]
    if "pass" in legal:
        top = view["trick"][-1]
        if top["seat"] == partner and (top["rank"] > 9 or view["calls"][partner]):
            return "pass"
        if min(count or 14 for count in view["counts"]) > 5:
            plays = [action for action in plays if move_of(action, NOTHING)[0] != BOMB]
    return min(plays, key=lambda action: _reluctance(action, hand), default="pass")


def _reluctance(action: str, hand: int) -> tuple[bool, bool, int, int, int]:
    kind, size, _, cards = move_of(action, NOTHING)
    broken = sum(bool(cards & rank and hand & ~cards & rank) for rank in OF_RANK)
    return (
        kind == BOMB,
        bool(cards & PHOENIX),
        broken,
        (cards & -cards).bit_length() + 3 >> 2,
        -size,
    )
