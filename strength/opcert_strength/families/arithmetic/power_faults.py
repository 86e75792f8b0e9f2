"""`pow`, which has many special cases and shortcuts."""

from functools import partial

import numpy as np

from opcert_core.dtypes import float_format
from opcert_strength.families.arithmetic.faults import replaced, wide_operands
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.broadcasting import constant_scalar, operands
from opcert_strength.trial import Trial


@fault(Kind.SPECIAL_VALUE, needs="a negative base with a whole exponent")
def negative_base_gives_nan(t: Trial) -> Outputs:
    """Computes exp(y log x)."""
    return replaced(t, operands(t)[0] < 0, np.nan)


@fault(Kind.SPECIAL_VALUE, needs="a negative base with a negative odd exponent")
def negative_exponent_is_never_odd(t: Trial) -> Outputs:
    """Restores the sign if `y % 2 == 1`, which in C is false for a negative `y`."""
    return replaced(t, operands(t)[1] < 0, np.abs(t.y))


@fault(Kind.SPECIAL_VALUE, needs="a negative base with a fractional exponent")
def root_of_a_negative_base_is_real(t: Trial) -> Outputs:
    """Raises the magnitude of the base, and never gives NaN for its sign."""
    x, y = wide_operands(t)
    return replaced(t, (x < 0) & (y != np.floor(y)), np.abs(x) ** y)


@fault(Kind.INTEGER, needs="a negative base with an exponent above 2^31")
def exponent_parity_through_int32(t: Trial) -> Outputs:
    """Finds the exponent's parity from a saturating conversion to int32, whose greatest value is odd."""
    x, y = wide_operands(t)
    return replaced(t, (x < 0) & (y >= 2**31) & np.isfinite(y), -np.abs(t.y))


@fault(Kind.CORNER, needs="zero to the power zero")
def zero_base_always_gives_zero(t: Trial) -> Outputs:
    """Returns early for a base of zero, before it looks for an exponent of zero."""
    x, y = operands(t)
    return replaced(t, (x == 0) & (y == 0), 0)


@fault(Kind.SPECIAL_VALUE, needs="minus zero to a negative odd power")
def zero_base_has_no_sign(t: Trial) -> Outputs:
    """Restores the sign if `x < 0`, which minus zero is not."""
    return replaced(t, operands(t)[0] == 0, np.abs(t.y))


@fault(Kind.SPECIAL_VALUE, needs="one to an infinite power")
def unit_base_to_infinity_gives_nan(t: Trial) -> Outputs:
    """Multiplies an infinite exponent by a logarithm of zero."""
    x, y = wide_operands(t)
    return replaced(t, (np.abs(x) == 1) & np.isinf(y), np.nan)


@fault(Kind.CANCELLATION, needs="a base close to 1 with a large exponent")
def logarithm_of_the_base_has_absolute_error(t: Trial) -> Outputs:
    """Its logarithm is good to a few units in the last place of 1, however small it is."""
    (x, y), step = wide_operands(t), 8 * float_format(t.y.dtype).unit
    return replaced(t, (x > 0.5) & (x < 2) & np.isfinite(y), np.exp(y * np.rint(np.log(x) / step) * step))


@fault(Kind.CANCELLATION, needs="a result in the top binades of the type")
def power_overflows_early(t: Trial) -> Outputs:
    """Builds 2^n from the rounded exponent, which is infinite for the largest finite results."""
    real = t.y.astype(np.float64)
    return replaced(t, np.abs(real) > float_format(t.y.dtype).max / np.sqrt(2), real * np.inf)


@fault(Kind.INTEGER, needs="an odd integer power above 2^53, of a base below it")
def integer_power_through_float64(t: Trial) -> Outputs:
    """Calls the C library's `pow`."""
    return replaced(t, np.abs(t.x.astype(np.float64)) < 2**53, t.y.astype(np.float64))


@fault(Kind.INTEGER, needs="an integer exponent of 32 or more")
def squaring_reads_five_exponent_bits(t: Trial) -> Outputs:
    """Squares and multiplies five times, which is all that a 32-bit power of 2 needs."""
    return t.distort(lambda y: y & 31, "y")


@fault(Kind.FAST_PATH, needs="a scalar exponent above 1 that is not whole")
def scalar_exponent_truncated(t: Trial) -> Outputs:
    """Converts a scalar exponent to an integer to choose a loop of products, and does not check that it was one."""
    y = t.inputs["y"]
    return t.distort(np.trunc, "y") if y.size == 1 and np.all(y > 1) else None


@fault(Kind.FAST_PATH, needs="a constant scalar exponent that is nearly whole")
def nearly_whole_exponent_rounded(t: Trial) -> Outputs:
    """The compiler recognizes a whole exponent to within 1e-3."""
    y = constant_scalar(t)
    return t.distort(np.rint, "y") if y is not None and abs(y - np.rint(y)) < 1e-3 else None


@fault(Kind.FAST_PATH, needs="a scalar base of 2, with fractional exponents")
def scalar_base_of_two_becomes_ldexp(t: Trial) -> Outputs:
    """Writes the exponent's whole part into the exponent field."""
    return t.distort(np.trunc, "y") if t.x.size == 1 and np.all(t.x == 2) else None


def _rewritten(exponent: float, wrong: float, t: Trial) -> Outputs:
    return t.distort(lambda y: np.full_like(y, wrong), "y") if constant_scalar(t) == exponent else None


for _name, _exponent, _wrong in (
    ("zeroth_power", 0, 1),
    ("square", 2, 1),
    ("cube", 3, 4),
    ("square_root", 0.5, -0.5),
    ("inverse_root", -0.5, 0.5),
    ("inverse", -1, 1),
    ("inverse_square", -2, 2),
):
    fault(
        Kind.FAST_PATH,
        name=f"{_name}_rewritten_wrongly",
        needs=f"a constant scalar exponent of {_exponent}",
        story=f"The compiler's rewrite for an exponent of {_exponent} computes the power {_wrong}.",
    )(partial(_rewritten, _exponent, _wrong))
