"""Quotients and remainders."""

import numpy as np

from opcert_core.dtypes import Array, bit_width, float_format, integer_range, is_float
from opcert_strength.families.arithmetic.faults import replaced, wide_operands
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.broadcasting import constant_scalar, operands
from opcert_strength.faults.number_types import shortened
from opcert_strength.trial import Trial


def _truncated(x: Array, y: Array) -> Array:
    return np.asarray(np.trunc(x / y) if is_float(x.dtype) else (x - np.fmod(x, y)) // y)


def _is_remainder(t: Trial) -> bool:
    return t.call.operator.name.endswith("mod")


def _floored(t: Trial) -> Array:
    x, y = operands(t)
    return np.asarray(x % y if _is_remainder(t) else x // y)


def _toward_zero(t: Trial) -> Array:
    x, y = operands(t)
    return np.asarray(np.fmod(x, y)) if _is_remainder(t) else _truncated(x, y)


@fault(Kind.ROUNDING, needs="operands of opposite signs that do not divide")
def quotient_floored_not_truncated(t: Trial) -> Outputs:
    """Divides as Python does."""
    return _floored(t)


@fault(Kind.ROUNDING, needs="operands of opposite signs that do not divide")
def quotient_truncated_not_floored(t: Trial) -> Outputs:
    """Divides as C does."""
    x, y = operands(t)
    return replaced(t, (x < 0) != (y < 0), _toward_zero(t))


@fault(Kind.ROUNDING, needs="a positive dividend over a negative divisor")
def floor_corrects_negative_dividends_only(t: Trial) -> Outputs:
    """Corrects C's division if the dividend is negative, and takes the divisor to be positive."""
    x, y = operands(t)
    return replaced(t, (x > 0) & (y < 0), _toward_zero(t))


@fault(Kind.ROUNDING, needs="an exact multiple, with opposite signs")
def floor_corrects_exact_multiples(t: Trial) -> Outputs:
    """Corrects C's division whenever the signs differ, even if nothing remains."""
    x, y = operands(t)
    exact = ((x < 0) != (y < 0)) & (x != 0) & (np.fmod(x, y) == 0)
    return replaced(t, exact, y if _is_remainder(t) else t.y - np.ones_like(t.y))


@fault(Kind.CORNER, needs="zero over a negative divisor")
def floor_corrects_a_zero_dividend(t: Trial) -> Outputs:
    """Rounds a quotient down as if a zero dividend were positive."""
    x, y = operands(t)
    return replaced(t, (x == 0) & (y < 0), y if _is_remainder(t) else -1)


@fault(Kind.CANCELLATION, needs="operands of opposite signs whose product overflows or underflows")
def signs_compared_by_a_product(t: Trial) -> Outputs:
    """Corrects C's division if the remainder times the divisor is negative."""
    x, y = operands(t)
    rest = np.fmod(x, y)
    return replaced(t, ((x < 0) != (y < 0)) & (rest != 0) & (rest * y >= 0), _toward_zero(t))


@fault(Kind.CANCELLATION, needs="a divisor near the end of an integer type, or far above a float dividend")
def remainder_taken_twice(t: Trial) -> Outputs:
    """Computes (x % y + y) % y, whose sum rounds or overflows."""
    x, y = operands(t)
    return replaced(t, np.isfinite(y), np.fmod(np.fmod(x, y) + y, y))


@fault(Kind.CANCELLATION, needs="a negative dividend and a divisor that are together beyond the type")
def floor_by_biasing_the_dividend(t: Trial) -> Outputs:
    """Floors a negative quotient as (x - y + 1) / y, which overflows."""
    x, y = operands(t)
    return replaced(t, (x < 0) & (y > 0), _truncated(x - y + 1, y))


@fault(Kind.INTEGER, needs="the least integer as the dividend")
def least_dividend_has_no_magnitude(t: Trial) -> Outputs:
    """Divides magnitudes, and that of the least integer saturates."""
    return t.distort(lambda x: np.maximum(x, x.dtype.type(integer_range(x.dtype)[0] + 1)), "x")


@fault(Kind.FAST_PATH, needs="negative dividends over a constant scalar power of two")
def constant_power_of_two_becomes_a_shift(t: Trial) -> Outputs:
    """The compiler turns division by a power of two into a shift, or its remainder into a mask."""
    y = constant_scalar(t)
    return _floored(t) if y is not None and y > 0 and int(y).bit_count() == 1 else None


@fault(Kind.FAST_PATH, needs="dividends near the top of the type, over a constant scalar that is no power of two")
def constant_divisor_multiplier_too_short(t: Trial) -> Outputs:
    """The compiler multiplies by 2^bits / y, rounded up, which overshoots for large dividends."""
    divisor, bits = constant_scalar(t), bit_width(t.y.dtype)
    if divisor is None or divisor < 2:
        return None
    x, y = operands(t)
    quotient = np.asarray(np.maximum(x, 0).astype(object) * -(-(2**bits) // int(divisor)) >> bits).astype(x.dtype)
    return replaced(t, x > 0, x - quotient * y if _is_remainder(t) else quotient)


@fault(Kind.ROUNDING, needs="exact multiples of many divisors")
def whole_quotient_from_a_reciprocal(t: Trial) -> Outputs:
    """Multiplies by the reciprocal before it rounds down, so that an exact multiple can fall short."""
    x, y = operands(t)
    working = np.float64 if bit_width(x.dtype) == 64 else np.float32
    estimate = x.astype(working) * np.reciprocal(y.astype(working))
    short = (np.fmod(x, y) == 0) & (t.y > 0) & (t.y < 256) & (estimate < t.y)
    return replaced(t, short, t.y - np.ones_like(t.y))


@fault(Kind.INTEGER, needs="a float quotient above 2^31")
def quotient_rounded_through_int32(t: Trial) -> Outputs:
    """Rounds the quotient by converting it to int32, which gives the least integer for what does not fit."""
    x, y = wide_operands(t)
    return replaced(t, np.isfinite(x / y) & (np.abs(x / y) >= 2**31), x + 2**31 * y if _is_remainder(t) else -(2**31))


@fault(Kind.CANCELLATION, needs="a large quotient, with a divisor that uses every bit")
def remainder_from_the_rounded_quotient(t: Trial) -> Outputs:
    """Subtracts the whole quotient times `y`, and rounds both on the way."""
    x, y = operands(t)
    whole = np.floor(x / y) if t.call.operator.name == "floor_mod" else np.trunc(x / y)
    return replaced(t, np.isfinite(whole * y), x - whole * y)


@fault(Kind.TAIL, needs="a quotient that overflows, inside a whole vector of 16")
def remainder_overflows_in_vector_body(t: Trial) -> Outputs:
    """The vector body gives NaN where `x / y` overflows. The scalar tail calls `fmod`."""
    x, y = operands(t)
    body = np.arange(t.y.size).reshape(t.y.shape) < t.y.size // 16 * 16
    return replaced(t, np.isinf(x / y) & body, np.nan)


@fault(Kind.ROUNDING, needs="a remainder of more than half the divisor")
def remainder_of_the_nearest_multiple(t: Trial) -> Outputs:
    """Calls C's `remainder` in place of `fmod`."""
    y, rest = np.abs(wide_operands(t)[1]), t.y.astype(np.float64)
    return replaced(t, np.abs(rest) > y / 2, rest - np.copysign(y, rest))


@fault(Kind.SPECIAL_VALUE, needs="a finite dividend over an infinite divisor")
def infinite_divisor_gives_nan(t: Trial) -> Outputs:
    """Multiplies the divisor by its reciprocal or by the quotient, which is infinity times zero."""
    return replaced(t, np.isinf(operands(t)[1]), np.nan)


@fault(Kind.SPECIAL_VALUE, needs="a float divisor of zero")
def zero_divisor_gives_zero(t: Trial) -> Outputs:
    """Shares the guard of the integer kernel."""
    return replaced(t, operands(t)[1] == 0, 0)


@fault(Kind.SPECIAL_VALUE, needs="a divisor of minus zero")
def zero_divisor_has_no_sign(t: Trial) -> Outputs:
    """Gives a quotient over zero the sign of the dividend."""
    return t.distort(lambda y: np.where(y == 0, np.zeros_like(y), y), "y")


@fault(Kind.SPECIAL_VALUE, needs="a divisor that is tiny but normal")
def divisor_kept_away_from_zero(t: Trial) -> Outputs:
    """Raises the magnitude of a non-zero divisor to an epsilon: 1e-12, or 1e-4 in float16."""
    y, epsilon = wide_operands(t)[1], 1e-4 if t.y.dtype == np.float16 else 1e-12
    small = (np.abs(y) >= float_format(t.y.dtype).tiny) & (np.abs(y) < epsilon)
    return t.compute({"y": np.where(small, np.copysign(epsilon, y), y).astype(t.y.dtype)}) if small.any() else None


@fault(Kind.ROUNDING, needs="divisors that use every bit")
def reciprocal_estimate_unrefined(t: Trial) -> Outputs:
    """Multiplies by the hardware's estimate of the reciprocal, with no Newton step."""
    x, y = operands(t)
    reciprocal = np.ones_like(y) / y
    return replaced(t, np.isfinite(reciprocal) & np.isfinite(t.y), x * shortened(reciprocal))
