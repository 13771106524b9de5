"""Trains the network that forecasts how a hand ends, by temporal differences."""

from typing import Any

import numpy as np

from teahouse.riichi.bots.inputs import MINOR_INPUTS, TABLE_INPUTS
from teahouse.riichi.bots.outcomes import SCALES, Outcomes
from teahouse.riichi.bots.weights import LEVEL_ONE, LIFT, WEIGHT_ONE

from .steps import CLASSES, ENDED, UNKNOWN, Steps

Array = Any

_UNITS, _OUTCOMES = 24, len(SCALES)
_OUTPUTS = 2 * _OUTCOMES
_SCALES = np.array(SCALES, np.float32)
_WON, _DEALT_IN = map(Outcomes._fields.index, ("won", "dealt_in"))
# How much of a target is what came later, rather than the next forecast.
_LAMBDA = 0.9
_SINGLES, _PAIRS = 256, 256
# Pairs share the errors of the network that judges them, so each counts for only this much.
_PAIR_WEIGHT = 0.05
# The noise in points of a pair whose kind is too rare to tell.
_USUAL_NOISE = 600
# How much the points of an outcome count beside its chance, and what a pair's chance is in points.
_POINTS_WEIGHT, _PAIR_CHANCES_WEIGHT = 1.5, 600
# How strongly weights are drawn towards zero, in observations. A few thousand hands cannot tell
# much of the minor inputs, and without this their noise would decide between close discards.
_LINEAR_PRIOR, _UNIT_PRIOR, _MINOR_PRIOR, _UNLIKELY_PRIOR = 80, 200, 40_000, 200_000
_FIRST_RATE, _LAST_RATE = 1.5e-3, 5e-5
_CHUNK = 1 << 15


class Network:
    """One layer of rectified units. Beside them, each output has a linear unit of its own."""

    def __init__(self, inputs: int, rng: np.random.Generator) -> None:
        # The first input is always 1.
        self.hidden = np.zeros((1 + inputs, _UNITS + _OUTPUTS), np.float32)
        self.hidden[:, :_UNITS] = rng.normal(0, 0.12, (1 + inputs, _UNITS))
        self.output = rng.normal(0, 0.01, (_UNITS, _OUTPUTS)).astype(np.float32)

    def stored(self) -> tuple[list[list[int]], list[list[int]]]:
        hidden = self.hidden.copy()
        hidden[0, _UNITS:] += LIFT
        output = np.vstack([np.zeros(_OUTPUTS), self.output, np.eye(_OUTPUTS)])
        first, second = (np.rint(WEIGHT_ONE * one).astype(int).tolist() for one in (hidden, output))
        return first, second

    def forward(self, inputs: Array) -> tuple[Array, Array, Array]:
        """The units, and each outcome's chance and points."""
        sums = inputs @ self.hidden
        units = np.maximum(sums[:, :_UNITS], 0)
        levels = np.exp(np.clip(units @ self.output + sums[:, _UNITS:], -25, 25))
        odds, sizes = levels[:, :_OUTCOMES], np.minimum(levels[:, _OUTCOMES:], 10)
        return units, odds / odds.sum(1, keepdims=True), sizes * _SCALES

    def forecasts(self, steps: Steps) -> Array:
        """Each outcome's chance, and then that chance times its points."""
        found = []
        for start in range(0, len(steps["next"]), _CHUNK):
            _, chances, points = self.forward(_inputs(steps, slice(start, start + _CHUNK)))
            found.append(np.hstack([chances, chances * points]))
        return np.vstack(found)


def _inputs(steps: Steps, rows: Any) -> Array:
    levels = steps["inputs"][rows]
    inputs = np.ones((len(levels), 1 + levels.shape[1]), np.float32)
    np.multiply(levels, np.float32(1 / LEVEL_ONE), out=inputs[:, 1:])
    return inputs


def _worth(forecasts: Array) -> Array:
    return forecasts[:, _OUTCOMES:].sum(1)


