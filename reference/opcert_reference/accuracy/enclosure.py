"""From real bounds on a result to an interval in the output's type."""

from functools import partial

import numpy as np

from opcert_core.dtypes import Array, DType, float_format
from opcert_core.interval import Interval
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.definition.record import Call
from opcert_reference.numerics.blockwise import blockwise
from opcert_reference.numerics.rounding import downward, nearest, upward


def enclose(
    call: Call,
    real: Array,
    lo: Array,
    hi: Array,
    *,
    then_rounded: bool = False,
    nan_ok: Array | None = None,
    dtype: DType | None = None,
) -> Interval:
    """The values of `dtype` (by default the call's) from `lo` to `hi`, and always the one nearest to `real`.

    With `then_rounded`, the bounds hold for a wider result that is still to be rounded to `dtype`. Where a bound is
    NaN, only the nearest value passes on that side.
    """
    dtype = call.dtype if dtype is None else dtype
    expected, lo, hi = blockwise(partial(_rounded, call, dtype, then_rounded), real, lo, hi)
    if nan_ok is not None:
        nan_ok = np.broadcast_to(nan_ok, expected.shape) if nan_ok.any() else None
    return Interval(expected, lo, hi, nan_ok) if (lo < hi).any() else Interval(expected, nan_ok=nan_ok)


def around(call: Call, real: Array, error: Array | float, *, then_rounded: bool = False) -> Interval:
    """`enclose` for `real`, give or take `error`. An infinite result must be met exactly."""
    error = np.where(np.isfinite(real), error, 0.0)
    return enclose(call, real, real - error, real + error, then_rounded=then_rounded)


def stored(call: Call, lo: Array, hi: Array, dtype: DType) -> tuple[Array, Array]:
    """The least and the greatest that a value from `lo` to `hi` can be, once it is rounded to `dtype`."""
    lo, hi = _flushed(call, lo, hi, dtype)
    if call.allows(Allowance.TRUNCATION):
        largest = float_format(dtype).max  # where truncation stops, instead of overflowing
        lo = np.where((lo > 0) & (lo < np.inf), downward(np.minimum(lo, largest), dtype).astype(np.float64), lo)
        hi = np.where((hi < 0) & (hi > -np.inf), upward(np.maximum(hi, -largest), dtype).astype(np.float64), hi)
    return nearest(lo, dtype), nearest(hi, dtype)


def _flushed(call: Call, lo: Array, hi: Array, dtype: DType) -> tuple[Array, Array]:
    tiny = float_format(dtype).tiny
    if Tag.SUBNORMAL in call.tags or not any((np.abs(end) < tiny).any() for end in (lo, hi)):
        return lo, hi
    return np.where((lo > 0) & (lo < tiny), 0.0, lo), np.where((hi < 0) & (hi > -tiny), 0.0, hi)


def _rounded(call: Call, dtype: DType, then_rounded: bool, real: Array, lo: Array, hi: Array) -> tuple[Array, ...]:
    expected = nearest(real, dtype)
    if then_rounded:
        lo, hi = stored(call, lo, hi, dtype)
    else:
        lo, hi = _flushed(call, lo, hi, dtype)
        lo, hi = upward(lo, dtype), downward(hi, dtype)
    return expected, np.where(lo < expected, lo, expected), np.where(hi > expected, hi, expected)
