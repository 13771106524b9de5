"""Thinking ahead: the moves that no person chooses are worked out before they are due.

Positions form a tree of forked tables, whose root is the table as it stands. Each is decided once,
by the same code whether it is due or only foreseen, so thinking ahead changes no move.
"""

from ..core.resumable import Resumable, Shared
from ..core.timeline import Timeline
from .autoplay import Autoplayer, Decision, Move

# How far to follow a run of bots' moves, in beats of their pauses.
_BEATS_OF_A_RUN = 6
# After a move that a person may not make, it is enough to be ready for the first pause.
_BEATS_AFTER_A_GUESS = 1


class _Position:
    def __init__(self, table: Timeline, autoplayer: Autoplayer) -> None:
        """Nothing may change the table."""
        self.table, self._autoplayer = table, autoplayer
        self.decision = Shared(lambda: autoplayer.decide(table))
        self.guesses = Shared(lambda: autoplayer.likely_moves(table))
        self.children: dict[Move, _Position] = {}

    def after(self, move: Move) -> "_Position":
        if move not in self.children:
            fork = self.table.fork()
            fork.act(*move)
            self.children[move] = _Position(fork, self._autoplayer)
        return self.children[move]


class Lookahead:
    def __init__(self, table: Timeline, autoplayer: Autoplayer) -> None:
        self._table = table
        self.restart(autoplayer)

    def restart(self, autoplayer: Autoplayer) -> None:
        """Call it when a move is taken back, or the seats change. All is forgotten."""
        self._autoplayer = autoplayer
        self._move_root(None)

    def advance(self, move: Move) -> None:
        """Call it when the table has made that move. What can no longer arise is let go."""
        self._move_root(self._root.children.get(move))

    def decision(self) -> Resumable[Decision]:
        """The one that is due. It carries on from wherever thinking ahead has got to."""
        return self._root.decision.result()

    def think(self) -> Resumable[None]:
        """Ends when there is nothing more to think of, until the next move."""
        while self._autoplayer.thinks_ahead and self._thinking.step():
            yield

    def _move_root(self, known: _Position | None) -> None:
        root = self._root = known or _Position(self._table.fork(), self._autoplayer)
        autoplayer = self._autoplayer
        # Whether thinking about this position had begun before it arose.
        self.foreseen = root.decision.has_begun
        self._thinking = Shared(lambda: _think_from(root, autoplayer))


def _think_from(root: _Position, autoplayer: Autoplayer) -> Resumable[None]:
    """First what will happen, unless a person cuts in, and then what a person's move may bring."""
    persons_turn = yield from _follow(root, autoplayer, _BEATS_OF_A_RUN)
    guesses = yield from persons_turn.guesses.result()
    for guess in guesses:
        yield from _follow(persons_turn.after(guess), autoplayer, _BEATS_AFTER_A_GUESS)
    if guesses:
        yield from _follow(persons_turn.after(guesses[0]), autoplayer, _BEATS_OF_A_RUN)


def _follow(position: _Position, autoplayer: Autoplayer, beats: float) -> Resumable[_Position]:
    """Decides move after move, until their pauses fill the beats or a person is waited for."""
    while beats > 0 and position.table.waiting():
        move = (yield from position.decision.result()).move
        if not move:
            break
        beats -= autoplayer.pause(position.table, *move)["beats"]
        position = position.after(move)
        yield
    return position
