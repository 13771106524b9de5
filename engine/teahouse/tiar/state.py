"""One hand of Tiar, as an immutable value."""

from typing import NamedTuple

from ..core.game import Json

# The six hands of a tiar: the name, and the cards that each seat gets.
HANDS = (
    ("Preum's", 5),
    ("Deum's", 4),
    ("Treum's", 3),
    ("Queum's", 2),
    ("Quim's", 1),
    ("Seum's", 1),
)
BLIND = 5
FULL_PILE = 14

BID = "bid"
PLAY = "play"
OVER = "over"

# (seat, value) in the order played.
Trick = tuple[tuple[int, int], ...]


class State(NamedTuple):
    options: Json
    number: int
    # Which tiar of the game this is, from 1, and which of its six hands, from 0.
    tiar: int
    stage: int
    dealer: int
    # The cards drawn for the first dealer; empty in later hands.
    draw: tuple[int, ...]
    # Heights: before this hand while it lasts, and after it once it is over.
    piles: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    bids: tuple[int | None, ...]
    won: tuple[int, ...]
    turn: int
    phase: str = BID
    trick: Trick = ()
    tricks: tuple[Trick, ...] = ()
    lost: tuple[int, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def size(self) -> int:
        return HANDS[self.stage][1]

    @property
    def blind(self) -> bool:
        return self.stage == BLIND


def trick_winner(trick: Trick) -> int:
    return max(trick, key=lambda play: play[1])[0]


def waiting(state: State) -> list[int]:
    return [] if state.phase == OVER else [state.turn]


def result(state: State) -> list[int]:
    return [-cards for cards in state.lost]


def highest_piles(state: State) -> list[int]:
    """The seats with the highest pile, going right from the dealer, who comes last."""
    order = [(state.dealer - 1 - step) % len(state.seats) for step in state.seats]
    return [seat for seat in order if state.piles[seat] == max(state.piles)]


def winners(state: State) -> list[int]:
    return highest_piles(state)[:1] if 1 in state.piles else []