def _one_step(steps: Steps, rows: Array, later: Array) -> Array:
    """What the rows come to, given `later` for the choices that follow them."""
    following = steps["next"][rows]
    found, risk = later[following], steps["risk"][following]
    found[:, _OUTCOMES:] -= steps["stake"][following, None] * found[:, :_OUTCOMES]
    found *= 1 - risk[:, None]
    found[:, _DEALT_IN] += risk
    found[:, _OUTCOMES + _DEALT_IN] -= steps["cost"][following]
    ended = np.flatnonzero(following == ENDED)
    outcomes = steps["outcome"][rows[ended]]
    found[ended] = 0
    found[ended, outcomes] = 1
    found[ended, _OUTCOMES + outcomes] = steps["points"][rows[ended]]
    return found


def targets(steps: Steps, forecasts: Array) -> tuple[Array, Array]:
    """With luck taken out: by the next forecast alone, and by all that followed."""
    known = steps["next"] != UNKNOWN
    near, luck = forecasts.copy(), np.zeros_like(forecasts)
    for number in range(CLASSES):
        rows = np.flatnonzero(known & (steps["class"] == number))
        own, found = forecasts[rows], _one_step(steps, rows, forecasts)
        chances, points = own[:, :_OUTCOMES], own[:, _OUTCOMES:] / _SCALES
        size = points[:, :1] / (chances[:, :1] + 1e-3)
        basis = np.hstack([chances, points, size])
        terms = (steps["luck"][rows, :, None] * basis[:, None, :]).reshape(len(rows), -1)
        squares = terms.T @ terms + np.eye(terms.shape[1])
        luck[rows] = terms @ np.linalg.solve(squares, terms.T @ (found - own)).astype(np.float32)
        near[rows] = found - luck[rows]
    far, later = forecasts.copy(), forecasts.copy()
    for depth in range(steps["depth"].max() + 1):
        rows = np.flatnonzero(known & (steps["depth"] == depth))
        far[rows] = _one_step(steps, rows, later) - luck[rows]
        later[rows] += _LAMBDA * (far[rows] - forecasts[rows])
    return near, far


def _pair_errors(steps: Steps, forecasts: Array, near: Array) -> Array:
    errors = _worth(near) - _worth(forecasts)
    firsts, seconds = steps["pairs"].T
    return errors[firsts] - errors[seconds]


def _pair_noise(steps: Steps, errors: Array) -> Array:
    """The usual error of each pair, from those whose choices are of the same classes."""
    firsts, seconds = steps["pairs"].T
    is_claim = steps["is_pass"][firsts] | steps["is_pass"][seconds]
    kinds = 2 * (steps["class"][firsts] * CLASSES + steps["class"][seconds]) + is_claim
    squares = np.bincount(kinds, errors**2) + 2 * _USUAL_NOISE**2
    return np.sqrt(squares / (np.bincount(kinds) + 2))[kinds].astype(np.float32)


def _priors(inputs: int) -> Array:
    """For each weight of the first layer. The first row holds the biases."""
    priors = np.full((inputs, _UNITS + _OUTPUTS), _LINEAR_PRIOR, np.float32)
    priors[:, :_UNITS] = _UNIT_PRIOR
    # A seat's own hand says little of what others win, and its details bear on its own win alone.
    priors[1 + TABLE_INPUTS :, _UNITS + _OUTCOMES + _DEALT_IN :] = _UNLIKELY_PRIOR
    priors[-MINOR_INPUTS:] = _UNLIKELY_PRIOR
    priors[-MINOR_INPUTS:, [_UNITS + _WON, _UNITS + _OUTCOMES + _WON]] = _MINOR_PRIOR
    priors[0] = 0
    return priors


class _Adam:
    def __init__(self, like: Array) -> None:
        self._mean, self._square, self._count = np.zeros_like(like), np.zeros_like(like), 0

    def step(self, slope: Array) -> Array:
        self._count += 1
        self._mean += 0.1 * (slope - self._mean)
        self._square += max(0.005, 1 / self._count) * (slope * slope - self._square)
        return self._mean / (np.sqrt(self._square) + 1e-9)


