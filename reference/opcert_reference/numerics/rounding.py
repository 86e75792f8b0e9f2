"""Round float64 values to a narrower type, once."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import BFLOAT16, NARROW, Array, DType, float_format

_FLOAT64 = np.dtype(np.float64)
_SNAPPED = frozenset({BFLOAT16, *NARROW, _FLOAT64})
"""ml_dtypes converts through float32, which rounds twice."""
_EXPONENT_BITS = np.int64(0x7FF << 52)


def nearest(x: Array, dtype: DType) -> Array:
    """Round to nearest, ties to even. What is too large becomes what the type's `Overflow` says."""
    if dtype in _SNAPPED:
        return _snap(x, dtype, np.rint)
    with np.errstate(over="ignore"):
        return np.asarray(x).astype(dtype)


def downward(x: Array, dtype: DType) -> Array:
    return _snap(x, dtype, np.floor)


def upward(x: Array, dtype: DType) -> Array:
    return _snap(x, dtype, np.ceil)


def half_away(x: Array) -> Array:
    """Round to an integer, ties away from zero. Adding a half first would misround 0.49999999999999994."""
    whole = np.trunc(x)
    return np.asarray(whole + np.trunc(2 * (x - whole)))


def ulp(x: Array, dtype: DType) -> Array:
    """The spacing of `dtype` at the magnitude of `x`."""
    form = float_format(dtype)
    size = np.minimum(np.maximum(np.abs(x, dtype=np.float64), form.tiny), form.max)
    power_of_two = (size.view(np.int64) & _EXPONENT_BITS).view(np.float64)
    return np.asarray(power_of_two * (2 * form.unit))


def quantum(x: Array) -> float:
    """The largest power of two that divides every finite value of `x`."""
    fraction, exponent = np.frexp(x[np.isfinite(x) & (x != 0)])
    mantissa = (fraction * 2.0**53).astype(np.int64)
    return float(np.ldexp((mantissa & -mantissa).astype(np.float64), exponent - 53).min(initial=2.0**1023))


def _snap(x: Array, dtype: DType, to_integer: Callable[[Array], Array]) -> Array:
    if dtype == _FLOAT64:
        return np.array(x, dtype)
    with np.errstate(over="ignore", invalid="ignore"):
        spacing = ulp(x, dtype)
        return np.asarray(to_integer(x / spacing) * spacing).astype(dtype)
