"""What a club player notices in a Tichu bot, counted on duplicate deals, with its margin.

Each deal is played twice, with the level as either team. A long run can be stopped and carried on:
with --log, deals that are in that file are not played again.
"""

import argparse
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, cast

from teahouse import Table
from teahouse.cli.duplicate import interval
from teahouse.core.resumable import finish
from teahouse.core.rng import Rng
from teahouse.core.seating import Player, next_move, player_named
from teahouse.core.typed_dicts import history_of
from teahouse.tichu.bots.bombs import bomb_count, play_count
from teahouse.tichu.bots.endings import all_is_known
from teahouse.tichu.bots.last_card import possible_last_cards
from teahouse.tichu.bots.utility import round_worth
from teahouse.tichu.rules.cards import ACE, KING, OF_RANK, RANK_BY_LETTER, mask, names, rank_of
from teahouse.tichu.rules.moves import bombs
from teahouse.tichu.rules.seats import next_seat, partner, team
from teahouse.tichu.sim.bits import top_cards
from teahouse.tichu.sim.choices import NOTHING
from teahouse.tichu.sim.determinize import Knowledge, move_of
from teahouse.tichu.sim.solver import Ending, OutOfWorkError, Solver
from teahouse.tichu.typed_dicts import TichuView

from .sampling import FIRST_SEED, percent

LOW_RANKS = range(2, 6)
THROWN_POINTS = 20
# Several times what a bot may spend.
SOLVER_BUDGET = 300_000
KING_UNDER_ACE = "plays the King under an unseen Ace"
CHANCES_TO_BLOCK = "choices of King or Dragon before a caller's last card"
BREAKS_A_BOMB = "breaks a bomb, and has as many plays left"
CHOICES_WITH_TWO_BOMBS = "plays with two bombs in hand"
KEEPS_A_BOMB = "still holds a bomb that it could have spared"
CALLS_SUNK = "calls of its side sunk by an opponent's last single"
# Each habit, and what it is a share of.
HABITS = {
    "the caller's partner goes out first": "calls",
    "gives its partner a 2 to 5": "hands with no Ace, Phoenix or Dragon",
    "does not go out": "chances for a caller to go out",
    KING_UNDER_ACE: CHANCES_TO_BLOCK,
    BREAKS_A_BOMB: CHOICES_WITH_TWO_BOMBS,
    KEEPS_A_BOMB: CALLS_SUNK,
    f"loses {THROWN_POINTS} points or more": "choices with two seats left that could be solved",
    "wishes for nothing": "wishes",
    "the wish binds its own side": "wishes",
    "the wish binds an opponent": "wishes",
    "the wish binds its calling partner": "wishes",
    "calls tichu": "hands",
    "makes tichu": "calls tichu",
    "calls grand": "hands",
    "makes grand": "calls grand",
}


def _points_thrown(view: TichuView, action: str) -> float | None:
    """Against best play, if every card is known and the referee can solve the position."""
    knowledge = Knowledge(view)
    if not all_is_known(view, knowledge):
        return None
    ending = Ending.of(knowledge.sample_position(Rng(0)), giving=False)
    solver = Solver(partial(round_worth, view), team(view["seat"]), SOLVER_BUDGET)
    try:
        reached = finish(solver.solve(ending.after(move_of(action, ending.top))))
        return max(reached, finish(solver.solve(ending, floor=reached))) - reached
    except OutOfWorkError:
        return None


def _note_choice(seen: Counter[str], view: TichuView, action: str) -> None:
    verb, *operands = action.split()
    if verb == "give" and not top_cards(mask(view["hand"])):
        _, to_partner, _ = operands
        seen["hands with no Ace, Phoenix or Dragon"] += 1
        seen["gives its partner a 2 to 5"] += rank_of(mask([to_partner])) in LOW_RANKS
    if verb == "wish":
        seen["wishes"] += 1
        seen["wishes for nothing"] += operands == ["none"]
    if verb not in ("play", "pass") or view["seat"] not in view["waiting"]:
        return
    if view["calls"][view["seat"]] and not view["out"]:
        plays = [play for play in view["legal"] if play.startswith("play")]
        if exits := [play for play in plays if len(play.split()[1:]) == len(view["hand"])]:
            seen["chances for a caller to go out"] += 1
            seen["does not go out"] += action not in exits


def _note_block(seen: Counter[str], view: TichuView, action: str) -> None:
    following = next_seat(view["seat"])
    if view["out"] or not view["calls"][following] or view["counts"][following] != 1:
        return
    position = Knowledge(view).position
    kings = {f"play {king}" for king in names(OF_RANK[KING])} & {*view["legal"]}
    can_choose = kings and {"play Drg", "pass"} <= {*view["legal"]}
    if can_choose and possible_last_cards(position, following) & OF_RANK[ACE]:
        seen[CHANCES_TO_BLOCK] += 1
        seen[KING_UNDER_ACE] += action in kings


