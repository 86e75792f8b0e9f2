"""Conversions between types."""

import numpy as np

from opcert_core.dtypes import ALL, BY_NAME, FLOATS, Array, is_float
from opcert_reference.accuracy.conversions import from_quantized, rescaled, rounded_once, to_quantized
from opcert_reference.accuracy.integers import fits
from opcert_reference.constraints import assume
from opcert_reference.parameters import TypeName
from opcert_reference.registry import operator
from opcert_reference.rounding import nearest


@operator(ALL, accuracy=rounded_once, example={"to": "float32"})
def cast(x: Array, *, to: TypeName) -> Array:
    """Convert `x` to the dtype named `to`.

    To a float type, the value is rounded to nearest with ties to even, and overflows to infinity. To an integer
    type, a float is truncated towards zero. To bool, everything but zero is true, NaN too; from bool, true is 1.
    """
    dtype = BY_NAME[to]
    values = x.astype(np.float64) if is_float(x.dtype) else x
    if dtype.kind == "b":
        return np.asarray(values != 0)
    if is_float(dtype):
        return nearest(_to_odd(values) if x.dtype.kind in "iu" and dtype != np.float64 else values, dtype)
    whole = np.asarray(np.trunc(values) if is_float(x.dtype) else values)
    assume(np.isfinite(whole).all() and fits(whole, dtype), "an integer type can hold each truncated value")
    return whole.astype(dtype)


@operator(FLOATS, accuracy=to_quantized)
def quantize(x: Array) -> Array:
    """Store `x` as `round(x / scale) + zero_point`, saturated to the output's dtype.

    The parameters are those of the output's `quant`, per tensor or per channel. A tie may go either way, and an
    infinity saturates.
    """
    assume(not np.isnan(x).any(), "no element is NaN")
    return x


@operator((), accuracy=from_quantized, quantized=from_quantized)
def dequantize(x: Array) -> Array:
    """The real values `scale * (x - zero_point)`, with the parameters of `x`, per tensor or per channel.

    The output has a float dtype: float32, unless the spec's `outputs` names another.
    """
    return x


@operator((), accuracy=rescaled, quantized=rescaled)
def requantize(x: Array) -> Array:
    """Store the real values of `x` with the output's dtype and `quant`, as `quantize` does.

    Either tensor may be quantized per channel.
    """
    return x


def _to_odd(x: Array) -> Array:
    """Integers as float64, with the bits that it cannot hold gathered in one that it can.

    Rounding them to nearest instead could make a tie, which the next rounding would then break the wrong way.
    """
    if x.itemsize < 8:
        return x.astype(np.float64)
    low = x & x.dtype.type(2**11 - 1)
    sticky = (x - low) | (low != 0).astype(x.dtype) * x.dtype.type(2**11)
    return np.where(np.abs(x.astype(np.float64)) < 2.0**53, x, sticky).astype(np.float64)
