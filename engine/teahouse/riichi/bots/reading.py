"""The clues in a seat's melds and discards: whether it is ready, on what, and for how much.

Each clue has a factor in the weights. No two kinds of clue share a name.
"""

from ...core.typed_dicts import history_of
from ...tiles.kinds import FIRST_HONOUR, KINDS, RANKS, Tile, chow_partners
from ..outlook import dora_kinds, melds_of
from ..rules.tiles import BY_NAME, KIND_OF, ORPHANS, RED_FIVES
from ..typed_dicts import RiichiView
from .danger import LINES, discarded_by, passed_by, two_sided_shapes, value_honours
from .han import USUAL_FU, base_points, bases_paid
from .weights import Clue

# How far each kind is from the nearer end of its suit. Honours have a class of their own.
HONOUR = RANKS // 2 + 1
FROM_END = [min(kind % RANKS, RANKS - 1 - kind % RANKS) for kind in range(FIRST_HONOUR)]
FROM_END += [HONOUR] * (KINDS - FIRST_HONOUR)
_EARLY_TURNS = 6
# How strongly the melds and discards must point to one suit to count as a flush.
_LIKELY_FLUSH = 2
# Classes of the ways to hold two tiles from among the unseen copies.
_WAYS = [sum(ways >= least for least in (1, 3, 5, 8, 12, 17, 24)) for ways in range(33)]
TWO_SIDED = [two_sided_shapes(kind) for kind in range(FIRST_HONOUR)]
_ONE_SIDED = [
    [pair for pair in chow_partners(kind) if pair not in [(low, high) for low, high, _ in shapes]]
    for kind, shapes in enumerate(TWO_SIDED)
]


