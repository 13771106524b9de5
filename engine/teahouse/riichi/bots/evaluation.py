"""What each legal action is worth to the expert: speed, value and danger, all in points."""

from typing import NamedTuple

from ...core.game import required
from ...core.memo import Memo
from ...core.resumable import Resumable
from ...tiles.kinds import Tile
from ...tiles.turns import SEAT_COUNT, seats_between
from ..outlook import tile_in_play
from ..rules.readiness import orphans_shanten, shanten, waits
from ..rules.state import DEPOSIT
from ..rules.tiles import KIND_OF, NAMES, count
from ..typed_dicts import RiichiView
from .defence import Defence
from .han import base_points
from .inputs import After, Inputs
from .moves import Hand, after_claim, after_discard, after_kong, own_hand, tile_of
from .outcomes import Forecast, Outcomes, expected, forecast_of
from .search import Prospect, thirteen_orphans
from .sensible import is_sensible_kong, sensible_answers, sensible_discards
from .situation import Situation
from .utility import PLACE, POINT, Utility, hands_left
from .weights import Weights, shipped
from .wins import win_now

# Under threat, a hand has given up if it is less likely than this to win or to end ready.
_HOPELESS = 0.2
# What a folding hand must gain by any other discard than its safest.
_REAL_GAIN = 100
# A win that ends the match last is let pass only for at least this chance of a better place.
_REAL_CHANCE = 0.03
# Thirteen orphans is weighed from this shanten on.
_ORPHANS_IN_SIGHT = 4
_DIGITS = 3


class Evaluation(NamedTuple):
    # The points expected for the rest of the hand. In the last hands, places count as points.
    worth: float
    # The chance of a win, and the points that it would bring, without counters and deposits.
    win_chance: float
    value: float
    # The chance that the discard deals in.
    risk: float
    shanten: int
    # Whether the hand gives up with this action.
    folding: bool = False
    # The tile let go. For a chow or a pung, it is the discard that would follow.
    then: Tile | None = None
    # What the network was told.
    inputs: tuple[list[int], ...] = ()


def evaluate(view: RiichiView) -> Resumable[dict[str, Evaluation]]:
    """For every legal action, in their order."""
    return (yield from Evaluator(view, shipped()).evaluations(every=True))


def win_ends_last(view: RiichiView) -> bool:
    """Whether the seat's win would end the match with it last, unless ura dora help."""
    if not hands_left(view):
        return False
    return Utility(view, shipped().averages).ends_last(win_now(view).base, _discarder(view))


def _discarder(view: RiichiView) -> int | None:
    return view["offer"]["seat"] if view["offer"] else None


def _rank(evaluation: Evaluation) -> float:
    """Pythons differ in the last bits of a float, which must not decide between equal actions."""
    return round(evaluation.worth, _DIGITS)


def _below(evaluation: Evaluation, better: Evaluation) -> Evaluation:
    return evaluation._replace(worth=min(evaluation.worth, better.worth - 1))


