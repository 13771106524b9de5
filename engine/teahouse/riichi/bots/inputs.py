"""What the network is told: of the table, and of the hand that an action would leave.

Inputs are scaled to lie near 0 to 1. The scales are no weights: training makes up for them.
"""

from math import fsum, log, sqrt
from typing import NamedTuple

from ...tiles.distance import MAX_GROUPS
from ...tiles.kinds import COPIES, Tile
from ...tiles.needs import CHOW, PUNG, needs
from ...tiles.turns import SEAT_COUNT
from ..rules.state import Meld, is_closed
from ..rules.tiles import KIND_OF, RED_FIVES, count, named
from .defence import Defence
from .moves import Hand
from .plans import Plans
from .search import NOTHING, Prospect, Search, better_of, scored_waits, useful_ways, waiting
from .situation import Situation
from .weights import LEVEL_ONE

# How many of the first inputs tell of the table, and how many of the last are details, which
# training trusts less.
TABLE_INPUTS, MINOR_INPUTS = 22, 35
_USUAL_WIN, _USUAL_COST = 4000, 400
_HOPELESS = Hand(named("1m 2m 5m 8m 1p 4p 6p 9p 2s 5s 9s 9s 4z".split()), ())  # noqa: SIM905
# How many other seats draw before a seat that has just discarded.
AFTER_A_DISCARD = SEAT_COUNT - 1


class After(NamedTuple):
    """Where an action leaves a seat."""

    hand: Hand
    discard: Tile | None = None
    declares: bool = False
    kong: bool = False
    # How many other seats draw before it does.
    ahead: int = AFTER_A_DISCARD
    # Whether it has just let a winning tile pass.
    passed_win: bool = False


def _levels(inputs: list[float]) -> list[int]:
    return [round(one * LEVEL_ONE) if one else 0 for one in inputs]


def _of_prospect(prospect: Prospect) -> tuple[float, float, float]:
    _, chance, points = prospect
    if not chance:
        return 0, 0, 0
    return 1, log((chance + 0.01) / (1.01 - chance)) / 2, log(points / chance / _USUAL_WIN)


class Inputs:
    def __init__(self, situation: Situation, defence: Defence) -> None:
        self._situation, self._defence, self._plans = situation, defence, Plans(situation)
        self._searches: dict[tuple[tuple[Meld, ...], tuple[Tile, ...]], Search] = {}

    def of_table(self, ahead: int) -> list[int]:
        situation, defence, view = self._situation, self._defence, self._situation.view
        draws = (view["wall"] - ahead + AFTER_A_DISCARD) // SEAT_COUNT
        others = situation.opponents
        quiet = [one.ready for one in others if not one.riichi]
        declared = len(others) - len(quiet)
        dearness = fsum((one.ready + 0.1) * one.points for one in others)
        dearness /= situation.pressure + 0.1 * len(others)
        return _levels(
            [
                view["wall"] / 35,
                log(draws + 1) / 2,
                *[max(0, 1 - draws / most) for most in (1, 2, 4, 8, 12)],
                not view["wall"],
                1 - ahead / AFTER_A_DISCARD,
                situation.is_dealer,
                declared > 0,
                declared > 1,
                fsum(one.ready for one in others if one.seat == view["dealer"]),
                fsum(quiet),
                sqrt(max(quiet, default=0)),
                sum(len(one.reading.melds) for one in others) / 3,
                defence.usual_risk * 10,
                min(sqrt(defence.usual_cost / _USUAL_COST), 3),
                log(dearness / _USUAL_WIN),
                min(situation.sticks / 2000, 3),
                (len(situation.dora_kinds) - 1) / 2,
                sum(situation.unseen[kind] for kind in situation.dora_kinds) / 4,
            ]
        )

    def of_hand(self, after: After, gives_up: bool = False) -> tuple[list[int], Prospect]:
        """With what the search found for it, if it is near enough to ready.

        A hand that `gives_up` is told of as a hopeless one that has the same tiles to defend with.
        """
        situation, unseen = self._situation, self._situation.unseen
        hand = _HOPELESS if gives_up else after.hand
        held, groups = count(hand.tiles), MAX_GROUPS - len(hand.melds)
        passed = None if after.discard is None else KIND_OF[after.discard]
        gone = set(situation.discarded) if passed is None else {passed, *situation.discarded}
        steps, useful = useful_ways(held, groups)
        by_groups, suits = needs(held, groups)
        ways, all_copies, furiten_copies = [0, 0, 0], 0, 0
        for kind, way in useful:
            ways[way] += unseen[kind]
            all_copies += COPIES - held[kind]
            furiten_copies += unseen[kind] * (kind in gone)
        width, closed = sum(ways) + 1, is_closed(hand.melds)
        riichi = after.declares or situation.usual.riichi

        now = later = near = NOTHING
        furiten = lacks_yaku = False
        if steps == 0:
            furiten = any(kind in gone for kind, _ in useful)
            furiten |= situation.view["furiten"] == "riichi" or (riichi and after.passed_win)
            scored = scored_waits(situation, hand)
            lacks_yaku = not riichi and not any(yaku for _, yaku, *_ in scored)
            now = waiting(situation, scored, situation.draws, closed, riichi, furiten)
            if closed and not riichi and situation.may_declare:
                later = waiting(situation, scored, situation.draws - 1, True, True, furiten)
        elif steps == 1:
            near = self._search(hand).prospect(held, useful, gone)
        found = now if steps == 0 else near

        costs = self._defence.of_folding(after.hand.tiles, passed)
        spare = [self._defence.costs[kind] for suit in suits for kind in suit.spare] or [0.0]
        dangers = [costs[0], fsum(costs[:2]), fsum(costs[:4]), fsum(costs[:7]) / 2]
        spare = costs if gives_up else spare
        dangers += [min(spare), max(spare)]
        inputs = [
            *[steps == shanten for shanten in range(4)],
            steps / 3,
            *[log(width / 16) * (min(steps, 3) == shanten) for shanten in range(4)],
            not closed,
            len(hand.melds) / 2,
            sum(meld.is_kong for meld in hand.melds),
            after.kong,
            riichi,
            after.declares,
            furiten,
            lacks_yaku,
            *_of_prospect(now),
            *_of_prospect(later),
            *_of_prospect(near),
            2 * found.chance,
            sqrt(found.points / _USUAL_WIN),
            # A hand in riichi has no say in what it discards.
            *[0 if riichi else min(sqrt(cost / _USUAL_COST), 4) for cost in dangers],
            *self._plans.inputs(hand, held),
            by_groups - steps,
            width / (all_copies + 1),
            ways[CHOW] / width,
            ways[PUNG] / width,
            2 * furiten_copies / width,
        ]
        # A seat that has passed may declare before it has missed much.
        return _levels(inputs), better_of(found, later) if passed is None else found

    def _search(self, hand: Hand) -> Search:
        key = hand.melds, tuple(tile for tile in hand.tiles if tile in RED_FIVES)
        if key not in self._searches:
            self._searches[key] = Search(self._situation, hand)
        return self._searches[key]
