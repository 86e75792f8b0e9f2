"""Signs and rounding to integers. Also the pieces from which the faults of every function of one operand are made."""

import numpy as np

from opcert_core.dtypes import Array, float_format
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.tails import past_last_block
from opcert_generator.strength.trial import Trial
from opcert_reference.rounding import half_away


def real_x(t: Trial) -> Array:
    return t.x.astype(np.float64)


def patched(t: Trial, where: Array | bool, values: Array | float) -> Array | None:
    """The right output, but for `values` in some places. None if there is no such place."""
    return np.where(where, np.asarray(values).astype(t.y.dtype), t.y) if np.any(where) else None


def evaluated_at(t: Trial, x: Array) -> Outputs:
    """The right output for another `x`, which is first rounded to the input's type."""
    return t.distort(lambda old: x.astype(old.dtype), "x")


@fault(Kind.SPECIAL_VALUE, needs="magnitudes from all over the exponent range")
def exponent_range_narrowed(t: Trial) -> Outputs:
    """Passes float64 through float32, and other floats through float16, where large and small values do not fit."""
    x = real_x(t)
    narrow = x.astype(np.float32 if t.x.itemsize == 8 else np.float16)
    return evaluated_at(t, np.where(np.isinf(narrow) | (narrow == 0), narrow, x))


@fault(Kind.SPECIAL_VALUE, needs="a NaN whose sign bit is set, as x86 makes them")
def negative_nan_read_as_minus_infinity(t: Trial) -> Outputs:
    """Compares bit patterns as integers, and knows only the NaNs that lie above plus infinity."""
    return evaluated_at(t, np.where(np.isnan(t.x) & np.signbit(t.x), -np.inf, real_x(t)))


@fault(Kind.INTEGER, needs="negative integers")
def negation_is_ones_complement(t: Trial) -> Outputs:
    """Flips the bits, and forgets to add one."""
    return patched(t, t.y != t.x, ~t.x)


@fault(Kind.INTEGER, needs="64-bit multiples of 2^32")
def negation_drops_the_carry_between_words(t: Trial) -> Outputs:
    """Negates a 64-bit integer as two words, without the carry that a low word of zero makes."""
    return patched(t, (t.y != t.x) & (t.x.astype(np.uint32) == 0), t.y - 2**32)


@fault(Kind.INTEGER, needs="64-bit multiples of 2^32")
def zero_test_reads_the_low_word(t: Trial) -> Outputs:
    """Takes a 64-bit integer for zero if its low word is."""
    return evaluated_at(t, np.where(t.x.astype(np.uint32) == 0, 0, t.x))


@fault(Kind.INTEGER, needs="64-bit integers whose bit 31 differs from their sign")
def abs_mask_from_the_low_word(t: Trial) -> Outputs:
    """Makes its sign mask with a shift by 31."""
    return np.where(t.x.astype(np.int32) < 0, -t.x, t.x)


@fault(Kind.INTEGER, needs="floats with a fraction")
def integer_overload_called_on_floats(t: Trial) -> Outputs:
    """Resolves to the integer function, which truncates its argument."""
    return evaluated_at(t, np.trunc(real_x(t)))


@fault(Kind.SPECIAL_VALUE, needs="a zero")
def sign_of_zero_is_one(t: Trial) -> Outputs:
    """Has two branches, for negative numbers and for the rest."""
    return patched(t, t.x == 0, 1)


@fault(Kind.SPECIAL_VALUE, needs="a negative zero")
def negative_zero_is_below_zero(t: Trial) -> Outputs:
    """Tests the sign bit to learn whether a number is negative."""
    return evaluated_at(t, np.where((t.x == 0) & np.signbit(t.x), -float_format(t.x.dtype).tiny, real_x(t)))


@fault(Kind.CANCELLATION, needs="magnitudes far below 1e-12")
def sign_divides_by_a_padded_magnitude(t: Trial) -> Outputs:
    """Computes x / max(|x|, 1e-20), to avoid a branch."""
    return patched(t, np.abs(real_x(t)) < 1e-20, real_x(t) * 1e20)


@fault(Kind.INTEGER, needs="floats beyond 2^31")
def whole_part_through_int32(t: Trial) -> Outputs:
    """Converts to int32 and back, whatever the magnitude."""
    return patched(t, np.isfinite(t.x) & (np.abs(real_x(t)) > 2.0**31), -(2.0**31))


