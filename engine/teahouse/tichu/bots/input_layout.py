"""The rows of the networks' first layers. The trainer's C is given them from here.

Rows come in blocks, one for each fact, and a fact lights one or a few rows of its block. Each
name here is the first row of a block.
"""

from ..rules.cards import ACE, OF_RANK
from ..sim.choices import GIVE_PARTNER, GRAND
from ..sim.conventions import GIFT_RULES
from ..sim.position import GIFTS, HAND_SIZE, SEATS
from ..sim.shapes import SHAPES, TRIPLES

RANKS = len(OF_RANK)
SUITS = 4
# A row for each shape and rank, and one for each rank and number of cards.
PLAY_ROWS = SHAPES * RANKS
COUNT_ROWS = RANKS * SUITS
MOST_LOSERS, MOST_WINNERS = 7, 3
# A pass on a shape below this one is told with its rank.
FIRST_UNRANKED_SHAPE = TRIPLES


class Layout:
    def __init__(self, start: int = 0) -> None:
        self.end = start

    def block(self, rows: int) -> int:
        self.end += rows
        return self.end - rows


class Scale:
    """A block for a number: a row for each step from the lowest, the end rows taking all beyond."""

    def __init__(self, layout: Layout, *, lowest: int, step: int, rows: int) -> None:
        self.lowest, self.step, self.rows = lowest, step, rows
        self.start = layout.block(rows)

    def row(self, value: int) -> int:
        steps = (value - self.lowest) // self.step
        return self.start + (0 if steps < 0 else steps if steps < self.rows else self.rows - 1)


class Hand:
    """A hand, split into plays."""

    _layout = Layout()
    PLAYS = _layout.block(PLAY_ROWS)
    NUMBER_OF_PLAYS = Scale(_layout, lowest=0, step=1, rows=HAND_SIZE + 1)
    COST = Scale(_layout, lowest=-300, step=30, rows=36)
    # How many of its plays the rivals can beat, and how many they cannot.
    CONTROL = _layout.block((MOST_LOSERS + 1) * (MOST_WINNERS + 1))
    SIZE = Scale(_layout, lowest=0, step=1, rows=HAND_SIZE + 1)
    BOMB = _layout.block(1)
    PHOENIX = _layout.block(1)
    ROWS = _layout.end


class Table:
    """What everyone sees. Seats are counted on from the one on turn."""

    _layout = Layout()
    # Tichu and Grand Tichu, for each seat.
    CALLS = _layout.block(2 * SEATS)
    FIRST_OUT = _layout.block(SEATS)
    TOP = _layout.block(PLAY_ROWS)
    OWNER_AND_SHAPE = _layout.block(SEATS * SHAPES)
    LEADING = _layout.block(1)
    POT = Scale(_layout, lowest=-25, step=5, rows=16)
    WISH = _layout.block(ACE + 1)
    # The points that the seat on turn has taken, then as many rows for each other seat.
    TAKEN = Scale(_layout, lowest=-25, step=10, rows=12)
    _layout.block((SEATS - 1) * TAKEN.rows)
    ROWS = _layout.end


class Other:
    """What is known of another seat."""

    _layout = Layout()
    SIZE = Scale(_layout, lowest=0, step=1, rows=HAND_SIZE + 1)
    GIVEN = _layout.block(RANKS)
    RECEIVED = _layout.block(RANKS)
    PLAYED = _layout.block(RANKS)
    REFUSED_RANK = _layout.block(FIRST_UNRANKED_SHAPE * RANKS)
    REFUSED_SHAPE = _layout.block(SHAPES)
    LED = _layout.block(SHAPES)
    ROWS = _layout.end


class Policy:
    """The table, what the seat on turn knows, and one move."""

    _layout = Layout(Table.ROWS)
    OWN = _layout.block(COUNT_ROWS)
    UNSEEN = _layout.block(COUNT_ROWS)
    OTHERS = _layout.block((SEATS - 1) * Other.ROWS)
    # The hand that the move leaves.
    REST = _layout.block(Hand.ROWS)
    PLAY = _layout.block(PLAY_ROWS)
    # A gift, a wish or a call, with its rank.
    NOT_A_PLAY = _layout.block((GRAND - GIVE_PARTNER + 1) * RANKS)
    PASS = _layout.block(1)
    # Each rank that it uses, with how many are left.
    USED = _layout.block(COUNT_ROWS)
    OVERSHOOT = Scale(_layout, lowest=0, step=1, rows=8)
    # Its shape, and whether the unseen cards can beat it.
    UNBEATABLE = _layout.block(2 * SHAPES)
    ADDED_COST = Scale(_layout, lowest=-135, step=15, rows=24)
    # How many of a wished rank are held and unseen, and which opponent was given one.
    WISHED = _layout.block((SUITS + 1) ** 2)
    WISHED_GIFT = _layout.block(SEATS)
    # The seat's conventions where they are not the usual ones.
    GIFT_RULE = _layout.block(len(GIFT_RULES))
    NO_ODD_AND_EVEN = _layout.block(1)
    BOMB_UNSEEN = _layout.block(1)
    # For each other seat: it has just enough cards to answer the play, or too few.
    FITS = _layout.block(2 * (SEATS - 1))
    # How many unseen singles beat a single, then as many rows for pairs and for triples.
    ABOVE = Scale(_layout, lowest=0, step=1, rows=8)
    _layout.block(2 * ABOVE.rows)
    # How many unseen cards beat the best card that the move leaves.
    ABOVE_REST = Scale(_layout, lowest=0, step=1, rows=8)
    # How many unseen cards cannot beat a single.
    NOT_ABOVE = Scale(_layout, lowest=0, step=1, rows=10)
    # For each single and each pair that the move leaves, how many unseen ones beat it.
    ABOVE_KEPT_SINGLE = Scale(_layout, lowest=0, step=1, rows=20)
    ABOVE_KEPT_PAIR = Scale(_layout, lowest=0, step=1, rows=10)
    # Once for each five in a row in one suit that the move leaves. A split does not see suits.
    FIVE_IN_A_SUIT = _layout.block(1)
    ROWS = _layout.end


class OpenHand:
    """A hand that the value network sees."""

    _layout = Layout(Hand.ROWS)
    COUNTS = _layout.block(COUNT_ROWS)
    CAN_BEAT_TOP = _layout.block(1)
    ROWS = _layout.end


class Value:
    """The table and all four hands."""

    _layout = Layout(Table.ROWS)
    HANDS = _layout.block(SEATS * OpenHand.ROWS)
    # Each gift, then play, then a wish.
    STAGE = _layout.block(GIFTS + 2)
    ROWS = _layout.end
