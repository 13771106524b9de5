"""The Tichu expert's worst moves: its plays, passes and wishes, judged with thirty times the work.

Half of that work looks for a move that may gain 20 points, among more moves than the expert tries.
The rest measures the likeliest on fresh deals, so that luck in being picked is not counted. Each
blunder is then played on from the true deal, both ways, with the policy at every seat.
`bench habits` judges the choices with two seats left. With --log, a run can be carried on.
"""

import argparse
import json
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean
from typing import Any, cast

from teahouse import Table
from teahouse.cli.duplicate import interval
from teahouse.core.resumable import finish
from teahouse.core.rng import Rng
from teahouse.core.seating import next_move, player_named
from teahouse.tichu.bots import networks
from teahouse.tichu.bots.expert import BUDGET, Expert
from teahouse.tichu.bots.manners import moves_by_all_manners, moves_by_basic_manners
from teahouse.tichu.bots.search import Candidate, Search
from teahouse.tichu.bots.utility import round_worth
from teahouse.tichu.rules.cards import mask
from teahouse.tichu.sim.choices import BOMB, NOTHING, PASS, WISH, Move
from teahouse.tichu.sim.determinize import action_of, move_of
from teahouse.tichu.sim.position import SEATS, Position
from teahouse.tichu.typed_dicts import TichuView

from .sampling import FIRST_SEED

WORK = 30
BLUNDER = 20
MOST_RIVALS = 8
# So much of a rival's interval counts in its favour, while rivals are being dropped.
DOUBT = 0.65
DEALS_A_BATCH = 12
# A gain is known well enough once its 95% interval reaches no further than this to either side.
PRECISION = 10
Decision = dict[str, Any]


def _gain(rival: Candidate, made: Candidate) -> tuple[float, float]:
    """The mean, and the half-width of its interval."""
    pairs = zip(rival.outcomes, made.outcomes, strict=True)
    return interval([own.worth - other.worth for own, other in pairs])


def _narrowed(search: Search, made: Candidate, rivals: list[Candidate]) -> list[Candidate]:
    """Those that may yet gain as much as a blunder loses, and as the best of them does."""
    while rivals and search.has_work_left():
        for _ in range(DEALS_A_BATCH):
            finish(search.try_on_a_deal([made, *rivals]))
        gains = {rival: _gain(rival, made) for rival in rivals}
        to_reach = max(BLUNDER, *(gain for gain, _ in gains.values()))
        rivals = [
            rival for rival, (gain, error) in gains.items() if gain + DOUBT * error >= to_reach
        ]
        if all(gains[rival][1] <= 2 * PRECISION for rival in rivals):
            break
    return rivals


def _loss(search: Search, made: Candidate, rival: Candidate) -> float:
    while True:
        for _ in range(2 * DEALS_A_BATCH):
            finish(search.try_on_a_deal([made, rival]))
        gain, error = _gain(rival, made)
        is_plain = gain + error < BLUNDER or gain - 2 * error > BLUNDER
        if is_plain or error <= PRECISION or not search.has_work_left():
            return gain


def _kind(position: Position, made: Move, better: Move) -> str:
    if made.kind == WISH:
        return "makes the wrong wish"
    if (made.kind == BOMB) != (better.kind == BOMB):
        return "throws a bomb" if made.kind == BOMB else "keeps a bomb"
    if PASS in (made.kind, better.kind):
        whose = "its partner" if (position.owner - position.turn) % 2 == 0 else "an opponent"
        return f"passes to {whose}" if made.kind == PASS else f"beats {whose}"
    verb = "leads" if position.top is NOTHING else "follows"
    if (made.kind, made.size) != (better.kind, better.size):
        return f"{verb} the wrong shape"
    return f"{verb} too high" if made.rank > better.rank else f"{verb} too low"


def _cause(expert: Expert, better: Move) -> str:
    mannerly = moves_by_all_manners(expert.position)
    if better not in mannerly:
        return "manners bar the better move"
    if not expert.searches_plays():
        return "too early to be searched"
    tried = [candidate.action for candidate in expert.shortlist(mannerly)]
    return "the search missed it" if action_of(better) in tried else "not on the shortlist"


