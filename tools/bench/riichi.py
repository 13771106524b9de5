"""Riichi's expert: beside the players of some Tenhou logs, among its own kind, and in matches."""

import argparse
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from teahouse import make_bot
from teahouse.cli.duplicate import interval
from teahouse.core.resumable import finish
from teahouse.core.seating import play_move, player_named
from teahouse.core.timeline import Timeline
from teahouse.riichi.bots.danger import value_honours
from teahouse.riichi.bots.evaluation import evaluate
from teahouse.riichi.bots.moves import after_discard, own_hand, tile_of
from teahouse.riichi.outlook import tile_in_play, unseen_counts
from teahouse.riichi.rules.readiness import shanten, useful_kinds
from teahouse.riichi.rules.state import is_closed
from teahouse.riichi.rules.tiles import KIND_OF, ORPHANS, count
from teahouse.riichi.typed_dicts import RiichiView
from teahouse.tiles.kinds import FIRST_HONOUR, Tile
from teahouse.tiles.turns import SEAT_COUNT, SEATS

from .sampling import FIRST_SEED, percent, ratio

LOGS = Path(__file__).parents[3] / "shared" / "data" / "tenhou"
DISCARDING = ("discard", "riichi")
CHANCE_BOUNDS = (0, 0.15, 0.25, 0.35, 1)
A = TypeVar("A")
B = TypeVar("B")


class Chance(NamedTuple):
    """What the expert said of a hand after one discard, and whether that hand won."""

    said: float
    won: bool


class Tally(NamedTuple):
    """One hand. Its discards share a deal, so it is hands that are independent."""

    discards: int
    expert: int
    # The plain count's share of a discard, as if it drew lots among its equal best.
    counted: float
    chances: list[Chance]


class Habits(NamedTuple):
    """One hand of four experts."""

    chances: list[Chance]
    # For each chance to open with a value honour, whether it was passed.
    passed: list[bool]
    opened: int
    declared: int


def _free_discards(table: Timeline, index: int) -> Iterator[tuple[RiichiView, str]]:
    """Each view with the action that was taken. A declaration of riichi is still a free choice."""
    for step, (seat, action) in enumerate(table.actions(index)):
        if action.startswith(DISCARDING):
            view = cast(RiichiView, table.view_at(seat, index, step))
            if not view["riichi"][seat]:
                yield view, action


def _most_useful(view: RiichiView) -> list[Tile]:
    """The kinds whose discard leaves the lowest shanten, and then the most unseen useful tiles.

    Of those that are equal, honours go first and then terminals.
    """
    hand, unseen = own_hand(view), unseen_counts(view)
    ranks = {}
    for tile in (tile_of(action) for action in view["legal"] if action.startswith("discard")):
        held = count(after_discard(hand, tile).tiles)
        useful, kind = sum(unseen[kind] for kind in useful_kinds(held)), KIND_OF[tile]
        ranks[kind] = shanten(held), -useful, kind < FIRST_HONOUR, kind not in ORPHANS
    return [kind for kind, rank in ranks.items() if rank == min(ranks.values())]


def _winners(table: Timeline, index: int) -> list[int]:
    (sheet,) = table.sheets(0, index, index + 1)
    return [win["seat"] for win in sheet["wins"]]


def _tallies(path: Path) -> list[Tally]:
    table, expert = Timeline.loads(path.read_bytes()), make_bot("riichi", "expert")
    tallies = []
    for index in range(len(table.results())):
        discards, agreed, counted, chances = 0, 0, 0.0, []
        for view, made in _free_discards(table, index):
            # An expert that would win, make a kong or abort here has not agreed.
            action, plain, kind = (
                str(expert.choose(view)),
                _most_useful(view),
                KIND_OF[tile_of(made)],
            )
            discards += 1
            agreed += action.startswith(DISCARDING) and KIND_OF[tile_of(action)] == kind
            counted += (kind in plain) / len(plain)
            said = finish(evaluate(view))[made].win_chance
            chances.append(Chance(said, view["seat"] in _winners(table, index)))
        tallies.append(Tally(discards, agreed, counted, chances))
    return tallies


