"""The rules for normalizations: the error of the statistics, and then of the affine map that uses them."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from opcert_core.dtypes import Array, float_format
from opcert_core.interval import Interval
from opcert_core.tags import Tag
from opcert_reference.accuracy.enclosure import enclose
from opcert_reference.accuracy.sums import Sums
from opcert_reference.accuracy.working_precision import mostly, precisions
from opcert_reference.call import Bound, Call, Rule
from opcert_reference.constraints import assume

Grouping: TypeAlias = Callable[[Array, Mapping[str, Any]], tuple[Array, tuple[int, ...]]]
"""From `x` and the attributes to a reshaped `x`, and the axes of that over which the statistics are taken."""


@dataclass(frozen=True)
class Estimate:
    real: Array
    error: Array

    def spread_over(self, grouped: Array, x: Array) -> "Estimate":
        real, error = (np.broadcast_to(array, grouped.shape).reshape(x.shape) for array in (self.real, self.error))
        return Estimate(real, error)


ZERO = Estimate(np.zeros(()), np.zeros(()))


def standardized(grouping: Grouping, *, centred: bool = True) -> Rule:
    """For a normalization by the statistics of `x` itself: its mean and variance, or else its mean square."""
    statistic = (
        "two-pass, Welford and (except under `extreme`) one-pass variance" if centred else "every summation order"
    )
    text = f"The hull of {statistic}, with the statistics applied in turn or folded into one multiply-add."
    return Rule(text, lambda call: _standardized(call, grouping, centred))


def _standardized(call: Call, grouping: Grouping, centred: bool) -> Bound:
    real, x = call.apply(), call.wide["x"]
    if not x.size:
        return Bound(Interval(real.astype(call.dtype)))
    grouped, axes = grouping(x, call.attrs)
    total = np.sum(grouped**2, axes, where=np.isfinite(grouped))
    assume(np.all(total < float_format(call.accumulator).max), "the sum of the squares does not overflow")
    mean, variance = _moments(call, grouped, axes) if centred else (ZERO, _mean_square(call, grouped, axes))
    interval = _affine(call, real, mean.spread_over(grouped, x), variance.spread_over(grouped, x))

    shares = (grouped - mean.real) ** 2 / variance.real * (variance.real.size / x.size)
    typical_share = np.sum(shares**2, axes, keepdims=True)
    return Bound(interval, blunt=mostly(variance.error / (variance.real + call.attrs["epsilon"]) >= typical_share))


def _mean_square(call: Call, x: Array, axes: tuple[int, ...]) -> Estimate:
    step, running = precisions(call)
    count = math.prod(x.shape[axis] for axis in axes)
    real = np.mean(x**2, axes, keepdims=True)
    relative = math.expm1((count - 1) * running.unit + 4 * step.unit)
    return Estimate(real, relative * real + count * running.floor + step.floor)


def _moments(call: Call, x: Array, axes: tuple[int, ...]) -> tuple[Estimate, Estimate]:
    step, running = precisions(call)
    count = math.prod(x.shape[axis] for axis in axes)
    mean = x.mean(axes, keepdims=True)
    variance = np.mean((x - mean) ** 2, axes, keepdims=True)
    size, deviation = np.abs(mean), np.sqrt(variance)

    # A running mean is rounded once more than a sum is.
    sums = Sums(mean, np.abs(x).mean(axes, keepdims=True), count + 1)
    mean_error = sums.error(math.expm1(running.unit), products=False) + count * running.floor + step.floor
    mean_error = mean_error + math.expm1(3 * step.unit) * size + 5 * running.unit * deviation

    # Welford's bound holds for two passes as well.
    relative = math.expm1((2 * count + min(count, 16) + 4) * running.unit + 6 * step.unit)
    drift = math.expm1((count + 1) * running.unit) * size * deviation + 2 * mean_error**2
    error = relative * variance + drift + count * running.floor + step.floor
    if Tag.EXTREME not in call.tags:
        squared_mean_error = (2 * size + mean_error) * mean_error + 2 * step.unit * (size + mean_error) ** 2
        one_pass = _mean_square(call, x, axes).error + squared_mean_error + step.floor
        error = np.maximum(error, one_pass + step.unit * (variance + one_pass))
    return Estimate(mean, mean_error), Estimate(variance, error)


def _affine(call: Call, real: Array, mean: Estimate, variance: Estimate) -> Interval:
    step, _ = precisions(call)
    x, scale, bias = call.wide["x"], np.abs(call.wide.get("scale", 1.0)), np.abs(call.wide.get("bias", 0.0))
    denominator = variance.real + call.attrs["epsilon"]
    doubt = np.nan_to_num((variance.error + step.floor) / denominator) + 2 * step.unit
    growth = np.expm1(-np.log1p(-doubt) / 2 + step.inverse + 4 * step.unit)
    inverse = (1 + growth) / np.sqrt(denominator)
    gain = scale * inverse

    centring = np.abs(x - mean.real) * growth / (1 + growth) + mean.error
    folding = math.expm1(step.unit) * (np.abs(x) + 4 * (np.abs(mean.real) + mean.error))
    flushed_gain = np.where(gain < 2 * step.floor, np.abs(x) + np.abs(mean.real), 0.0)
    error = gain * (centring + folding) + step.floor * (3 + gain + scale + inverse + flushed_gain)
    error = error + step.unit * (bias + np.abs(real) + error)

    # Where rounding may leave nothing positive under the root, any result is that of a correct kernel.
    lost = (doubt >= 1) & np.isfinite(real)
    error = np.where(lost, np.inf, np.where(np.isfinite(real), error, 0.0))
    return enclose(call, real, real - error, real + error, nan_ok=lost)


def _given_statistics(call: Call) -> Bound:
    real = call.apply()
    mean, variance = (Estimate(call.wide[name], ZERO.error) for name in ("mean", "variance"))
    return Bound(_affine(call, real, mean, variance))


given_statistics = Rule("The hull of the formula as written and folded into one multiply-add.", _given_statistics)
