"""Options, the opening ceremony and setups."""

from ..core import fields
from ..core.game import Event, Json
from ..core.rng import Rng
from ..tiles.kinds import BY_NAME, KINDS, NAMES, names
from .state import SEATS, State

# Whom each tile goes to, counted from the dealer: two stacks each three times over, one tile
# each, and one more for the dealer.
DEALING_ORDER = [*(step for _ in range(3) for step in SEATS for _ in range(4)), *SEATS, 0]
STACKS_A_SIDE = 17


def options(given: Json) -> Json:
    given = fields.known_keys(given, "options", ("groups", "claims", "hands"))
    claims = given.get("claims", "taisen")
    return {
        "groups": fields.one_of(given.get("groups", 3), "option 'groups'", (3, 4)),
        "claims": fields.one_of(claims, "option 'claims'", ("taisen", "traditional")),
        "hands": fields.whole(given.get("hands", 4), "option 'hands'", 1),
    }


def deal(options: Json, previous: State | None, rng: Rng) -> Json:
    square = rng.shuffled(tile for tile in range(KINDS) for _ in range(4))
    dice = [1 + rng.below(6), 1 + rng.below(6)]
    dealer = (previous.dealer + 1) % 4 if previous else rng.below(4)
    # The square is listed clockwise from the right end of seat 0's side; seats run the other way.
    gap = 2 * (-dealer % 4 * STACKS_A_SIDE + sum(dice))
    wall = names(square[gap:] + square[:gap])
    hands: list[list[str]] = [[] for _ in SEATS]
    for step in DEALING_ORDER:
        hands[(dealer + step) % 4].append(wall.pop(0))
    dealt = [" ".join(hand) for hand in hands]
    return {"hands": dealt, "wall": " ".join(wall), "dealer": dealer, "dice": dice}


def begin(options: Json, previous: State | None, setup: Json) -> tuple[State, list[Event]]:
    setup = fields.known_keys(setup, "setup", ("hands", "wall", "dealer", "dice"))
    hands = fields.hands(setup, 4, BY_NAME)
    wall = fields.pieces(setup.get("wall", ""), "setup 'wall'", BY_NAME)
    fields.at_most(4, [*hands, wall], NAMES)
    dealer = fields.whole(setup.get("dealer", 0), "setup 'dealer'", 0, 3)
    if previous:
        fields.one_of(dealer, "the next 'dealer'", [(previous.dealer + 1) % 4])
    for seat, hand in enumerate(hands):
        if len(hand) != (size := 14 if seat == dealer else 13):
            raise ValueError(f"setup 'hands': seat {seat} must hold {size} tiles, not {len(hand)}")
    state = State(
        options=options,
        number=previous.number + 1 if previous else 1,
        wins=previous.wins if previous else (0,) * 4,
        dealer=dealer,
        dice=fields.wholes(setup["dice"], "setup 'dice'", 2, 1, 6) if "dice" in setup else (),
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        wall=tuple(wall),
        turn=dealer,
        fresh=hands[dealer][-1],
    )
    opening = {"type": "deal", "round": state.number, "dealer": dealer, "dice": list(state.dice)}
    return state, [Event(opening, {seat: {"hand": names(hands[seat])} for seat in SEATS})]
