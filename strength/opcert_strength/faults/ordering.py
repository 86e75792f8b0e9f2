"""Wrong ways to compare two numbers. They serve the comparisons, `maximum` and `minimum`."""

import numpy as np

from opcert_core.dtypes import Array, bit_width, float_format, integer_type
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.broadcasting import operands
from opcert_strength.trial import Trial


def _judged_by(t: Trial, left: Array, right: Array) -> Array:
    """The output of a kernel that compares `left` with `right` in place of its operands."""
    verdict = t.call.apply({"x": left, "y": right})
    return np.asarray(verdict) if t.y.dtype == bool else np.where(verdict == left, *operands(t))


def _bits(t: Trial) -> list[Array]:
    return [np.array(one).view(integer_type(bit_width(one.dtype), signed=True)) for one in operands(t)]


@fault(Kind.CANCELLATION, needs="integers whose difference overflows")
def compared_by_a_wrapping_difference(t: Trial) -> Outputs:
    """Tests the sign bit of `x - y`."""
    x, y = _bits(t)
    return _judged_by(t, np.asarray(x - y), np.zeros_like(x))


@fault(Kind.SPECIAL_VALUE, needs="the same infinity in both operands")
def infinities_compared_by_their_difference(t: Trial) -> Outputs:
    """Compares `x - y` with zero, and the difference of equal infinities is NaN."""
    x, y = operands(t)
    return _judged_by(t, np.asarray(x - y), np.zeros_like(x))


@fault(Kind.SPECIAL_VALUE, needs="neighbouring floats just above the least normal one")
def compared_by_a_flushed_difference(t: Trial) -> Outputs:
    """Compares `x - y` with zero, and flushes a subnormal difference of normal numbers."""
    (x, y), tiny = operands(t), float_format(t.x.dtype).tiny
    close = (np.abs((x - y).astype(np.float64)) < tiny) & (np.minimum(np.abs(x), np.abs(y)) >= tiny)
    return _judged_by(t, x, np.where(close, x, y))


@fault(Kind.INTEGER, needs="two negative floats")
def floats_ordered_as_integers(t: Trial) -> Outputs:
    """Compares the bits as signed integers, which puts negative numbers in the opposite order."""
    x, y = operands(t)
    return np.where((x < 0) & (y < 0), _judged_by(t, *_bits(t)), t.y)


@fault(Kind.SPECIAL_VALUE, needs="zeros of opposite signs")
def minus_zero_is_below_zero(t: Trial) -> Outputs:
    """Compares bit patterns, in which the two zeros differ."""
    x, y = operands(t)
    return np.where((x == 0) & (y == 0), _judged_by(t, *_bits(t)), t.y)


@fault(Kind.SPECIAL_VALUE, needs="NaN in both operands")
def nan_equals_itself(t: Trial) -> Outputs:
    """Takes equal bits for equal values."""
    x, y = operands(t)
    return np.where(np.isnan(x) & np.isnan(y), _judged_by(t, np.zeros_like(x), np.zeros_like(y)), t.y)


@fault(Kind.ROUNDING, needs="floats that are neighbours")
def compared_with_a_tolerance(t: Trial) -> Outputs:
    """Takes floats that are one unit in the last place apart for equal."""
    (x, y), (left, right) = operands(t), _bits(t)
    return _judged_by(t, x, np.where((np.abs(left - right) == 1) & np.isfinite(x) & np.isfinite(y), x, y))


@fault(Kind.INTEGER, needs="64-bit integers that differ in their low halves only, and need the high ones")
def tie_of_high_halves_is_final(t: Trial) -> Outputs:
    """Compares large 64-bit integers by their high halves alone."""
    x, y = operands(t)
    return _judged_by(t, x, np.where((x >> 32 == y >> 32) & (np.abs(x >> 32) > 1), x, y))


@fault(Kind.INTEGER, needs="64-bit integers with equal high halves, on both sides of bit 31")
def low_halves_compared_as_signed(t: Trial) -> Outputs:
    """Builds a 64-bit comparison from two signed 32-bit ones."""
    x, y = operands(t)
    return _judged_by(t, x ^ x.dtype.type(2**31), y ^ y.dtype.type(2**31))