def agreement(args: argparse.Namespace) -> None:
    hands = [tally for tallies in _each(_tallies, _logs(args), args) for tally in tallies]
    print(f"{sum(hand.discards for hand in hands)} free discards in {len(hands)} hands")
    print(f"The expert: {percent((hand.expert, hand.discards) for hand in hands)}")
    print(f"Most useful tiles: {percent((hand.counted, hand.discards) for hand in hands)}")
    _print_chances([hand.chances for hand in hands])


def _print_chances(hands: list[list[Chance]]) -> None:
    for low, high in pairwise(CHANCE_BOUNDS):
        within = [[one for one in hand if low <= one.said < high] for hand in hands]
        said, _ = ratio((sum(one.said for one in hand), len(hand)) for hand in within)
        won = percent((sum(one.won for one in hand), len(hand)) for hand in within)
        print(f"Chances of a win from {low:.0%}: said {said:.1%}, won {won}")


def _is_honour_chance(view: RiichiView) -> bool:
    """Whether a closed hand could open with a pung of its pair of value honours."""
    if not view["offer"] or "win" in view["legal"] or view["riichi"][view["seat"]]:
        return False
    hand, tile = own_hand(view), tile_in_play(view)
    is_paired = tile in value_honours(view, view["seat"]) and hand.tiles.count(tile) == 2
    return is_paired and is_closed(hand.melds) and len(view["legal"]) > 1


def _own_hand(seed: int) -> Habits:
    table = Timeline.new("riichi", seed=seed, options={"hands": 1})
    said, passed = [], []
    while seats := table.waiting():
        view = cast(RiichiView, table.view(seats[0]))
        action, *others = view["legal"]
        if others:
            found = finish(evaluate(view))
            action = max(found, key=lambda action: found[action].worth)
            if action.startswith(DISCARDING):
                said.append((view["seat"], found[action].win_chance))
            if _is_honour_chance(view):
                passed.append(action == "pass")
        table.act(view["seat"], action)
    winners, sides = _winners(table, 0), table.state_at(0).sides
    opened = sum(not is_closed(side.melds) for side in sides)
    chances = [Chance(chance, seat in winners) for seat, chance in said]
    return Habits(chances, passed, opened, sum(side.riichi for side in sides))


def habits(args: argparse.Namespace) -> None:
    hands = _each(_own_hand, range(FIRST_SEED, FIRST_SEED + args.deals), args)
    print(f"Hands opened: {percent((hand.opened, SEAT_COUNT) for hand in hands)}")
    print(f"Hands with riichi: {percent((hand.declared, SEAT_COUNT) for hand in hands)}")
    passed = percent((sum(hand.passed), len(hand.passed)) for hand in hands)
    print(f"Chances to open with a value honour that it passes: {passed}")
    _print_chances([hand.chances for hand in hands])


def _mean_place(against: str, seed: int) -> float:
    """Over four matches on the same deals, with the expert in each seat in turn."""
    total = 0
    for own in SEATS:
        names = ["expert" if seat == own else against for seat in SEATS]
        players = {seat: player_named("riichi", names[seat], seed + seat) for seat in SEATS}
        table = Timeline.new("riichi", seed=seed)
        while table.waiting():
            play_move(table, players)
        *_, sheet = table.sheets(own)
        total += 1 + sheet["places"].index(own)
    return total / SEAT_COUNT


def places(args: argparse.Namespace) -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + args.deals)
    mean, error = interval(_each(partial(_mean_place, args.against), seeds, args))
    matches = f"{SEAT_COUNT * args.deals} matches against {args.against}"
    print(f"Mean place in {matches}: {mean:.3f} ± {error:.3f}, where 2.5 is even")


def _logs(args: argparse.Namespace) -> list[Path]:
    if paths := sorted(args.logs.glob("*.mjlog")):
        return paths
    raise SystemExit(f"There are no .mjlog files in {args.logs}")


def _each(work: Callable[[A], B], items: Iterable[A], args: argparse.Namespace) -> list[B]:
    with ProcessPoolExecutor(args.jobs) as pool:
        return list(pool.map(work, items))


def main() -> None:
    parts = {"agreement": agreement, "habits": habits, "places": places}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, default="agreement")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--logs", type=Path, default=LOGS, help="a folder of Tenhou logs")
    parser.add_argument("--deals", type=int, default=200, help="for habits and places")
    parser.add_argument("--against", default="medium", help="a level, or module:factory")
    args = parser.parse_args()
    parts[args.part](args)


if __name__ == "__main__":
    main()
