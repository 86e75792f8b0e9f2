"""Random numbers that are the same on every platform and NumPy version.

Only a bit generator's raw words and exactly rounded arithmetic are used: NumPy's distributions change between
versions, and `exp` and `log` between processors.
"""

import hashlib
import math

import numpy as np

from opcert_core.dtypes import Array

Shape = tuple[int, ...]

_MOST_POINTS = 2**13
"""Drawn at a time by `normal`, so that its arrays stay in the processor's cache."""
_SPARE_BITS = np.uint64(64 - 53)
_LOG_OF_2 = 0.6931471805599453


class Stream:
    def __init__(self, key: str) -> None:
        self._key = key
        self._bits: np.random.PCG64 | None = None

    def words(self, shape: Shape) -> Array:
        if self._bits is None:
            self._bits = np.random.PCG64(np.frombuffer(hashlib.sha256(self._key.encode()).digest(), "<u4", 4))
        return np.asarray(self._bits.random_raw(shape))

    def unit(self, shape: Shape) -> Array:
        """Floats in [0, 1)."""
        return np.asarray((self.words(shape) >> _SPARE_BITS).view(np.int64) * 2.0**-53)  # signed words convert faster

    def normal(self, shape: Shape) -> Array:
        """Floats of mean 0 and variance 1, by the polar method: each point that falls in the unit disc gives two."""
        values, filled = np.empty(math.prod(shape)), 0
        while filled < values.size:
            points = 2 * self.unit((min(values.size - filled, _MOST_POINTS), 2)) - 1
            squares = points[:, 0] * points[:, 0] + points[:, 1] * points[:, 1]
            inside = np.flatnonzero((squares > 0) & (squares < 1))
            stretch = np.sqrt(-2 * _log(squares[inside]) / squares[inside])
            more = (points.take(inside, axis=0) * stretch[:, None]).ravel()[: values.size - filled]
            values[filled : filled + more.size] = more
            filled += more.size
        return values.reshape(shape)

    def integers(self, low: Array | float, high: Array | float, shape: Shape) -> Array:
        """Integers from `low` to `high` inclusive, as uint64 in two's complement, ready to be cast."""
        if isinstance(low, int) and isinstance(high, int) and 0 < high - low + 1 < 2**64:
            return np.asarray(np.add(self.words(shape) % np.uint64(high - low + 1), np.uint64(low % 2**64)))
        start, end = (np.asarray(bound).astype(np.uint64, copy=False) for bound in (low, high))
        span, words = np.add(np.subtract(end, start), np.uint64(1)), self.words(shape)
        offsets = words % span if span.all() else np.where(span == 0, words, words % np.maximum(span, np.uint64(1)))
        del span, words
        return np.asarray(np.add(start, offsets))

    def indices(self, count: int, shape: Shape) -> Array:
        return self.integers(0, count - 1, shape).astype(np.int64)

    def permutation(self, shape: Shape) -> Array:
        """A shuffle of 0, 1, 2, ... along the last axis."""
        return np.argsort(self.words(shape), axis=-1, kind="stable")


def _log(x: Array) -> Array:
    """To a few units in the last place, from log f = 2 (t + t^3/3 + t^5/5 + ...) with t = (f - 1) / (f + 1)."""
    power = np.frexp(x * math.sqrt(0.5))[1]
    near_one = np.ldexp(x, -power)
    t = (near_one - 1) / (near_one + 1)
    square, series = t * t, np.zeros_like(t)
    for odd in range(21, 0, -2):
        series = series * square + 1 / odd
    return np.asarray(2 * t * series + power * _LOG_OF_2)
