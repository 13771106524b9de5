"""What a hand that is ready, or one step short, may win: over every draw and claim that helps.

A hand with U useful tiles takes its next step before the hand ends with chance U / (U + hazard).
"""

from typing import NamedTuple

from ...tiles.distance import MAX_GROUPS
from ...tiles.kinds import FIRST_HONOUR, KINDS, RANKS, Tile, changed
from ...tiles.needs import CHOW, DRAWN, PUNG, needs
from ..rules.readiness import orphans_shanten, pairs_shanten, waits
from ..rules.state import DEPOSIT, is_closed
from ..rules.tiles import KIND_OF, ORPHANS, RED_FIVES, count
from ..rules.value import value_of
from .han import SUIT_STARTS, USUAL_FU, YAKUMAN_HAN, estimate, melded_groups
from .moves import Hand
from .situation import Situation, claim_clues

# A winning kind, with the hand's han from yaku and from dora, and its fu.
Wait = tuple[Tile, int, int, int]
# The draws that one step usually takes, when there is no hurry.
_DRAWS_A_STEP = 4
# How many other seats get ready during each step of a long way.
_READY_A_STEP = 0.9


class Prospect(NamedTuple):
    """`gain` and `points` are each the chance of a win times what the win brings."""

    gain: float = 0.0
    chance: float = 0.0
    points: float = 0.0


NOTHING = Prospect()


def scored_waits(situation: Situation, hand: Hand) -> list[Wait]:
    """By the rules. Those with no unseen copy are left out."""
    # Scored as if in riichi, so that a closed hand with no other yaku still has its fu.
    given = situation.usual._replace(riichi=is_closed(hand.melds))
    scored: list[Wait] = []
    for kind in waits(count(hand.tiles)):
        if situation.unseen[kind] and (value := value_of(*hand, kind, given)):
            dora = sum(han for yaku, han in value.yaku if yaku.endswith("dora"))
            yaku = value.han - dora - (given.riichi and not value.yakuman)
            scored.append((kind, yaku, dora, value.fu))
    return scored


def waiting(
    situation: Situation, scored: list[Wait], draws: int, closed: bool, riichi: bool, furiten: bool
) -> Prospect:
    outs = gain = points = 0.0
    for kind, yaku, dora, fu in scored:
        copies = situation.unseen[kind]
        if yaku or closed:
            drawn_fu = fu - 10 if closed and fu >= USUAL_FU else fu
            worth, paid = situation.wins[yaku + dora + closed, drawn_fu, riichi, True]
            outs, gain, points = outs + copies, gain + copies * worth, points + copies * paid
        if (yaku or riichi) and not furiten:
            worth, paid = situation.wins[yaku + dora, fu, riichi, False]
            rate = copies * situation.discard_rates[kind, riichi]
            outs, gain, points = outs + rate, gain + rate * worth, points + rate * paid
    total = outs + situation.hazards[draws, riichi]
    return Prospect(gain / total, outs / total, points / total)


def better_of(quiet: Prospect, declared: Prospect) -> Prospect:
    return declared if declared.gain - DEPOSIT * (1 - declared.chance) > quiet.gain else quiet


def after_a_step(draws: int) -> int:
    return draws * draws // (draws + _DRAWS_A_STEP)


