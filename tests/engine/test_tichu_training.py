"""Tichu's trainer computes what the engine does. It needs tools/requirements-train.txt."""

from itertools import product
from math import prod

import pytest

from teahouse.core.network import OUTPUT_ONE
from teahouse.tichu.bots import networks

torch = pytest.importorskip("torch")

from tools.train.tichu import imitation, match, models  # noqa: E402
from tools.train.tichu.layout import NO_ROW  # noqa: E402
from tools.train.tichu.self_play import SelfPlay  # noqa: E402
from tools.train.tichu.tables import DEVICE, Tables  # noqa: E402


@pytest.fixture
def policy():
    return models.shipped("policy", models.network_shapes("policy"))


def test_it_scores_moves_as_the_engine_does(policy):
    tables, network = Tables(64, seed=1), networks.network("policy")
    batch = tables.questions()
    scores = models.policy_outputs(policy, batch)[: batch.moves, models.SCORE].tolist()
    for move, score in enumerate(scores):
        rows = batch.seat_rows[batch.table_of_move[move]].tolist() + batch.move_rows[move].tolist()
        sums = network.gather([row for row in rows if row != NO_ROW])
        assert network.output(sums) / OUTPUT_ONE == pytest.approx(score, abs=0.25)
    tables.close()


def test_the_shipped_weights_are_written_back_unchanged(policy, tmp_path, monkeypatch):
    monkeypatch.setattr(models, "_path_of", tmp_path.joinpath)
    models.ship("policy", policy)
    assert (tmp_path / "policy").read_bytes() == networks.weights_of("policy")


def test_a_match_is_level_between_equals_and_won_against_noise(policy):
    assert match.margin(policy, policy, 20, seed=1) == (0, 0)
    gain, error = match.margin(policy, [part.flip(0) for part in policy], 20, seed=1)
    assert gain > error


def test_self_play_teaches_a_new_critic(policy):
    torch.manual_seed(1)
    training = SelfPlay(policy, models.new_critic(), models.frozen(policy), tables=32, seed=1)
    for _ in range(52):
        training.step(0, only_critic=True)
    training.close()
    assert training.critic[-1].abs().sum() > 0


def test_deals_are_counted_as_by_listing_them():
    torch.manual_seed(1)
    odds, by_rank, by_seat = torch.rand(3, 3, 5), [4, 1, 3], [3, 1, 4]
    splits = [[s for s in product(range(5), repeat=3) if sum(s) == cards] for cards in by_rank]
    listed = sum(
        prod(odds[seat, rank, deal[rank][seat]] for seat in range(3) for rank in range(3))
        for deal in product(*splits)
        if [sum(counts) for counts in zip(*deal, strict=True)] == by_seat
    )
    arguments = odds[None], torch.tensor([by_rank]), torch.tensor([by_seat])
    counted = imitation._weight_of_deals(*(each.to(DEVICE) for each in arguments))
    assert counted.item() == pytest.approx(listed.item(), rel=1e-4)