class Evaluator:
    def __init__(self, view: RiichiView, weights: Weights) -> None:
        self._view, self._weights, self._hand = view, weights, own_hand(view)
        self.situation = Situation(view, weights)
        self.defence = Defence(self.situation)
        self._inputs, self._tables = Inputs(self.situation, self.defence), Memo(self._table, 9)
        self._may_fold = self.defence.is_threatened and not self.situation.usual.riichi
        # What it is worth to keep the deal, if there is a hand to come.
        is_over = "hands" in view["options"] and view["all_last"]
        self._deal = weights.averages["deal"] if self.situation.is_dealer and not is_over else 0

    def evaluations(self, every: bool = False) -> Resumable[dict[str, Evaluation]]:
        """For the sensible actions, or for `every` legal one. The best is the same either way."""
        view, legal = self._view, self._view["legal"]
        yield
        found: dict[str, Evaluation] = {}
        if view["offer"]:
            for action in (sensible := sensible_answers(view)):
                found[action] = yield from self._other(action)
            for action in legal if every else ():
                if action not in sensible:
                    found[action] = _below((yield from self._other(action)), found["pass"])
        else:
            discards = [action for action in legal if action.startswith(("discard", "riichi"))]
            found = yield from self._discarding(self._hand, discards, every)
            # The network has seen too few yakuman to know what it costs to give up folding then.
            for action in found if self.defence.faces_yakuman else ():
                if action.startswith("riichi"):
                    quiet = found[action.replace("riichi", "discard")]
                    found[action] = _below(found[action], quiet)
            best, nearest = max(found.values(), key=_rank), max(0, shanten(count(self._hand.tiles)))
            for action in legal:
                if action not in discards:
                    other = found[action] = yield from self._other(action)
                    if action.startswith("kong") and not is_sensible_kong(
                        other.shanten, nearest, self.defence
                    ):
                        found[action] = _below(other, best)
        if "win" in found:
            win, rest = (
                found["win"],
                max(found[action].worth for action in found if action != "win"),
            )
            # Whatever else might be hoped for, any other win is taken.
            if not (win_ends_last(view) and rest > win.worth + _REAL_CHANCE * PLACE):
                found["win"] = win._replace(worth=max(win.worth, rest + 1))
        return {act: found[act]._replace(worth=_rank(found[act])) for act in legal if act in found}

    def _other(self, action: str) -> Resumable[Evaluation]:
        view, hand, verb = self._view, self._hand, action.split()[0]
        yield
        if verb == "win":
            return self._winning()
        if verb == "abort":
            worth = 0.0 if self.situation.stakes else self._deal
            return Evaluation(worth, 0.0, 0.0, 0.0, shanten(count(hand.tiles)))
        if verb == "kong":
            return self._weighed(After(after_kong(view, hand, tile_of(action)), kong=True, ahead=0))
        if verb == "pass":
            offer = required(view["offer"])
            ahead = seats_between(offer["seat"], view["seat"]) - (not offer["kong"])
            is_wait = KIND_OF[tile_in_play(view)] in waits(count(hand.tiles))
            return self._weighed(After(hand, ahead=ahead % SEAT_COUNT, passed_win=is_wait))
        claimed, free = after_claim(view, hand, action)
        found = yield from self._discarding(claimed, [f"discard {NAMES[tile]}" for tile in free])
        return max(found.values(), key=_rank)

    def _winning(self) -> Evaluation:
        view, stakes, value = self._view, self.situation.stakes, win_now(self._view)
        worth = value.points + self.situation.sticks + self._deal
        if stakes:
            worth = 0.0
            ura = self._weights.averages["ura"] if self.situation.usual.riichi else [1.0]
            for extra, chance in enumerate(ura):
                base = max(value.base, base_points(value.han + extra, value.fu))
                worth += chance * stakes.utility.of_win(base, _discarder(view))
        return Evaluation(worth, 1.0, value.points, 0.0, -1)

    def _discarding(
        self, hand: Hand, actions: list[str], every: bool = False
    ) -> Resumable[dict[str, Evaluation]]:
        tiles = {action: tile_of(action) for action in actions}
        sensible = sensible_discards(hand, list(tiles.values()), self.defence)
        # For its place, a hand may have to step back from a win that is too small.
        if self.situation.stakes and shanten(count(hand.tiles)) <= 0:
            sensible = set(tiles.values())
        found = {}
        for action, tile in tiles.items():
            if every or tile in sensible:
                after = After(after_discard(hand, tile), tile, action.startswith("riichi"))
                found[action] = self._weighed(after)
                yield
        best = max((one for one in found.values() if one.then in sensible), key=_rank)
        weighed = [one if one.then in sensible else _below(one, best) for one in found.values()]
        if self._may_fold:
            weighed = self._with_folding(weighed, sensible)
        return dict(zip(found, weighed, strict=True))

    def _with_folding(self, found: list[Evaluation], sensible: set[Tile]) -> list[Evaluation]:
        # To step back for safety is to fold too, however near the hand still is.
        nearest, risk = min((one.shanten, one.risk) for one in found if one.then in sensible)
        found = [
            one._replace(folding=True) if one.shanten > nearest and one.risk < risk / 2 else one
            for one in found
        ]
        if not max(found, key=_rank).folding:
            return found
        safest = self.defence.safest(sensible)
        return [
            one if one.then in safest else one._replace(worth=one.worth - _REAL_GAIN)
            for one in found
        ]

    def _table(self, ahead: int) -> tuple[list[int], int]:
        inputs = self._inputs.of_table(ahead)
        return inputs, self._weights.gather(inputs)

    def _weighed(self, after: After) -> Evaluation:
        situation, held = self.situation, count(after.hand.tiles)
        (table, gathered), (own, prospect) = self._tables[after.ahead], self._inputs.of_hand(after)
        forecast, stake = (
            forecast_of(self._weights.outputs(gathered, own)),
            DEPOSIT * after.declares,
        )
        worth, chances = self._worth(forecast, prospect, stake), forecast.chances
        value = max(0, forecast.points.won - situation.sticks - stake)
        if prospect.chance:
            value = prospect.points / prospect.chance
        # The network has seen too few of these to know them.
        if not after.hand.melds and orphans_shanten(held) <= _ORPHANS_IN_SIGHT:
            prospect = thirteen_orphans(situation, held)
            points = prospect.points / prospect.chance if prospect.chance else 0.0
            forecast = _with_win(forecast, prospect.chance, points + situation.sticks)
            if (other := self._worth(forecast, prospect, stake)) > worth:
                worth, chances, value = other, forecast.chances, points
        # The network learned from play for points, which folds less often than a lead calls for.
        gives_up = False
        if situation.stakes and self._may_fold and not stake:
            hopeless, prospect = self._inputs.of_hand(after, gives_up=True)
            forecast = forecast_of(self._weights.outputs(gathered, hopeless))
            if gives_up := (other := self._worth(forecast, prospect, stake)) > worth:
                worth, chances = other, forecast.chances
        risk, steps = 0.0, shanten(held)
        if after.discard is not None:
            risk = self.defence.risk(after.discard)
            worth = (1 - risk) * worth + self.defence.worth(after.discard)
        is_hopeless = steps > 0 and chances.won + chances.ready < _HOPELESS
        folding = gives_up or (self._may_fold and is_hopeless)
        chance = (1 - risk) * chances.won
        return Evaluation(worth, chance, value, risk, steps, folding, after.discard, (table, own))

    def _worth(self, forecast: Forecast, prospect: Prospect, stake: int) -> float:
        (chances, points), stakes = forecast, self.situation.stakes
        if not stakes:
            return expected(chances, points) - stake + self._deal * (chances.won + chances.ready)
        if prospect.chance:
            gain = prospect.gain / prospect.chance
        else:
            gain = stakes.rough_gain(max(0, points.won - self.situation.sticks))
        lost = POINT * stake * (1 - chances.won)
        return expected(chances, stakes.outcomes[stake]) + chances.won * gain - lost


def _with_win(forecast: Forecast, chance: float, points: float) -> Forecast:
    """With another chance and size of win. The other outcomes share what is left."""
    won, *others = forecast.chances
    chances = Outcomes(chance, *(one * (1 - chance) / (1 - won) for one in others))
    return Forecast(chances, forecast.points._replace(won=points))