def _output_slopes(chances: Array, points: Array, far: Array, near: Array, weights: Array) -> Array:
    """Of the loss, by each output. Single choices come first, then each half of the pairs."""
    slopes = np.empty((len(chances), _OUTPUTS), np.float32)
    by_odds, by_sizes = slopes[:, :_OUTCOMES], slopes[:, _OUTCOMES:]
    true_chances, true_points = far[:, :_OUTCOMES], far[:, _OUTCOMES:]
    by_odds[:_SINGLES] = chances[:_SINGLES] - true_chances
    by_sizes[:_SINGLES] = (
        _POINTS_WEIGHT * (true_chances * points[:_SINGLES] - true_points) / _SCALES
    )
    chances, points = chances[_SINGLES:], points[_SINGLES:]
    errors = np.hstack([chances, chances * points]) - near
    errors = (errors[:_PAIRS] - errors[_PAIRS:]) * weights[:, None]
    errors = np.vstack([errors, -errors])
    by_worth = _worth(errors)[:, None]
    worth = (chances * points).sum(1, keepdims=True)
    by_odds[_SINGLES:] = by_worth * chances * (points - worth)
    by_odds[_SINGLES:] += _PAIR_CHANCES_WEIGHT**2 * errors[:, :_OUTCOMES]
    by_sizes[_SINGLES:] = by_worth * chances * points
    slopes[:_SINGLES] /= _SINGLES
    slopes[_SINGLES:] /= _PAIRS
    return slopes


def train(
    network: Network, steps: Steps, rounds: int, updates: int, rng: np.random.Generator
) -> str:
    """Each round works out the targets afresh, and makes so many updates. Returns a report."""
    known = np.flatnonzero(steps["next"] != UNKNOWN)
    # Many inputs nearly repeat others. Learning is much quicker along uncorrelated directions.
    sample = _inputs(steps, rng.choice(known, _CHUNK))
    sizes, directions = np.linalg.eigh(sample.T @ sample / len(sample))
    whitening = (directions / np.sqrt(np.abs(sizes) + 0.02) @ directions.T).astype(np.float32)
    first, second, decay = (
        _Adam(network.hidden),
        _Adam(network.output),
        _priors(len(network.hidden)) / len(known),
    )
    rates = iter(np.linspace(_FIRST_RATE, _LAST_RATE, rounds * updates).tolist())
    report = ""
    for _ in range(rounds):
        forecasts = network.forecasts(steps)
        near, far = targets(steps, forecasts)
        errors = _pair_errors(steps, forecasts, near)
        noise = _pair_noise(steps, errors)
        report = f"{len(known)} choices, {len(noise)} pairs with noise {np.median(noise):.0f}"
        # Quiet pairs say the most, so they are drawn the most often.
        shares = 1 / noise.astype(float)
        drawn = rng.choice(len(noise), (updates, _PAIRS), p=shares / shares.sum())
        weights = shares * shares.sum() / len(known) * _PAIR_WEIGHT
        for pairs in drawn:
            singles = rng.choice(known, _SINGLES)
            paired = steps["pairs"][pairs].T.ravel()
            inputs = _inputs(steps, np.concatenate([singles, paired]))
            units, chances, points = network.forward(inputs)
            slopes = _output_slopes(
                chances, points, far[singles], near[paired], weights[pairs].astype(np.float32)
            )
            by_sums = np.hstack([slopes @ network.output.T * (units > 0), slopes])
            by_hidden = inputs.T @ by_sums + decay * network.hidden
            rate = next(rates)
            network.output -= rate * second.step(
                units.T @ slopes + _UNIT_PRIOR / len(known) * network.output
            )
            network.hidden -= rate * whitening @ first.step(whitening @ by_hidden)
    return report