def _note_bombs(seen: Counter[str], view: TichuView, action: str) -> None:
    hand = mask(view["hand"])
    if action.startswith("play") and (held := bomb_count(hand)) > 1:
        rest = hand ^ move_of(action, NOTHING).cards
        broken = bomb_count(rest) + (action in view["bombs"]) < held
        seen[CHOICES_WITH_TWO_BOMBS] += 1
        seen[BREAKS_A_BOMB] += broken and play_count(rest) >= play_count(hand)


def _note_sunk_call(seen: Counter[str], views: list[TichuView], mover: int, action: str) -> None:
    """`views` are one side's, before an opponent's action."""
    view = views[0]
    goes_out_first = action.startswith("play") and view["counts"][mover] == 1 and not view["out"]
    if goes_out_first and any(view["calls"][own["seat"]] for own in views):
        seen[CALLS_SUNK] += 1
        hands = [mask(own["hand"]) for own in views]
        seen[KEEPS_A_BOMB] += any(bomb.cards != hand for hand in hands for bomb in bombs(hand))


def _note_ending(seen: Counter[str], view: TichuView, action: str) -> None:
    is_choice = view["phase"] == "play" and view["seat"] in view["waiting"] and view["legal"][1:]
    if is_choice and (thrown := _points_thrown(view, action)) is not None:
        seen["choices with two seats left that could be solved"] += 1
        seen[f"loses {THROWN_POINTS} points or more"] += thrown >= THROWN_POINTS


def _note_wish(seen: Counter[str], view: TichuView, side: int) -> None:
    """Finds who had to answer that side's wish, if it made one."""
    wisher, wished = None, 0
    for seat, action in history_of(view):
        verb, *operands = action.split()
        if verb == "wish" and team(seat) == side and operands != ["none"]:
            wisher, wished = seat, OF_RANK[RANK_BY_LETTER[operands[0].lower()]]
        elif verb == "play" and move_of(action, NOTHING).cards & wished:
            own = team(seat) == side
            seen["the wish binds its own side" if own else "the wish binds an opponent"] += 1
            calling = own and seat != wisher and view["calls"][seat]
            seen["the wish binds its calling partner"] += bool(calling)
            return


def _note_calls(seen: Counter[str], view: TichuView, side: int) -> None:
    first = view["out"][0]
    for seat in (side, partner(side)):
        seen["hands"] += 1
        if call := view["calls"][seat]:
            seen.update(["calls", f"calls {call}"])
            seen[f"makes {call}"] += first == seat
            seen["the caller's partner goes out first"] += first == partner(seat)


def play_deal(args: argparse.Namespace, seed: int) -> dict[str, Any]:
    seen: Counter[str] = Counter()
    margin = 0.0
    for side in range(2):
        levels = {side: args.levels[0], partner(side): args.levels[-1]}
        players: dict[int, Player] = {
            seat: player_named("tichu", levels.get(seat, args.against), 4 * seed + seat, args.work)
            for seat in range(4)
        }
        table = Table.new("tichu", seed=seed)
        while not table.results():
            move = finish(next_move(table, players, players.__getitem__))
            assert move
            seat, action = move
            if team(seat) == side:
                view = cast(TichuView, table.view(seat))
                for note in (_note_choice, _note_block, _note_bombs):
                    note(seen, view, action)
                if seed - args.first_seed < args.refereed:
                    _note_ending(seen, view, action)
            last_view = cast(TichuView, table.view(side))
            if team(seat) != side:
                views = [last_view, cast(TichuView, table.view(partner(side)))]
                _note_sunk_call(seen, views, seat, action)
            table.act(seat, action)
        _note_wish(seen, last_view, side)
        _note_calls(seen, last_view, side)
        (points,) = table.results()
        margin += (points[side] - points[1 - side]) / 2
    return {"seed": seed, "margin": margin, **seen}


def report(deals: list[dict[str, Any]]) -> None:
    margin, error = interval([deal["margin"] for deal in deals])
    print(f"margin: {margin:+.1f} ± {error:.1f} points a round, over {len(deals)} deals")
    for habit, cases in HABITS.items():
        pairs = [(deal.get(habit, 0), deal.get(cases, 0)) for deal in deals]
        count, total = map(sum, zip(*pairs, strict=True))
        print(f"{habit}: {count} of {total} {cases}, {percent(pairs) if total else 'none'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="+", help="one level, or one for each partner")
    parser.add_argument("--against", default="medium", help="a level, or module:factory")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--refereed", type=int, default=100, help="deals whose endings are solved")
    parser.add_argument("--work", type=float, default=1)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--log", type=Path)
    args = parser.parse_args()
    lines = args.log.read_text().splitlines() if args.log and args.log.exists() else []
    deals = [json.loads(line) for line in lines]
    seeds = range(args.first_seed + len(deals), args.first_seed + args.deals)
    with ProcessPoolExecutor(args.jobs) as pool:
        for deal in pool.map(partial(play_deal, args), seeds):
            deals.append(deal)
            if args.log:
                with args.log.open("a") as log:
                    print(json.dumps(deal), file=log)
    report(deals)


if __name__ == "__main__":
    main()
