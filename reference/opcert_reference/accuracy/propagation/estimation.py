"""An interval for a graph that is too deep for a proof: how far its outputs move when each node is made to err."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import numpy as np

from opcert_core.dtypes import Array, is_float
from opcert_reference.accuracy.propagation.functions import IN_DOMAIN
from opcert_reference.accuracy.propagation.values import Value, size
from opcert_reference.definition.constraints import assume
from opcert_reference.numerics.quantization import saturate
from opcert_reference.numerics.rounding import nearest

Settle: TypeAlias = Callable[[Value], Value]
"""From the interval of a node's result to the one value that the next nodes get."""

TRIALS = 8
MARGIN = 4


def as_written(value: Value) -> Value:
    return _point(value, value.real)


def errings() -> Iterator[Settle]:
    """Every result at the top of its interval, and then each element at either end by chance."""
    yield lambda value: _point(value, value.hi)
    for trial in range(1, TRIALS):
        yield partial(_at_either_end, np.random.default_rng(trial))


def _at_either_end(random: np.random.Generator, value: Value) -> Value:
    return _point(value, np.where(random.random(value.real.shape) < 0.5, value.lo, value.hi))


def _point(value: Value, numbers: Array) -> Value:
    stored = nearest(numbers, value.dtype) if is_float(value.dtype) else numbers
    return replace(Value.of(stored, value.quant), origin=value.origin)


def estimate(value: Value, trials: Sequence[Value]) -> Value:
    """`value` is an output of the graph as written, and `trials` are the same output under each of the `errings`."""
    results = np.array([one.real for one in (value, *trials)])
    if not is_float(value.dtype) and value.quant is None:
        return replace(value, lo=np.asarray(results.min(axis=0)), hi=np.asarray(results.max(axis=0)))
    real = value.real.astype(np.float64)
    assume((np.isfinite(results) == np.isfinite(real)).all(), IN_DOMAIN)
    deviations = size(results[1:] - real)
    typical = np.sqrt(np.mean(deviations**2)) if real.size else 0.0
    radius = MARGIN * np.maximum(deviations.max(axis=0), typical)
    if value.quant is None:
        return replace(value, lo=np.asarray(real - radius), hi=np.asarray(real + radius))
    lo, hi = np.floor(real - radius), np.ceil(real + radius)
    return replace(value, lo=saturate(lo, value.dtype), hi=saturate(hi, value.dtype))
