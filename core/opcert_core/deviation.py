"""How wrong a failing case is, in two numbers that a later run can be held to."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.interval import Interval, distance

_NOISE = 1 / 64
_NOISE_FACTOR = 8


@dataclass(frozen=True)
class Deviation:
    """The error of a wrong element is its distance from the expected value, over that value's size.

    A size below the median one of the output counts as the median, so that noise around a zero stays small.
    """

    worst: float
    """The largest error. It is infinite for a stray NaN or infinity, and for a fault that is not one of values."""
    total: float
    """The sum of the errors, each counted up to 1: about how many elements are lost."""

    @classmethod
    def combined(cls, parts: Iterable[Self]) -> Self:
        worst, total = 0.0, 0.0
        for part in parts:
            worst, total = max(worst, part.worst), total + part.total
        return cls(worst, total)

    def exceeds(self, known: Self) -> bool:
        """Whether this is materially worse than `known`."""
        # The noise of many elements adds up to a large total, and is still noise.
        total = _NOISE_FACTOR * known.total if self.worst <= _NOISE else _tolerated(known.total)
        return self.worst > _tolerated(known.worst) or self.total > total


MALFORMED = Deviation(math.inf, 0.0)
"""What a wrong dtype, an overwritten input or accepted invalid arguments add to the errors of the values."""
UNMEASURABLE = Deviation(math.inf, math.inf)


def deviation_of(intervals: Sequence[Interval], outputs: object) -> Deviation:
    """Of whatever a backend returned for one run."""
    if not isinstance(outputs, list | tuple) or len(outputs) != len(intervals):
        return UNMEASURABLE
    return Deviation.combined(map(_of_output, intervals, outputs))


def _tolerated(known: float) -> float:
    """Rounding noise differs severalfold between processors. A gross error does not."""
    return min(_NOISE_FACTOR * known, 1.5 * known + _NOISE)


def _of_output(interval: Interval, output: object) -> Deviation:
    expected = interval.expected
    if not hasattr(output, "__array__") or (got := np.asarray(output)).shape != expected.shape:
        return UNMEASURABLE
    if got.dtype != expected.dtype:
        try:
            with np.errstate(all="ignore"):
                converted = got.astype(expected.dtype)
        except (TypeError, ValueError):
            return UNMEASURABLE
        return Deviation.combined([MALFORMED, _of_output(interval, converted)])
    wrong = ~interval.accepts(got)
    if not wrong.any():
        return Deviation(0.0, 0.0)
    with np.errstate(all="ignore"):
        errors = (distance(got, expected) / _sizes(expected))[wrong]
    errors = np.where(np.isnan(errors), np.inf, errors)
    return Deviation(float(errors.max()), float(errors.clip(max=1).sum()))


def _sizes(expected: Array) -> Array:
    sizes = np.abs(expected.astype(np.float64))
    telling = sizes[np.isfinite(sizes) & (sizes > 0)]
    return np.asarray(np.maximum(sizes, np.quantile(telling, 0.5, method="lower") if telling.size else 1.0))
