"""The networks in PyTorch, and their weights as the engine stores them."""

from itertools import pairwise
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from teahouse.core.network import LEVEL_ONE, NARROW, OUTPUTS, WEIGHT_SHIFT
from teahouse.tichu.bots import networks
from teahouse.tichu.bots.input_layout import Policy, Value
from teahouse.tichu.sim.position import SEATS

from .layout import NO_ROW
from .tables import DEVICE, ON_GPU, Batch

# A network's matrices, in order. Each dense layer but the last is followed by its bias.
Weights = list[Tensor]

NUMBER = torch.bfloat16 if ON_GPU else torch.float32
# What a value of 1 stands for.
POINTS_A_UNIT = 100
SCORE, CALL_LOG_ODDS = range(OUTPUTS)
# Weights are rounded to so many of the engine's steps, since coarse ones compress well.
FIRST_LAYER_STEPS = {"policy": 3, "value": 4, "playout_policy": 2, "belief": 2}
_DENSE_STEP = 8
_CRITIC_WIDTHS = (1024, 768, 256)
# A GPU multiplies quickest where a matrix's sides are multiples of this.
_ALIGNMENT = 16


def summed(layer: Tensor, rows: Tensor, first_row: int = 0) -> Tensor:
    """For each list of rows, their sum. None of them comes before `first_row`."""
    # Row 0 is for the padding.
    rows = (rows.long() - (first_row + NO_ROW)).clamp_(min=0)
    layer = layer[first_row:].to(NUMBER)
    layer = functional.pad(layer, (0, 0, 1, -(len(layer) + 1) % _ALIGNMENT))
    if not ON_GPU:
        return functional.embedding_bag(rows, layer, mode="sum", padding_idx=0)
    # A GPU is quicker at multiplying by all the zeros than at picking rows.
    counts = layer.new_zeros(len(rows), len(layer))
    return counts.scatter_add_(1, rows, counts.new_ones(()).expand(rows.shape)) @ layer


def dense_layers(sums: Tensor, weights: Weights) -> Tensor:
    *hidden, last = weights
    levels = sums.relu_()
    for matrix, bias in zip(hidden[::2], hidden[1::2], strict=True):
        levels = torch.addmm(bias.to(NUMBER), levels, matrix.to(NUMBER)).relu_()
    return levels.float() @ last.T


def policy_outputs(weights: Weights, batch: Batch, moves: int | None = None) -> Tensor:
    """For all the batch's moves, or the first so many."""
    first, *rest = weights
    shared = summed(first, batch.seat_rows).index_select(0, batch.table_of_move[:moves])
    return dense_layers(summed(first, batch.move_rows[:moves], Policy.REST).add_(shared), rest)


def critic_values(weights: Weights, batch: Batch) -> Tensor:
    """What each seat can expect, from all four hands and what the seat on turn knows."""
    by_hands, by_knowledge, *rest = weights
    sums = summed(by_hands, batch.open_rows).add_(summed(by_knowledge, batch.seat_rows))
    seats_away = (torch.arange(SEATS, device=DEVICE) - batch.seat[:, None]) % SEATS
    return dense_layers(sums, rest).gather(1, seats_away)


def log_chances(scores: Tensor, batch: Batch) -> Tensor:
    """The softmax of each table's moves."""
    table, scores = batch.table_of_move[: batch.moves].long(), scores[: batch.moves]
    zeros = scores.new_zeros(len(batch.seat))
    best = zeros.scatter_reduce(0, table, scores.detach(), "amax", include_self=False)
    scores = scores - best[table]
    return scores - zeros.index_add(0, table, scores.exp()).log().index_select(0, table)


def new_critic() -> Weights:
    wide, *_, narrow = _CRITIC_WIDTHS
    weights = [0.04 * torch.randn(rows, wide) for rows in (Value.ROWS, Policy.ROWS)]
    for inputs, units in pairwise(_CRITIC_WIDTHS):
        weights += torch.randn(inputs, units) * (2 / inputs) ** 0.5, torch.zeros(units)
    weights.append(torch.zeros(SEATS, narrow))
    return [matrix.to(DEVICE) for matrix in weights]


def network_shapes(name: str) -> list[tuple[int, ...]]:
    rows, (wide, middle) = {"policy": Policy.ROWS, "value": Value.ROWS}[name], networks.WIDTHS[name]
    return [(rows, wide), (wide, middle), (middle,), (middle, NARROW), (NARROW,), (OUTPUTS, NARROW)]


def _path_of(name: str) -> Path:
    return Path(networks.__file__).with_name(f"{name}.weights")


def shipped(name: str, shapes: list[tuple[int, ...]]) -> Weights:
    """The engine's weights, in the format that core/network.py describes."""
    data = torch.frombuffer(bytearray(_path_of(name).read_bytes()), dtype=torch.uint8)
    first_size, *sizes = (torch.Size(shape).numel() for shape in shapes)
    first = (data[:first_size].float() - LEVEL_ONE) / LEVEL_ONE
    dense = (data[first_size:].view(torch.int16) / 2**WEIGHT_SHIFT).split(sizes) if sizes else ()
    return [
        part.view(shape).to(DEVICE) for part, shape in zip([first, *dense], shapes, strict=True)
    ]


def rounded(name: str, weights: Weights) -> Weights:
    """As they will be shipped. Gradients pass through, so that training allows for the rounding."""
    first, *dense = weights
    first_step = FIRST_LAYER_STEPS[name] / LEVEL_ONE

    def nearest(matrix: Tensor, step: float) -> Tensor:
        return (matrix.detach() / step).round_().mul_(step) + (matrix - matrix.detach())

    # A byte holds up to just under 1.
    first = nearest(first.clamp(-1, 1 - first_step), first_step)
    return [first, *(nearest(matrix, _DENSE_STEP / 2**WEIGHT_SHIFT) for matrix in dense)]


def ship(name: str, weights: Weights) -> None:
    first, *dense = (matrix.detach().cpu() for matrix in rounded(name, weights))
    parts = [(first * LEVEL_ONE + LEVEL_ONE).round().to(torch.uint8)]
    parts += [(matrix * 2**WEIGHT_SHIFT).round().to(torch.int16) for matrix in dense]
    _path_of(name).write_bytes(b"".join(part.numpy().tobytes() for part in parts))


def frozen(weights: Weights) -> Weights:
    return [matrix.detach().clone() for matrix in weights]
