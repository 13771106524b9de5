"""What a legal action does."""

from ..core.game import Event, Json, event, with_item
from ..tiles.groups import Split, split
from ..tiles.kinds import BY_NAME, NAMES, Tile, names, without
from .legal import must_pung_to_win
from .state import CLAIMS, OVER, TURN, State, waiting, winners

Step = tuple[State, list[Event]]
_BEST_FIRST = ("win", "pung", "take", "chow", "pass")


def apply(state: State, seat: int, action: str) -> Step:
    if state.phase == CLAIMS:
        state = state._replace(answers=with_item(state.answers, seat, action))
        return (state, []) if waiting(state) else _settle(state)
    if action == "win":
        shape = split(state.hands[seat], state.groups_needed(seat), state.fresh)
        return _win(state, seat, shape, None)
    tile = BY_NAME[action.split()[1]]
    taken = state.taken[seat]
    state = state._replace(
        phase=CLAIMS,
        hands=with_item(state.hands, seat, without(state.hands[seat], tile)),
        discards=with_item(state.discards, seat, (*state.discards[seat], tile)),
        taken=with_item(state.taken, seat, without(taken, tile) if tile in taken else taken),
        fresh=None,
        history=(*state.history, (seat, action)),
    )
    return state, [event("discard", seat=seat, tile=NAMES[tile])]


def _settle(state: State) -> Step:
    nearest_first = [(state.turn + step) % 4 for step in (1, 2, 3)]
    answers = {seat: str(state.answers[seat]).split() for seat in nearest_first}
    seat = min(nearest_first, key=lambda seat: _BEST_FIRST.index(answers[seat][0]))
    verb, *operands = answers[seat]
    seen = "draw" if verb == "pass" else verb
    state = state._replace(answers=(None,) * 4, history=(*state.history, (seat, seen)))
    if verb == "pass":
        return _draw(state, seat)

    source, tile, hand = state.turn, state.offer, state.hands[seat]
    state = state._replace(discards=with_item(state.discards, source, state.discards[source][:-1]))
    if verb == "win":
        shape = _split_with_claim(state, seat, tile)
        return _win(_receive(state, seat, tile), seat, shape, source)
    claim: Json = {"seat": seat, "claim": verb, "tile": NAMES[tile], "source": source}
    if verb == "take":
        state = _receive(state, seat, tile)._replace(
            taken=with_item(state.taken, seat, (*state.taken[seat], tile)),
            takes_since_draw=state.takes_since_draw + 1,
        )
        return state, [event("claim", **claim, group=[])]

    own = [BY_NAME[name] for name in operands] or [tile, tile]
    group = tuple(sorted([*own, tile]))
    taken = state.taken[seat]
    for shown in own:
        taken = without(taken, shown) if shown in taken else taken
    state = state._replace(
        phase=TURN,
        turn=seat,
        hands=with_item(state.hands, seat, without(hand, *own)),
        exposed=with_item(state.exposed, seat, (*state.exposed[seat], group)),
        taken=with_item(state.taken, seat, taken),
    )
    return state, [event("claim", **claim, group=names(group))]


def _receive(state: State, seat: int, tile: Tile) -> State:
    hands = with_item(state.hands, seat, tuple(sorted((*state.hands[seat], tile))))
    return state._replace(phase=TURN, turn=seat, hands=hands, fresh=tile)


def _draw(state: State, seat: int) -> Step:
    if not state.wall:
        return _finish(state, None)
    tile = state.wall[0]
    state = _receive(state, seat, tile)._replace(wall=state.wall[1:], takes_since_draw=0)
    return state, [Event({"type": "draw", "seat": seat}, {seat: {"tile": NAMES[tile]}})]


def _split_with_claim(state: State, seat: int, tile: Tile) -> Split:
    hand, needed = state.hands[seat], state.groups_needed(seat)
    if not must_pung_to_win(state, seat):
        return split((*hand, tile), needed, tile)
    rest = split(without(hand, tile, tile), max(0, needed - 1))
    return rest._replace(groups=(*rest.groups, (tile, tile, tile)))


def _win(state: State, seat: int, shape: Split, source: int | None) -> Step:
    win = {
        "tile": None if state.fresh is None else NAMES[state.fresh],
        "source": source,
        "groups": [names(group) for group in shape.groups],
        "pair": names(shape.pair),
        "spare": names(shape.spare),
    }
    wins = with_item(state.wins, seat, state.wins[seat] + 1)
    return _finish(state._replace(winner=seat, wins=wins), win)


def _finish(state: State, win: Json | None) -> Step:
    state = state._replace(phase=OVER)
    sheet = event(
        "round_end",
        round=state.number,
        winner=state.winner,
        win=win,
        hands=[names(hand) for hand in state.hands],
        exposed=[[names(group) for group in groups] for groups in state.exposed],
        wins=list(state.wins),
        winners=winners(state),
    )
    return state, [sheet]