def _played_on(view: TichuView, true_deal: Position, move: Move) -> int:
    end = true_deal.copy()
    end.step(move)
    while not end.over:
        end.step(networks.favourite(end, moves_by_basic_manners(end)))
    return round_worth(view, end)


def judge(view: TichuView, action: str, hands: list[int], rng: Rng) -> Decision | None:
    """None if there was no choice. A partner's call is never staked, so basic manners hold."""
    expert = Expert(view, rng, work=1)
    position, made = expert.position, move_of(action, expert.position.top)
    moves = [move for move in moves_by_basic_manners(position) if move != made]
    if not moves:
        return None
    scores = dict(zip(moves, networks.scores(position, moves), strict=True))
    moves.sort(key=lambda move: (move.kind not in (PASS, BOMB), -scores[move]))
    first, second = (Search(view, expert.knowledge, rng, WORK * BUDGET / 2) for _ in range(2))
    chosen, rivals = Candidate(action), [Candidate(action_of(move)) for move in moves[:MOST_RIVALS]]
    if not (rivals := _narrowed(first, chosen, rivals)):
        return {"loss": 0}
    better = str(max(rivals, key=lambda rival: _gain(rival, chosen)).action)
    loss = _loss(second, Candidate(action), Candidate(better))
    if loss < BLUNDER:
        return {"loss": loss}
    true_deal, move = position.copy(), move_of(better, position.top)
    true_deal.hands = hands
    return {
        "loss": loss,
        "came true": _played_on(view, true_deal, move) - _played_on(view, true_deal, made),
        "kind": _kind(position, made, move),
        "cause": _cause(expert, move),
        "made": action,
        "better": better,
        "view": view,
    }


def judge_round(seed: int) -> list[Decision]:
    table = Table.new("tichu", seed=seed, options={"rounds": 1})
    players = [player_named("tichu", "expert", SEATS * seed + seat, 1) for seat in range(SEATS)]
    rng, decisions = Rng("judge", seed), []
    while move := finish(next_move(table, range(SEATS), players.__getitem__)):
        seat, action = move
        view = cast(TichuView, table.view(seat))
        if len(view["out"]) > 1:
            break
        if seat in view["waiting"] and action.startswith(("play", "pass", "wish")):
            hands = [mask(table.view(other)["hand"]) for other in range(SEATS)]
            if decision := judge(view, action, hands, rng):
                decisions.append(decision)
        table.act(seat, action)
    return decisions


def _summary(name: str, blunders: list[Decision]) -> str:
    loss = fmean(blunder["loss"] for blunder in blunders)
    line = f"{name}: {len(blunders)}, losing {loss:.0f} on average"
    if len(blunders) == 1:
        return line
    true, error = interval([blunder["came true"] for blunder in blunders])
    return f"{line}; on the true deals {true:.0f} ± {error:.0f}"


def report(decisions: list[Decision]) -> None:
    blunders = [decision for decision in decisions if decision["loss"] >= BLUNDER]
    print(f"{len(decisions)} decisions")
    if blunders:
        print(_summary(f"lose {BLUNDER} points or more", blunders))
    for sorting in ("kind", "cause"):
        groups = defaultdict(list)
        for blunder in blunders:
            groups[blunder[sorting]].append(blunder)
        print(f"by {sorting}:")
        for name in sorted(groups, key=lambda name: -len(groups[name])):
            print(" ", _summary(name, groups[name]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--log", type=Path, help="a line for each round, with each blunder's view")
    args = parser.parse_args()
    lines = args.log.read_text().splitlines() if args.log and args.log.exists() else []
    rounds = [json.loads(line) for line in lines]
    seeds = range(args.first_seed + len(rounds), args.first_seed + args.rounds)
    with ProcessPoolExecutor(args.jobs) as pool:
        for decisions in pool.map(judge_round, seeds):
            rounds.append(decisions)
            if args.log:
                with args.log.open("a") as log:
                    print(json.dumps(decisions), file=log)
    report([decision for decisions in rounds for decision in decisions])


if __name__ == "__main__":
    main()
