"""Random numbers that are the same on every platform and NumPy version.

Only a bit generator's raw words and exactly rounded arithmetic are used: NumPy's distributions change between
versions, and `exp` and `log` between processors.
"""

import hashlib
import math
from functools import cached_property

import numpy as np

from opcert_core.dtypes import Array

Shape = tuple[int, ...]


class Stream:
    def __init__(self, key: str) -> None:
        self._key = key

    @cached_property
    def _bits(self) -> np.random.PCG64:
        return np.random.PCG64(int.from_bytes(hashlib.sha256(self._key.encode()).digest()[:16], "little"))

    def words(self, shape: Shape) -> Array:
        return np.asarray(self._bits.random_raw(math.prod(shape))).reshape(shape)

    def unit(self, shape: Shape) -> Array:
        """Floats in [0, 1)."""
        return np.asarray((self.words(shape) >> np.uint64(11)) * 2.0**-53)

    def integers(self, low: Array | float, high: Array | float, shape: Shape) -> Array:
        """Integers from `low` to `high` inclusive, as uint64 in two's complement, ready to be cast."""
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
