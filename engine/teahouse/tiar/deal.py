"""Options, deals and setups."""

from ..core import fields
from ..core.game import Event, Json
from ..core.rng import Rng
from .cards import BY_NAME, NAMES, PACK, names
from .state import BLIND, FULL_PILE, HANDS, State
from .view import cards_in_sight


def options(given: Json) -> Json:
    given = fields.known_keys(given, "options", ("players", "hook", "penalty", "pile"))
    penalty = given.get("penalty", "one")
    return {
        "players": fields.whole(given.get("players", 4), "option 'players'", 2, 4),
        "hook": fields.one_of(given.get("hook", False), "option 'hook'", (False, True)),
        "penalty": fields.one_of(penalty, "option 'penalty'", ("one", "difference")),
        "pile": fields.whole(given.get("pile", FULL_PILE), "option 'pile'", 2, FULL_PILE),
    }


def deal(options: Json, previous: State | None, rng: Rng) -> Json:
    players = options["players"]
    setup: Json = {}
    if previous:
        stage, dealer = _following(previous)
    else:
        draw = rng.shuffled(PACK)[:players]
        stage, dealer = 0, draw.index(min(draw))
        setup["draw"] = " ".join(names(draw))
    pack = names(rng.shuffled(PACK))[: players * HANDS[stage][1]]
    hands = [" ".join(pack[seat::players]) for seat in range(players)]
    return {"hands": hands, "dealer": dealer, "blind": stage == BLIND, **setup}


def begin(options: Json, previous: State | None, setup: Json) -> tuple[State, list[Event]]:
    players = options["players"]
    keys = ("hands", "dealer", "blind", *(() if previous else ("piles", "draw")))
    setup = fields.known_keys(setup, "setup", keys)
    hands = fields.hands(setup, players, BY_NAME)
    fields.at_most(1, hands, NAMES)
    stage = _stage(hands, fields.one_of(setup.get("blind", False), "setup 'blind'", (False, True)))
    dealer = fields.whole(setup.get("dealer", players - 1), "setup 'dealer'", 0, players - 1)
    if previous and (stage, dealer) != (due := _following(previous)):
        raise ValueError(f"the next hand is {HANDS[due[0]][0]}, dealt by seat {due[1]}")
    piles = setup.get("piles", previous.piles if previous else [options["pile"]] * players)
    state = State(
        options=options,
        number=previous.number + 1 if previous else 1,
        tiar=previous.tiar + (stage == 0) if previous else 1,
        stage=stage,
        dealer=dealer,
        draw=_draw(setup["draw"], players, dealer) if "draw" in setup else (),
        piles=fields.wholes(piles, "setup 'piles'", players, 1, FULL_PILE),
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        bids=(None,) * players,
        won=(0,) * players,
        turn=(dealer + 1) % players,
    )
    opening = {
        "type": "deal",
        "round": state.number,
        "name": HANDS[stage][0],
        "dealer": dealer,
        "draw": names(state.draw),
    }
    return state, [Event(opening, {seat: cards_in_sight(state, seat) for seat in state.seats})]


def _following(previous: State) -> tuple[int, int]:
    """The stage and the dealer of the next hand."""
    if previous.blind:
        return 0, (previous.dealer + 1) % len(previous.seats)
    return previous.stage + 1, previous.dealer


def _stage(hands: list[list[int]], blind: bool) -> int:
    size = len(hands[0])
    if not 1 <= size <= 5 or any(len(hand) != size for hand in hands):
        raise ValueError("setup 'hands' must all have the same number of cards, from 1 to 5")
    if blind and size != 1:
        raise ValueError("setup 'blind' needs hands of one card")
    return BLIND if blind else 5 - size


def _draw(text: object, players: int, dealer: int) -> tuple[int, ...]:
    draw = fields.pieces(text, "setup 'draw'", BY_NAME)
    if not len(draw) == len(set(draw)) == players or draw[dealer] != min(draw):
        raise ValueError("setup 'draw' needs a different card for each seat, the dealer's lowest")
    return tuple(draw)
