"""Two policies against each other on duplicate deals, with no search."""

import torch

from .models import Weights, policy_outputs
from .tables import DEVICE, Tables

_Z_95 = 1.96


def margin(ours: Weights, theirs: Weights, deals: int, seed: int) -> tuple[float, float]:
    """Our points a round less theirs, and the half-width of the 95% interval."""
    tables = Tables(2 * deals, seed, is_match=True)
    every_table = torch.arange(tables.count, device=DEVICE)
    margins, playing = torch.zeros(tables.count, device=DEVICE), every_table >= 0
    while playing.any():
        batch = tables.questions()
        with torch.no_grad():
            tables.answer(policy_outputs(ours, batch), policy_outputs(theirs, batch))
        outcomes = tables.outcomes()
        ended = playing & outcomes.ended.bool()
        # Our team is the first at even tables.
        margins += ended * outcomes.rewards[every_table, every_table % 2]
        playing &= ~ended
    tables.close()
    by_deal = margins.view(deals, 2).mean(1)
    return float(by_deal.mean()), _Z_95 * float(by_deal.std()) / deals**0.5
