"""The end of a round and of the match."""

from ...core.game import Event, Json, event
from .cards import COUNTERS, Cards, names, points
from .state import OVER, SEATS, STAKES, State


def is_double_victory(state: State) -> bool:
    return len(state.out) == 2 and state.out[0] % 2 == state.out[1] % 2


def finish(state: State, events: list[Event]) -> tuple[State, list[Event]]:
    lines = _card_lines(state) + _call_lines(state)
    gained = [sum(line["points"] for line in lines if line["team"] == team) for team in (0, 1)]
    scores = [before + more for before, more in zip(state.scores, gained, strict=True)]
    state = state._replace(phase=OVER, points=tuple(gained), scores=tuple(scores))
    sheet = event(
        "round_end",
        round=state.number,
        out=list(state.out),
        lines=lines,
        points=gained,
        scores=scores,
        winners=winners(state),
    )
    return state, [*events, sheet]


def result(state: State) -> list[int]:
    return [state.points[seat % 2] for seat in SEATS]


def winners(state: State) -> list[int]:
    best = max(state.scores)
    ahead = [seat for seat in SEATS if state.scores[seat % 2] == best]
    if "rounds" in state.options:
        return ahead if state.number >= state.options["rounds"] else []
    return ahead if best >= state.options["target"] and len(ahead) == 2 else []


def _card_lines(state: State) -> list[Json]:
    first = state.out[0]
    if is_double_victory(state):
        return [{"kind": "double_victory", "seat": first, "team": first % 2, "points": 200}]
    (last,) = (seat for seat in SEATS if seat not in state.out)

    def line(kind: str, seat: int, team: int, cards: Cards) -> Json:
        counted = {"points": points(cards), "cards": names(cards & COUNTERS)}
        return {"kind": kind, "seat": seat, "team": team, **counted}

    return [
        *(line("tricks", seat, seat % 2, state.won[seat]) for seat in state.out),
        line("last_tricks", last, first % 2, state.won[last]),
        line("last_hand", last, 1 - last % 2, state.hands[last]),
    ]


def _call_lines(state: State) -> list[Json]:
    return [
        {
            "kind": call,
            "seat": seat,
            "team": seat % 2,
            "points": STAKES[call] if seat == state.out[0] else -STAKES[call],
        }
        for seat, call in enumerate(state.calls)
        if call
    ]
