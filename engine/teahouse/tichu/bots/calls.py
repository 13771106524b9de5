"""The chance of making it that a call needs."""

from ..rules.seats import other_team, partner, team
from ..sim.position import Position
from ..typed_dicts import TichuView
from .convention_rules import partner_means_to_call

# A bar is that chance, in hundredths.
NEVER = 101
# Where a call breaks even, and the points that each hundredth more is worth, as measured in
# self-play. It is above a half because the opponents then play against the caller.
EVEN_BAR = {"tichu": 56, "grand": 60}
_POINTS_A_HUNDREDTH = {"tichu": 2.1, "grand": 2.7}
# A Grand Tichu needs more than that, to keep the bots near people's rate.
_EXTRA_MARGIN = {"tichu": 0, "grand": 7}
# How far the bar falls for a bold seat, and rises for a cautious one.
_BOLDNESS = 8
# How far it rises to leave the call to a partner whose gift promised one.
_PARTNER_CALL_SHIFT = 8
# What a side scores in a usual round, to compare rounds left with points left.
_POINTS_A_ROUND = 100
# A side in the lead risks no Grand Tichu so near the end, and with a safe lead no call at all.
_NO_GRAND_WITHIN = 150
_NO_CALL_WITHIN = 50
_SAFE_LEAD, _SAFE_LEAD_AGAINST_A_CALL = 75, 300
# How far the bar rises for the side ahead and falls for the side behind. The first that fits
# counts: (the least gap in the score, the most points to the end, the shift).
_SHIFTS = ((200, 100, 25), (200, 200, 15), (300, float("inf"), 8))


def call_gain(call: str, chance: int) -> float:
    """The points that the call gains, with that chance in hundredths of making it."""
    return _POINTS_A_HUNDREDTH[call] * (chance - EVEN_BAR[call])


def call_bar(view: TichuView, position: Position, call: str) -> int:
    seat = view["seat"]
    shift = _shift_for_the_score(view, call)
    if shift is None or view["calls"][partner(seat)] or view["out"]:
        return NEVER
    return EVEN_BAR[call] + _EXTRA_MARGIN[call] + shift + agreed_shift(position, seat)


def agreed_shift(position: Position, seat: int) -> int:
    """How far the conventions move the bar."""
    for_partner = _PARTNER_CALL_SHIFT * partner_means_to_call(position, seat)
    return for_partner - _BOLDNESS * position.conventions[seat].boldness


def _shift_for_the_score(view: TichuView, call: str) -> int | None:
    """None if the call is needless."""
    seat, options = view["seat"], view["options"]
    ours, theirs = view["scores"][team(seat)], view["scores"][other_team(seat)]
    lead = ours - theirs
    if "target" in options:
        to_end = options["target"] - max(ours, theirs)
    else:
        to_end = _POINTS_A_ROUND * (options["rounds"] - view["round"] + 1)
    if call == "grand" and lead > 0 and to_end <= _NO_GRAND_WITHIN:
        return None
    safe_lead = _SAFE_LEAD_AGAINST_A_CALL if any(view["calls"]) else _SAFE_LEAD
    if lead >= safe_lead and to_end <= _NO_CALL_WITHIN:
        return None
    for gap, within, shift in _SHIFTS:
        if abs(lead) >= gap and to_end <= within:
            return shift if lead > 0 else -shift
    return 0
