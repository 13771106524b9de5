"""Where each fact lies among the network's inputs. The trainer's C is given it from here.

An input is the number of a row of weights. A block has a row for each mix of its facts' values, so
its size is the product of how many values each can have.
"""

# A count switches on one row for each of these that it reaches.
SUPPLY_STEPS = (2, 4, 6, 9, 12, 16, 20, 25, 30, 36, 43, 51, 60, 70, 82, 96, 112, 130)
WAIT_STEPS = (6, 10, 14, 18, 22, 26, 30, 36, 42, 50)
TURN_STEPS = (1, 2, 3, 4, 6, 8, 11)
# How long ago a tile was discarded, in discards. The last age is for one that never was.
AGE_STEPS = (4, 8, 16)
NEVER = len(AGE_STEPS) + 1

# How many values each fact can have. Larger ones are counted as the last.
FLAGS = 2
SHANTENS, SUPPLY_SHANTENS, NEAR_SHANTENS = 6, 4, 3
WAYS, EDGES = 3, 4
UNSEEN_COUNTS, HELD_COUNTS = 4, 3
# From none to all of the three rivals, and of the four groups.
RIVAL_COUNTS, GROUP_COUNTS = 4, 5
TAKE_COUNTS, AGES, GAPS = 5, 5, 4
WALL_BANDS, WALL_BAND = 11, 8
CHOW_BANDS, CHOW_BAND = 6, 8
# The unordered pairs of a suited tile's two sides. An honour's shapes come after them.
SUITED_SHAPES = 55

# The rules and the shanten; how many seats away the next draw is; the groups still to find.
SHANTEN, WAITING, NEEDED = 0, 24, 48
# The supply of useful tiles; each of those tiles; which rivals have let go of tiles like it.
SUPPLY, USEFUL, SHED = 53, 125, 413
# One tile from ready: how wide the wait will be. Then each held tile among its neighbours.
AHEAD, SHAPE = 429, 439
WALL = 616
# Each rival's progress: after its exposed groups come its takes, last discard and turns.
RIVALS, RIVAL_SIZE = 627, 27
RIVAL_TAKES, RIVAL_LAST, RIVAL_TURNS = 10, 15, 20
# The tile discarded; the chows that it could fill; when one like it was last discarded.
DISCARD, DISCARD_CHOWS, DISCARD_AGE = 708, 740, 746
# What each rival may want with it: after the ages of its discards near the tile come when it let
# one go by from the seat before, and how near a tile it has taken.
RISKS, RISK_SIZE = 751, 29
RISK_LET_BY, RISK_TAKEN = 20, 25
INPUTS = 838