@fault(Kind.INTEGER, needs="floats beyond 2^63")
def whole_part_through_int64(t: Trial) -> Outputs:
    """Converts to int64 and back, whatever the magnitude."""
    return patched(t, np.isfinite(t.x) & (np.abs(real_x(t)) > 2.0**63), -(2.0**63))


@fault(Kind.INTEGER, needs="exactly 2^31")
def int32_guard_admits_its_limit(t: Trial) -> Outputs:
    """Converts whatever is not above the greatest int32, a limit that as a float is one too large."""
    return patched(t, real_x(t) == 2.0**31, -(2.0**31))


@fault(Kind.ROUNDING, needs="odd integers in the first binade that has no fractions")
def magic_number_added_to_whole_numbers(t: Trial) -> Outputs:
    """Adds and subtracts a power of two to drop the fraction, even where the sum then drops the units."""
    x, magic = real_x(t), 2.0 ** (float_format(t.x.dtype).precision - 1)
    return patched(t, (np.abs(x) >= magic) & (np.abs(x) < 2 * magic), 2 * np.rint(x / 2))


@fault(Kind.ROUNDING, needs="halves in the last binade that has fractions")
def last_fractions_passed_through(t: Trial) -> Outputs:
    """Returns large numbers as they are, from a threshold that is one binade too low."""
    return patched(t, np.abs(real_x(t)) >= 2.0 ** (float_format(t.x.dtype).precision - 2), t.x)


@fault(Kind.ROUNDING, needs="fractions of either sign")
def rounds_towards_zero(t: Trial) -> Outputs:
    """Truncates, and never corrects the result."""
    return np.trunc(real_x(t)).astype(t.y.dtype)


@fault(Kind.ROUNDING, needs="whole numbers of either sign")
def whole_numbers_stepped(t: Trial) -> Outputs:
    """Truncates, and then steps by the sign alone, without asking whether there was a fraction."""
    step = 1 if t.call.operator.name == "ceil" else -1
    return patched(t, (t.x == t.y) & (real_x(t) * step > 0), real_x(t) + step)


@fault(Kind.ROUNDING, needs="the neighbours of whole numbers")
def near_integers_snapped(t: Trial) -> Outputs:
    """Forgives a relative error of one eps before it rounds up or down."""
    x, whole = real_x(t), np.rint(real_x(t))
    return patched(t, np.abs(x - whole) <= 2 * float_format(t.x.dtype).unit * np.abs(whole), whole)


@fault(Kind.CANCELLATION, needs="magnitudes below eps, of either sign")
def tiny_fraction_absorbed(t: Trial) -> Outputs:
    """Finds the fraction after adding an offset, in which a tiny number vanishes."""
    return patched(t, np.abs(real_x(t)) < float_format(t.x.dtype).unit / 2, 0)


@fault(Kind.ROUNDING, needs="ties above an even number")
def round_ties_away(t: Trial) -> Outputs:
    """Calls C's `round`."""
    return patched(t, np.isfinite(t.x), half_away(real_x(t)))


@fault(Kind.TAIL, needs="ties after the last whole vector of 8")
def round_ties_away_in_tail(t: Trial) -> Outputs:
    """The vector body rounds ties to even, and the scalar tail calls C's `round`."""
    return patched(t, past_last_block(t.x.ravel(), 8).reshape(t.x.shape) & np.isfinite(t.x), half_away(real_x(t)))


@fault(Kind.TAIL, needs="ties inside a whole vector of 32")
def round_ties_away_in_vector_body(t: Trial) -> Outputs:
    """The scalar tail rounds ties to even, and the unrolled body adds a half and truncates."""
    body = np.arange(t.x.size).reshape(t.x.shape) < t.x.size // 32 * 32
    return patched(t, body & np.isfinite(t.x), half_away(real_x(t)))


@fault(Kind.ROUNDING, needs="negative ties")
def parity_of_negative_ties_misread(t: Trial) -> Outputs:
    """Tests for an odd floor with `% 2 == 1`, which in C no negative number meets."""
    x = real_x(t)
    return patched(t, (x < 0) & (x - np.floor(x) == 0.5), np.floor(x))


@fault(Kind.ROUNDING, needs="the number just below one half")
def half_added_before_flooring(t: Trial) -> Outputs:
    """Floors x + 0.5 and then mends the ties, but the sum itself can round up to an integer."""
    x = real_x(t)
    return patched(t, (x > 0) & (x < 0.5), np.floor((x + 0.5).astype(t.x.dtype).astype(np.float64)))