def thirteen_orphans(situation: Situation, held: bytes) -> Prospect:
    """Of a hand with no melds, at any distance. The commonest kinds are taken to come first."""
    unseen, draws = situation.unseen, situation.draws
    missing = sorted((kind for kind in sorted(ORPHANS) if not held[kind]), key=unseen.__getitem__)
    steps = orphans_shanten(held)
    if steps > draws or not all(unseen[kind] for kind in missing):
        return NOTHING
    chance = 1.0
    for step in range(steps):
        needs_pair = len(missing) == steps - step
        useful = sum(unseen[kind] for kind in missing)
        if needs_pair:
            useful += sum(unseen[kind] for kind in ORPHANS if held[kind])
        clues = situation.hazard_clues(draws, False, _READY_A_STEP * step)
        odds = useful * situation.weights.product(clues)
        chance *= odds / (1 + odds)
        # The first of many useful tiles comes sooner than the last.
        draws = max(after_a_step(draws), draws - 1 - sum(unseen) // (3 * useful))
        if not needs_pair:
            missing.pop()
    scored = [(kind, YAKUMAN_HAN, 0, USUAL_FU) for kind in missing[:1] or sorted(ORPHANS)]
    furiten = any(kind in situation.discarded for kind, *_ in scored)
    last = waiting(situation, scored, draws, True, False, furiten)
    return Prospect(chance * last.gain, chance * last.chance, chance * last.points)


def useful_ways(held: bytes, groups: int) -> tuple[int, list[tuple[Tile, int]]]:
    """The shanten, without thirteen orphans, and each useful kind with the best way to it."""
    shanten, (craks, dots, bams, honours) = needs(held, groups)
    useful = craks.useful + dots.useful + bams.useful + honours.useful
    if groups == MAX_GROUPS and (by_pairs := pairs_shanten(held)) <= shanten:
        singles = {kind: DRAWN for kind in range(KINDS) if held[kind] == 1}
        return by_pairs, list((singles | dict(useful if by_pairs == shanten else ())).items())
    return shanten, useful


class Search:
    """For the hands one step from ready that share their melds and red fives."""

    def __init__(self, situation: Situation, hand: Hand) -> None:
        self._situation, self._later = situation, after_a_step(situation.draws)
        self._groups, self._melded = MAX_GROUPS - len(hand.melds), melded_groups(hand.melds)
        self._closed = is_closed(hand.melds)
        self._melded_han = sum(situation.bonus_han(meld.tiles) for meld in hand.melds)
        self._red = [KIND_OF[tile] for tile in hand.tiles if tile in RED_FIVES]
        self._claims = {way: situation.weights.product(claim_clues(way)) for way in (CHOW, PUNG)}
        self._waits: dict[bytes, list[Tile]] = {}
        self._known: dict[tuple[bytes, bool, bool], Prospect] = {}

    def prospect(self, held: bytes, useful: list[tuple[Tile, int]], gone: set[Tile]) -> Prospect:
        """`gone` are the kinds on which it would be furiten."""
        situation = self._situation
        steps: list[tuple[Prospect, float]] = []
        for kind, way in useful:
            if copies := situation.unseen[kind]:
                drawn = changed(held, kind, 1)
                after = self._best(drawn, self._closed, gone)
                steps.append((after, copies))
                if way and not self._closed:
                    steps.append((after, copies * self._claims[way]))
                elif way and self._may_open(drawn):
                    steps.append((self._best(drawn, False, gone), copies * self._claims[way]))
        total = situation.hazards[max(0, situation.draws - 1), False]
        gain = chance = points = 0.0
        # A step that is worth less than waiting for a better one is not taken.
        for after, rate in sorted(steps, reverse=True):
            if after.gain * total <= gain:
                break
            total += rate
            gain += rate * after.gain
            chance += rate * after.chance
            points += rate * after.points
        return Prospect(gain / total, chance / total, points / total)

    def _may_open(self, held: bytes) -> bool:
        """Whether a value honour, all simples or a flush could be left after one discard."""
        if any(held[kind] > 2 for kind in self._situation.honours):
            return True
        if self._situation.usual.open_tanyao and sum([held[kind] for kind in ORPHANS]) <= 1:
            return True
        longest = max(sum(held[first : first + RANKS]) for first in SUIT_STARTS[:-1])
        return sum(held[:FIRST_HONOUR]) - longest <= 1

    def _best(self, held: bytes, closed: bool, gone: set[Tile]) -> Prospect:
        """Of a hand that is ready once it has discarded."""
        shanten, suits = needs(held, self._groups)
        spare = [] if shanten else [kind for suit in suits for kind in suit.spare]
        if closed and self._groups == MAX_GROUPS and not pairs_shanten(held):
            spare += [kind for kind in range(KINDS) if held[kind] % 2]
        best = NOTHING
        for kind in spare:
            ready = changed(held, kind, -1)
            if (winning := self._waits.get(ready)) is None:
                steps, useful = useful_ways(ready, self._groups)
                winning = self._waits[ready] = [] if steps else [wait for wait, _ in useful]
            key = ready, closed, kind in winning or not gone.isdisjoint(winning)
            if (found := self._known.get(key)) is None:
                found = self._known[key] = self._ready(winning, *key)
            best = max(best, found)
        return best

    def _ready(self, winning: list[Tile], held: bytes, closed: bool, furiten: bool) -> Prospect:
        situation = self._situation
        dora = self._melded_han
        for kind in situation.dora_kinds:
            dora += held[kind]
        for kind in self._red:
            dora += held[kind] > 0
        simples, honours, scored = closed or situation.usual.open_tanyao, situation.honours, []
        for kind in winning:
            if situation.unseen[kind]:
                whole = changed(held, kind, 1)
                yaku, fu = estimate(whole, self._melded, kind, not closed, honours, simples)
                scored.append((kind, yaku, dora + situation.dora[kind], fu))
        quiet = waiting(situation, scored, self._later, closed, False, furiten)
        if not (closed and situation.may_declare):
            return quiet
        return better_of(quiet, waiting(situation, scored, self._later, True, True, furiten))
