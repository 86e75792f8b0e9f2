"""The results that a correct kernel can give for one output."""

from dataclasses import dataclass

import numpy as np

from opcert_core.dtypes import Array, is_float


@dataclass(frozen=True, eq=False)
class Interval:
    """Per-element bounds in the output's dtype. An exact output has no `lo` and `hi`."""

    expected: Array
    lo: Array | None = None
    hi: Array | None = None
    nan_ok: Array | None = None
    """Where NaN passes as well."""

    @property
    def ends(self) -> tuple[Array, Array]:
        if self.lo is None or self.hi is None:
            return self.expected, self.expected
        return self.lo, self.hi

    def accepts(self, got: Array) -> Array:
        """Which elements of `got` pass. Its shape and dtype must be those of `expected`."""
        lo, hi = self.ends
        with np.errstate(invalid="ignore"):
            inside = (lo <= got) & (got <= hi)
            if is_float(got.dtype) and not inside.all():
                must_be_nan = np.isnan(self.expected)
                may_be_nan = must_be_nan if self.nan_ok is None else must_be_nan | self.nan_ok
                inside = inside | (np.isnan(got) & may_be_nan)
        return np.asarray(inside)

    def error_ratios(self, got: Array) -> Array:
        """Each element's error over the error allowed on that side: at most 1 where it passes."""
        lo, hi = self.ends
        with np.errstate(all="ignore"):
            edge = np.where(got > self.expected, hi, lo)
            ratio = distance(got, self.expected) / distance(edge, self.expected)
            return np.where(np.isnan(ratio), np.where(self.accepts(got), 0.0, np.inf), ratio)


def distance(a: Array, b: Array) -> Array:
    """|a - b| as float64. Integers are subtracted first, so that 2**53 + 1 differs from 2**53."""
    if is_float(a.dtype):
        with np.errstate(all="ignore"):
            return np.asarray(np.abs(a.astype(np.float64) - b.astype(np.float64)))
    gap = np.subtract(np.maximum(a, b).astype(np.uint64), np.minimum(a, b).astype(np.uint64))
    return np.asarray(gap, np.float64)
