"""A club player: counts useful tiles, claims only with a yaku in sight, and folds a poor hand."""

from math import fsum

from ...core.rng import Rng
from ...tiles.distance import MAX_GROUPS, distance
from ...tiles.kinds import FIRST_HONOUR, KINDS, Tile
from ..outlook import dora_kinds, unseen_counts
from ..rules.readiness import orphans_shanten, shanten, useful_kinds
from ..rules.state import is_closed
from ..rules.tiles import KIND_OF, ORPHANS, RED_FIVES, count
from ..typed_dicts import RiichiView
from .danger import value_honours
from .moves import Hand, after_claim, after_discard, own_hand, tile_of
from .opponents import opponents
from .weights import Weights, shipped

# It pushes against a riichi when ready, or one step short with so many dora.
_DORA_TO_PUSH = 2
# It opens for all simples when this near to ready, holding no more terminals and honours than this.
_NEAR, _STRAYS = 1, 1
# It does not abort a hand that is this near to thirteen orphans.
_NEAR_ORPHANS = 2


def choose(view: RiichiView, rng: Rng, work: float, weights: Weights | None = None) -> str:
    legal = view["legal"]
    if "win" in legal:
        return "win"
    if len(legal) == 1:
        return legal[0]
    hand, honours, dora = own_hand(view), value_honours(view, view["seat"]), dora_kinds(view)

    def bonus(tile: Tile) -> int:
        return dora.count(KIND_OF[tile]) + (tile in RED_FIVES)

    steps, orphans = shanten(count(hand.tiles)), orphans_shanten(count(hand.tiles))
    if "abort" in legal and orphans > _NEAR_ORPHANS:
        return "abort"
    unseen = unseen_counts(view)
    others = opponents(view, unseen, weights or shipped())
    declared = [other for other in others if other.riichi]
    is_poor = steps > 1 or (steps == 1 and sum(map(bonus, hand.tiles)) < _DORA_TO_PUSH)
    if view["offer"]:
        return "pass" if declared and is_poor else _answer(view, hand, honours)
    dangers = [other.risks for other in others if other.shows_yakuman or (other.riichi and is_poor)]
    needs_simples = not is_closed(hand.melds) and not _has_value_pung(hand, honours)

    def feeds_yakuman(action: str) -> bool:
        return any(other.could_make_yakuman(KIND_OF[tile_of(action)]) for other in others)

    def cost(action: str) -> tuple[float, ...]:
        tile = tile_of(action)
        kind, held = KIND_OF[tile], count(after_discard(hand, tile).tiles)
        useful = [kind for kind in useful_kinds(held) if not (needs_simples and kind in ORPHANS)]
        return (
            feeds_yakuman(action),
            fsum(rates[kind] for rates in dangers),
            needs_simples and kind not in ORPHANS,
            shanten(held),
            -sum(unseen[kind] for kind in useful),
            bonus(tile),
            kind not in ORPHANS,
            kind < FIRST_HONOUR or kind in honours,
        )

    # Riichi adds nothing to thirteen orphans, and would leave no way to fold to a yakuman.
    may_declare = orphans > 0 and not any(other.shows_yakuman for other in others)
    declarations = [
        action
        for action in legal
        if may_declare and action.startswith("riichi") and not feeds_yakuman(action)
    ]
    discards = declarations or [action for action in legal if action.startswith("discard")]
    return min(rng.shuffled(discards), key=cost)


def _has_value_pung(hand: Hand, honours: list[Tile]) -> bool:
    melded = {meld.lowest for meld in hand.melds}
    return any(kind in melded or hand.tiles.count(kind) > 2 for kind in honours)


def _answer(view: RiichiView, hand: Hand, honours: list[Tile]) -> str:
    before = shanten(count(hand.tiles))
    for action in view["legal"]:
        if action.startswith(("pung", "chow")):
            claimed, free = after_claim(view, hand, action)
            steps = min(shanten(count(after_discard(claimed, tile).tiles)) for tile in free)
            has_yaku = _has_value_pung(claimed, honours) or _nears_simples(view, claimed, steps)
            if steps < before and has_yaku:
                return str(action)
    return "pass"


def _nears_simples(view: RiichiView, hand: Hand, steps: int) -> bool:
    melded = [tile for meld in hand.melds for tile in meld.tiles]
    if not view["options"]["open_tanyao"] or not ORPHANS.isdisjoint(melded):
        return False
    held = count(hand.tiles)
    simples = bytes(held[kind] * (kind not in ORPHANS) for kind in range(KINDS))
    is_near = distance(simples, MAX_GROUPS - len(hand.melds)) == steps <= _NEAR
    return is_near and sum(held) - sum(simples) <= _STRAYS