def _beside(kind: Tile, inwards: int) -> Tile | None:
    other = kind + (inwards if kind % RANKS <= RANKS // 2 else -inwards)
    return other if other // RANKS == kind // RANKS else None


_NEIGHBOURS = [[_beside(kind, step) for step in (1, 2, -1, -2)] for kind in range(FIRST_HONOUR)]


class Reading:
    def __init__(self, view: RiichiView, seat: int, unseen: list[int]) -> None:
        self._view, self._seat, self._unseen = view, seat, unseen
        self.melds, self.pond = melds_of(view, seat), discarded_by(view, seat)
        self._dora, self._honours = dora_kinds(view), value_honours(view, seat)
        self._claimed = sum(meld.source is not None for meld in self.melds)
        self._riichi = view["riichi"][seat]
        self._stance = "riichi" if self._riichi else "open" if self._claimed else "closed"
        self._melded = [tile for meld in self.melds for tile in meld.tiles]
        self._honour_han = sum(self._honours.count(meld.lowest) for meld in self.melds)
        self._flush_suit, self._flush = self._flush_signs()
        self._yaku = self._likely_yaku()

    def of_readiness(self) -> list[Clue]:
        """Of a seat without riichi: the odds that it could win on some discard."""
        is_open, claimed, turn = bool(self._claimed), self._claimed, len(self.pond)
        classes = [FROM_END[kind] for kind in self.pond]
        *_, before, last = HONOUR, HONOUR, *classes
        let_go = sum(kind // RANKS == self._flush_suit for kind in self.pond[-3:])
        return [
            ("ready",),
            ("ready by turn", is_open, min(turn, 18)),
            ("ready by melds", claimed, min(turn // 4, 3)),
            ("ready by last discard", is_open, turn > _EARLY_TURNS, last),
            ("ready by the discard before", is_open, turn > _EARLY_TURNS, before),
            ("ready by middle discards", is_open, min(sum(1 < one < HONOUR for one in classes), 6)),
            ("ready by turns since a claim", claimed, min(self._turns_since_claim(), 5)),
            ("ready by yaku", self._yaku, claimed),
            ("ready by pushing", is_open, self._pushes()),
            ("ready by its own suit let go", self._flush, min(let_go, 2)),
            ("ready by dora let go", is_open, any(kind in self._dora for kind in self.pond)),
        ]

    def of_waits(self) -> dict[Tile, list[Clue]]:
        """For each kind that it could win on: the odds that it would, if it is ready."""
        safe = passed_by(self._view, self._seat).union(self.pond)
        stance, yaku, unseen, dora = self._stance, self._yaku, self._unseen, self._dora
        lines = sum(low - 1 not in safe and low + 2 not in safe for low in LINES) // 2
        free = self._free_discards()
        when: dict[Tile | None, str] = {
            kind: "last" if turn == len(free) else "early" if turn <= _EARLY_TURNS else "late"
            for turn, kind in enumerate(free, 1)
        }
        suits = [kind // RANKS for kind in free]
        found: dict[Tile, list[Clue]] = {}
        for kind in range(FIRST_HONOUR):
            if kind in safe:
                continue
            shapes = two_sided = one_sided = 0
            for low, high, other in TWO_SIDED[kind]:
                if other not in safe:
                    shapes, two_sided = shapes + 1, two_sided + unseen[low] * unseen[high]
            for low, high in _ONE_SIDED[kind]:
                one_sided += unseen[low] * unseen[high]
            inner, next_inner, outer, next_outer = _NEIGHBOURS[kind]
            rank, suit, is_guarded = FROM_END[kind], kind // RANKS, not two_sided
            found[kind] = [
                ("wait",),
                ("wait by two-sided ways", _WAYS[two_sided]),
                ("wait by rank", stance, rank, shapes),
                ("wait by one-sided ways", is_guarded, _WAYS[one_sided]),
                ("wait by copies", is_guarded, rank > 1, unseen[kind]),
                ("wait by inner discards", when.get(inner, ""), when.get(next_inner, "")),
                ("wait by outer discards", when.get(outer, ""), when.get(next_outer, "")),
                ("wait by flush", self._flush, suit == self._flush_suit),
                ("wait by discards of its suit", stance, min(suits.count(suit), 4)),
                ("wait by dora", kind in dora, inner in dora or outer in dora),
                ("wait by lines left", is_guarded, lines),
                ("wait by yaku", yaku, rank == 0),
            ]
        for kind in range(FIRST_HONOUR, KINDS):
            if kind not in safe:
                found[kind] = [
                    ("honour",),
                    ("honour by copies", stance, unseen[kind]),
                    ("honour by yaku", yaku, kind in self._honours),
                    ("honour by flush", self._flush),
                    ("honour by dora", kind in dora),
                    ("honour by lines left", lines),
                ]
        return found

    def traits(self, tile: Tile) -> tuple[int, int, bool]:
        """Of a winning tile: its dora, the han of its pung, and whether it fits the flush."""
        kind = KIND_OF[tile]
        fits = kind >= FIRST_HONOUR or kind // RANKS == self._flush_suit
        return self._bonus(tile), self._honours.count(kind), fits and self._flush > 0

    def of_value(self, traits: tuple[int, int, bool]) -> tuple[int, list[Clue]]:
        """The points that are in sight, and the clues to how many times that a win is worth."""
        bonus, pung_han, fits = traits
        stance, is_dealer = self._stance, self._seat == self._view["dealer"]
        is_flush = fits and self._flush >= _LIKELY_FLUSH
        yaku_han = self._riichi + self._honour_han + pung_han + 2 * is_flush
        han = max(1, yaku_han) + bonus + sum(map(self._bonus, self._melded))
        hidden_dora = sum(self._unseen[kind] for kind in self._dora)
        return bases_paid(is_dealer) * base_points(han, USUAL_FU), [
            ("value",),
            ("value by han in sight", stance, min(han, 6)),
            ("value by unseen dora", stance, han > 2, min(hidden_dora, 7)),
            ("value by yaku", self._yaku, self._claimed),
            ("value by flush", self._flush, fits),
            ("value by its tile", stance, bonus > 0, pung_han > 0),
            ("value by ippatsu", self._riichi and len(self._free_discards()) == len(self.pond)),
        ]

    def _bonus(self, tile: Tile) -> int:
        return self._dora.count(KIND_OF[tile]) + (tile in RED_FIVES)

    def _free_discards(self) -> list[Tile]:
        """Up to its riichi, after which it has no choice."""
        if self._riichi:
            for turn, discard in enumerate(self._view["discards"][self._seat], 1):
                if discard["sideways"]:
                    return self.pond[:turn]
        return self.pond

    def _flush_signs(self) -> tuple[int | None, int]:
        """The suit that its melds and discards point to, and how strongly, from 0 to 3."""
        melded = [meld.lowest // RANKS for meld in self.melds if meld.lowest < FIRST_HONOUR]
        if not self._claimed or len(set(melded)) > 1:
            return None, 0
        early = [kind // RANKS for kind in self.pond[: _EARLY_TURNS + 2] if kind < FIRST_HONOUR]
        suit = melded[0] if melded else min(range(FIRST_HONOUR // RANKS), key=early.count)
        if any(kind // RANKS == suit for kind in self.pond[: _EARLY_TURNS - 1]):
            return (suit, _LIKELY_FLUSH) if len(melded) > 2 else (None, 0)
        return suit, 1 + (len(melded) > 1 or self._claimed > 2) + (
            len(early) > 4 or len(melded) > 2
        )

    def _likely_yaku(self) -> str:
        if not self._claimed:
            return self._stance
        if self._claimed > 1 and all(meld.kind != "chow" for meld in self.melds):
            return "pungs and honour" if self._honour_han else "pungs"
        if self._honour_han:
            return "honour"
        if self._flush >= _LIKELY_FLUSH:
            return "flush"
        return "simples" if ORPHANS.isdisjoint(self._melded) else "hidden"

    def _turns_since_claim(self) -> int:
        turns = 0
        for actor, action in reversed(history_of(self._view)) if self._claimed else ():
            if actor == self._seat:
                if action.startswith(("chow", "pung", "kong")):
                    break
                turns += action == "draw"
        return turns

    def _pushes(self) -> str:
        """Its last two discards since the first riichi: "s" for a safe one, and "p" for a push."""
        if not any(self._view["riichi"]):
            return "no riichi"
        history = history_of(self._view)
        start = next(step for step, (_, act) in enumerate(history) if act.startswith("riichi"))
        declarer, _ = history[start]
        safe, marks = set(discarded_by(self._view, declarer)), ""
        for actor, action in history[start:]:
            verb, _, name = action.partition(" ")
            if verb in ("discard", "riichi"):
                kind = KIND_OF[BY_NAME[name]]
                if actor == self._seat:
                    marks += "s" if kind in safe or kind >= FIRST_HONOUR else "p"
                safe.add(kind)
        return marks[-2:]
