"""Elementwise arithmetic on two operands."""

import numpy as np

from opcert_core.dtypes import NUMBERS, Array, integer_range, is_float
from opcert_reference.accuracy.division import floored_quotient, floored_remainder, quotient, truncated_remainder
from opcert_reference.accuracy.exact import exact
from opcert_reference.accuracy.powers import power
from opcert_reference.accuracy.rescaled import rescaled_product, rescaled_sum
from opcert_reference.accuracy.rounded import rounded_once, rounded_then_squared
from opcert_reference.accuracy.tagging import extreme_beyond_float64
from opcert_reference.broadcasting import broadcast_shape
from opcert_reference.constraints import assume
from opcert_reference.registry import operator


@operator(NUMBERS, accuracy=rounded_once, quantized=rescaled_sum)
def add(x: Array, y: Array) -> Array:
    """`x + y`. Quantized operands and their output each have their own parameters, and the output saturates."""
    broadcast_shape(x.shape, y.shape)
    return np.asarray(x + y)


@operator(NUMBERS, accuracy=rounded_once, quantized=rescaled_sum)
def sub(x: Array, y: Array) -> Array:
    """`x - y`. Quantized operands and their output each have their own parameters, and the output saturates."""
    broadcast_shape(x.shape, y.shape)
    return np.asarray(x - y)


@operator(NUMBERS, accuracy=rounded_once, quantized=rescaled_product)
def mul(x: Array, y: Array) -> Array:
    """`x * y`. Quantized operands and their output each have their own parameters, and the output saturates."""
    broadcast_shape(x.shape, y.shape)
    return np.asarray(x * y)


@operator(NUMBERS, accuracy=quotient)
def div(x: Array, y: Array) -> Array:
    """`x / y`. Integers truncate toward zero. A float over zero is an infinity with the sign of both, or NaN."""
    _check_division(x, y)
    return np.asarray(x / y if is_float(x.dtype) else (x - np.fmod(x, y)) // y)


@operator(NUMBERS, accuracy=extreme_beyond_float64(power))
def pow_(x: Array, y: Array) -> Array:
    """`x` to the power `y`, with the special cases of C's `pow`.

    Anything to the power 0 is 1. A finite negative base gives NaN for a fractional exponent, and keeps its sign for an
    odd one.
    """
    broadcast_shape(x.shape, y.shape)
    if not is_float(x.dtype):
        assume(np.all(y >= 0), "no integer exponent is negative")
        assume(np.all((y < 64) | (abs(x) <= 1)), "no integer power overflows")
        return np.asarray(x**y)
    # NumPy takes a square root for a scalar exponent of 0.5, which is not the same at minus infinity.
    size = np.abs(x) ** y
    signed = np.where(np.abs(np.fmod(y, 2)) == 1, np.copysign(size, x), size)
    return np.where((x < 0) & np.isfinite(x) & (y != np.floor(y)), np.nan, signed)


@operator(NUMBERS, accuracy=exact)
def maximum(x: Array, y: Array) -> Array:
    """The greater of `x` and `y`, or NaN if either is NaN. Of two zeros, either will do."""
    broadcast_shape(x.shape, y.shape)
    return np.asarray(np.maximum(x, y))


@operator(NUMBERS, accuracy=exact)
def minimum(x: Array, y: Array) -> Array:
    """The lesser of `x` and `y`, or NaN if either is NaN. Of two zeros, either will do."""
    broadcast_shape(x.shape, y.shape)
    return np.asarray(np.minimum(x, y))


@operator(NUMBERS, accuracy=floored_quotient)
def floor_div(x: Array, y: Array) -> Array:
    """`x / y`, rounded toward minus infinity. A float over zero, and an infinite `x`, give what `div` gives."""
    _check_division(x, y)
    return np.where(np.isinf(x), x / y, x // y) if is_float(x.dtype) else np.asarray(x // y)


@operator(NUMBERS, accuracy=floored_remainder)
def floor_mod(x: Array, y: Array) -> Array:
    """`x - floor(x / y) * y`, which has the sign of `y`, as Python's `%`.

    For floats, a zero `y` or an infinite `x` gives NaN. An infinite `y` gives `x`, or `y` if their signs differ.
    """
    _check_division(x, y)
    return np.asarray(x % y)


@operator(NUMBERS, accuracy=truncated_remainder)
def trunc_mod(x: Array, y: Array) -> Array:
    """`x - trunc(x / y) * y`, which has the sign of `x`, as C's `%` and `fmod`.

    For floats, a zero `y` or an infinite `x` gives NaN, and an infinite `y` gives `x`.
    """
    _check_division(x, y)
    return np.asarray(np.fmod(x, y))


@operator(NUMBERS, accuracy=rounded_then_squared)
def squared_difference(x: Array, y: Array) -> Array:
    """The square of `x - y`. An unsigned `x` may be less than `y`."""
    broadcast_shape(x.shape, y.shape)
    return np.asarray((x - y) * (x - y))


def _check_division(x: Array, y: Array) -> None:
    broadcast_shape(x.shape, y.shape)
    if not is_float(x.dtype):
        assume(np.all(y != 0), "no integer is divided by zero")
    if x.dtype.kind == "i":
        assume(not np.any((x == integer_range(x.dtype)[0]) & (y == -1)), "the least integer is not divided by -1")
